"""Reads what it can of a faulty file, so that its other faults can be found in the same run.

The pack guide promises every error at once, and a game's checks take only a whole, typed pack.
So a stand-in takes the place of each bad value. The checks run twice, with low and with high
stand-ins, and a fault counts only if both runs find it away from any stand-in.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from marshmallow import ValidationError
from msgspec import inspect

from tablejudge.engine.refusals import MAX_FAULTS, UNREAD, Fault
from tablejudge.engine.wording import closest
from tablejudge.parsing.spelling import MOST_GUESSES
from tablejudge.parsing.validation import (
    FileForm,
    clean,
    convert,
    faults_of,
    form_of,
    member_for,
    pointer_to,
)

MISSPELT = 0.5  # for the value of a misspelt key: no type of a file takes it


@dataclass
class Draft:
    """An instance of a shape, with stand-ins at the pointers `guessed` if it has `faults`."""

    value: Any
    faults: list[Fault] = field(default_factory=list)
    guessed: set[str] = field(default_factory=set)
    other: Any = None  # the same, with other numbers for stand-ins

    def certain(self, check: Callable[[Any], Iterable[Fault]]) -> list[Fault]:
        """The faults that `check` finds in the file itself, and not in its stand-ins."""
        if len(self.faults) >= MAX_FAULTS:
            return []
        found = list(islice(check(self.value), 10 * MAX_FAULTS))
        if not self.faults:
            return found
        either_way = set(islice(check(self.other), 10 * MAX_FAULTS))
        return [fault for fault in found if fault in either_way and not self._doubtful(fault)]

    def _doubtful(self, fault: Fault) -> bool:
        steps = fault.pointer.split("/")
        around = {"/".join(steps[:length]) for length in range(1, len(steps) + 1)}
        # A top-level list keeps its length, whatever is wrong inside its entries.
        inside = len(steps) > 2 and any(at.startswith(f"{fault.pointer}/") for at in self.guessed)
        return inside or not around.isdisjoint(self.guessed) or UNREAD in fault.detail


def recover(data: Any, shape: Any) -> Draft:
    try:
        return Draft(convert(data, shape, from_text=True))
    except ValidationError as error:
        faults = faults_of(error)
    if len(faults) >= MAX_FAULTS:
        return Draft(None, faults)
    info, low, high = inspect.type_info(shape), _Reading(False), _Reading(True)
    return Draft(low.read(info, data, ""), faults, low.guessed, high.read(info, data, ""))


class _Reading:
    def __init__(self, highest: bool) -> None:
        self.highest = highest
        self.guessed: set[str] = set()

    def read(self, info: inspect.Type, value: Any, pointer: str) -> Any:
        bare = info.type if isinstance(info, inspect.Metadata) else info
        with suppress(ValidationError):
            if isinstance(bare, inspect.UnionType) and isinstance(value, dict | list):
                return self.read(member_for(bare, value, True) or _first(bare), value, pointer)
            if isinstance(bare, inspect.StructType) and isinstance(value, dict):
                return self._struct(bare, value, pointer)
            if (
                isinstance(bare, inspect.ListType)
                and isinstance(value, list)
                and _fits(bare, value)
            ):
                item = bare.item_type
                return [self.read(item, v, pointer_to(pointer, i)) for i, v in enumerate(value)]
            return clean(info, value, True)
        self.guessed.add(pointer)
        return self._stand_in(bare)

    def _struct(self, info: inspect.StructType, data: dict[str, Any], pointer: str) -> Any:
        form = form_of(info.cls, True)
        assert isinstance(form, FileForm)
        data, _ = form.as_meant(data)
        for key in [key for key in data if key not in form.fields][:MOST_GUESSES]:
            if (meant := closest(key, form.fields)) and meant not in data:
                data[meant] = MISSPELT
        given = [f for f in info.fields if f.required or f.encode_name in data]
        values = {
            f.name: self.read(f.type, data.get(f.encode_name), pointer_to(pointer, f.encode_name))
            for f in given
        }
        return info.cls(**values)

    def _stand_in(self, info: inspect.Type) -> Any:
        match info:
            case inspect.Metadata():
                return self._stand_in(info.type)
            case inspect.UnionType():
                return self._stand_in(_first(info))
            case inspect.StructType():
                needed = [f for f in info.fields if f.required]
                return info.cls(**{f.name: self._stand_in(f.type) for f in needed})
            case inspect.ListType() | inspect.VarTupleType():
                return [self._stand_in(info.item_type)] * (info.min_length or 0)
            case inspect.DictType():
                return {}
            case inspect.IntType():
                return (info.le if self.highest else info.ge) or 0
            case inspect.LiteralType():
                return info.values[0]
            case inspect.BoolType():
                return self.highest
        return UNREAD


def _fits(info: inspect.ListType, value: list[Any]) -> bool:
    return (info.min_length or 0) <= len(value) <= (info.max_length or len(value))


def _first(info: inspect.UnionType) -> inspect.Type:
    return next(member for member in info.types if not isinstance(member, inspect.NoneType))
