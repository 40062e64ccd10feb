"""Reads the page's messages out of its scripts."""

import json
import re

from tablejudge.api.routes.pages import WEB
from tablejudge.games import GAMES

TEXT = r'"(?:[^"\\]|\\.)*"'
SINGULAR = re.compile(rf"\bt\(({TEXT})")
PLURAL = re.compile(rf"\btn\([^\"]*?, ({TEXT}), ({TEXT})\)")
ENTRY = re.compile(rf"^  ({TEXT}):\s+({TEXT}),$", re.MULTILINE)

CORE = WEB / "js"
FOLDERS = [CORE, *(game.folder / "web" for game in GAMES)]


def used_in(folder):
    source = "\n".join(path.read_text("utf-8") for path in sorted(folder.glob("*.js")))
    found = SINGULAR.findall(source) + [text for pair in PLURAL.findall(source) for text in pair]
    return list(dict.fromkeys(map(json.loads, found)))


def german_in(folder):
    entries = ENTRY.findall((folder / "de.js").read_text("utf-8"))
    return {json.loads(english): json.loads(german) for english, german in entries}
