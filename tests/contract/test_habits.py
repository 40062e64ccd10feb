"""A request means the same however Lua, Godot, Unity or JavaScript spells it."""

from functools import cache

import pytest

from tests.contract.habits import HABITS, answers_in, plain
from tests.stateless.positions import ATTACK, CK, at_the_gates

MOVES = 45  # tests/slow plays the games to their own end


@cache
def expected(client, game):
    return answers_in(client, game, plain, MOVES)


@pytest.mark.parametrize("habit", HABITS)
def test_games_get_the_same_answers(client, referee, habit):
    game = referee.game.id
    assert answers_in(client, game, HABITS[habit], MOVES) == expected(client, game)


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"viewer": "1"}, "Leave out the quotes"),
        ({"chance": {"dice": {"0": 6}}}, "does not count from 1"),
        ({"chance": {"dice": [0]}}, "0 does not mean unset"),
        ({"chance": {"dise": []}}, "Did you mean 'dice'?"),
        ({"action": ATTACK | {"city": ""}}, "/action/city: Must have at least 1 character"),
        ({"action": ATTACK | {"to": {"q": 1, "r": 0}}}, "Unknown field 'to'"),
        ({"state": at_the_gates(decision={"type": "", "seat": 1})}, "/state/decision/type"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_not_guessed(client, changes, advice):
    answer = client.post(f"{CK}/apply", json={"state": at_the_gates(), "action": ATTACK} | changes)
    assert answer.status_code == 422
    assert advice in answer.json["detail"]
