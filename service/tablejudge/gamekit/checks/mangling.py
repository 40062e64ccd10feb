"""Changes states in one field each. The game must refuse the result, or be able to play on."""

import copy
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from marshmallow import ValidationError

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import MAX_INT, Resign
from tablejudge.gamekit.checks.failures import require
from tablejudge.gamekit.checks.playing import (
    Path,
    choose,
    encode,
    leaves,
    played,
    playing_seats,
    reopened,
)
from tablejudge.parsing.validation import convert

GONE = object()


def mangled_states(states: Sequence[Any], count: int, stream: Random) -> Iterator[tuple[Path, Any]]:
    """About so many, each with the path of its changed field."""
    seen = defaultdict(list)
    for state in states:
        for path, value in leaves(state):
            seen[_pattern(path)].append(value)
    # Drawn evenly over the kinds of field, or the long lists would crowd out the rest.
    by_field = defaultdict(list)
    for state in states:
        for path, value in _manglings(state, seen, stream):
            by_field[_pattern(path)].append((state, path, value))
    share = max(count // len(by_field), 1)
    for candidates in by_field.values():
        for state, path, value in stream.sample(candidates, min(len(candidates), share)):
            yield path, _changed(state, path, value)


def is_played(referee: Referee, state: Any, stream: Random) -> bool:
    """False if the state is refused. Otherwise play on it a little, which may raise anything."""
    try:
        match = referee.load_state(convert(state, referee.game.shapes.state))
    except (ValidationError, Refused):
        return False
    step = referee.step(match, [])
    encode(step)
    require(bool(step.legal) != bool(step.outcome), "The game goes on, but nothing is offered.")
    if step.legal:
        resigning = Resign(stream.choice(playing_seats(referee, match)))
        offers = stream.sample(step.legal, min(len(step.legal), 2))
        for action in (*(any_of(offer, stream) for offer in offers), resigning):
            later = reopened(referee, played(referee, match, action, stream)[0].state)
            if referee.to_act(later) is not None:
                later, _ = played(referee, later, choose(referee, later, stream), stream)
            referee.step(reopened(referee, later.state), [])
    return True


def _pattern(path: Path) -> Path:
    return tuple("*" if isinstance(key, int) else key for key in path)


def _changed(state: Any, path: Path, value: Any) -> Any:
    parent = state = copy.deepcopy(state)
    for key in path[:-1]:
        parent = parent[key]
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return state


def _manglings(
    state: Any, seen: dict[Path, list[Any]], stream: Random
) -> Iterator[tuple[Path, Any]]:
    """Each field dropped, bent, or given what it holds in another state; and missing ones added."""
    for path, value in leaves(state):
        if isinstance(value, dict):
            absent = [p[-1] for p in seen if p and p[:-1] == _pattern(path) and p[-1] not in value]
            for key in absent:
                yield (*path, key), stream.choice(seen[_pattern((*path, key))])
        if not path:
            continue
        yield path, GONE
        yield from ((path, stream.choice(seen[_pattern(path)])) for _ in range(2))
        if isinstance(value, bool):
            yield path, not value
        elif isinstance(value, int):
            yield from (
                (path, other) for other in (value + 1, value - 1, 0, -1, 99, MAX_INT, -MAX_INT)
            )
        elif isinstance(value, list):
            yield from ((path, other) for other in (value * 2, value[::-1]))
        elif isinstance(value, str):
            yield path, "nonsense"
