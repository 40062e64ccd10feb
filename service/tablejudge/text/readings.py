"""Every way in which loosely typed words can be the fields of one type of action."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import inspect

from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action
from tablejudge.text.notation import (
    NUMBER,
    Field,
    Scanner,
    Unreadable,
    fields_of,
    is_coordinate,
    number_meant,
    takes,
)
from tablejudge.text.vocabulary import Vocabulary, phrases

MOST_WORDS = 40
MOST_STEPS = 2000  # of the search, for each type of action

Data = dict[str, Any]


class Readings:
    """Values may come in any order and by name, with or without a word for their field."""

    def __init__(
        self,
        kind: type[Action],
        tokens: Sequence[str],
        vocabulary: Vocabulary,
        offers: Sequence[Offer],
    ) -> None:
        named_from = max(tokens.index("=") - 1, 0) if "=" in tokens else len(tokens)
        self._loose = [token for token in tokens[:named_from] if token not in ("(", ")")]
        self._named = tokens[named_from:]
        self._kind, self._vocabulary = kind, vocabulary
        self._verbs, self._keywords = vocabulary.verbs(kind), vocabulary.keywords(kind)
        self._fields = [field for field in fields_of(kind) if _is_loose(field)]
        seats = vocabulary.words.seat_fields
        self._implied = [f for f in self._fields if f.name in seats or _is_implied(f, offers)]
        self._steps = 0

    def has_verb(self) -> bool:
        starts = range(min(len(self._loose), MOST_WORDS))
        return any(phrase in self._verbs for at in starts for phrase, _ in phrases(self._loose, at))

    def all(self, needs_verb: bool) -> Iterator[Data]:
        """Each as plain data, which may lack required fields."""
        if len(self._loose) > MOST_WORDS:
            return
        words, lookup = self._vocabulary.words, self._vocabulary.lookup
        with suppress(Unreadable):
            named = Scanner(self._named, words, lookup).all_fields(self._kind)
            yield from self._from(0, named, needs_verb, None, None)

    def _from(
        self, at: int, data: Data, needs_verb: bool, last: Field | None, due: Field | None
    ) -> Iterator[Data]:
        """`last` took the previous value, and `due` must take the next."""
        self._steps += 1
        if self._steps > MOST_STEPS:
            return
        if at == len(self._loose):
            if not needs_verb and due in (None, last):  # `20 XP` ends in its keyword
                yield data
            return
        for field in [due] if due else [*self._implied, *_also(last, self._implied)]:
            if field.key not in data or (field.is_list and field is last):
                for value, end in self._values(field, at, data, is_due=bool(due)):
                    value = [*data.get(field.key, ()), value] if field.is_list else value
                    yield from self._from(end, data | {field.key: value}, needs_verb, field, None)
        for phrase, end in phrases(self._loose, at):
            if phrase in self._verbs:
                yield from self._from(end, data, False, last, due)
            keyword = self._keywords.get(phrase)
            if keyword in self._fields and not due:
                yield from self._from(end, data, needs_verb, last, keyword)
            elif phrase in self._vocabulary.fillers or not (phrase or end > at + 1):
                yield from self._from(end, data, needs_verb, last, due)

    def _values(self, field: Field, at: int, data: Data, is_due: bool) -> list[tuple[Any, int]]:
        info = field.entry_type
        parts = fields_of(info.cls) if isinstance(info, inspect.StructType) else []
        typed = [token.removesuffix("°") for token in self._loose[at : at + (len(parts) or 1)]]
        if not all(map(NUMBER.fullmatch, typed)) or not (parts or takes(info, int)):
            return self._vocabulary.meanings(field, self._loose, at)
        if not is_due and self._is_out_of_order(field, data):
            return []
        if parts:
            point = {part.key: int(number) for part, number in zip(parts, typed, strict=False)}
            return [(point, at + len(parts))] if len(point) == len(parts) else []
        try:
            return [(number_meant(field, int(typed[0]), self._vocabulary.words), at + 1)]
        except Unreadable:
            return []

    def _is_out_of_order(self, field: Field, data: Data) -> bool:
        """Bare numbers fill the required fields first: `0 1 0` is at (0, 1), turned by 0."""
        earlier = self._fields[: self._fields.index(field)]
        return any(f.required and f.key not in data and is_coordinate(f.type) for f in earlier) or (
            any(f.key in data and is_coordinate(f.type) for f in self._fields[len(earlier) + 1 :])
        )


def _also(last: Field | None, fields: list[Field]) -> list[Field]:
    return [last] if last and last not in fields else []


def _is_loose(field: Field) -> bool:
    """Whether the field's value can be typed without `=`."""
    info = field.entry_type
    return field.name != "note" and (is_coordinate(info) or takes(info, int) or takes(info, str))


def _is_implied(field: Field, offers: Sequence[Offer]) -> bool:
    """Whether a value may go to the field with no word that says so.

    A number that no offer has, such as a bonus, must be asked for by name.
    """
    if field.required or not takes(field.entry_type, int):
        return True
    return any(
        getattr(offer.action, field.name) != field.default
        or any(choice.field == field.name for choice in offer.choices)
        for offer in offers
    )
