"""The building blocks of every shape that crosses the wire."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

# Fits a 32-bit integer, and so the number type of every client language.
MAX_INT = 2**31 - 1
MAX_MOVES = 10_000
MAX_SEED_LENGTH = 256

Int = Annotated[int, Meta(ge=-MAX_INT, le=MAX_INT)]
Count = Annotated[int, Meta(ge=0, le=MAX_INT)]
Seat = Count
Id = Annotated[str, Meta(min_length=1, max_length=64)]
PackName = Annotated[str, Meta(min_length=1, max_length=80)]
Note = Annotated[str, Meta(min_length=1, max_length=200)]
Seed = Annotated[str, Meta(min_length=1, max_length=MAX_SEED_LENGTH)]


def doc(description: str) -> Meta:
    """Describe a field, for the OpenAPI document and the reference pages."""
    return Meta(description=description)


def tidied(tidy: Callable[[str], str]) -> Meta:
    """Mark text that a file's reader passes through `tidy`, which may raise `ValueError`."""
    return Meta(extra={"tidy": tidy})


# Marks a field that has a default in Python, and is in every answer all the same.
ALWAYS = Meta(extra_json_schema={"x-always": True})
GAME_SHAPE = "x-game-shape"


def of_game(shape: str) -> Meta:
    """Mark a field that each game fills with a shape of its own, named as in `Shapes.named`."""
    return Meta(extra_json_schema={GAME_SHAPE: shape})


GameState = Annotated[Any, of_game("State")]
GameOptions = Annotated[Any, of_game("Options")]
GameAction = Annotated[Any, of_game("Action")]
GameEvent = Annotated[Any, of_game("Event")]
GameView = Annotated[Any, of_game("View")]
GameReason = Annotated[Any, of_game("Reason")]
GameChoiceValue = Annotated[Any, of_game("ChoiceValue")]


def snake_case(class_name: str) -> str:
    """Spell a class's name as its `type` on the wire: `AttackCity` is `attack_city`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Input(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A shape that clients send: defaults are left out, and an unknown field is an error."""


class State(Input, kw_only=True):
    """The fields that the states of all games have."""

    game: str
    format: Annotated[Count, doc("The version of the state's shape.")]
    rules: Annotated[Count, doc("The revision of the rulebook that the game is played by.")]
    pack: Annotated[PackName, doc("The board and cards, as `name@version`.")]
    seed: Annotated[Seed | None, doc("Fixes all chance. A table game has none.")] = None
    draws: Annotated[Count, doc("How many draws the seed has given so far.")] = 0


class Action(Input, tag_field="type", tag=snake_case):
    """Something that a seat does."""

    seat: Seat


class Resign(Action):
    """Leave the game. Any seat still playing may send it at any time; it is never listed."""


class Adjust(Action, kw_only=True):
    """A correction by the people at the table. Each game adds the fields that it can set."""

    note: Annotated[Note | None, doc("Why, in the players' own words.")] = None


class EventMeta(Struct, kw_only=True, omit_defaults=True):
    """The fields that the rules leave out, kept apart so that they follow each event's own."""

    text: Annotated[str, doc("A plain sentence. Its wording may change."), ALWAYS] = ""
    private_to: Annotated[Seat | None, doc("The only seat that may see this event.")] = None
    version: Annotated[Count | None, doc("In a session: the version that it came with.")] = None
    index: Annotated[Count | None, doc("In a session: its place in that version, from 0.")] = None
    time: Annotated[float | None, doc("In a session: when it happened, in Unix seconds.")] = None


class Event(EventMeta, tag_field="type", tag=snake_case):
    """Something that happened."""

    @property
    def sentence(self) -> str:
        """The template of `text`, or a `Message`. Its placeholders name the event's fields."""
        own = [name for name in self.__struct_fields__ if name not in EventMeta.__struct_fields__]
        values = ", ".join(f"{name} {{{name}}}" for name in own)
        return f"{type_of(self).replace('_', ' ').capitalize()}{': ' if own else ''}{values}."


CLOSED = "closed"  # the reason, in any game, of a session that was ended early


class Outcome(Input):
    """How a game ended."""

    winners: Annotated[list[Seat], Meta(max_length=64), doc("Empty in a draw.")]
    reason: GameReason


def type_of(tagged: Struct | type[Struct]) -> str:
    """The `type` that an action, an event or another tagged shape has on the wire."""
    return str(tagged.__struct_config__.tag)


def visible(events: list[Event], viewer: int | None) -> list[Event]:
    """The events that a seat may see; for `None`, those that a spectator may."""
    return [event for event in events if event.private_to in (None, viewer)]
