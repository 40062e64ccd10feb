"""The marshmallow schema of a record, which a request or a file may carry."""

from typing import Annotated, Any

from msgspec import Meta, defstruct

from tablejudge.engine.records import RecordedMove, UndoneMoves
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import MAX_MOVES, Id, Outcome
from tablejudge.parsing.schemas import Fields, SetupField, StateField, form, setup_fields
from tablejudge.parsing.validation import Shape


def record_fields(referee: Referee) -> Fields:
    """The fields of a `Record`, for an `EitherForm`."""
    shapes = referee.game.shapes
    most = Meta(max_length=MAX_MOVES)
    members: Any = [("action", shapes.action), ("chance", shapes.chance | None, None)]
    move: Any = defstruct("RecordedMove", members, bases=(RecordedMove,))
    moves: Any = Annotated[list[move], most]
    undone: Any = defstruct("UndoneMoves", [("moves", moves)], bases=(UndoneMoves,))
    outcome = defstruct("Outcome", [("reason", shapes.named()["Reason"])], bases=(Outcome,))
    digest: Any = Annotated[str, Meta(max_length=64)]
    for_verify = "Of a session's record. `tablejudge verify` checks them; a replay does not."
    return {
        "game": Shape(Id, "Checked against the route's game."),
        "setup": SetupField(form("Setup", setup_fields(referee)), allow_none=True),
        "state": StateField(referee, required=False),
        "scripted": Shape(bool, "In a seeded game, a move's `chance` comes ahead of the seed's."),
        "moves": Shape(moves),
        "undone": Shape(Annotated[list[undone], most], for_verify),
        "commitment": Shape(digest, "Checked against the seed."),
        "outcome": Shape(outcome, "Checked against how the moves end."),
        "digests": Shape(Annotated[list[digest], Meta(max_length=MAX_MOVES + 1)], for_verify),
    }
