"""The words that one seat may type: for types of action, for their fields and for values."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import inspect, json, to_builtins

from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action, type_of
from tablejudge.engine.wording import normalized
from tablejudge.engine.words import Words
from tablejudge.text.labels import plain_label
from tablejudge.text.notation import NUMBER, Field, fields_of, takes

LONGEST_PHRASE = 8  # in words
FILLERS = Message("a, an, and, at, for, from, I, in, my, of, on, please, the, to, with")
RESIGN = Message("resign, give up")


def folded(text: str) -> str:
    """Text without its case, spacing, punctuation and Latin accents."""
    if not text.isascii():
        text = unicodedata.normalize("NFD", normalized("NFKC", text[:200]))
        text = re.sub("[\u0300-\u036f]", "", text)
    return "".join(c for c in text.casefold() if unicodedata.category(c)[0] in "LMNS")


def phrases(tokens: Sequence[str], start: int) -> Iterator[tuple[str, int]]:
    """Each run of words from `start`, folded and the longest first, with where it ends."""
    runs, phrase = [], ""
    for end, token in enumerate(tokens[start : start + LONGEST_PHRASE], start + 1):
        if token in ("=", "(", ")") or tokens[end : end + 1] == ["="]:
            break
        phrase += folded(token)
        runs.append((phrase, end))
    return reversed(runs)


class Vocabulary:
    """It is made of public names and the seat's own offers, so a reading shows no secret."""

    def __init__(self, words: Words, seat: int, offers: Sequence[Offer]) -> None:
        self.words, self._seat, self._offers = words, seat, offers
        self._values: dict[tuple[str, bool], dict[str, list[Any]]] = {}
        self.fillers = self._listed(FILLERS)

    def _listed(self, synonyms: str) -> set[str]:
        """A list with commas, in English and in the reader's language."""
        both = f"{synonyms},{self.words.language.translate(synonyms)}"
        return set(filter(None, map(folded, both.split(","))))

    def verbs(self, kind: type[Action]) -> set[str]:
        name = type_of(kind)
        synonyms = RESIGN if name == "resign" else self.words.verbs.get(name, plain_label(kind))
        return {folded(name), *map(folded, name.split("_"))} | self._listed(synonyms)

    def keywords(self, kind: type[Action]) -> dict[str, Field]:
        """The words that say which field the next value is for."""
        return {
            keyword: field
            for field in fields_of(kind)
            for keyword in {folded(field.name)}
            | self._listed(self.words.keywords.get(field.name, ""))
        }

    def values(self, field: Field) -> dict[str, list[Any]]:
        """What each phrase may stand for. Bare numbers are not listed."""
        key = field.name, takes(field.entry_type, int)
        if key not in self._values:
            table: dict[str, list[Any]] = self._values.setdefault(key, {})
            # By their JSON, since a game's own struct may have no hash.
            for value in {json.encode(each): each for each in self._known(field)}.values():
                names = [*self.words.aliases(field.name, value)]
                names += [value] if isinstance(value, str) else []
                names += [name[4:] for name in names if name[:4].lower() == "the "]
                for phrase in dict.fromkeys(filter(None, map(folded, names))):
                    table.setdefault(phrase, []).append(to_builtins(value))
        return self._values[key]

    def _known(self, field: Field) -> Iterator[Any]:
        info = field.entry_type
        known = [*self._offered(field), *self.words.known_values(field.name, self._seat)]
        if isinstance(info, inspect.LiteralType):
            known = list(info.values)
        if isinstance(info, inspect.StructType):  # a place, which may have a name
            return (value for value in known if type(value) is info.cls)
        return (value for value in known if type(value) in (int, str) and takes(info, type(value)))

    def _offered(self, field: Field) -> Iterator[Any]:
        for offer in self._offers:
            value = getattr(offer.action, field.name, None)
            yield from value if isinstance(value, list) else [value]
            for choice in offer.choices:
                if choice.field == field.name:
                    yield from choice.one_of or choice.some_of or ()

    def meanings(self, field: Field, tokens: Sequence[str], at: int) -> list[tuple[Any, int]]:
        """The values that a phrase at a position may name, and where it ends."""
        table = self.values(field)
        return [(v, end) for phrase, end in phrases(tokens, at) for v in table.get(phrase, ())]

    def lookup(self, field: Field, tokens: Sequence[str], at: int) -> tuple[Any, int] | None:
        """For a `Scanner`: the longest phrase that names a value. Numbers and notes are its own."""
        if field.name == "note" or (not takes(field.entry_type, str) and NUMBER.match(tokens[at])):
            return None
        found = self.meanings(field, tokens, at)
        exact = [(value, end) for value, end in found if value == tokens[at] and end == found[0][1]]
        return next(iter(exact or found), None)
