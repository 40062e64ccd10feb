"""Reads the empty values that clients' JSON libraries write, as their users mean them.

Lua has one empty table for both `[]` and `{}`. Unity has no null and leaves no field out: it
writes `""`, `[]`, or an object of such. Only data that does not fit its shape comes here, so
nothing that fits changes its meaning.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec import inspect

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.wire import MAX_INT

LEFT_OUT: Any = object()
MOST_KEYS = 256  # no shape has so many, so a larger object is refused as it is

type_info = cache(inspect.type_info)


@dataclass(slots=True)
class Slot:
    """What one place in a shape takes. Worked out once, as a record has 100,000 places."""

    optional: bool
    empties: dict[type, Any] = field(default_factory=dict)  # what each kind of empty value means
    structs: dict[Any, type] = field(default_factory=dict)  # by tag, or under None
    tag_field: str | None = None
    entries: "Slot | None" = None  # of a list
    most_entries: int = MAX_INT
    siblings: set[str] = field(default_factory=set)  # the fields of all members of a tagged union


def as_meant(value: Any, shape: Any, optional: bool = False) -> Any:
    """The value in the spelling that its shape takes, or `LEFT_OUT`."""
    return _respelt(value, _slot_of_shape(shape, optional))


def _respelt(value: Any, slot: Slot) -> Any:
    kind = type(value)
    if not value:
        return slot.empties.get(kind, value)
    if kind is dict and slot.structs and len(value) <= MOST_KEYS:
        return _object(value, slot)
    if kind is list and (entries := slot.entries) and len(value) <= slot.most_entries:
        return [_respelt(entry, entries) for entry in value]
    return value


def _object(value: dict[str, Any], slot: Slot) -> Any:
    cooperative_yield()
    tag = value.get(slot.tag_field) if slot.tag_field else None
    struct = slot.structs.get(tag) if type(tag) is str or tag is None else None
    if struct is None:
        return LEFT_OUT if slot.optional and tag == "" and _is_blank(value) else value
    slots, needed_texts = _fields_of(struct)
    if slot.optional and any(value.get(name) == "" for name in needed_texts) and _is_blank(value):
        return LEFT_OUT
    respelt = {}
    for name, inner in value.items():
        if name not in slots:
            # Unity's one class for all actions sends the fields of the others too.
            if not (name in slot.siblings and _is_blank(inner)):
                respelt[name] = inner
        elif (inner := _respelt(inner, slots[name])) is not LEFT_OUT:
            respelt[name] = inner
    return respelt


def _is_blank(value: Any, depth: int = 4) -> bool:
    """Whether it is what a new object holds before anything is set."""
    if not value or type(value) is not dict:
        return not value
    return depth > 0 and all(_is_blank(inner, depth - 1) for inner in value.values())


@cache
def _slot_of_shape(shape: Any, optional: bool) -> Slot:
    return _slot(type_info(shape), optional)


@cache
def _fields_of(struct: type) -> tuple[dict[str, Slot], list[str]]:
    """Each field's slot, and the required fields that cannot be `""`."""
    info = type_info(struct)
    assert isinstance(info, inspect.StructType)
    slots = {f.encode_name: _slot(f.type, not f.required) for f in info.fields}
    needed = [name for name, slot in slots.items() if not slot.optional and str not in slot.empties]
    return slots | ({info.tag_field: Slot(False)} if info.tag_field else {}), needed


def _members(info: inspect.Type) -> list[inspect.Type]:
    if isinstance(info, inspect.Metadata):
        return _members(info.type)
    if isinstance(info, inspect.UnionType):
        return [bare for member in info.types for bare in _members(member)]
    return [info]


def _slot(info: inspect.Type, optional: bool) -> Slot:
    slot, takes = Slot(optional), dict[type, Any]()
    for member in _members(info):
        match member:
            case inspect.AnyType():
                return slot
            case inspect.NoneType():
                takes[type(None)] = None
            case inspect.StrType() if not (member.min_length or member.pattern):
                takes[str] = ""
            case inspect.ListType() | inspect.VarTupleType():
                slot.entries = _slot(member.item_type, False)
                slot.most_entries = member.max_length or MAX_INT
                takes |= {} if member.min_length else {list: []}
            case inspect.DictType():
                takes[dict] = {}
            case inspect.StructType():
                slot.structs[member.tag], slot.tag_field = member.cls, member.tag_field
                if member.tag_field:
                    slot.siblings.update(f.encode_name for f in member.fields)
                elif not any(f.required for f in member.fields):
                    takes[dict] = {}
    if optional or type(None) in takes:
        slot.empties = dict.fromkeys((type(None), str, list, dict), LEFT_OUT if optional else None)
    for one, other in ((list, dict), (dict, list)):
        if one in takes:
            slot.empties[other] = takes[one]
    slot.empties |= takes
    return slot
