"""Compares an answer with a pattern, which names only the parts that it cares about."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tablejudge.parsing.validation import pointer_to

HAS, LACKS, ONLY, SIZE = OPERATORS = ("$has", "$lacks", "$only", "$size")


class Words(str):
    """An expectation or a finding that is put in words, and so is not shown as JSON."""


@dataclass(frozen=True)
class Difference:
    """One place where an answer is not as it must be."""

    where: str
    expected: Any
    actual: Any


def is_index(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) < 10


def matches(pattern: Any, actual: Any) -> bool:
    return next(differences(pattern, actual, ""), None) is None


def differences(pattern: Any, actual: Any, where: str) -> Iterator[Difference]:
    if isinstance(pattern, dict) and not any(k in OPERATORS or is_index(k) for k in pattern):
        if isinstance(actual, dict):
            for key, inner in pattern.items():
                yield from differences(inner, actual.get(key), pointer_to(where, key))
            return
    elif isinstance(pattern, dict):
        if isinstance(actual, list):
            yield from _in_list(pattern, actual, where)
            return
    elif isinstance(pattern, list):
        if isinstance(actual, list) and len(actual) == len(pattern):
            for index, (inner, entry) in enumerate(zip(pattern, actual, strict=True)):
                yield from differences(inner, entry, pointer_to(where, index))
            return
    elif type(pattern) is type(actual) and pattern == actual:  # in Python, True == 1
        return
    yield Difference(where, pattern, actual)


def _in_list(pattern: dict[str, Any], actual: list[Any], where: str) -> Iterator[Difference]:
    for key, inner in pattern.items():
        if key == SIZE:
            if len(actual) != inner:
                yield Difference(where, {SIZE: inner}, {SIZE: len(actual)})
        elif key == LACKS:
            if found := [entry for entry in actual if any(matches(p, entry) for p in inner)]:
                yield Difference(where, {LACKS: inner}, found)
        elif key in (HAS, ONLY):
            if (key == ONLY and len(actual) != len(inner)) or not _each_has_its_own(inner, actual):
                yield Difference(where, {key: inner}, actual)
        else:
            entry = actual[int(key)] if int(key) < len(actual) else None
            yield from differences(inner, entry, pointer_to(where, key))


def _each_has_its_own(patterns: list[Any], entries: list[Any]) -> bool:
    """Whether every pattern can be given a different entry: a matching, by augmenting paths."""
    fitting = [[i for i, entry in enumerate(entries) if matches(p, entry)] for p in patterns]
    given_to: dict[int, int] = {}

    def place(pattern: int, tried: set[int]) -> bool:
        for entry in sorted(fitting[pattern], key=given_to.__contains__):
            if entry not in tried:
                tried.add(entry)
                if entry not in given_to or place(given_to[entry], tried):
                    given_to[entry] = pattern
                    return True
        return False

    return all(place(pattern, set()) for pattern in range(len(patterns)))
