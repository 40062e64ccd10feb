"""The marshmallow schemas of a setup and a state, which requests and files both carry."""

from typing import Annotated, Any

from marshmallow import ValidationError, fields
from msgspec import Meta

from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.wire import MAX_INT, Count, PackName, Seat, Seed
from tablejudge.parsing.validation import MESSAGES, Form, Shape

Fields = dict[str, fields.Field[Any]]


def form(name: str, members: Fields, base: type[Form] = Form) -> Form:
    """Build a schema. That costs more than using it, so do it once."""
    built = base.from_dict(members, name=name)()
    assert isinstance(built, Form)
    return built


class StateField(Shape):
    """A state, whose versions are checked first: a later format may have any shape."""

    def __init__(self, referee: Referee, *, required: bool = True) -> None:
        super().__init__(referee.game.shapes.state, required=required)
        self._check_versions = referee.check_versions

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        try:
            return super()._deserialize(value, attr, data)
        except ValidationError:
            if isinstance(value, dict):
                versions = value.get("format"), value.get("rules", 1)
                if all(type(number) is int and 0 <= number <= MAX_INT for number in versions):
                    self._check_versions(*versions)  # type: ignore[arg-type]
            raise


class SetupField(fields.Nested):
    default_error_messages = MESSAGES

    def _deserialize(self, value: Any, attr: Any, data: Any, *args: Any, **kwargs: Any) -> Setup:
        assert isinstance(self.schema, Form)
        return Setup(**self.schema.read(value))


class EitherForm(Form):
    """An object that takes exactly one of the two fields in `either`."""

    either = ("setup", "state")

    def read(self, data: Any) -> dict[str, Any]:
        loaded = super().read(data)
        first, second = self.either
        if (first in loaded) == (second in loaded):
            raise ValidationError({first: [f"Send exactly one of `{first}` and `{second}`."]})
        return loaded


def setup_fields(referee: Referee) -> Fields:
    game = referee.game
    players = Annotated[int, Meta(ge=game.players[0], le=game.players[-1])]
    return {
        "players": Shape(players, "How many seats there are.", required=True),
        "seed": Shape(Seed, "Fixes all chance. Random if left out."),
        "table": Shape(bool, "True for real dice and cards, in place of a seed."),
        "first_seat": Shape(Seat, "Drawn by lot if left out; at a table, 0."),
        "pack": Shape(PackName, "`name@version`, or a name for its newest. Default: standard."),
        "rules": Shape(Count, "The revision of the rulebook. 1 if left out."),
        "options": Shape(game.shapes.options),
    }
