"""Each of the kit's checks catches a planted fault, in a short game that replays."""

import pytest

from tablejudge.gamekit import CheckFailed, Play, check_game
from tests.gamekit.examples import HIGH_CARD, MARKET, PIG, THREE, example

OFFERS = "offers equal accepted actions"
LEAKS = "no view leaks"
VIEW = """
    def view(self, match, viewer):
        view = super().view(match, viewer)
        {}
        return view

    def winners("""


def game_in(module):
    names = ("Pig", "HighCard", "Market", "ThreeInARow")
    return next(getattr(module, name) for name in names if hasattr(module, name))


@pytest.mark.parametrize("path", [PIG, HIGH_CARD, MARKET, THREE], ids=lambda p: p.parent.name)
def test_the_examples_pass(path):
    passed = []
    check_game(game_in(example(path)), moves=600, passed=passed.append)
    assert len(passed) == 6


FAULTS = {
    "a legal card is not offered": (OFFERS, 0, HIGH_CARD, "list(hand))", "hand[:1])"),
    "an offer is refused": (OFFERS, 0, HIGH_CARD, "list(hand))", "DECK)"),
    "a refusal cites no rule": (OFFERS, 0, PIG, '"PIG-2", "The', '"PIG-9", "The'),
    "play leaves the bounds": (
        "states round-trip",
        1,
        PIG,
        "0 if die == 1 else",
        "-1 if die == 1 else",
    ),
    "an event is not declared": ("states round-trip", 2, PIG, "(Rolled, Held)", "(Rolled,)"),
    "dice of its own": (
        "replays agree",
        1,
        PIG,
        'match.chance.die("pot", seat=action.seat)',
        "next(DICE)",
        "GOAL = 100",
        "GOAL = 100\nimport itertools\nDICE = itertools.cycle(range(1, 7))",
    ),
    "the view has a hand": (
        LEAKS,
        0,
        HIGH_CARD,
        "\n    def winners(",
        VIEW.format("view.players[1].hand = match.state.players[1].hand"),
    ),
    "the view has the seed": (
        LEAKS,
        0,
        PIG,
        "\n    def winners(",
        VIEW.format("view.phase = match.state.seed or 'play'"),
    ),
    "the deal is public": (LEAKS, 0, HIGH_CARD, ", private_to=player.seat", ""),
    "a bad state is let in": (
        "mangled states are refused or playable",
        0,
        PIG,
        "pot: kit.Count",
        "pot: kit.Int",
    ),
    "more may be chosen than there is": (OFFERS, 1, MARKET, "min(MOST, len(hand))", "MOST"),
    "a bare action is offered": (
        OFFERS,
        0,
        THREE,
        'kit.Offer(Place(seat, free[0]), [kit.Choice("at", free)])',
        "Place(seat, free[0])",
    ),
    "the largest die is not declared": ("states round-trip", 1, MARKET, "    die_sides = 8\n", ""),
    "a refusal tells who has a card": (
        LEAKS,
        0,
        HIGH_CARD,
        '"That card is not in your hand."',
        "str(action.card in cards_in(match.state))",
    ),
    "a house rule crashes": ("no rule crashes", 2, MARKET, "2 if options", "1 // 0 if options"),
    "nobody can win": ("games end", 10_000, PIG, "GOAL = 100", "GOAL = 10**9"),
    "a rule divides by zero": (
        "no rule crashes",
        2,
        PIG,
        "Held(action.seat, player.score)",
        "Held(action.seat, 1 // player.pot)",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught_in_the_shortest_game(fault):
    check, length, path, *change = FAULTS[fault]
    with pytest.raises(CheckFailed) as failure:
        check_game(game_in(example(path, *change)))
    assert failure.value.check == check, failure.value
    assert len(failure.value.record.get("moves", [])) == length, failure.value


def test_the_failing_game_can_be_played_again():
    pig = example(PIG, "player.pot))", "1 // (player.pot < 15)))").Pig
    with pytest.raises(CheckFailed, match="ZeroDivisionError") as failure:
        check_game(pig)
    *earlier, last = failure.value.record["moves"]
    assert len(earlier) == 2  # no two dice make 15
    play = Play(pig, **failure.value.record["setup"])
    for move in earlier:
        play.apply(move["action"], **move.get("chance", {}))
    with pytest.raises(ZeroDivisionError):
        play.apply(last["action"], **last.get("chance", {}))


def test_a_crash_inside_a_library_names_the_line_of_the_game():
    pig = example(PIG, "player.pot))", "__import__('json').loads('')))").Pig
    with pytest.raises(CheckFailed, match=r"JSONDecodeError.*tablejudge_pig/__init__.py:\d+"):
        check_game(pig)
