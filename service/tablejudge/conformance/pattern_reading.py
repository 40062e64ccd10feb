"""Reads a pattern against the shape that it is for, so that a slip in it cannot pass unseen."""

from functools import cache
from typing import Any

from marshmallow import ValidationError
from msgspec import inspect

from tablejudge.conformance.patterns import OPERATORS, SIZE, is_index
from tablejudge.engine.refusals import Fault
from tablejudge.engine.wire import Count
from tablejudge.engine.wording import did_you_mean, shown
from tablejudge.parsing.validation import convert, faults_of, pointer_to

WORDING = ("text", "detail")
SCALARS = {inspect.IntType: int, inspect.StrType: str, inspect.BoolType: bool}

_type_info = cache(inspect.type_info)


def read_as(value: Any, shape: Any, at: str, faults: list[Fault]) -> Any:
    """A whole value of `shape`, or else None, with what is wrong added to `faults`."""
    try:
        return convert(value, shape, from_text=True)
    except ValidationError as error:
        faults += [fault.under(at) for fault in faults_of(error)]
        return None


def read_pattern(value: Any, shape: Any, at: str, faults: list[Fault]) -> Any:
    """A file's text as a pattern of JSON values, with what is wrong added to `faults`."""
    return _read(value, _type_info(shape), at, faults)


def _read(value: Any, info: inspect.Type, at: str, faults: list[Fault]) -> Any:
    if isinstance(info, inspect.Metadata):
        return _read(value, info.type, at, faults)
    if value is None:
        return None
    if value == {}:
        faults.append(Fault(at, "An empty object expects nothing: name a field, or write null."))
        return value
    match info:
        case inspect.UnionType():
            return _union(value, info, at, faults)
        case inspect.StructType() | inspect.DictType() if not isinstance(value, dict):
            faults.append(Fault(at, f"Must be an object, not {shown(value)}."))
        case inspect.StructType():
            return _struct(value, info, at, faults)
        case inspect.DictType():
            inner = info.value_type
            return {k: _read(v, inner, pointer_to(at, k), faults) for k, v in value.items()}
        case inspect.CollectionType():
            return _list(value, info.item_type, at, faults)
        case inspect.LiteralType():
            return _literal(value, list(info.values), at, faults)
        case _:
            return read_as(value, SCALARS.get(type(info), Any), at, faults)
    return value


def _literal(value: Any, allowed: list[Any], at: str, faults: list[Fault]) -> Any:
    by_text = {str(option): option for option in allowed}
    if isinstance(value, str) and value in by_text:
        return by_text[value]
    hint = did_you_mean(str(value), list(by_text)) or f" Use one of {', '.join(by_text)}."
    faults.append(Fault(at, f"{shown(value)} can never be here.{hint}"))
    return value


def _struct(value: dict[str, Any], info: inspect.StructType, at: str, faults: list[Fault]) -> Any:
    fields = {field.encode_name: field.type for field in info.fields}
    if info.tag_field:
        fields[info.tag_field] = inspect.LiteralType((str(info.tag),))
    pattern = {}
    for key, inner in value.items():
        where = pointer_to(at, key)
        if key in WORDING:
            faults.append(Fault(where, f"The wording of `{key}` is not promised: leave it out."))
        elif key in fields:
            pattern[key] = _read(inner, fields[key], where, faults)
        else:
            hint = did_you_mean(key, list(fields))
            faults.append(Fault(where, f"Unknown field {shown(key)}.{hint}"))
    return pattern


def _union(value: Any, info: inspect.UnionType, at: str, faults: list[Fault]) -> Any:
    members = [member for member in info.types if not isinstance(member, inspect.NoneType)]
    tagged = {m.tag: m for m in members if isinstance(m, inspect.StructType) and m.tag_field}
    if tagged:
        tag_field = str(next(iter(tagged.values())).tag_field)
        if isinstance(value, str):  # a type alone stands for any event or action of that type
            value = {tag_field: value}
        if isinstance(value, dict) and tag_field in value:
            before = len(faults)
            tag = _literal(value[tag_field], list(tagged), pointer_to(at, tag_field), faults)
            if len(faults) > before:
                return value
            members = [tagged[tag]]
    attempts = []
    for member in members:
        found: list[Fault] = []
        pattern = _read(value, member, at, found)
        if not found:
            return pattern
        attempts.append(found)
    faults += sorted(attempts, key=len)[0]
    return value


def _list(value: Any, entry: inspect.Type, at: str, faults: list[Fault]) -> Any:
    if isinstance(value, list):
        return [_read(v, entry, pointer_to(at, i), faults) for i, v in enumerate(value)]
    if not isinstance(value, dict):
        faults.append(Fault(at, f"Must be a list, not {shown(value)}."))
        return value
    pattern = {}
    for key, inner in value.items():
        where = pointer_to(at, key)
        if key == SIZE:
            pattern[key] = read_as(inner, Count, where, faults)
        elif key in OPERATORS and isinstance(inner, list) and inner:
            pattern[key] = _list(inner, entry, where, faults)
        elif key in OPERATORS:
            faults.append(Fault(where, "Must be a list of at least one pattern."))
        elif is_index(key):
            pattern[key] = _read(inner, entry, where, faults)
        else:
            keys = ", ".join(OPERATORS)
            faults.append(Fault(where, f"This is a list: use an index from 0, or {keys}."))
    return pattern
