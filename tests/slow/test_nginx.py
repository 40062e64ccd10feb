"""The service under a path prefix behind a real nginx, set up as the manual says."""

import subprocess
from contextlib import contextmanager

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from tests.slow.shipped import assert_serves_everything
from tests.support.programs import need
from tests.support.server import ROOT, free_port, running_server, wait_until

CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    server { listen 127.0.0.1:%d; %s }
}
"""


@contextmanager
def running_nginx(folder, upstream):
    port = free_port()
    location = (ROOT / "docs/examples/nginx.conf").read_text()
    location = location.replace("http://127.0.0.1:8000/", upstream)
    (folder / "nginx.conf").write_text(CONFIG % (port, location))
    nginx = need("nginx", apt=["nginx-light"], brew=["nginx"], conda=["nginx"])
    url = f"http://127.0.0.1:{port}/tj"

    def answers():
        try:
            return requests.get(f"{url}/healthz", timeout=60).ok
        except requests.ConnectionError:
            return False

    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(answers, "nginx")
            yield url
        finally:
            process.terminate()


@pytest.fixture(params=["prefix taken off", "SCRIPT_NAME"])
def url(request, tmp_path, monkeypatch):
    if keeps_prefix := request.param == "SCRIPT_NAME":
        monkeypatch.setenv("SCRIPT_NAME", "/tj")
    with (
        running_server(tmp_path) as server,
        running_nginx(tmp_path, server.url + ("" if keeps_prefix else "/")) as proxied,
    ):
        yield proxied


def test_pages_sessions_and_caching_work(url):
    assert_serves_everything(url)
    pack = f"{url}/v1/games/mole-king/packs/standard@1"
    first = requests.get(pack, timeout=60)
    assert first.headers["Content-Encoding"] == "gzip"
    known = {"If-None-Match": first.headers["ETag"]}
    assert requests.get(pack, headers=known, timeout=60).status_code == 304


@pytest.mark.parametrize("url", ["prefix taken off"], indirect=True)
def test_a_newcomer_plays_a_first_move_on_the_docs_page(url):
    def execute(route):
        operation = page.locator(".opblock", has=page.locator(f'[data-path="{route}"]'))
        operation.locator(".opblock-summary-control").click()
        expect(operation.locator(".authorization__btn")).to_have_count(0)
        with page.expect_response(url + route) as answered:
            operation.get_by_role("button", name="Execute").click()
        assert answered.value.status == 200
        return answered.value.request.post_data_json, answered.value.json()

    chromium = need("chromium", apt=["chromium"], brew=["chromium"])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{url}/docs")
        _, step = execute("/v1/games/chaos-kingdoms/new")
        move, _ = execute("/v1/games/chaos-kingdoms/apply")
    assert move["state"] == step["state"]
    assert move["action"] in [offer["action"] for offer in step["legal"]]
