"""The checks that every game must pass, at each step of seeded random play."""

import subprocess
from random import Random

import pytest

from tablejudge.engine.referee import Setup
from tablejudge.gamekit import check_game
from tablejudge.gamekit.checks.guesses import Guesser
from tablejudge.gamekit.checks.steps import Step, offers_equal_accepted_actions
from tablejudge.games import GAMES
from tablejudge.registry.rulebooks import scenarios_of
from tests.play.conservation import CONSERVED
from tests.play.driver import advance, choose, leaves, plain
from tests.support.server import ROOT, TABLEJUDGE, environment

SEATINGS = [(game.id, players) for game in GAMES for players in game.players]


def check_lua_can_send_it_back(data):
    assert [path for path, value in leaves(data) if value in (None, [], {})] == []


def play_and_check(referee, match, stream, steps):
    guesser = Guesser(referee, stream)
    pack = plain(match.pack.served)
    for _ in range(steps):
        step = referee.step(match, [])
        before = plain(step)
        check_lua_can_send_it_back(before["state"])
        offers_equal_accepted_actions(Step(referee, match, None, None, stream, guesser))
        assert (step.outcome is not None) == (not step.legal)
        if step.outcome:
            return
        check_lua_can_send_it_back([offer["action"] for offer in before["legal"]])

        action = choose(referee, match, stream, resigning=0.004)
        match, events = advance(referee, match.state, action, stream)
        assert events
        after = plain(referee.step(match, events))
        assert plain(referee.load_state(match.state).state) == after["state"]
        CONSERVED[referee.game.id](pack, before, after["events"], after)


@pytest.mark.parametrize("table", [False, True], ids=["seeded", "table"])
@pytest.mark.parametrize(("game", "players"), SEATINGS)
def test_random_play(referees, game, players, table):
    referee = referees[game]
    for pack, loaded in referee.packs.by_id.items():
        if players > getattr(loaded, "most_players", players):
            continue
        seed = f"{pack}/{players}/{table}"
        match = referee.begin(Setup(players, None if table else seed, table, pack=pack))
        play_and_check(referee, match, Random(seed), steps=350)


def test_random_play_from_every_scenario(referee):
    for attempt in range(3):
        for name, scenario in scenarios_of(referee.game).items():
            play_and_check(
                referee, referee.load_state(scenario.state), Random(f"{name}{attempt}"), 10
            )


def test_the_game_passes_the_kit(referee):
    passed = []
    check_game(referee.game.id, moves=600, passed=passed.append)
    assert len(passed) == 6


PLAY_A_GAME = """
import hashlib, random
from tablejudge.engine.referee import Setup
from tablejudge.registry.packs import referees_for
from tablejudge.games import GAMES
from tests.play.driver import choose, encode

for referee in referees_for(GAMES):
    match, stream = referee.begin(Setup(referee.game.players[-1], "hash")), random.Random(1)
    digest, events = hashlib.sha256(), match.events
    for _ in range(1500):
        digest.update(encode(referee.step(match, events)))
        if referee.to_act(match) is None:
            break
        events = referee.play(match, choose(referee, match, stream))
    print(referee.game.id, digest.hexdigest())
"""


def test_the_same_seed_gives_the_same_bytes_under_another_hash_seed():
    outputs = {
        subprocess.check_output(
            [TABLEJUDGE[0], "-c", PLAY_A_GAME],
            cwd=ROOT,
            env=environment() | {"PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert len(outputs.pop().splitlines()) == len(GAMES)
