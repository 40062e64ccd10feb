"""Derives the shapes that a game does not declare from those that it does."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, defstruct, inspect

from tablejudge.engine.packs import PackFile, PackHeader
from tablejudge.engine.wire import State
from tablejudge.parsing.sheets.columns import members_of

_views: dict[type, type[Struct]] = {}


def union_of(members: Iterable[Any]) -> Any:
    return reduce(or_, members)


def own_fields(shape: type[Struct], base: type[Struct]) -> dict[str, Any]:
    """The types of the fields that a shape adds to its base, by name."""
    hints = get_type_hints(shape, include_extras=True)
    return {
        name: hints[name]
        for name in shape.__struct_fields__
        if name not in getattr(base, "__struct_fields__", ())
    }


def view_shape(state: type[State]) -> type[Struct]:
    """The state without its header, and so without its seed."""
    own = [(name, _spelt_out(hint, ())) for name, hint in own_fields(state, State).items()]
    shown = [*own, ("viewer", int | None)]
    if "phase" not in state.__struct_fields__:
        shown.append(("phase", str))
    return defstruct("View", shown, namespace={"__doc__": "What a seat may see."})


def _spelt_out(hint: Any, within: tuple[type, ...]) -> Any:
    """The type with Structs that leave no field out, so that a client can draw a 0."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return Annotated[(_spelt_out(inner[0], within), *inner[1:])]
    if origin in (Union, UnionType):
        return union_of(_spelt_out(each, within) for each in inner)
    if origin in (list, tuple, dict):
        return origin[tuple(_spelt_out(each, within) for each in inner)]
    is_struct = origin is None and isinstance(hint, type) and issubclass(hint, Struct)
    if is_struct and hint not in within and not hint.__struct_config__.tag:
        return _view_of(hint, within)
    return hint


def _view_of(struct: Any, within: tuple[type, ...]) -> type[Struct]:
    if struct not in _views:  # one class for each, since two may not have the same name
        hints = own_fields(struct, Struct).items()
        shown = [(name, _spelt_out(hint, (*within, struct))) for name, hint in hints]
        names = dict(zip(struct.__struct_fields__, struct.__struct_encode_fields__, strict=True))
        _views[struct] = defstruct(f"{struct.__name__}View", shown, rename=names)
    return _views[struct]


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
