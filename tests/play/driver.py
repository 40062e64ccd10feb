"""Plays any game at random, with each state sent back as a client would send it."""

from tablejudge.gamekit.checks.playing import choose, encode, leaves, plain, played, reopened

__all__ = ["advance", "choose", "encode", "leaves", "plain", "positions", "reopened"]


def advance(referee, state, action, stream, supplied=None):
    """The match and events after an action. At a table, adds what is asked for to `supplied`."""
    match, chance = played(referee, reopened(referee, state), action, stream)
    if chance and supplied:
        supplied.dice, supplied.cards = chance.dice, chance.cards
    return match, match.events


def positions(referee, match, stream, steps):
    """Each position of up to `steps` moves, as plain data."""
    for _ in range(steps):
        yield plain(match.state)
        if referee.to_act(match) is None:
            return
        match, _ = advance(referee, match.state, choose(referee, match, stream), stream)
