"""Makes sentences from messages, events and refusals. The rules never call this."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import Struct, structs

from tablejudge.engine.messages import (
    DEFAULT_READER,
    ENGLISH,
    Language,
    Message,
    Plural,
    Reader,
    inert,
)
from tablejudge.engine.offers import Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import Action, Event
from tablejudge.engine.wording import shown

NO_VALUES: Mapping[str, Any] = {}
S = TypeVar("S", bound=Struct)

# Literal text, then a placeholder's field and its format. The last may have no field.
Piece = tuple[str, str | None, str]


@lru_cache(maxsize=8192)
def pieces_of(template: str) -> tuple[Piece, ...]:
    """`{target.player}` is the field `target` in the format `player`. `{seat}` implies that one."""
    pieces: list[Piece] = []
    for literal, placeholder, _, _ in Formatter().parse(template):
        field, _, style = (placeholder or "").partition(".")
        pieces.append((literal, field or None, style or ("player" if field == "seat" else "")))
    return tuple(pieces)


class _Template(NamedTuple):
    """A template in one language, with the methods that write its placeholders looked up."""

    text: str  # for the operator %
    placeholders: list[tuple[str, str, Callable[[Any, Any], str] | None]]
    needs_capital: bool  # a sentence that begins with a name such as "the North"


@lru_cache(maxsize=8192)
def _compiled(words: type, language: Language, english: str) -> _Template:
    template = language.translate(english)
    pieces = pieces_of(template)
    text = "".join(literal.replace("%", "%%") + "%s" * bool(field) for literal, field, _ in pieces)
    placeholders = [
        (field, style, getattr(words, f"as_{style}") if style not in ("", "either") else None)
        for _, field, style in pieces
        if field
    ]
    begins_with_name = template.endswith(".") and (pieces[0][0], pieces[0][2]) == ("", "name")
    return _Template(text, placeholders, begins_with_name)


@lru_cache(maxsize=1024)
def _counted(language: Language, one: str, many: str, count: int) -> str:
    return language.translate_plural(one, many, count).format(count=count)


class Alternatives(list[Any]):
    """The values that an offer has for a field. A template writes them as `a, b or c`."""

    MOST_NAMED = 8

    def __init__(self, offer: Offer, field: str) -> None:
        choices = [choice for choice in offer.choices if choice.field == field]
        super().__init__((choices[0].one_of or choices[0].some_of or ()) if choices else ())


class Words:
    """One game's things, as one reader calls them.

    A placeholder `{field.x}` is written by the method `as_x`; a game's subclass adds its own.
    Sessions word old events with today's state, so a format reads only what never changes.
    """

    # For typed actions: synonyms with commas between, by type of action and by field.
    verbs: Mapping[str, str] = {}
    keywords: Mapping[str, str] = {}
    seat_fields: Collection[str] = ("target", "owner", "player")  # of actions

    def __init__(self, pack: Any, state: Any = None, reader: Reader = DEFAULT_READER) -> None:
        self.pack = pack
        self.state = state
        self.language = reader.language
        self.names = reader.names

    def say(self, message: str, fields: object = None) -> str:
        """A message as a sentence. A value that it lacks is read from the object `fields`."""
        kind: type = type(self)
        language, text, values = self.language, str(message), getattr(message, "values", NO_VALUES)
        if isinstance(message, Plural):
            if len(values) == 1 and fields is None and "{count." not in text:
                return _counted(language, text, message.many, values["count"])
            text = language.translate_plural(text, message.many, values["count"])
            language = ENGLISH  # so that it is not translated twice
        return self._fill(_compiled(kind, language, text), values, fields)

    def _fill(self, template: _Template, values: Mapping[str, Any], fields: object) -> str:
        written = []
        for field, style, write in template.placeholders:
            value = values[field] if field in values else getattr(fields, field)
            if type(value) is int or type(value) is str:  # nearly all are: `apply` is a hot path
                written.append(write(self, value) if write else value)
            else:
                written.append(self._write(value, style, fields))
        text = template.text % tuple(written)
        return text[:1].upper() + text[1:] if template.needs_capital else text

    def _write(self, value: Any, style: str, fields: object) -> str:
        if isinstance(value, Message):
            return self.say(value, fields)
        if isinstance(value, Alternatives):
            named = [self._write(entry, style, fields) for entry in value[: value.MOST_NAMED]]
            if len(value) > len(named):
                return ", ".join([*named, "…"])
            return self.language.join_alternatives(list(dict.fromkeys(named)))
        if isinstance(value, (list, tuple)):
            if style == "either":
                return self.language.join_alternatives([self._write(v, "", fields) for v in value])
            return self.language.join([self._write(entry, style, fields) for entry in value])
        if style:
            return str(getattr(self, f"as_{style}")(value))
        if isinstance(value, Struct) and type(value).__str__ is object.__str__:
            return (
                f"({', '.join(self._write(part, '', fields) for part in structs.astuple(value))})"
            )
        return str(value)

    def events(self, events: list[Event]) -> list[Event]:
        """Give each event its `text`, unless it has one."""
        for event in events:
            if not event.text:
                event.text = self.say(event.sentence, event)
        return events

    def refusal(self, refusal: Refusal) -> Refusal:
        """Turn a refusal's `detail` into a sentence. Plain text is translated, but not filled."""
        detail = refusal.detail
        is_message = isinstance(detail, Message)
        refusal.detail = self.say(detail) if is_message else self.language.translate(detail)
        if refusal.events:
            self.events(refusal.events)
        return refusal

    def as_player(self, seat: int) -> str:
        """The reader's name for a seat, or else the game's."""
        return (self.names and self.given_name(seat)) or self.unnamed_player(seat)

    def as_seat(self, seat: int) -> str:
        """Like `as_player`, for a time when the game had no name for the seat yet."""
        return self.given_name(seat) or Words.unnamed_player(self, seat)

    def given_name(self, seat: int) -> str:
        return self.names[seat] if 0 <= seat < len(self.names) else ""

    def unnamed_player(self, seat: int) -> str:
        return self.say(Message("Seat {number}", number=seat))

    def as_name(self, id: str) -> str:
        """The pack's name for one of its ids."""
        return self.as_pack_text(self.pack.names.get(id, id), id)

    def as_pack_text(self, text: str, id: str = "") -> str:
        """A text of the pack, translated by the pack itself or else by the catalogue."""
        own = self.pack.translations_into(self.language.code)
        return (own and (own.get(id) or own.get(text))) or self.language.translate_pack_text(text)

    def as_quoted(self, value: Any) -> str:
        """What a client sent, which may name nothing."""
        return shown(value)

    def as_note(self, text: str) -> str:
        """What a person wrote."""
        return inert(text)

    def view(self, view: Any) -> Struct:
        """The view with its sentences, in a game whose view has any."""
        return cast(Struct, view)

    def served_pack(self) -> Struct:
        """The pack as it is served, in the reader's language."""
        served: Struct = self.pack.served
        return self.translated(served, "title", "description")

    def translated(self, entry: S, *fields: str) -> S:
        """A copy of a part of the pack, with those of these texts that it has translated."""
        own_id = getattr(entry, "id", "")
        texts = {
            field: self.as_pack_text(text, own_id if field == "name" else "")
            for field in fields
            if (text := getattr(entry, field, None))
        }
        return structs.replace(entry, **texts)

    def label(self, offer: Offer) -> str | None:
        """The message on an offer's button. None leaves it to be made from the action."""
        return None

    def numbering(self, field: str) -> Mapping[int, int]:
        """The number that people know each of a field's values by, if it is not the value."""
        return {}

    def known_values(self, field: str, seat: int) -> Iterable[Any]:
        """The public values that the seat might name in a field, legal or not."""
        if field in self.seat_fields:
            return range(max(len(self.names), len(getattr(self.state, "players", ()))))
        names: Iterable[str] = self.pack.names
        return names

    def aliases(self, field: str, value: Any) -> Sequence[str]:
        """What else a person may type for a field's value."""
        if field in self.seat_fields and isinstance(value, int):
            number = Words.unnamed_player(self, value)
            return self.given_name(value), self.unnamed_player(value), number, f"seat {value}"
        return (self.as_name(value), self.pack.names.get(value, "")) if type(value) is str else ()

    def interchangeable(self, one: Action, other: Action) -> bool:
        """Whether two legal actions differ only in which copy of a card they use."""
        return False
