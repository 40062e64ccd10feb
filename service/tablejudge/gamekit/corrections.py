"""The corrections of a game that has none of its own: any number of a player or of the state."""

from collections.abc import Iterator
from typing import Annotated, Any, get_args, get_type_hints

from msgspec import Struct, defstruct, inspect
from msgspec.structs import asdict

from tablejudge.engine.game import ActionRule, AnyMatch
from tablejudge.engine.messages import Message
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.turns import SeatEvent
from tablejudge.engine.wire import Adjust, Input, Seat, State, doc
from tablejudge.gamekit.shapes import own_fields
from tablejudge.parsing.sheets.columns import members_of

NOT_CORRECTED = ("seat", "first_seat")


class Adjusted(SeatEvent):
    """The players corrected some numbers."""

    target: Annotated[int, doc("The seat whose numbers they are, unless they are the game's.")]
    set: dict[str, int]
    note: str | None = None

    @property
    def sentence(self) -> str:
        values = [f"{name} {value}" for name, value in self.set.items()] or "-"
        if self.note is None:
            return Message("{seat} corrects {target.player}: {values}.", values=values)
        return Message(
            "{seat} corrects {target.player}: {values}. Note: {note.note}", values=values
        )


class SetNumbersRule(ActionRule[Any, Any, Any]):
    """`adjust` with `set`. The referee refuses one whose result fails the game's `check_state`."""

    def __init__(self, state: type[State]) -> None:
        [player] = get_args(get_type_hints(state)["players"])
        self._of_player = _numbers(player, Input)
        numbers = _numbers(state, State) | self._of_player
        settable: Any = [(name, shape | None, None) for name, shape in numbers.items()]
        new_values = defstruct("NewValues", settable, bases=(Input,))
        target = Annotated[Seat | None, doc("Whose numbers to set. Left out, `seat`.")]
        fields: Any = [("target", target, None), ("set", new_values | None, None)]
        about = {"__doc__": "A correction by the people at the table."}
        self.action = defstruct("Adjust", fields, bases=(Adjust,), kw_only=True, namespace=about)

    def refusals(self, match: AnyMatch, action: Any) -> Iterator[Refusal]:
        if (action.target or 0) >= len(match.state.players):
            detail = Message("{seat} is not in the game.", seat=action.target)
            yield Refusal("not_playing", None, detail)

    def perform(self, match: AnyMatch, action: Any) -> None:
        target = action.seat if action.target is None else action.target
        given = asdict(action.set) if action.set else {}
        values = {name: value for name, value in given.items() if value is not None}
        for name, value in values.items():
            holder = match.state.players[target] if name in self._of_player else match.state
            setattr(holder, name, value)
        match.events.append(Adjusted(action.seat, target, values, action.note))


def _numbers(shape: type[Struct], base: type[Struct]) -> dict[str, Any]:
    return {
        name: hint
        for name, hint in own_fields(shape, base).items()
        if name not in NOT_CORRECTED
        and all(isinstance(each, inspect.IntType) for each in members_of(inspect.type_info(hint)))
    }
