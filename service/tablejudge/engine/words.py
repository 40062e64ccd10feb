"""Makes sentences from messages, events and refusals. The rules never call this."""

from collections.abc import Sequence
from functools import lru_cache
from string import Formatter
from typing import Any

from msgspec import Struct

from tablejudge.engine.messages import DEFAULT_READER, Message, Plural, Reader, inert
from tablejudge.engine.offers import Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import Action, Event, type_of
from tablejudge.engine.wording import shown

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


class Words:
    """One game's things, as one reader calls them.

    A placeholder `{field.x}` is written by the method `as_x`; a game's subclass adds its own.
    Sessions word old events with today's state, so a format reads only what never changes.
    """

    def __init__(self, pack: Any, state: Any = None, reader: Reader = DEFAULT_READER) -> None:
        self.pack = pack
        self.state = state
        self.language = reader.language
        self.names = reader.names

    def say(self, message: str, fields: object = None) -> str:
        """A message as a sentence. A value that it lacks is read from the object `fields`."""
        values = getattr(message, "values", {})
        if isinstance(message, Plural):
            template = self.language.translate_plural(message, message.many, values["count"])
        else:
            template = self.language.translate(message)
        text = ""
        for literal, field, style in pieces_of(template):
            text += literal
            if field:
                value = values[field] if field in values else getattr(fields, field)
                written = self._write(value, style, fields)
                if not text and style == "name" and template[-1] == ".":
                    written = written[:1].upper() + written[1:]
                text += written
        return text

    def _write(self, value: Any, style: str, fields: object) -> str:
        if isinstance(value, Message):
            return self.say(value, fields)
        if isinstance(value, list | tuple):
            if style == "either":
                return self.language.join_alternatives([self._write(v, "", fields) for v in value])
            return self.language.join([self._write(entry, style, fields) for entry in value])
        return getattr(self, f"as_{style}")(value) if style else str(value)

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
        return self.given_name(seat) or self.unnamed_player(seat)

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
        return own.get(id) or own.get(text) or self.language.translate_pack_text(text)

    def as_quoted(self, value: Any) -> str:
        """What a client sent, which may name nothing."""
        return shown(value)

    def as_note(self, text: str) -> str:
        """What a person wrote."""
        return inert(text)

    def served_pack(self) -> Struct:
        """The pack as it is served, in the reader's language."""
        served: Struct = self.pack.served
        return served

    def label(self, offer: Offer) -> str | None:
        """What an offer's button says. None leaves it to be made from the action's fields."""
        return None

    def verb(self, action: type[Action]) -> str:
        """The word that an action's notation begins with."""
        return type_of(action)

    def spell(self, field: str, value: Any) -> str | None:
        """A field's value in notation, where the game has its own way to write it."""
        return None

    def aliases(self, field: str, value: Any) -> Sequence[str]:
        """What else a person may type for a field's value."""
        return ()
