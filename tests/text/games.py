"""Positions from seeded play, for tests of what is said about them."""

from random import Random

from tablejudge.engine.referee import Setup
from tablejudge.registry.rulebooks import scenarios_of
from tests.play.driver import choose


def played(referee, match, stream, steps):
    """The match after each move, with that move's events in it."""
    for _ in range(steps):
        if referee.to_act(match) is None:
            return
        yield match
        referee.play(match, choose(referee, match, stream, resigning=0.002))
    yield match


def positions(referee, steps):
    """Of a game on every pack, and of a few moves from every scenario."""
    game = referee.game
    for pack in referee.packs.by_id:
        match = referee.begin(Setup(game.players[1], pack, pack=pack, rules=game.revisions[-1]))
        yield from played(referee, match, Random(pack), steps)
    for name, scenario in scenarios_of(game).items():
        yield from played(referee, referee.load_state(scenario.state), Random(name), 3)
