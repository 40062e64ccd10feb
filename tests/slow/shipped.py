"""What any installed copy of the service must do, however it was installed."""

import re
import subprocess
import sys
from urllib.parse import urljoin

import requests

from tablejudge.games import GAMES
from tests.support.server import ROOT


def assert_serves_everything(url):
    """Packs, fonts, translations and pages are there, and each game can be played."""
    for game in GAMES:
        packs = requests.get(f"{url}/v1/games/{game.id}").json()["packs"]
        assert len(packs) == len(list((game.folder / "packs").glob("*.yaml")))
        step = requests.post(f"{url}/v1/games/{game.id}/new", json={"players": 2}).json()
        render = f"{url}/v1/games/{game.id}/render?format=png&lang=de"
        picture = requests.post(render, json={"state": step["state"]})
        assert (picture.content[:4], picture.headers["Content-Language"]) == (b"\x89PNG", "de")
    for page in ("/", "/docs"):
        html = requests.get(url + page).text
        links = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"', html)
        assert links, html
        for link in (urljoin(url + page, link) for link in links):
            assert link.startswith(f"{url}/")
            assert requests.get(link).ok, link
    played = subprocess.check_output(
        [sys.executable, ROOT / "helm/files/play.py"], env={"URL": url}, text=True, timeout=300
    )
    assert played.count("judged a move") == len(GAMES)
