"""Reads a card's `abilities`, which are plain data in the file, into the shapes of the language."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from msgspec import structs

from tablejudge.engine.refusals import Fault
from tablejudge.engine.wording import did_you_mean, shown
from tablejudge.games.chaos_kingdoms.language import vocabulary
from tablejudge.games.chaos_kingdoms.language.shapes import (
    MOST,
    Ability,
    Amounts,
    Choosing,
    Effect,
    OneOf,
    Shape,
    Test,
)
from tablejudge.parsing.spelling import TRUTHS, keyword, number
from tablejudge.parsing.validation import pointer_to

MOST_ENTRIES = 12  # of a list
MOST_DEPTH = 10  # of shapes inside each other
MOST_LISTED = 30  # known words that an error lists
MOST_GUESSES = 20  # for one pack, since guessing is slow
LONGEST_TEXT = 1000

VOCABULARIES: dict[str, Collection[str]] = {
    "uses": vocabulary.USES,
    "moments": vocabulary.MOMENTS,
    "afterwards": vocabulary.AFTERWARDS,
    "once": vocabulary.ONCE,
    "until": vocabulary.UNTIL,
    "players": vocabulary.PLAYERS,
    "kinds": vocabulary.KINDS,
    "zones": vocabulary.ZONES,
    "card_picks": vocabulary.CARD_PICKS,
    "places": vocabulary.PLACES,
    "place_picks": vocabulary.PLACE_PICKS,
    "facts": vocabulary.FACTS,
    "causes": vocabulary.CAUSES,
    "amounts": vocabulary.AMOUNTS,
    "modifiers": vocabulary.MODIFIERS,
    "forbidden": vocabulary.FORBIDDEN,
    "allowed": vocabulary.ALLOWED,
    "decks": ("encounters", "loot"),
    "terrains": ("plain", "water", "adventure"),
    "swapped": vocabulary.SWAPPED,
}
# Words that stand for a whole shape.
SHORT_FORMS: dict[type, dict[str, Any]] = {
    Test: {"odd": {"odd": True}, "even": {"odd": False}},
    Amounts: {"discard": {"cards": "this"}},
    Choosing: {
        "opponent": {"player": "others"},
        "player": {"player": "everyone"},
        "city": {"hex": "city"},
        "jabberwocky": {"hex": "jabberwocky"},
    },
}
_RANGE = re.compile(r"(\d{1,4})\s*(?:(\+)|[-–]\s*(\d{1,4}))")


class Key(NamedTuple):
    """A key that a shape has in a file."""

    field: str
    hint: Any
    about: str


@cache
def keys_of(shape: type[Shape]) -> dict[str, Key]:
    keys = {}
    for field, hint in get_type_hints(shape, include_extras=True).items():
        if get_origin(hint) is Annotated and isinstance(about := get_args(hint)[-1], str):
            keys[field.removesuffix("_")] = Key(field, hint, about)
    return keys


@cache
def rest_of(shape: type[Shape]) -> tuple[Collection[str], Any]:
    """The words that are keys of a shape besides its fields, and the type of their values."""
    if not shape.REST:
        return (), None
    key, value = get_args(get_type_hints(shape, include_extras=True)[shape.REST])
    return VOCABULARIES[get_args(key)[1].vocabulary], value


@cache
def _required(shape: type[Shape]) -> set[str]:
    return {field.name for field in structs.fields(shape) if field.required}


class _Unreadable(Exception):
    """Its faults are recorded already."""


class AbilityReader:
    """Reads the abilities of one pack, and collects their faults."""

    def __init__(
        self, effects: Mapping[str, type[Effect]], kinds: Collection[str], cities: Collection[str]
    ) -> None:
        self.effects = effects
        self.faults: list[Fault] = []
        self._own = {"kinds": kinds, "places": cities}
        self._guesses = MOST_GUESSES
        self._depth = 0

    def ability(self, data: Any, pointer: str) -> Ability | None:
        try:
            ability: Ability = self._read(Ability, data, pointer)
        except _Unreadable:
            return None
        return ability

    def _fault(self, pointer: str, detail: str) -> _Unreadable:
        self.faults.append(Fault(pointer, detail))
        return _Unreadable()

    def _hint(self, word: str, known: Collection[str]) -> str:
        self._guesses -= 1
        guess = did_you_mean(word, known) if self._guesses >= 0 else ""
        if guess or len(known) > MOST_LISTED:
            return guess or " The reference of abilities lists them."
        return f" Write one of: {', '.join(known)}."

    def _read(self, hint: Any, value: Any, pointer: str, words: str = "") -> Any:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            words = next((arg.vocabulary for arg in args if isinstance(arg, OneOf)), words)
            return self._read(args[0], value, pointer, words)
        if value is None:
            raise self._fault(pointer, "This is empty: fill it in, or remove it.")
        if origin in (Union, UnionType):
            members = [arg for arg in args if arg is not NoneType]
            whole = int in members and type(number(value)) is int
            return self._read(int if whole else members[-1], value, pointer, words)
        if origin is list:
            if not isinstance(value, list):
                return [self._read(args[0], value, pointer)]
            return self._each(args[0], dict(enumerate(value)), pointer)
        if origin is dict:
            if not isinstance(value, dict):
                return self._table_alone(value, pointer)
            keys = [self._read(args[0], key, pointer_to(pointer, key)) for key in value]
            return dict(zip(keys, self._each(args[1], value, pointer), strict=True))
        if hint in (int, bool, str):
            return self._scalar(hint, value, pointer, words)
        return self._shape(hint, value, pointer)

    def _table_alone(self, value: Any, pointer: str) -> dict[str, Any]:
        if value is not True:
            raise self._fault(pointer, f"Must be `key: value` pairs, not {shown(value)}.")
        return {}

    def _each(self, hint: Any, entries: dict[Any, Any], pointer: str) -> list[Any]:
        if len(entries) > MOST_ENTRIES:
            detail = f"Must have at most {MOST_ENTRIES} entries, not {len(entries)}."
            raise self._fault(pointer, detail)
        return list(
            self._all({key: (key, hint, v) for key, v in entries.items()}, pointer).values()
        )

    def _all(self, entries: dict[Any, tuple[Any, Any, Any]], pointer: str) -> dict[Any, Any]:
        """Read each value by its type, and go on after a fault so that all are found."""
        read = {}
        for name, (key, hint, value) in entries.items():
            try:
                read[name] = self._read(
                    hint, value, pointer if key is None else pointer_to(pointer, key)
                )
            except _Unreadable:
                continue
        if len(read) < len(entries):
            raise _Unreadable
        return read

    def _scalar(self, hint: type, value: Any, pointer: str, words: str) -> Any:
        if hint is int:
            if type(whole := number(value)) is not int or abs(whole) > MOST:
                detail = f"Must be a whole number from {-MOST} to {MOST}, not {shown(value)}."
                raise self._fault(pointer, detail)
            return whole
        if hint is bool:
            truth = TRUTHS.get(keyword(value)) if isinstance(value, str) else value
            if not isinstance(truth, bool):
                raise self._fault(pointer, f"Must be true or false, not {shown(value)}.")
            return truth
        if type(value) is not int and not isinstance(value, str):
            raise self._fault(
                pointer, f"Must be {'a word' if words else 'text'}, not {shown(value)}."
            )
        if words:
            return self._word(str(value), pointer, words)
        if len(text := str(value)) > LONGEST_TEXT:
            raise self._fault(pointer, f"Must have at most {LONGEST_TEXT} characters.")
        return text

    def _word(self, word: str, pointer: str, words: str) -> str:
        known, own = VOCABULARIES[words], self._own.get(words, ())
        if keyword(word[:80]) in known:
            return keyword(word[:80])
        if word in own:
            return word
        hint = self._hint(word, [*known, *own])
        if words == "kinds":
            raise self._fault(pointer, f"No card has the kind, id or tag {shown(word)}.{hint}")
        raise self._fault(pointer, f"Unknown word {shown(word)}.{hint}")

    def _shape(self, shape: type[Shape], value: Any, pointer: str) -> Shape:
        if self._depth == MOST_DEPTH:
            raise self._fault(pointer, f"This is nested more than {MOST_DEPTH} deep.")
        self._depth += 1
        try:
            return self._fields(shape, value, pointer)
        finally:
            self._depth -= 1

    def _fields(self, shape: type[Shape], value: Any, pointer: str) -> Shape:
        data = value if isinstance(value, dict) else self._spelt_out(shape, value, pointer)
        if len(data) > 2 * MOST_ENTRIES:
            raise self._fault(pointer, f"Must have at most {2 * MOST_ENTRIES} keys.")
        if shape is Effect:
            shape = self._effect_of(data, pointer)
        keys, (rest, rest_hint) = keys_of(shape), rest_of(shape)
        entries, unknown = {}, False
        for written, inner in data.items():
            key, where = keyword(written), written if data is value else None
            if key in keys:
                entries[keys[key].field] = where, keys[key].hint, inner
            elif key in rest:
                entries[key] = where, rest_hint, inner
            else:
                hint = self._hint(key, [*keys, *rest])
                self._fault(pointer_to(pointer, written), f"Unknown key {shown(written)}.{hint}")
                unknown = True
        fields = self._all(entries, pointer)
        if unknown:
            raise _Unreadable
        if shape.REST:
            others = {
                key: fields.pop(key) for key in list(fields) if key in rest and key not in keys
            }
            fields[shape.REST] = others
        required = _required(shape)
        if missing := [key for key, spec in keys.items() if spec.field in required - fields.keys()]:
            raise self._fault(pointer, f"Something is missing: add `{missing[0]}`.")
        read = shape(**fields)
        if faults := list(read.faults()):
            for key, detail in faults:
                self._fault(
                    pointer_to(pointer, key) if key in data and data is value else pointer, detail
                )
            raise _Unreadable
        return read

    def _spelt_out(self, shape: type[Shape], value: Any, pointer: str) -> dict[str, Any]:
        """The keys that a bare word, number or list stands for."""
        if isinstance(value, str):
            if shape is Effect:
                return {value: True}
            if form := SHORT_FORMS.get(shape, {}).get(keyword(value[:80])):
                return dict(form)
            if shape is Test and (span := _RANGE.fullmatch(value)):
                return {"at_least": span[1]} | ({} if span[2] else {"at_most": span[3]})
        if shape.SHORT:
            return {} if value is True else {shape.SHORT.removesuffix("_"): value}
        raise self._fault(pointer, f"Must be `key: value` pairs, not {shown(value)}.")

    def _effect_of(self, data: dict[str, Any], pointer: str) -> type[Effect]:
        """The one effect that the keys name."""
        named = [self.effects[key] for key in map(keyword, data) if key in self.effects]
        owning = [e for e in named if all(o is e or o.keyword() in keys_of(e) for o in named)]
        if owning:
            return owning[0]
        if named:
            both = " and ".join(f"`{effect.keyword()}`" for effect in named)
            raise self._fault(pointer, f"{both} are effects: give each an entry of its own.")
        strangers = [key for key in data if keyword(key) not in keys_of(Effect)]
        if not strangers:
            raise self._fault(pointer, "Say what is done, such as `gain: {xp: 5}` or `do: [...]`.")
        if (
            keyword(strangers[0]) in keys_of(Ability)
            or keyword(strangers[0]) in rest_of(Ability)[0]
        ):
            hint = " To give a modifier for a time, put it inside `apply`."
        else:
            hint = self._hint(strangers[0], self.effects)
        raise self._fault(pointer, f"Unknown effect {shown(strangers[0])}.{hint}")
