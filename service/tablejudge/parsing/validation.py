"""marshmallow schemas derived from msgspec shapes, so that each shape is defined once.

msgspec reads what is sound, some twenty times as fast, but stops at the first error. These
schemas report every error, as the API promises. They come in two dialects: JSON, where `"3"` is
not a number, and text, for files and settings, where every scalar arrives as text and the shape
says what it is.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, missing
from marshmallow.exceptions import SCHEMA
from msgspec import inspect

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.refusals import MAX_FAULTS, Fault
from tablejudge.engine.wording import closest, did_you_mean, listing, shown
from tablejudge.parsing import scalars, spelling
from tablejudge.parsing.empties import LEFT_OUT, as_meant, type_info
from tablejudge.parsing.spelling import MOST_GUESSES, is_null, keyword, with_keywords

MESSAGES: dict[str, Any] = {"required": "This field is required.", "null": "Must have a value."}
FILE_MESSAGES: dict[str, Any] = {
    "required": "This is missing: add it.",
    "null": scalars.EMPTY,
}


class Form(Schema):
    """An object that names each unknown field, and takes null for a missing optional one."""

    def is_left_out(self, value: Any) -> bool:
        """Whether an optional field's value says nothing."""
        return value is None or value == ""

    def read(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            needed = [f"`{name}`" for name, field in self.fields.items() if field.required]
            if data == [] and not needed:  # Lua's empty table
                return {}
            such = f" with {listing(needed)}" if needed else ""
            raise ValidationError(f"Must be an object{such}, not {shown(data)}.")
        errors = {} if data.keys() <= self.fields.keys() else self._unknown(data)
        # `Schema.load` could not stop at the limit on errors, and takes three times as long.
        loaded, found = {}, len(errors)
        for name, field in self.fields.items():
            value = data.get(name, missing)
            if not field.required and (value is missing or self.is_left_out(value)):
                continue
            if found >= MAX_FAULTS:
                break
            try:
                loaded[name] = field.deserialize(value)
            except ValidationError as error:
                errors[name] = error.messages
                found += _count(error)
        if errors:
            raise ValidationError(errors)
        return {name: value for name, value in loaded.items() if value is not None}

    def _unknown(self, data: dict[str, Any]) -> dict[str, Any]:
        known = list(self.fields)
        strangers = islice((key for key in data if key not in self.fields), MAX_FAULTS)
        listed = f" The fields here are: {', '.join(known)}."
        # A loose guess would mislead: `attack` is not a slip for `gold_attack`.
        return {
            key[:64]: [f"Unknown field {shown(key)}.{did_you_mean(key, known, 0.75) or listed}"]
            for key in strangers
        }


class FileForm(Form):
    """An object in a file, whose keys may be in any case. A misspelt key is one error, not two."""

    def is_left_out(self, value: Any) -> bool:
        return value is None

    def read(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise ValidationError(f"Must be written as `key: value` pairs, not {shown(data)}.")
        data, misspelt = self.as_meant(data)
        try:
            loaded, errors = super().read(data), {}
        except ValidationError as error:
            loaded, errors = {}, error.messages_dict
        for meant, key in misspelt.items():
            errors[key] = [spelling.misspelling(key, meant)]
        if errors:
            raise ValidationError(errors)
        return loaded

    def as_meant(self, data: dict[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
        """The object with its keys spelt right, and how each required one was misspelt."""
        data = with_keywords(data)
        required = [name for name, field in self.fields.items() if field.required]
        misspelt = spelling.misspelt(data, self.fields, required)
        data |= {meant: data.pop(key) for meant, key in misspelt.items()}
        optional = self.fields.keys() - required
        return {k: v for k, v in data.items() if not (k in optional and is_null(v))}, misspelt

    def _unknown(self, data: dict[str, Any]) -> dict[str, Any]:
        strangers = islice((key for key in data if key not in self.fields), MAX_FAULTS)
        return {
            key: [spelling.unknown_key(key, data[key], [*self.fields], count < MOST_GUESSES)]
            for count, key in enumerate(strangers)
        }


class Value(fields.Field[Any]):
    """A value of a msgspec type, checked and cleaned but left as plain data."""

    default_error_messages = MESSAGES

    def __init__(self, info: inspect.Type, from_text: bool, required: bool = True) -> None:
        messages = FILE_MESSAGES if from_text else None
        super().__init__(required=required, allow_none=not required, error_messages=messages)
        self.info = info
        self.from_text = from_text

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return clean(self.info, value, self.from_text)


class Shape(fields.Field[Any]):
    """Carries a msgspec type in an envelope, at msgspec's speed unless something is amiss."""

    default_error_messages = MESSAGES

    def __init__(
        self, shape: Any, about: str = "", *, required: bool = False, from_text: bool = False
    ) -> None:
        metadata = {"description": about} if about else {}
        super().__init__(required=required, allow_none=not required, metadata=metadata)
        self.shape = shape
        self.from_text = from_text
        # msgspec analyses a union anew on every call, but a Struct only once.
        self._box: Any = msgspec.defstruct("Box", [("value", shape)])

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if self.from_text:
            return convert(value, self.shape, from_text=True)
        try:
            return msgspec.convert({"value": value}, self._box).value
        except msgspec.ValidationError:
            meant = as_meant(value, self.shape, optional=not self.required)
        return None if meant is LEFT_OUT else _converted(meant, self.shape)

    def _validate(self, value: Any) -> None:
        if self.validators:  # marshmallow would build an empty validator for each value
            super()._validate(value)


def convert(data: Any, shape: Any, *, from_text: bool = False) -> Any:
    """`data` as an instance of `shape`, or a `ValidationError` with everything that is wrong."""
    if from_text:
        return msgspec.convert(clean(type_info(shape), data, True), shape)
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError:
        return _converted(as_meant(data, shape), shape)


def _converted(data: Any, shape: Any) -> Any:
    cooperative_yield()
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError:
        return msgspec.convert(clean(type_info(shape), data, False), shape)


def _count(error: ValidationError) -> int:
    return sum(1 for _ in _flatten(error.messages, ""))


def faults_of(error: ValidationError) -> list[Fault]:
    return list(islice(_flatten(error.messages, ""), MAX_FAULTS))


def pointer_to(parent: str, key: object) -> str:
    return f"{parent}/{str(key).replace('~', '~0').replace('/', '~1')}"


def _flatten(messages: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            yield from _flatten(inner, pointer if key == SCHEMA else pointer_to(pointer, key))
    else:
        yield from (Fault(pointer, str(message)) for message in messages)


@cache
def form_of(struct: type, from_text: bool) -> Form:
    info = type_info(struct)
    assert isinstance(info, inspect.StructType)
    members: dict[str, fields.Field[Any]] = {
        field.encode_name: Value(field.type, from_text, field.required) for field in info.fields
    }
    if info.tag_field:
        members[info.tag_field] = Value(inspect.LiteralType((str(info.tag),)), from_text, False)
    form = (FileForm if from_text else Form).from_dict(members, name=struct.__name__)()
    assert isinstance(form, Form)
    return form


def clean(info: inspect.Type, value: Any, from_text: bool) -> Any:
    """A value as plain data that fits its type, or a `ValidationError`."""
    match info:
        case inspect.Metadata():
            if from_text and info.extra and "tidy" in info.extra and isinstance(value, str):
                value = _tidy(info.extra["tidy"], scalars.text(inspect.StrType(), value, from_text))
            return clean(info.type, value, from_text)
        case inspect.UnionType():
            return _one_of(info, value, from_text)
        case inspect.StructType():
            # One error in a long record must not send every other move the slow way.
            sound = not from_text and _fits(value, info.cls)
            return value if sound else form_of(info.cls, from_text).read(value)
        case inspect.ListType() | inspect.VarTupleType():
            return _list(info, value, from_text)
        case inspect.DictType():
            if not isinstance(value, dict):
                raise ValidationError(f"Must be an object, not {shown(value)}.")
            if info.max_length is not None and len(value) > info.max_length:
                most = f"Must have at most {info.max_length} entries"
                raise ValidationError(f"{most}, not {len(value)}.")
            _each(info.key_type, ((key, key) for key in value), from_text)
            return dict(zip(value, _each(info.value_type, value.items(), from_text), strict=True))
        case inspect.IntType():
            return scalars.integer(info, spelling.number(value) if from_text else value)
        case inspect.FloatType():
            return scalars.real(info, spelling.number(value) if from_text else value)
        case inspect.StrType():
            return scalars.text(info, value, from_text)
        case inspect.BoolType():
            spelt = from_text and isinstance(value, str)
            truth = spelling.TRUTHS.get(keyword(value), value) if spelt else value
            if not isinstance(truth, bool):
                raise ValidationError(f"Must be true or false, not {shown(value)}.")
            return truth
        case inspect.LiteralType():
            return scalars.literal(list(info.values), value, from_text)
        case inspect.AnyType():
            return spelling.untyped(value) if from_text else value
    raise TypeError(f"No form reads {info}")


def _tidy(tidy: Callable[[str], str], text: str) -> str:
    try:
        return tidy(text)
    except ValueError as error:
        raise ValidationError(str(error)) from None


def _fits(value: Any, struct: type) -> bool:
    try:
        msgspec.convert(value, struct)
    except msgspec.ValidationError:
        return False
    return True


def _list(info: inspect.ListType | inspect.VarTupleType, value: Any, from_text: bool) -> list[Any]:
    if not isinstance(value, list):
        hint = " Put it in [square brackets], or begin each entry with `- `." if from_text else ""
        if isinstance(value, dict) and all(map(str.isdecimal, value)) and not from_text:
            hint = " Lua writes a table as an object if it has a gap, or does not count from 1."
        raise ValidationError(f"Must be a list, not {shown(value)}.{hint}")
    if len(value) < (info.min_length or 0):
        raise ValidationError(f"Must have at least {info.min_length} entries, not {len(value)}.")
    if info.max_length is not None and len(value) > info.max_length:
        raise ValidationError(f"Must have at most {info.max_length} entries, not {len(value)}.")
    return _each(info.item_type, enumerate(value), from_text)


def _each(info: inspect.Type, entries: Any, from_text: bool) -> list[Any]:
    cleaned, errors, found = [], {}, 0
    for key, entry in entries:
        cooperative_yield()
        try:
            cleaned.append(clean(info, entry, from_text))
        except ValidationError as error:
            errors[key[:64] if isinstance(key, str) else key] = error.messages
            if (found := found + _count(error)) >= MAX_FAULTS:
                break
    if errors:
        raise ValidationError(errors)
    return cleaned


def member_for(info: inspect.UnionType, value: Any, from_text: bool) -> inspect.StructType | None:
    """The member of a union that an object's tag names, if the union has tags."""
    tagged = {m.tag: m for m in info.types if isinstance(m, inspect.StructType) and m.tag_field}
    if not (tagged and isinstance(value, dict)):
        return None
    tag_field = str(next(iter(tagged.values())).tag_field)
    tag = (with_keywords(value) if from_text else value).get(tag_field)
    if from_text and tag is None:
        keys = [key for key in islice(with_keywords(value), MAX_FAULTS) if key != tag_field]
        if near := closest(tag_field, keys, cutoff=0.7):
            raise ValidationError({near: [spelling.misspelling(near, tag_field)]})
        kinds = ", ".join(map(str, tagged))
        raise ValidationError({tag_field: [f"This is missing: add one of {kinds}."]})
    if tag is None:
        raise ValidationError(
            {tag_field: [f"{MESSAGES['required']} One of: {', '.join(map(str, tagged))}."]}
        )
    try:
        return tagged[scalars.literal(list(tagged), tag, from_text)]
    except ValidationError as error:
        raise ValidationError({tag_field: error.messages}) from None


def _one_of(info: inspect.UnionType, value: Any, from_text: bool) -> Any:
    if info.includes_none and (is_null(value) if from_text else value is None):
        return None
    if named := member_for(info, value, from_text):
        return clean(named, value, from_text)
    members = [member for member in info.types if not isinstance(member, inspect.NoneType)]
    errors = []
    for member in members:
        try:
            return clean(member, value, from_text)
        except ValidationError as error:
            errors.append(error)
    if len(errors) == 1 or any(getattr(member, "tag_field", None) for member in members):
        raise errors[0]
    if from_text and all(wanted := [scalars.wanted(member) for member in members]):
        raise ValidationError(f"Must be {' or '.join(wanted)}, not {shown(value)}.")
    raise ValidationError(" Or: ".join(fault.detail for e in errors for fault in faults_of(e)))
