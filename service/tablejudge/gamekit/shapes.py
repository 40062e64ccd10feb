"""Derives the shapes that a game does not declare from those that it does."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Any, get_type_hints

from msgspec import Struct, defstruct, inspect

from tablejudge.engine.packs import PackFile, PackHeader
from tablejudge.engine.wire import State
from tablejudge.parsing.sheets.columns import members_of


def union_of(members: Iterable[Any]) -> Any:
    return reduce(or_, members)


def own_fields(shape: type[Struct], base: type[Struct]) -> dict[str, Any]:
    """The types of the fields that a shape adds to its base, by name."""
    hints = get_type_hints(shape, include_extras=True)
    return {
        name: hints[name] for name in shape.__struct_fields__ if name not in base.__struct_fields__
    }


def view_shape(state: type[State]) -> type[Struct]:
    """The state without its header, and so without its seed."""
    shown = [*own_fields(state, State).items(), ("viewer", int | None)]
    if "phase" not in state.__struct_fields__:
        shown.append(("phase", str))
    return defstruct("View", shown, namespace={"__doc__": "What a seat may see."})


@cache
def served_shape(file: type[PackFile]) -> type[Struct]:
    """A pack's file with its id, as `GET packs/{pack}` answers."""
    own = [("id", str), *own_fields(file, PackFile).items()]
    about = {"__doc__": "The game's board and cards."}
    return defstruct("Pack", own, bases=(PackHeader,), kw_only=True, namespace=about)


def choice_values(actions: Iterable[type[Struct]]) -> Any:
    """What an offer's `one_of` may hold: ids, numbers, and what else an action's fields take."""
    found: list[Any] = [str, int]
    for action in actions:
        info = inspect.type_info(action)
        assert isinstance(info, inspect.StructType)
        for member in (m for each in info.fields for m in members_of(each.type)):
            if isinstance(member, inspect.BoolType):
                found.append(bool)
            elif isinstance(member, inspect.StructType):
                found.append(member.cls)
    structs = {each for each in found if issubclass(each, Struct)}
    return Any if len(structs) > 1 else union_of(found)  # msgspec cannot tell two untagged apart
