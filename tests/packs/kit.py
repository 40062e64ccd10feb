"""Sample packs, and ways to load and play a changed one."""

import tempfile
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import msgspec
import pytest

from tablejudge.engine.packs import PackSet
from tablejudge.engine.referee import Referee, Setup
from tablejudge.games import GAMES
from tablejudge.parsing.documents import BadDocument, read_draft
from tablejudge.registry.packs import load_pack
from tests.play.driver import advance, choose

OWN = Path(__file__).parent / "own"
ISLES = (OWN / "isles.yaml").read_text("utf-8")
BURROWS = (OWN / "burrows.yaml").read_text("utf-8")


def changed(text, *pairs):
    """The text with the first of each old part replaced by the new one after it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def read(content, reader=read_draft):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack.yaml")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return reader(path)


def load(content):
    return load_pack(read(content), GAMES)


def served(content):
    return msgspec.to_builtins(load(content)[1].served)


def complaints(content):
    """What is said about a bad pack, each without the file's name."""
    with pytest.raises(BadDocument) as bad:
        load(content)
    return [complaint.partition("pack.yaml:")[2] for complaint in bad.value.complaints]


def referee_of(game, pack):
    packs = PackSet()
    packs.by_id[pack.id] = pack
    return Referee(game, packs)


def play(game, pack, players, moves, seed):
    """Let the bots play, checking each state as a client's would be, and draw the last."""
    referee, stream = referee_of(game, pack), Random(seed)
    match = referee.begin(Setup(players, seed=str(seed), pack=pack.name))
    for _ in range(moves):
        if referee.to_act(match) is None:
            break
        match, _ = advance(referee, match.state, choose(referee, match, stream), stream)
    ElementTree.fromstring(referee.render(match))
