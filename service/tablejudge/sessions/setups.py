"""The setup of a session, as its record has it and as the referee takes it."""

from dataclasses import replace
from typing import Any

import msgspec
from msgspec import Raw

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.wire import State
from tablejudge.sessions.digests import canonical
from tablejudge.sessions.shapes import PinnedSetup


def pinned(setup: Setup, state: State) -> Raw:
    """The setup with the pack and the rules that it came to, so that it always plays the same."""
    # A first seat chosen by lot stays out: pinning it would skip the lot and shift every draw.
    fields = PinnedSetup(**vars(replace(setup, pack=state.pack, rules=state.rules)))
    fields.seed = setup.seed or ""
    if canonical(fields.options) == b"{}":
        fields.options = None
    return Raw(canonical(fields))


def read_setup(referee: Referee, stored: Raw) -> Setup:
    fields = msgspec.json.decode(stored)
    options = msgspec.convert(fields.pop("options", {}), referee.game.shapes.options)
    return Setup(seed=fields.pop("seed") or None, **fields, options=options)


def undealt(referee: Referee, setup: Setup, state: State) -> AnyMatch:
    """The game that began as `state`, before any of its chance was drawn."""
    game = referee.game
    header = {name: getattr(state, name) for name in State.__struct_fields__} | {"draws": 0}
    options = setup.options or game.shapes.options()
    return referee.resume(game.empty_state(header, setup.players, options))


def with_corrections(options: Any) -> Any:
    """The options with `allow_adjust` on, if the game has corrections at all."""
    if hasattr(options, "allow_adjust"):
        return msgspec.structs.replace(options, allow_adjust=True)
    return options
