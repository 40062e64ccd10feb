"""A game of which only the rules must be written."""

import inspect
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Struct, convert

from tablejudge.engine import game, packs
from tablejudge.engine.chance import SIDES, table_chance
from tablejudge.engine.game import Match, S, Shapes
from tablejudge.engine.offers import Offer
from tablejudge.engine.packs import PackFile, doubled_ids
from tablejudge.engine.refusals import Fault
from tablejudge.engine.wire import Action, Event, Input, Resign, State, doc
from tablejudge.gamekit.declarations import check_declarations
from tablejudge.gamekit.drawing import view_as_text
from tablejudge.gamekit.schema_names import check_schema_names
from tablejudge.gamekit.shapes import choice_values, own_fields, served_shape, union_of, view_shape


class Options(Input, frozen=True):  # type: ignore[misc]
    """House rules. Each needs a default."""

    allow_adjust: Annotated[bool, doc("Players may correct the state with `adjust`.")] = False


class NoOptions(Input):
    """This game has no house rules."""


class Pack(packs.Pack):
    """A pack ready for play. `file` is its content, as the game's `pack_file`."""

    def __init__(self, file: Any) -> None:
        super().__init__(file)
        self.file = file
        entries = (entry for name in _lists_with_ids(file) for entry in getattr(file, name))
        self.names = {entry.id: getattr(entry, "name", None) or entry.id for entry in entries}

    @property
    def served(self) -> Struct:  # type: ignore[override]
        """Made on demand: its class is derived, so it cannot be sent to `simulate`'s processes."""
        shape: Any = type(self.file)
        content = {name: getattr(self.file, name) for name in own_fields(shape, PackFile)}
        return served_shape(shape)(**self.header, id=self.id, **content)


def _lists_with_ids(file: Any) -> list[str]:
    return [
        name
        for name in own_fields(type(file), PackFile)
        if isinstance(entries := getattr(file, name), list | tuple)
        and all(isinstance(getattr(entry, "id", None), str) for entry in entries)
    ]


class Game(game.Game[S, Any]):
    """A game that keeps its own order of play. `TurnGame` is the easier start."""

    state: type[S]
    events: Sequence[type[Event]] = ()
    view_type: type[Struct] | None = None  # what `view` returns, if the game overrides it
    pack_file: type[PackFile] = PackFile
    die_sides = SIDES  # of the largest die
    bots = {}

    def __init__(self) -> None:
        check_declarations(self)
        if not hasattr(self, "folder"):
            self.folder = Path(inspect.getfile(type(self))).parent
        rules = [*self.action_rules, *filter(None, [self.adjust_rule])]
        actions = [*dict.fromkeys(rule.action for rule in rules), Resign]
        self._view = view_shape(self.state)
        self.shapes = Shapes(
            state=self.state,
            options=get_type_hints(self.state).get("options") or NoOptions,
            action=union_of(actions),
            event=union_of(self.events),
            view=self.view_type or self._view,
            reason=Literal[tuple(self.end_rules)],
            choice_value=choice_values(rule.action for rule in self.action_rules),
            pack_file=self.pack_file,
            served_pack=served_shape(self.pack_file),
            chance=table_chance(max(self.die_sides, SIDES)),
        )
        check_schema_names(self.shapes)

    def __reduce__(self) -> tuple[Any, ...]:
        """`simulate`'s processes make the game anew, since derived shapes cannot be pickled."""
        return type(self), ()

    @property
    def has_secrets(self) -> bool:
        return type(self).hide is not Game.hide

    def pack_faults(self, file: Any) -> Iterable[Fault]:
        """By default, the ids that two entries of the pack's lists have."""
        return doubled_ids(file, _lists_with_ids(file))

    def build_pack(self, file: Any) -> Any:
        return Pack(file)

    def hide(self, match: Match[S, Any], seat: int | None) -> None:
        """Take out of the state all that a seat cannot see; for None, what a spectator cannot."""

    def view(self, match: Match[S, Any], viewer: int | None) -> Struct:
        """By default, what `hide` leaves of the state."""
        seen = match.copy()
        self.hide(seen, viewer)
        prompt = self.prompt(match)
        shown = {"viewer": viewer, "phase": prompt.phase if prompt else "over"}
        own = [name for name in self.state.__struct_fields__ if name not in State.__struct_fields__]
        values = SimpleNamespace(**shown | {name: getattr(seen.state, name) for name in own})
        return convert(values, self._view, from_attributes=True)

    def default_action(self, match: Match[S, Any], offers: list[Offer]) -> Action:
        """By default, the first action that is offered."""
        first: Action = offers[0].action
        return first

    def render(self, view: Any, words: Any, coordinates: bool) -> str:
        """By default, the view's fields as lines of text."""
        return view_as_text(self.name, view, words)
