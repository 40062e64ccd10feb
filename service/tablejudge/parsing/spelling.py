"""How people spell keywords, numbers and nothing at all, in files where every scalar is text."""

import re
from collections.abc import Collection
from typing import Any

from tablejudge.engine.wording import closest, normalized

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
MOST_GUESSES = 10  # for one object, since guessing is slow
_SEPARATORS = re.compile(r"[\s-]")


class Plain(str):
    """A scalar that a file left unquoted, so it may be a number, a truth value or null."""


class CutShort(Plain):
    """An unquoted scalar such as `Card #1`, of which YAML takes the end for a comment."""


def keyword(word: str) -> str:
    """A key or a keyword as the shapes spell it: `On Win` is `on_win`."""
    return _SEPARATORS.sub("_", normalized("NFKC", word).strip().lower())


def is_null(value: Any) -> bool:
    """Whether a value says "nothing". Where text is required, `null` is a name like any other."""
    return value is None or (isinstance(value, Plain) and value.lower() in ("null", "~"))


def number(value: Any) -> Any:
    """The whole number that a text spells, or else the value as it is."""
    digits = isinstance(value, str) and re.fullmatch(r"([-+]?\d{1,18})(\.0*)?", value.strip())
    return int(digits[1]) if digits else value


def with_keywords(value: dict[str, Any]) -> dict[str, Any]:
    return {keyword(key): inner for key, inner in value.items()}


def misspelt(given: Collection[str], known: Collection[str], required: list[str]) -> dict[str, str]:
    """For each required key that is missing, the unknown key that seems to stand for it."""
    missing = [key for key in required if key not in given]
    strangers = [key for key in given if key not in known][:MOST_GUESSES] if missing else []
    return {meant: key for key in strangers if (meant := closest(key, known) or "") in missing}


def misspelling(key: str, meant: str) -> str:
    return f"Unknown key {key[:40]!r}. Did you mean {meant!r}?"


def unknown_key(key: str, value: Any, known: list[str], guess: bool) -> str:
    """What to do about a key that a shape does not have."""
    if value is None and ":" in key:
        return "Put a space after the colon."
    if guess and (meant := closest(key, known)):
        return misspelling(key, meant)
    if value is None:
        return f"Unknown key {key[:40]!r}. If it is part of a text with a comma, quote that text."
    return f"Unknown key {key[:40]!r}. The keys here are: {', '.join(known)}."


def untyped(value: Any) -> Any:
    """Typed text that no shape describes, read as JSON would read it."""
    if isinstance(value, dict):
        return {str(key): untyped(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [untyped(inner) for inner in value]
    if is_null(value):
        return None
    if isinstance(value, Plain):
        return {"true": True, "false": False}.get(value.lower(), number(str(value)))
    return value
