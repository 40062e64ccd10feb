"""What is said to people, as data: an English template, and the values that go into it.

The template is also the key under which a catalogue holds its translations.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, Self

from tablejudge.engine.wording import listing

MAX_NAME = 40


class Message(str):
    """A template such as `{seat} pays {price}.` with its values. `Words.say` makes the sentence."""

    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        message = str.__new__(cls, template)
        message.values = values
        return message


class Plural(Message):
    """A message whose wording depends on a number, which its templates know as `{count}`."""

    many: str

    def __new__(cls, one: str, many: str, count: int, /, **values: Any) -> Self:
        message = str.__new__(cls, one)
        message.many = many
        values["count"] = count
        message.values = values
        return message


class Language:
    """English, the language of the templates. `tablejudge.text` adds the others."""

    code = "en"

    def translate(self, template: str) -> str:
        return template

    def translate_plural(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def translate_pack_text(self, text: str) -> str:
        """A name or a text of a built-in pack. It is no template."""
        return text

    def join(self, parts: Sequence[str]) -> str:
        return listing(parts)

    def join_alternatives(self, parts: Sequence[str]) -> str:
        return f"{', '.join(parts[:-1])} or {parts[-1]}" if len(parts) > 1 else "".join(parts)


ENGLISH = Language()


class Reader:
    """Whom sentences are made for: their language, and what they call each seat."""

    __slots__ = ("language", "names")

    def __init__(self, language: Language = ENGLISH, names: Sequence[str | None] = ()) -> None:
        self.language = language
        self.names = [inert(name or "") for name in names]


def best_language(languages: Mapping[str, Language], tag: str | None) -> Language:
    """RFC 4647 lookup: `de-AT` falls back to `de`, and then to English. The keys are lower case."""
    tag = (tag or "").lower().replace("_", "-")
    while tag and tag not in languages:
        tag = tag.rpartition("-")[0]
    return languages.get(tag, ENGLISH)


_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
ISOLATE, END_ISOLATE = "\u2068", "\u2069"


def inert(text: str) -> str:
    """A person's text on one line, in a form that cannot reorder the sentence around it."""
    text = " ".join(_CONTROLS.sub(" ", _DIRECTION_MARKS.sub("", text)).split())
    if not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text):
        return f"{ISOLATE}{text}{END_ISOLATE}"
    return text


DEFAULT_READER = Reader()
