"""Adds to offers what a person needs: a label for a button, and the notation to type."""

from collections.abc import Collection
from typing import Literal

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action, type_of
from tablejudge.engine.words import Alternatives, Words
from tablejudge.text.notation import Field, fields_of, takes, write

Include = Literal["label", "notation"]
OFFERS_BETWEEN_PAUSES = 100


def describe(offers: list[Offer], words: Words, include: Collection[Include]) -> None:
    for count, offer in enumerate(offers if include else (), 1):
        if "label" in include:
            offer.label = label_of(offer, words)
        if "notation" in include:
            offer.notation = write(offer.action, words)
        if count % OFFERS_BETWEEN_PAUSES == 0:
            cooperative_yield()


def label_of(offer: Offer, words: Words) -> str:
    """The game's label, else the action's own `label`, else its type and its fields."""
    action = offer.action
    label = words.label(offer) or getattr(action, "label", None)
    if label and "label" not in action.__struct_fields__:
        return words.say(label, action)
    kind: type = type(action)
    fields = [_described(field, offer, words) for field in fields_of(kind)]
    name = words.language.translate(plain_label(type(action)))
    return f"{name}: {'; '.join(filter(None, fields))}" if any(fields) else name


def plain_label(action: type[Action]) -> str:
    return type_of(action).replace("_", " ").capitalize()


def _described(field: Field, offer: Offer, words: Words) -> str:
    """The values that the field may take, or its only one unless that is the default."""
    value = Alternatives(offer, field.name) or getattr(offer.action, field.name)
    if value == field.default:
        return ""
    if field.name in words.seat_fields:
        return words.say(Message("{value.player}", value=value))
    if takes(field.entry_type, str) and not takes(field.entry_type, int):
        return words.say(Message("{value.name}", value=value))
    return words.say(Message("{value}", value=value))
