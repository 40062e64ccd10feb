"""Which of the service's own answers may be kept or compressed, and its life under a prefix."""

import pytest
import requests

from tests.operations.helpers import BASE, MOVE, bearer
from tests.support.server import running_server

GZIP = {"Accept-Encoding": "gzip"}


@pytest.mark.parametrize(
    "path",
    [
        "/openapi.json",
        "/static/swagger-ui/swagger-ui.css",
        f"{BASE}/rules",
        f"{BASE}/packs/standard",
        f"{BASE}/packs/standard@1",
    ],
)
def test_what_is_large_and_public_is_compressed_and_sent_once(client, path):
    first = client.get(path, headers=GZIP)
    assert first.content_encoding == "gzip"
    assert ("max-age" in first.headers["Cache-Control"]) == ("@" in path)
    assert client.get(path, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


def test_what_holds_a_secret_is_never_compressed(client):
    created = client.post(f"{BASE}/sessions", json={"players": 4}, headers=GZIP)
    host = bearer(created.json["host_token"])
    snapshot = client.get(f"{BASE}/sessions/{created.json['id']}", headers=GZIP | host)
    step = client.post(f"{BASE}/apply", json=MOVE, headers=GZIP)
    assert min(len(snapshot.data), len(step.data)) > 1024
    assert [answer.content_encoding for answer in (created, snapshot, step)] == [None] * 3
    assert created.headers["Cache-Control"] == snapshot.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["0" * 32, "none/of/these"])
def test_no_cache_keeps_a_sessions_404(client, path):
    answer = client.get(f"{BASE}/sessions/{path}", headers=bearer("any"))
    assert (answer.status_code, answer.headers["Cache-Control"]) == (404, "no-store")


def test_with_script_name_paths_work_with_the_prefix_and_without(tmp_path, monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/tj/")
    with running_server(tmp_path) as server:
        for path in ("/healthz", "/tj/healthz", "/tj/v1/games", "/tj/docs", "/tj/"):
            assert requests.get(server.url + path, timeout=60).status_code == 200
        assert requests.get(f"{server.url}/tjhealthz", timeout=60).status_code == 404
        assert requests.get(f"{server.url}/tj", timeout=60).url == f"{server.url}/tj/"
