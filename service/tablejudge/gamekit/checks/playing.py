"""Plays any game at random, seeded or at a table."""

from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec

from tablejudge.engine.chance import SIDES, TableChance
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Action, Resign, State

Path = tuple[str | int, ...]
encode = msgspec.json.encode


def plain(value: object) -> Any:
    return msgspec.json.decode(encode(value))


def leaves(data: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every value in a JSON document with its path, containers included."""
    yield path, data
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))


def reopened(referee: Referee, state: State) -> AnyMatch:
    """A match on a copy of the state, which has been through JSON and the state's own checks."""
    return referee.load_state(msgspec.json.decode(encode(state), type=referee.game.shapes.state))


def playing_seats(referee: Referee, match: AnyMatch) -> list[int]:
    seats = range(referee.game.seats(match.state))
    return [seat for seat in seats if referee.is_playing(match, seat)]


def choose(referee: Referee, match: AnyMatch, stream: Random, *, resigning: float = 0) -> Action:
    """Any bot's action, so that play is both wild and gets somewhere; or a resignation."""
    if stream.random() < resigning:
        return Resign(stream.choice(playing_seats(referee, match)))
    return referee.suggest(match, stream.choice(sorted(referee.bots)), stream)


def played(
    referee: Referee, before: AnyMatch, action: Action, stream: Random
) -> tuple[AnyMatch, TableChance | None]:
    """A copy after an action, with its events; and at a table, the dice and cards that it took."""
    chance = None
    while True:
        match = before.copy()
        try:
            referee.play(match, action, chance)
            return match, chance
        except Refused as stop:
            if (need := stop.refusal.needs) is None:
                raise
        chance = chance or TableChance()
        if need.kind == "die":
            chance.dice.append(stream.randint(1, need.sides or SIDES))
        else:
            chance.cards.append(stream.choice(need.one_of or ()))
