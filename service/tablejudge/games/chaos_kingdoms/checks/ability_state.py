"""Checks the parts of a state that abilities use against the pack, field by field."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from tablejudge.engine.refusals import Fault
from tablejudge.games.chaos_kingdoms.ability_state import Applied, Note, OpenBattle, Pending
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import Enemy, Follower, Item
from tablejudge.games.chaos_kingdoms.constants import (
    HIGHEST_DIE,
    JABBERWOCKIES,
    MOST_ACTIONS,
    MOST_CHARGES,
    MOST_EXTRA_TURNS,
)
from tablejudge.games.chaos_kingdoms.effects.control import Roll
from tablejudge.games.chaos_kingdoms.effects.decks import Reorder
from tablejudge.games.chaos_kingdoms.language.shapes import MOST, Ability, Effect
from tablejudge.games.chaos_kingdoms.language.vocabulary import CAUSES, INTERRUPTS, UNTIL
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.rules.position import cards_out
from tablejudge.games.chaos_kingdoms.state import State

Faults = Iterator[Fault]
SEATS = {
    "seat",
    "they",
    "owner",
    "chosen_player",
    "that_player",
    "opponent",
    "attacker",
    "defender",
    "seen_by",
    "target",
}
CARDS = {
    "card",
    "cards",
    "chosen_cards",
    "that_card",
    "those",
    "under",
    "source",
    "boosts",
    "defence_boosts",
}
BOUNDS = {
    **dict.fromkeys(("amount", "foe_attack", "strength", "slot", "ability"), (0, MOST)),
    **dict.fromkeys(("die", "chosen_number", "number"), (-2 * MOST, 2 * MOST)),
    "dice": (1, HIGHEST_DIE),
    "times": (1, MOST + 1),
    "count": (1, MOST),
    "charges": (0, MOST_CHARGES),
    "jabberwocky": (1, len(JABBERWOCKIES)),
}
BATTLE_STEPS = ("attack", "battle", "verdict", "battle_over")
DICE_NEEDED = {"move_roll": 1, "search_roll": 1, "charge_roll": 1, "card_roll": 1, "verdict": 2}
ABOUT_A_CARD = ("casting", "encounter", "losing_card")


def ability_state_faults(state: State, pack: ChaosPack) -> Faults:
    if not 0 <= state.actions_taken <= MOST_ACTIONS:
        yield Fault("/actions_taken", f"Must be from 0 to {MOST_ACTIONS}.")
    if state.visited and state.visited not in pack.cities:
        yield Fault("/visited", f"The pack has no city {state.visited!r}.")
    if not 0 <= state.chain <= MOST:
        yield Fault("/chain", f"Must be from 0 to {MOST}.")
    if not 0 <= state.more_turns < (MOST_EXTRA_TURNS if state.extra_turn else 1):
        yield Fault("/more_turns", f"Must be below {MOST_EXTRA_TURNS}, and needs `extra_turn`.")
    if state.hexes and not _cities_fit(state, pack):
        yield Fault("/hexes", "Name each hex once. Each city, and nothing else, has a city's hex.")
    living = [player.seat for player in state.players if player.lives]
    if state.winners != [seat for seat in living if seat in state.winners]:
        yield Fault("/winners", "List living players, each once and by seat.")
    for name, check in CHECKS.items():
        if entries := getattr(state, name):
            for index, entry in enumerate(entries):
                for fault in list(_fields(state, pack, entry)) or check(state, pack, entry):
                    yield fault.under(f"/{name}/{index}")
    for name in ("counters", "deck_top"):
        if (entries := getattr(state, name)) and len({e.card for e in entries}) < len(entries):
            yield Fault(f"/{name}", "A card is listed twice.")
    if state.deck_top and not {top.card for top in state.deck_top}.isdisjoint(cards_out(state)):
        yield Fault("/deck_top", "A card on top of a deck is nowhere else.")


def _cities_fit(state: State, pack: ChaosPack) -> bool:
    named = [change.city for change in state.hexes if change.city]
    return (
        len({change.at for change in state.hexes}) == len(state.hexes)
        and len(pack.cities.keys() & named) == len(named)
        and sorted(city.at for city in pack.cities.values()) == pack.board.called.get("city", [])
    )


def _fields(state: State, pack: ChaosPack, entry: Any) -> Faults:
    """A field's name says what it holds, in all these shapes."""
    for name, given in asdict(entry).items():
        if given is None or given == [] or given is False:
            continue
        for value in given if isinstance(given, list) else [given]:
            if detail := _wrong(state, pack, name, value):
                yield Fault(f"/{name}", detail)
            if isinstance(value, Note):
                yield from (fault.under("/notes") for fault in _fields(state, pack, value))
            if isinstance(value, OpenBattle):
                faults = list(_fields(state, pack, value)) or _battle(pack, value)
                yield from (fault.under("/battle") for fault in faults)


def _wrong(state: State, pack: ChaosPack, name: str, value: Any) -> str | None:
    least, most = (0, len(state.players) - 1) if name in SEATS else BOUNDS.get(name, (None, None))
    if least is not None and not least <= value <= most:
        return f"Must be from {least} to {most}, not {value}."
    if name in CARDS and value not in pack.kinds:
        return f"The pack has no card {value!r}."
    if name == "word" and value not in pack.abilities.words:
        return f"No card offers the word {value!r}."
    if name == "cause" and value not in (*CAUSES, "jabberwocky", "declined", "cancelled"):
        return f"{value!r} is no cause."
    if isinstance(value, Hex) and value not in pack.board.terrain:
        return f"The hex {value} is not on the board."
    return None


