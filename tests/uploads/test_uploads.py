"""Packs that clients upload."""

import time

import pytest
import requests

from tablejudge import uploads
from tablejudge.server.wiring import build_app
from tablejudge.settings import Settings
from tests.packs.kit import BURROWS, ISLES, changed, line_of
from tests.sheets.support import as_workbook, cell, opened, saved
from tests.support.redis import running_redis
from tests.support.server import running_server

MK, CK = "/v1/games/mole-king", "/v1/games/chaos-kingdoms"
DAY = uploads.DAY


@pytest.fixture
def worker(referees, tmp_path):
    """Starts another worker on the same store."""

    def start(**settings):
        settings = Settings(data_dir=str(tmp_path), **settings)
        return build_app(list(referees.values()), settings).test_client()

    return start


def upload(client, content, game=MK, **options):
    return client.post(f"{game}/packs", data=content, **options)


def new(client, pack):
    return client.post(f"{MK}/new", json={"players": 2, "pack": pack})


def test_an_id_follows_from_the_content_alone(client):
    """Records hold these ids, so they may never change."""
    assert upload(client, ISLES, CK).json == {"pack": "îles-e635db41b1087787f7b11153@3"}
    answer = upload(client, BURROWS)
    assert (answer.status_code, answer.json) == (
        201,
        {"pack": "terriers-b8ee28093b2392e53c28a337@1"},
    )
    saved_again = f"# Mine\nformat: 1\n{BURROWS}".replace("\n", "\r\n").encode("utf-16")
    for same in (saved_again, as_workbook(BURROWS)):
        assert upload(client, same).json == answer.json
    assert upload(client, changed(BURROWS, "Les", "Nos")).json != answer.json


def test_it_plays_on_every_worker_and_is_listed_nowhere(worker):
    first, second = worker(), worker()
    pack = upload(first, BURROWS).json["pack"]
    assert new(second, pack).json["state"]["pack"] == pack
    assert second.get(f"{MK}/packs/{pack}").json["id"] == pack
    file = second.get(f"{MK}/packs/{pack}/file")
    assert file.data == BURROWS.encode()
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert pack not in second.get(MK).text + new(second, "nothing").text
    assert (
        second.post(f"{CK}/new", json={"players": 2, "pack": pack}).json["code"] == "unknown_pack"
    )


def test_errors_come_with_their_line_or_cell(client):
    text = changed(BURROWS, "copies: 6", "copies: many")
    answer = upload(client, text)
    [error] = answer.json["errors"]
    assert (answer.status_code, error["line"]) == (422, line_of(text, "many"))
    assert answer.json["detail"].startswith(f"Line {error['line']}: cards >")
    workbook = opened(BURROWS)
    (wrong := cell(workbook["cards"], 2, "copies")).value = "many"
    [error] = upload(client, saved(workbook)).json["errors"]
    assert (error["sheet"], error["cell"]) == ("cards", wrong.coordinate)


@pytest.mark.parametrize(
    ("content", "status", "expected"),
    [
        (ISLES, 422, "another game, chaos-kingdoms"),
        ("", 422, "is empty"),
        (b"PK\x03\x04", 422, "damaged"),
        ("a: &a [" + "b," * 200 + "]\nc: [" + "*a," * 200 + "]", 422, "20,000 values"),
        (BURROWS + "#" * 256 * 1024, 413, "262,144 bytes"),
    ],
    ids=range(5),
)
def test_what_is_no_pack_is_refused(client, content, status, expected):
    answer = upload(client, content)
    assert answer.status_code == status
    assert expected in answer.json["detail"]


def test_it_needs_a_key_and_room(worker):
    guarded, key = worker(api_keys="k", upload_quota_mib=1), {"Authorization": "Bearer k"}
    assert upload(guarded, BURROWS).status_code == 401
    large = [changed(BURROWS, "Les", f"Les {n}") + "#" * 250_000 for n in range(5)]
    statuses = [upload(guarded, text, headers=key).status_code for text in [*large, large[0]]]
    assert statuses == [201, 201, 201, 201, 503, 201]
    assert upload(worker(upload_quota_mib=0), BURROWS).status_code == 403


def test_an_unused_pack_expires_and_one_in_use_does_not(worker, monkeypatch):
    client, now = worker(), time.time()
    texts = [changed(BURROWS, "Les", name) for name in ("Unused", "Stateless", "Session")]
    unused, stateless, in_session = (upload(client, text).json["pack"] for text in texts)
    created = client.post(f"{MK}/sessions", json={"players": 2, "pack": in_session})
    assert created.status_code == 201
    for day in (6, 12, 18, 24, 29.9):
        monkeypatch.setattr(time, "time", lambda day=day: now + day * DAY)
        assert new(client, stateless).status_code == 200
    fresh = worker()
    assert [new(fresh, pack).status_code for pack in (stateless, in_session)] == [200, 200]
    refusal = new(fresh, unused).json
    assert refusal["code"] == "unknown_pack" and "upload it again" in refusal["detail"]


def test_real_workers_share_it_through_redis_and_only_such_ids_need_the_store(tmp_path):
    with (
        running_redis(tmp_path) as redis,
        running_server(tmp_path, 2, redis_url=redis.url) as server,
    ):

        def status(pack):
            setup = {"players": 2, "pack": pack}
            return requests.post(f"{server.url}{MK}/new", json=setup, timeout=30).status_code

        answer = requests.post(f"{server.url}{MK}/packs", as_workbook(BURROWS), timeout=30)
        pack = answer.json()["pack"]
        assert {status(pack) for _ in range(10)} == {200}
        redis.kill()
        assert [status(name) for name in ("standard", "other@1", "0" + pack)] == [200, 409, 503]
