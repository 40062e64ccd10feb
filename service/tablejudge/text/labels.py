"""Adds to offers what a person needs: a label for a button, and the notation to type."""

from collections.abc import Collection
from typing import Literal

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action, type_of
from tablejudge.engine.words import Words
from tablejudge.text.notation import fields_of, write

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
    """The game's label, else the action's own `label`, else its type and its fixed fields."""
    action = offer.action
    label = words.label(offer) or getattr(action, "label", None)
    if label and "label" not in action.__struct_fields__:
        return words.say(label, action)
    kind: type = type(action)
    chosen = {choice.field for choice in offer.choices}
    fixed = [
        _value(field.name, value, words)
        for field in fields_of(kind)
        if field.name not in chosen and (value := getattr(action, field.name)) != field.default
    ]
    name = words.language.translate(plain_label(type(action)))
    return f"{name}: {words.language.join(fixed)}" if fixed else name


def plain_label(action: type[Action]) -> str:
    return type_of(action).replace("_", " ").capitalize()


def _value(field: str, value: object, words: Words) -> str:
    if field in words.seat_fields:
        return words.say(Message("{value.player}", value=value))
    if isinstance(value, list):
        return words.language.join([_value(field, entry, words) for entry in value])
    return words.as_name(value) if isinstance(value, str) else str(value)
