"""The format of a case file. docs/reference/conformance.md describes it for people."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from tablejudge.engine.packs import Prose, Slug
from tablejudge.engine.wire import Count, Id, Seat

FORMAT: Literal[1] = 1
DEFAULT_POSITION = "default"
SOME: Literal["some"] = "some"

Object = dict[str, Any]
Several = Annotated[list[Any], Meta(min_length=1)]


class Step(Struct, kw_only=True, omit_defaults=True):
    """One request, and what its answer must be. Without `do` or `replay` it only looks."""

    do: Object | None = None
    dice: list[Annotated[int, Meta(ge=1, le=6)]] = []
    cards: list[Id] = []
    replay: Object | None = None
    viewer: Seat | None = None

    refused: Any = UNSET
    odds: Any = UNSET
    events: Several | UnsetType = UNSET
    no_events: Several | UnsetType = UNSET
    view: Any = UNSET
    state: Any = UNSET
    to_act: Any = UNSET
    outcome: Any = UNSET
    legal: dict[str, Count | Literal["some"]] | UnsetType = UNSET
    offered: Several | UnsetType = UNSET
    not_offered: Several | UnsetType = UNSET

    def expected(self) -> Object:
        """The expectations that are given, by name."""
        given = {name: getattr(self, name) for name in EXPECTATIONS}
        return {name: value for name, value in given.items() if value is not UNSET}


EXPECTATIONS = Step.__struct_fields__[Step.__struct_fields__.index("refused") :]
# These are patterns for the answer's fields of the same names.
ANSWER_FIELDS = ("view", "state", "to_act", "outcome")


class Case(Struct, kw_only=True, omit_defaults=True):
    """A beginning, and the steps from it. Once read, it has a whole `state` or a `setup`."""

    id: Slug
    title: Annotated[Prose, Meta(min_length=1)]
    rules: Annotated[list[Id], Meta(min_length=1)]
    position: Id | None = field(default=None, name="from")
    state: Object | None = None
    setup: Object | None = None
    steps: Annotated[list[Step], Meta(min_length=1)]


class CaseFile(Struct, kw_only=True, omit_defaults=True):
    """Cases of one game."""

    format: Literal[1]
    game: Slug
    positions: dict[str, Object] = {}
    cases: Annotated[list[Case], Meta(min_length=1)]
