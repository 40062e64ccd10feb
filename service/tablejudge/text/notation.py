"""Notation: an action as one line of text, and back. It follows from the action's fields.

The type comes first, then the values of the required fields, then `field=value` for the others:
`attack-city ashford boosts=fireball,haste`. This module reads it exactly as it is written.
`guessing` reads what people type.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from tablejudge.engine.wire import Action, type_of
from tablejudge.engine.words import Words

WORD = re.compile(r'[^\s,=()"]+')
TOKEN = re.compile(rf'"(?:[^"\\]|\\.)*"|[=()]|{WORD.pattern}')
NUMBER = re.compile(r"[+-]?[0-9]{1,10}")
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
NONE = "none"


class Unreadable(Exception):
    """The text is not the notation of an action of this type."""


class Field(NamedTuple):
    """A field of an action, or of a struct inside one."""

    name: str
    key: str  # on the wire
    type: inspect.Type  # without None
    required: bool
    default: Any

    @property
    def entry_type(self) -> inspect.Type:
        return _bare(self.type.item_type) if isinstance(self.type, inspect.ListType) else self.type

    @property
    def is_list(self) -> bool:
        return isinstance(self.type, inspect.ListType)


def _bare(info: inspect.Type) -> inspect.Type:
    if isinstance(info, inspect.Metadata):
        return _bare(info.type)
    if isinstance(info, inspect.UnionType):
        members = [_bare(m) for m in info.types if not isinstance(m, inspect.NoneType)]
        return members[0] if len(members) == 1 else inspect.UnionType(tuple(members))
    return info


@cache
def fields_of(struct: type) -> list[Field]:
    """All but an action's `seat`, which the speaker supplies."""
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return [
        Field(f.name, f.encode_name, _bare(f.type), f.required, _default(f))
        for f in sorted(info.fields, key=lambda f: f.name == "note")  # it reads best last
        if not (f.name == "seat" and issubclass(struct, Action))
    ]


def _default(field: inspect.Field) -> Any:
    if field.default_factory is not msgspec.NODEFAULT:
        return field.default_factory()
    return msgspec.UNSET if field.default is msgspec.NODEFAULT else field.default


@cache
def _unnamed(struct: type) -> list[Field]:
    """The fields that are written without their name. A list takes all that follows it."""
    required = [field for field in fields_of(struct) if field.required]
    lists = [index for index, field in enumerate(required) if field.is_list]
    return required[: lists[0] + 1] if lists else required


@cache
def _inlined(struct: type) -> dict[str, tuple[Field, Field]]:
    """The fields of a struct of options, which stand for themselves: `lives=3` for `set.lives`."""
    taken = {field.name for field in fields_of(struct)}
    inlined: dict[str, tuple[Field, Field]] = {}
    for outer in fields_of(struct):
        if isinstance(outer.type, inspect.StructType) and not outer.required:
            inner = fields_of(outer.type.cls)
            if not any(field.required or field.name in taken for field in inner):
                inlined |= {field.name: (outer, field) for field in inner}
                taken |= inlined.keys()
    return inlined


def is_coordinate(info: inspect.Type) -> bool:
    """A struct of whole numbers, which is written `3,-2`."""
    return isinstance(info, inspect.StructType) and all(
        field.required and isinstance(field.type, inspect.IntType) for field in fields_of(info.cls)
    )


def _is_scalar(info: inspect.Type) -> bool:
    if isinstance(info, inspect.UnionType):
        return all(map(_is_scalar, info.types))
    scalars = inspect.StrType | inspect.IntType | inspect.BoolType | inspect.LiteralType
    return isinstance(info, scalars)


def takes(info: inspect.Type, kind: type) -> bool:
    """Whether a scalar field may hold an `int`, a `str` or a `bool`."""
    if isinstance(info, inspect.UnionType):
        return any(takes(member, kind) for member in info.types)
    if isinstance(info, inspect.LiteralType):
        return any(type(value) is kind for value in info.values)
    return isinstance(
        info, {int: inspect.IntType, str: inspect.StrType, bool: inspect.BoolType}[kind]
    )


def _hyphenated(name: str) -> str:
    return name.replace("_", "-")


def verb_of(action: type[Action]) -> str:
    return _hyphenated(type_of(action))


def write(action: Action, words: Words) -> str:
    """An action's notation, which is the same in every language."""
    return " ".join([verb_of(type(action)), *_write_fields(action, words)])


def _write_fields(struct: Any, words: Words) -> list[str]:
    kind: type = type(struct)
    parts = []
    inlined = [outer for outer, _ in _inlined(kind).values()]
    for field in _unnamed(kind):
        parts.append(_write_value(field, getattr(struct, field.name), words))
    for field in fields_of(kind):
        value = getattr(struct, field.name)
        if field in _unnamed(kind) or value == field.default:
            continue
        if field in inlined and value and (inner := _write_fields(value, words)):
            parts += inner
        else:
            parts.append(f"{_hyphenated(field.name)}={_write_value(field, value, words)}")
    return [part for part in parts if part]


