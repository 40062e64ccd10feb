"""How the pages and their files are served."""

import re
from urllib.parse import urljoin

import pytest

from tablejudge.api.routes.pages import WEB
from tablejudge.games import GAMES

REFERENCE = re.compile(r'(?:src|href)="(static/[^"]+)"|(?:from|import) "(\.[^"]+)"')
TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def test_every_file_that_a_page_refers_to_is_served_with_its_type(client):
    own = [
        f"/static/games/{game.id}/presentation.{kind}" for game in GAMES for kind in ("js", "css")
    ]
    waiting, seen = ["/", "/docs", *own], set()
    while waiting:
        seen.add(path := waiting.pop())
        answer = client.get(path)
        assert (answer.status_code, answer.mimetype) == (
            200,
            TYPES.get(path.rpartition(".")[2], "text/html"),
        ), path
        if "swagger-ui" not in path:
            found = {urljoin(path, "".join(match)) for match in REFERENCE.findall(answer.text)}
            waiting += found - seen
    ours = {f"/static/{path.relative_to(WEB).as_posix()}" for path in WEB.glob("*/*")}
    assert ours <= seen


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_may_use_nothing_inline_and_no_other_host(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    sources = dict(directive.strip().split(" ", 1) for directive in policy.split(";"))
    assert sources["default-src"] == sources["frame-ancestors"] == "'none'"
    assert sources["script-src"] == sources["style-src"] == sources["connect-src"] == "'self'"


@pytest.mark.parametrize(
    "name", ["../settings.py", "%2e%2e/settings.py", "games/mole-king/../game.py", "js", "no.js"]
)
def test_nothing_else_is_served(client, name):
    answer = client.get(f"/static/{name}")
    assert (answer.status_code, answer.json["code"]) == (404, "not_found")


def test_an_unchanged_file_is_not_sent_again(client):
    tag = client.get("/static/js/main.js").headers["ETag"]
    assert client.get("/static/js/main.js", headers={"If-None-Match": tag}).status_code == 304
    assert client.get("/static/js/dom.js", headers={"If-None-Match": tag}).status_code == 200


def test_the_core_of_the_page_names_no_game():
    core = "".join(path.read_text().lower() for path in WEB.rglob("*.*"))
    assert not [name for game in GAMES for name in (game.id, game.name.lower()) if name in core]
