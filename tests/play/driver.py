"""Plays any game at random, seeded or at a table."""

import msgspec

from tablejudge.engine.chance import TableChance
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Resign

encode = msgspec.json.encode


def plain(value):
    return msgspec.json.decode(encode(value))


def reopened(referee, state):
    """A match on a copy of the state, which has been through JSON and the state's own checks."""
    return referee.load_state(msgspec.json.decode(encode(state), type=referee.game.shapes.state))


def choose(referee, match, stream, *, resigning=0.0):
    """Any bot's action, so that play is both wild and gets somewhere; or a resignation."""
    game = referee.game
    if stream.random() < resigning:
        seats = range(game.seats(match.state))
        return Resign(stream.choice([s for s in seats if game.is_playing(match.state, s)]))
    return referee.suggest(match, stream.choice(sorted(referee.bots)), stream)


def advance(referee, state, action, stream, supplied=None):
    """The match and events after an action. At a table, adds what is asked for to `supplied`."""
    chance = None
    while True:
        match = reopened(referee, state)
        try:
            return match, referee.play(match, action, chance)
        except Refused as stop:
            need = stop.refusal.needs
            if need is None:
                raise
        chance = chance or supplied or TableChance()
        if need.kind == "die":
            chance.dice.append(stream.randint(1, 6))
        else:
            chance.cards.append(stream.choice(need.one_of))


def positions(referee, match, stream, steps):
    """Each position of up to `steps` moves, as plain data."""
    for _ in range(steps):
        yield plain(match.state)
        if referee.to_act(match) is None:
            return
        match, _ = advance(referee, match.state, choose(referee, match, stream), stream)


def leaves(data, path=()):
    """Every value in a JSON document with its path, containers included."""
    yield path, data
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
