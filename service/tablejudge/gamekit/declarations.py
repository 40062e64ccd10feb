"""Finds the mistakes in a game's class that would otherwise show late, or never."""

import inspect
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Struct

from tablejudge.engine.chance import MAX_SIDES
from tablejudge.engine.game import ActionRule, AnyGame
from tablejudge.engine.wire import Action, Event, EventMeta, State, type_of
from tablejudge.engine.words import Words, pieces_of

NEEDED = ("id", "name", "players", "state", "action_rules", "events", "turn_rule", "end_rules")


def check_declarations(game: Any) -> None:
    if missing := [name for name in NEEDED if not getattr(game, name, None)]:
        raise TypeError(f"{type(game).__name__} must set {', '.join(missing)}.")
    for name in ("action_rules", "events", "revisions"):
        if not isinstance(getattr(game, name), tuple | list):
            raise TypeError(f"`{name}` must be a tuple. One of a single entry ends with a comma.")
    if mistakes := [*_of_game(game), *_of_rules(game), *_of_events(game)]:
        raise TypeError("\n".join(mistakes))


def _of_game(game: Any) -> Iterator[str]:
    if not (isinstance(game.players, range) and game.players and game.players[0] >= 1):
        yield "`players` must be a range from 1 or more: range(2, 5) is 2 to 4 players."
    if game.die_sides > MAX_SIDES:
        yield f"A die may have {MAX_SIDES} sides."
    yield from _taken_names(game.state, State, [*State.__struct_fields__, "viewer"])
    yield from _parameters(game)


def _of_rules(game: Any) -> Iterator[str]:
    phase = get_type_hints(game.state).get("phase")
    phases = get_args(phase) if get_origin(phase) is Literal else None
    for rule in game.action_rules:
        if isinstance(rule, type):
            yield f"`action_rules` takes instances: write {rule.__name__}(), not {rule.__name__}."
            continue
        name, action = type(rule).__name__, getattr(rule, "action", None)
        if not (isinstance(action, type) and issubclass(action, Action)):
            yield f"{name} must be an ActionRule that sets `action` to a subclass of Action."
            continue
        if type(rule).offers is ActionRule.offers and len(action.__struct_fields__) > 1 + len(
            action.__struct_defaults__
        ):
            yield f"{name} must write `offers`, since {action.__name__} has fields."
        if isinstance(rule.phases, str):
            yield f'The `phases` of {name} must be a tuple: write ("{rule.phases}",).'
        elif phases and not set(rule.phases) <= set(phases):
            yield f"The `phases` of {name} are {rule.phases}, but the state's are {phases}."
        yield from _parameters(rule)


def _of_events(game: AnyGame) -> Iterator[str]:
    seen: dict[str, type] = {}
    for event in game.events:  # type: ignore[attr-defined]
        if not (isinstance(event, type) and issubclass(event, Event)):
            yield f"`events` takes subclasses of Event, not {event!r}."
            continue
        if seen.setdefault(type_of(event), event) is not event:
            yield f"There is another event {event.__name__}, perhaps the kit's own: rename yours."
        yield from _taken_names(event, Event, [*EventMeta.__struct_fields__, "sentence"])
        if isinstance(event.sentence, str):
            yield from _placeholders(event, event.sentence, game.words)


def _placeholders(event: type[Event], sentence: str, words: type[Words]) -> Iterator[str]:
    where = f"The sentence of {event.__name__}"
    for _, field, style in pieces_of(sentence):
        if field and not hasattr(event, field) and field not in getattr(sentence, "values", ()):
            yield f"{where} has {{{field}}}, which is none of its fields."
        elif style not in ("", "either") and not hasattr(words, f"as_{style}"):
            yield f"{where} has {{{field}.{style}}}, but the game's Words have no `as_{style}`."


def _taken_names(shape: type[Struct], base: type[Struct], taken: list[str]) -> Iterator[str]:
    """A field that is declared again would silently be overwritten, or be left out of views."""
    for own in set(shape.__mro__) - set(base.__mro__):
        for name in inspect.get_annotations(own):
            if name in taken and name in shape.__struct_fields__:
                yield f"{shape.__name__} cannot have a field `{name}`: the kit uses that name."


def _parameters(instance: object) -> Iterator[str]:
    """Each method must take as many arguments as the one of the kit that it overrides."""
    kind = type(instance)
    for name, own in inspect.getmembers_static(kind, inspect.isfunction):
        first = next(vars(base)[name] for base in reversed(kind.__mro__) if name in vars(base))
        if name.startswith("_") or first is own or not inspect.isfunction(first):
            continue
        wanted = inspect.signature(first).parameters
        try:
            inspect.signature(own).bind(*wanted)
        except TypeError:
            if first.__module__.startswith("tablejudge."):
                yield f"{kind.__name__}.{name} must take ({', '.join(wanted)})."
