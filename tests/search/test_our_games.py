"""`search` in the games that ship: it plays legally, repeats itself, and sees no secret."""

from random import Random

import msgspec
import pytest

from tablejudge.engine.chance import Seeded
from tablejudge.engine.referee import Setup
from tests.mole_king.playing import MK, at_a_table, laid


def positions(referee, every, most=4, **setup):
    """Some positions of a game between `greedy` bots, from its start to its end."""
    match, stream, found = referee.begin(Setup(**setup)), Random(0), []
    while referee.to_act(match) is not None and len(found) < 400:
        found.append(match.copy())
        referee.play(match, referee.suggest(match, "greedy", stream))
    return found[::-every][:most]


def redealt(referee, match, seed):
    """The same position to the seat to act, with other secrets and other dice to come."""
    seat = referee.to_act(match)
    other = referee.known_to(match, seat)
    other.state.seed = seed
    other.chance = Seeded(other.state, seed)
    referee.game.deal(other, seat)
    assert referee.game.check_state(other) == []
    assert referee.view(other, seat) == referee.view(match, seat)
    return other


def test_its_choice_does_not_change_with_what_its_seat_cannot_see(referee):
    latest = referee.game.revisions[-1]
    for pack in referee.packs.by_id:
        for match in positions(referee, 23, most=2, players=2, seed="a", pack=pack, rules=latest):
            before = msgspec.json.encode(match.state)
            action = referee.suggest(match, "search")
            assert referee.verdict(match, action).valid
            assert referee.suggest(redealt(referee, match, "b"), "search") == action
            assert msgspec.json.encode(match.state) == before


def test_it_is_handed_the_same_position_whatever_the_rivals_hold(referees):
    referee = referees["mole-king"]
    for match in positions(referee, 5, most=100, players=3, seed="hands")[4:]:
        seat = referee.to_act(match)
        others = [redealt(referee, match, seed) for seed in "xyz"]
        assert any(other.state.players != match.state.players for other in others)
        for other in others:
            assert referee.known_to(other, seat).state == referee.known_to(match, seat).state


@pytest.mark.parametrize("options", [{}, {"hand_size": 1}, {"max_overlap": 0}])
@pytest.mark.parametrize("table", [False, True])
def test_it_plays_mole_king_to_the_end_under_any_rules(referees, monkeypatch, table, options):
    referee = referees["mole-king"]
    for effort in ("STEPS", "LAST_STEPS"):
        monkeypatch.setattr(f"tablejudge.games.mole_king.bot.hints.{effort}", 40)
    options = referee.game.shapes.options(**options)
    match = referee.begin(Setup(3, None if table else "s", table, pack="short", options=options))
    while referee.to_act(match) is not None:
        referee.play(match, referee.suggest(match, "search"))
    assert referee.game.outcome(match).reason == "most_moles"


def test_suggest_takes_it_and_it_finds_the_winning_place(client):
    """Blue shows 3 moles to red's 0, and red has its square of 3 left: it must bury one."""
    placed = [laid("red-strip", 0, 0), laid("red-dot", 1, 0), laid("blue-strip", 0, 0)]
    state = at_a_table(*placed, laid("blue-dot", 0, 1), pack="short@1", first_seat=1)
    answer = client.post(f"{MK}/suggest", json={"state": state, "bot": "search"})
    assert answer.status_code == 200, answer.json
    red, blue = client.post(f"{MK}/apply", json={"state": state} | answer.json).json["view"][
        "players"
    ]
    assert red["score"] > blue["score"]
