"""A state mangled in any one field is either refused or can be played on."""

import copy
from collections import Counter, defaultdict
from random import Random

import pytest
from marshmallow import ValidationError

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Setup
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import MAX_INT, Resign
from tablejudge.parsing.validation import convert
from tablejudge.registry.rulebooks import scenarios_of
from tests.play.driver import advance, choose, encode, leaves, positions, reopened

GONE = object()


def sample_states(referee, stream):
    states = []
    for scenario in scenarios_of(referee.game).values():
        states += positions(referee, referee.load_state(scenario.state), stream, 2)
    for players, table in [(referee.game.players[0], True), (referee.game.players[-1], False)]:
        match = referee.begin(Setup(players, None if table else "mangle", table))
        played = list(positions(referee, match, stream, 600))
        states += [*played[:4], *played[4 :: len(played) // 8], played[-1]]
    return states


def pattern(path):
    return tuple("*" if isinstance(key, int) else key for key in path)


def changed(state, path, value):
    state = copy.deepcopy(state)
    parent = state
    for key in path[:-1]:
        parent = parent[key]
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return state


def manglings(state, seen, stream):
    """Each field dropped, bent, or given what it holds in another state; and missing ones added."""
    for path, value in leaves(state):
        if isinstance(value, dict):
            absent = [p[-1] for p in seen if p and p[:-1] == pattern(path) and p[-1] not in value]
            for key in absent:
                yield (*path, key), stream.choice(seen[pattern((*path, key))])
        if not path:
            continue
        yield path, GONE
        yield from ((path, stream.choice(seen[pattern(path)])) for _ in range(2))
        if isinstance(value, bool):
            yield path, not value
        elif isinstance(value, int):
            yield from ((path, other) for other in (value + 1, value - 1, 0, -1, 99, MAX_INT))
        elif isinstance(value, list):
            yield from ((path, other) for other in (value * 2, value[::-1]))
        elif isinstance(value, str):
            yield path, "nonsense"


def play_on(referee, match, stream):
    game = referee.game
    step = referee.step(match, [])
    encode(step)
    assert (step.outcome is None) == bool(step.legal)
    if step.outcome:
        return
    playing = [
        seat for seat in range(game.seats(match.state)) if game.is_playing(match.state, seat)
    ]
    openings = [any_of(stream.choice(step.legal), stream), Resign(stream.choice(playing))]
    for action in openings:
        later, _ = advance(referee, match.state, action, stream)
        if referee.to_act(later) is not None:
            later, _ = advance(referee, later.state, choose(referee, later, stream), stream)
        referee.step(reopened(referee, later.state), [])


@pytest.mark.parametrize("seed", [1, 2])
def test_a_mangled_state_is_refused_or_playable(referee, seed, tries=2000):
    stream = Random(seed)
    states = sample_states(referee, stream)
    seen = defaultdict(list)
    for state in states:
        for path, value in leaves(state):
            seen[pattern(path)].append(value)
    # Drawn evenly over the kinds of field, or the long lists would crowd out the rest.
    by_field = defaultdict(list)
    for state in states:
        for path, value in manglings(state, seen, stream):
            by_field[pattern(path)].append((state, path, value))
    results = Counter()
    for candidates in by_field.values():
        share = min(len(candidates), tries // len(by_field))
        for state, path, value in stream.sample(candidates, share):
            mangled = changed(state, path, value)
            try:
                match = referee.load_state(convert(mangled, referee.game.shapes.state))
            except (ValidationError, Refused):
                results["refused"] += 1
                continue
            try:
                play_on(referee, match, stream)
            except Exception as error:
                error.add_note(f"Mangled at {path}: {encode(mangled).decode()}")
                raise
            results["played"] += 1
    assert min(results["refused"], results["played"]) > tries // 20
