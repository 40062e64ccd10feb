"""A state mangled in any one field is either refused or can be played on."""

from collections import Counter
from random import Random

import pytest

from tablejudge.engine.referee import Setup
from tablejudge.gamekit.checks.mangling import is_played, mangled_states
from tablejudge.registry.rulebooks import scenarios_of
from tests.play.driver import encode, positions


def sample_states(referee, stream):
    states = []
    for scenario in scenarios_of(referee.game).values():
        states += positions(referee, referee.load_state(scenario.state), stream, 2)
    for players, table in [(referee.game.players[0], True), (referee.game.players[-1], False)]:
        match = referee.begin(Setup(players, None if table else "mangle", table))
        played = list(positions(referee, match, stream, 600))
        states += [*played[:4], *played[4 :: len(played) // 8], played[-1]]
    return states


@pytest.mark.parametrize("seed", [1, 2])
def test_a_mangled_state_is_refused_or_playable(referee, seed, tries=2000):
    stream, results = Random(seed), Counter()
    for path, state in mangled_states(sample_states(referee, stream), tries, stream):
        try:
            results[is_played(referee, state, stream)] += 1
        except Exception as error:
            error.add_note(f"Mangled at {path}: {encode(state).decode()}")
            raise
    assert min(results[True], results[False]) > tries // 20