def _write_value(field: Field, value: Any, words: Words) -> str:
    if value is None:
        return NONE
    return ",".join(_write_entry(field, e, words) for e in (value if field.is_list else [value]))


def _write_entry(field: Field, value: Any, words: Words) -> str:
    info = field.entry_type
    if isinstance(info, inspect.StructType):
        parts = _write_fields(value, words)
        return ",".join(parts) if is_coordinate(info) else f"({' '.join(parts)})"
    if not _is_scalar(info):
        return _json(_json(value))
    if not isinstance(value, str):
        return _json(words.numbering(field.name).get(value, value))
    is_word = WORD.fullmatch(value) and value.isprintable() and not NUMBER.fullmatch(value)
    return value if is_word and value.casefold() not in (NONE, *TRUTHS) else _json(value)


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def tokens_of(text: str) -> list[str]:
    """Commas part words as spaces do."""
    return TOKEN.findall(text)


# Given a field, the tokens and a position: a value that they name there, and the next position.
Lookup = Callable[[Field, Sequence[str], int], tuple[Any, int] | None]


class Scanner:
    """Reads fields from tokens as plain data. With `lookup`, a value may go by its name."""

    def __init__(self, tokens: Sequence[str], words: Words, lookup: Lookup | None = None) -> None:
        self._tokens, self._words, self._lookup = tokens, words, lookup
        self._at = 0

    def _peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else ""

    def _take(self) -> str:
        token = self._peek()
        self._at += 1
        return token

    def _skip(self, token: str) -> bool:
        found = self._peek() == token
        self._at += found
        return found

    def _at_value(self) -> bool:
        return self._peek() not in ("", ")", "=") and self._peek(1) != "="

    def all_fields(self, struct: type) -> dict[str, Any]:
        data = self._fields(struct)
        if self._peek():
            raise Unreadable
        return data

    def _fields(self, struct: type) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for field in _unnamed(struct):
            if self._at_value():
                data[field.key] = self._value(field)
        by_name = {field.name: field for field in fields_of(struct)}
        while self._peek(1) == "=":
            name, _ = self._take().casefold().replace("-", "_"), self._take()
            into, found = data, by_name.get(name)
            if name in _inlined(struct):
                outer, found = _inlined(struct)[name]
                into = data.setdefault(outer.key, {})
            if found is None or into is None or found.key in into:
                raise Unreadable
            into[found.key] = self._value(found)
        return data

    def _value(self, field: Field) -> Any:
        if self._peek().casefold() == NONE:
            self._take()
            return None
        if not field.is_list:
            return self._entry(field)
        entries = []
        while self._at_value():
            entries.append(self._entry(field))
        return entries

    def _entry(self, field: Field) -> Any:
        info = field.entry_type
        if not self._at_value():
            raise Unreadable
        if self._lookup and (found := self._lookup(field, self._tokens, self._at)):
            value, self._at = found
            return value
        if isinstance(info, inspect.StructType):
            return self._struct(info)
        token = self._take()
        if not _is_scalar(info):
            return _decoded(_decoded(token) if token[0] == '"' else token)
        if token[0] == '"':
            return _decoded(token)
        if NUMBER.fullmatch(token) and takes(info, int):
            return number_meant(field, int(token), self._words)
        return TRUTHS.get(token.casefold(), token) if takes(info, bool) else token

    def _struct(self, info: inspect.StructType) -> dict[str, Any]:
        if self._skip("("):
            data = self._fields(info.cls)
            if not self._skip(")"):
                raise Unreadable
            return data
        if not is_coordinate(info):
            raise Unreadable
        return {field.key: self._entry(field) for field in fields_of(info.cls)}


def number_meant(field: Field, typed: int, words: Words) -> int:
    """The field's value for a typed number, which the game may number in its own way."""
    numbering = words.numbering(field.name)
    for value, number in numbering.items():
        if number == typed:
            return value
    if numbering:
        raise Unreadable
    return typed


def _decoded(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise Unreadable from None


def action_from(kind: type[Action], seat: int, data: dict[str, Any]) -> Action:
    try:
        return msgspec.convert(data | {"type": type_of(kind), "seat": seat}, kind)
    except msgspec.ValidationError:
        raise Unreadable from None


def read(tokens: Sequence[str], kinds: Sequence[type[Action]], seat: int, words: Words) -> Action:
    """The action whose notation the tokens are, legal or not."""
    for kind in kinds:
        if tokens and tokens[0] == verb_of(kind):
            empty: dict[str, Any] = {f.key: [] for f in _unnamed(kind) if f.is_list}
            return action_from(kind, seat, empty | Scanner(tokens[1:], words).all_fields(kind))
    raise Unreadable
