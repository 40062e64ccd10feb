"""What events and refusals say, and to whom."""

from itertools import pairwise

import msgspec
import pytest

from tablejudge.engine.messages import inert
from tablejudge.engine.referee import Setup
from tablejudge.games import GAMES
from tablejudge.games.chaos_kingdoms.actions import AttackJabberwocky, BuildShrine, Move
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.mole_king.actions import EndTurn, Place
from tablejudge.games.mole_king.state import Section
from tablejudge.registry.packs import referees_for
from tests.text.games import positions

ODD_NAMES = ["{seat} %s {0}", "<b>&amp;</b>", "\u202eevil\n", "محمد"]


def test_an_event_is_worded_later_as_it_was_at_once(referee):
    """Sessions store events without sentences, and word them with a later state."""

    readers = referee.reader(), referee.reader("de", ODD_NAMES)
    decode = msgspec.json.Decoder(list[referee.game.shapes.event]).decode
    log, latest = [], {}
    for match in positions(referee, 200):
        stored, reader = msgspec.json.encode(match.events), readers[len(log) % 2]
        assert b'"text"' not in stored
        said = [event.text for event in referee.words(match, reader).events(decode(stored))]
        assert all(said)
        latest[id(match)] = match
        log.append((id(match), stored, reader, said))
    assert len(log) > 200
    for game, stored, reader, said in log:
        if not resigned_in_setup(latest[game]):
            later = referee.words(latest[game], reader).events(decode(stored))
            assert [event.text for event in later] == said


def resigned_in_setup(match):
    """Such a player has lost their hero, and is called by their seat from then on."""
    return any(getattr(p, "lives", 1) == 0 and not p.hero for p in match.state.players)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("{seat} %s {0}", "{seat} %s {0}"),
        ("<b>&amp;</b>", "<b>&amp;</b>"),
        ("\u202eevil\u200f\r\nline\x1b", "evil line"),
        ("محمد\u2069", "\u2068محمد\u2069"),
        (" \u202e ", "Red"),
    ],
)
def test_a_name_is_only_text(referees, name, written):
    referee = referees["mole-king"]
    match = referee.begin(Setup(2, "names", first_seat=0))
    step = referee.step(match, match.events, reader=referee.reader(None, [name]))
    assert step.events[-1].text == f"{written} begins a turn in round 1."
    assert inert(inert(name)) == inert(name)


def position(referee, pack, **fields):
    state = {"game": referee.game.id, "format": 1, "rules": 1, "pack": pack} | fields
    return referee.load_state(msgspec.convert(state, referee.game.shapes.state))


def chaos(referee, at, pack="drill@1", **fields):
    knight = {"seat": 0, "hero": "knight", "faction": "north", "at": at}
    squire = {"seat": 1, "hero": "squire", "faction": "south", "at": {"q": 0, "r": 4}}
    return position(referee, pack, seed="s", players=[knight, squire], **fields)


def said(referee, match, action, lang=None):
    events = referee.play(match, action)
    return [e.text for e in referee.words(match, referee.reader(lang)).events(events)]


def test_a_shrine_that_is_blocked_three_ways_has_three_refusals(referees):
    referee = referees["chaos-kingdoms"]
    match = chaos(referee, {"q": 0, "r": -2}, phase="action")
    refusals = list(referee.refusals(match, BuildShrine(0)))
    assert [r.code for r in refusals] == ["not_your_city", "not_enough_attack", "not_enough_xp"]
    assert refusals[0] == referee.verdict(match, BuildShrine(0)).refusal
    assert refusals[2].detail == "That takes 10 XP, and you have 0."


@pytest.mark.parametrize(("kind", "attack"), [("final", 10), ("prototype", 25)])
def test_a_jabberwocky_is_known_by_its_attack(referees, kind, attack):
    referee, at = referees["chaos-kingdoms"], {"q": 0, "r": 0}
    beast = {"jabberwocky": 4, "at": at}
    options = {"jabberwockies": kind}
    match = chaos(referee, at, phase="action", jabberwockies=[beast], options=options)
    assert f"<title>Jabberwocky {attack}</title>" in referee.render(match)
    assert f"loses to Jabberwocky {attack} (" in said(referee, match, AttackJabberwocky(0, 4))[0]


def test_every_path_is_a_shortest_route_that_does_not_cross_water(referees):
    referee, detours = referees["chaos-kingdoms"], 0
    for start in ({"q": 2, "r": 0}, {"q": -2, "r": 0}, {"q": 2, "r": 1}):
        match = chaos(referee, start, phase="move", roll=5)
        board = match.pack.board
        for to, steps in board.routes(Hex(**start), 5, False).items():
            moved = referee.play(match.copy(), Move(0, to))[0]
            assert (len(moved.path), moved.path[-1]) == (steps, to)
            assert all(b in board.neighbours[a] for a, b in pairwise([moved.start, *moved.path]))
            assert not board.water.intersection(moved.path[:-1])
            detours += steps > distance(moved.start, to)
    assert detours


def test_a_placement_says_whose_moles_it_buries(referees):
    referee = referees["mole-king"]
    placed = [
        {"card": "red-full", "at": {"x": 2, "y": 0}},
        {"card": "blue-full", "at": {"x": 2, "y": 1}},
    ]
    players = [{"seat": 0}, {"seat": 1}]
    match = position(referee, "standard@1", round=2, players=players, placed=placed)
    action = Place(0, "red-pair-1", Section(3, 0))
    assert said(referee, match.copy(), action)[0] == (
        "Red places red-pair-1 at (3, 0), and buries 1 mole of their own and 1 mole of Blue."
    )
    assert said(referee, match, action, "de")[0] == (
        "Rot legt red-pair-1 auf (3, 0) und begräbt 1 eigenen Maulwurf und 1 Maulwurf von Blau."
    )


def test_the_end_says_what_broke_a_tie(referees):
    referee = referees["mole-king"]
    decks = referee.packs.find("standard").decks
    placed = [
        {"card": deck[turn], "at": {"x": 2 + 4 * turn + 2 * seat, "y": 0}}
        for turn in range(15)
        for seat, deck in enumerate(decks[:2])
    ]
    players = [{"seat": 0, "silver": 2}, {"seat": 1, "silver": 3}]
    fields = {"round": 15, "turn": 1, "phase": "finish", "options": {"tiebreak": "tokens"}}
    match = position(referee, "standard@1", players=players, placed=placed, **fields)
    assert said(referee, match, EndTurn(1))[-1] == (
        "Blue ties with 31 moles showing, and wins on leftover tokens, which are worth 7 silver."
    )


def test_a_pack_translates_its_own_names(referees, tmp_path):
    built_in = referees["chaos-kingdoms"]
    text = (built_in.game.folder / "packs" / "drill.yaml").read_text("utf-8")
    own = "translations:\n  de: {knight: '{Recke}', The Squire: Junker}\n"
    (tmp_path / "own.yaml").write_text(text.replace("name: drill", "name: own") + own, "utf-8")
    referee = next(
        r for r in referees_for(GAMES, [tmp_path / "own.yaml"]) if r.game is built_in.game
    )
    referee.languages = built_in.languages
    match = chaos(referee, {"q": 0, "r": -1}, "own@1", phase="move", roll=1)
    assert said(referee, match, Move(0, Hex(0, -2)), "de") == ["{Recke} zieht nach Esche (0, -2)."]
    heroes = referee.words(match, referee.reader("de")).served_pack().heroes
    assert [hero.name for hero in heroes[:3]] == ["{Recke}", "Junker", "Page"]
