"""Small helpers for the English of errors that are meant for programmers."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby
from typing import Any, Literal
from unicodedata import category, normalize

import msgspec

MOST_ACCENTS = 30


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listing(words: Iterable[object]) -> str:
    """`a`, `a and b`, or `a, b and c`."""
    *others, last = [*map(str, words)] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def shown(value: Any) -> str:
    """A client's value, short enough to quote in an error."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str):
        return repr(value if len(value) <= 40 else value[:40] + "…")
    return repr(value) if isinstance(value, float) else msgspec.json.encode(value).decode()[:40]


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word[:64].lower(), list(known), 1, cutoff)), None)


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    close = closest(word, known, cutoff)
    return f" Did you mean {close!r}?" if close else ""


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    if text.isascii():
        return text
    # Sorting a heap of accents on one letter takes quadratic time, and no script has such heaps.
    heaps = (sum(1 for _ in run) for mark, run in groupby(text, _is_mark) if mark)
    return text if max(heaps, default=0) > MOST_ACCENTS else normalize(form, text)


def _is_mark(char: str) -> bool:
    return category(char) in ("Mn", "Mc", "Lm")


def composed(text: str) -> str:
    """The text with `é` as one letter, also where it was saved as `e` and an accent."""
    return normalized("NFC", text)
