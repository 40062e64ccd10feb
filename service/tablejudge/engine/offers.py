"""How legal actions are listed: an action ready to send, and what may be swapped into it."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from tablejudge.engine.wire import Action, Count, GameAction, GameChoiceValue, Int, doc


class Choice(Struct, omit_defaults=True, gc=False):
    """The values that one field of an offered action may take: `one_of`, or else `some_of`."""

    field: str
    one_of: Annotated[Sequence[GameChoiceValue] | None, doc("The field takes one of these.")] = None
    some_of: Annotated[
        Sequence[str] | None, doc("The field takes a list of `min` to `max` of these, each once.")
    ] = None
    min: Count | None = None
    max: Count | None = None
    optional: Annotated[bool, doc("The field may be left out.")] = False


class Odds(Struct, frozen=True, omit_defaults=True, gc=False):
    """The attacker wins exactly `wins` in `out_of` battles, if the defender adds nothing."""

    attack: Int
    defence: Int
    wins: Count
    out_of: Count
    excludes: Annotated[
        tuple[str, ...], doc("Cards in play whose abilities could still change the result.")
    ] = ()


class Offer(Struct, omit_defaults=True, gc=False):
    """A legal action, and the choices that may be swapped into it in any combination."""

    action: GameAction
    choices: list[Choice]
    odds: Odds | None = None
    label: Annotated[str | None, doc("With `include=label`: what its button says.")] = None
    notation: Annotated[str | None, doc("With `include=notation`: `action`, as typed.")] = None


def some_of(field: str, values: Sequence[str], least: int, most: int | None = None) -> Choice:
    most = len(values) if most is None else most
    return Choice(field, None, values, least, most, least == 0)


def covers(offer: Offer, action: Action) -> bool:
    """Whether `action` is one of those that `offer` stands for."""
    if type(action) is not type(offer.action):
        return False
    choices = {choice.field: choice for choice in offer.choices}
    return all(
        _admits(choices[name], getattr(action, name))
        if name in choices
        else getattr(action, name) == getattr(offer.action, name)
        for name in action.__struct_fields__
    )


def _admits(choice: Choice, value: Any) -> bool:
    if choice.some_of is None:
        return choice.optional if value is None else value in (choice.one_of or ())
    distinct = set(value)
    fits = (choice.min or 0) <= len(value) <= (choice.max or 0)
    return fits and len(distinct) == len(value) and distinct.issubset(choice.some_of)


def any_of(offer: Offer, stream: Random) -> Action:
    """One of the actions that `offer` stands for, at random."""
    action: Action = offer.action
    if not offer.choices:
        return action
    picked = {choice.field: _any_value(choice, stream) for choice in offer.choices}
    return msgspec.structs.replace(action, **picked)


def _any_value(choice: Choice, stream: Random) -> Any:
    if choice.some_of is not None:
        return stream.sample(choice.some_of, stream.randint(choice.min or 0, choice.max or 0))
    if choice.optional and stream.random() < 0.5:
        return None
    return stream.choice(choice.one_of or ())