def _battle(pack: ChaosPack, battle: OpenBattle) -> Faults:
    face = pack.cards.get(battle.card or "")
    named = {
        "player": battle.defender not in (None, battle.attacker),
        "enemy": isinstance(face, Enemy)
        or (battle.strength is not None and battle.card in pack.abilities.by_card),
        "follower": isinstance(face, Follower | Enemy),
        "city": battle.city in pack.cities,
        "jabberwocky": battle.jabberwocky is not None,
    }
    given = [battle.defender, battle.card, battle.city, battle.jabberwocky]
    if not named[battle.against] or given.count(None) != 3:
        yield Fault("", f"Name the {battle.against} that is fought, and no other foe.")


def _ability(pack: ChaosPack, entry: Any) -> Ability | None:
    abilities = pack.abilities.by_card.get(entry.card, ())
    return abilities[entry.ability] if entry.ability < len(abilities) else None


def _effect_at(ability: Ability, step: Sequence[int]) -> Effect | None:
    try:
        return ability.effects_at(step)[step[-1]] if len(step) % 2 and min(step) >= 0 else None
    except IndexError:
        return None


def _pending(state: State, pack: ChaosPack, entry: Pending) -> Faults:
    rule = entry.rule or ""
    if rule in ("", "power", "card_roll"):
        yield from _under_way(pack, entry)
    if entry.announced and rule not in INTERRUPTS:
        yield Fault("/announced", "No ability interrupts this entry.")
    if (entry.battle is not None) != (rule in BATTLE_STEPS):
        yield Fault("/battle", f"Exactly these rules have a battle: {', '.join(BATTLE_STEPS)}.")
    if rule and (
        len(entry.dice) < DICE_NEEDED.get(rule, 0) or (entry.dice and rule not in DICE_NEEDED)
    ):
        yield Fault(
            "/dice", f"`{rule}` waits with {DICE_NEEDED.get(rule, 0)} dice, or more if any."
        )
    if rule in ABOUT_A_CARD and entry.that_card is None:
        yield Fault("/that_card", f"Say which card `{rule}` is about.")
    if rule == "encounter" and (
        entry.that_card not in pack.cards or (entry.amount or 0) > MOST_CHARGES
    ):
        yield Fault("/that_card", "Only a card of a deck is met, with its charges as `amount`.")
    if rule == "rolled" and not 1 <= (entry.amount or 0) <= HIGHEST_DIE:
        yield Fault("/amount", f"Give the die, from 1 to {HIGHEST_DIE}.")
    if rule == "next_turn" and state.phase != "end":
        yield Fault("/rule", "The next turn comes only in phase end.")


def _under_way(pack: ChaosPack, entry: Pending) -> Faults:
    ability = _ability(pack, entry)
    if ability is None or not (ability.when or ability.use) or ability.use == "in_battle":
        yield Fault("/ability", "Name a `card`, and the number of one of its triggers or powers.")
        return
    effect = _effect_at(ability, entry.step) if entry.step else None
    if entry.step and effect is None:
        yield Fault("/step", "This path leads to no effect of the ability.")
    elif entry.rule == "card_roll" and not isinstance(effect, Roll):
        yield Fault("/step", "`card_roll` belongs to the effect `roll`.")
    elif entry.dice and not entry.rule and not (isinstance(effect, Reorder) and entry.only):
        yield Fault(
            "/dice", "Only `reorder` waits with a number, which is how many cards were seen."
        )
    if entry.copied and ability is not pack.abilities.copyable.get(ability.card):
        yield Fault("/copied", "This ability cannot be copied.")


def _applied(state: State, pack: ChaosPack, applied: Applied) -> Faults:
    if not ((ability := _ability(pack, applied)) and ability.granted):
        yield Fault("/ability", "This is not the number of an ability inside the card's `apply`.")
    if applied.until not in UNTIL:
        yield Fault("/until", f"{applied.until!r} is no word of `until`.")
    if not state.players[applied.seat].at:
        yield Fault("/seat", "Abilities are applied only to players on the board.")


def _used(state: State, pack: ChaosPack, used: Any) -> Faults:
    if not ((ability := _ability(pack, used)) and ability.once):
        yield Fault("/ability", "This is not the number of an ability with `once`.")


def _placed(state: State, pack: ChaosPack, placed: Any) -> Faults:
    face = pack.cards.get(placed.card)
    if face is None:
        yield Fault("/card", "Only a card of a deck lies on a hex.")
    elif (placed.at is None) == (placed.under is None):
        yield Fault("", "Give exactly one of `at` and `under`.")
    elif placed.charges is not None and not (isinstance(face, Item) and face.charges):
        yield Fault("/charges", f"{face.name} has no charges: leave the field out.")


def _top(state: State, pack: ChaosPack, top: Any) -> Faults:
    if pack.deck_of.get(top.card) != top.deck or state.seed is None:
        yield Fault("", f"Only a seeded game fixes a card of the {top.deck} deck on its top.")


def _sound(state: State, pack: ChaosPack, entry: Any) -> Faults:
    return iter(())


CHECKS: dict[str, Any] = {
    "pending": _pending,
    "applied": _applied,
    "used": _used,
    "counters": _sound,
    "placed": _placed,
    "deck_top": _top,
    "happened": _sound,
    "marks": _sound,
    "hexes": _sound,
}
