"""Checks single values for the forms, in both dialects."""

import re
from typing import Any

from marshmallow import ValidationError
from msgspec import inspect

from tablejudge.engine.wording import did_you_mean, plural, shown
from tablejudge.parsing import spelling
from tablejudge.parsing.spelling import keyword

MAX_REAL = 1e300
EMPTY = "This is empty: fill it in."


def integer(info: inspect.IntType, value: Any) -> int:
    if type(value) is not int:
        quoted = type(value) is str and type(spelling.number(value)) is int
        hint = " Leave out the quotes." if quoted else ""
        raise ValidationError(f"Must be a whole number, not {shown(value)}.{hint}")
    if (info.ge is not None and value < info.ge) or (info.le is not None and value > info.le):
        hint = " 0 does not mean unset: leave the field out for that." if value == 0 else ""
        raise ValidationError(f"Must be from {info.ge} to {info.le}, not {shown(value)}.{hint}")
    return value


def real(info: inspect.FloatType, value: Any) -> float:
    least = -MAX_REAL if info.ge is None else info.ge
    most = MAX_REAL if info.le is None else info.le
    if type(value) not in (int, float) or not least <= value <= most:
        raise ValidationError(f"Must be a number from {least:g} to {most:g}, not {shown(value)}.")
    return float(value)


def text(info: inspect.StrType, value: Any, from_text: bool) -> str:
    if not isinstance(value, str):
        hint = (
            " Put it in double quotes; or, if it has rows, put | after its key."
            if from_text
            else ""
        )
        raise ValidationError(f"Must be text, not {shown(value)}.{hint}")
    if isinstance(value, spelling.CutShort):
        hint = "Put the whole text in double quotes, or a space after the # if it is a comment."
        raise ValidationError(f"The # after {shown(value)} would cut it short. {hint}")
    if len(value) < (info.min_length or 0):
        short = f"Must have at least {plural(info.min_length or 0, 'character')}."
        raise ValidationError(EMPTY if from_text and not value else short)
    if info.max_length is not None and len(value) > info.max_length:
        most = plural(info.max_length, "character")
        raise ValidationError(f"Must have at most {most}, not {len(value)}.")
    if info.pattern and not re.search(info.pattern, value):
        fault = "is not written as the manual says" if from_text else f"must match {info.pattern}"
        raise ValidationError(f"{shown(value)} {fault}.")
    return str(value)


def literal(allowed: list[Any], value: Any, from_text: bool) -> Any:
    spelt = keyword(str(spelling.number(value))) if from_text and isinstance(value, str) else None
    for option in allowed:
        if type(option) is type(value) and option == value:
            return option
        if spelt and keyword(str(option)) == spelt:
            return option
    hint = did_you_mean(value, list(map(str, allowed))) if isinstance(value, str) else ""
    listed = ", ".join(map(str, allowed))
    raise ValidationError(f"Must be one of {listed}; not {shown(value)}.{hint}")


def wanted(info: inspect.Type) -> str:
    """A type in words, if few will do."""
    if isinstance(info, inspect.IntType) and None not in (info.ge, info.le):
        return f"a whole number from {info.ge} to {info.le}"
    return " or ".join(map(repr, info.values)) if isinstance(info, inspect.LiteralType) else ""
