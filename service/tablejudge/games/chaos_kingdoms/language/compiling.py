"""Turns each card of a pack's file into its list of abilities.

They are numbered: first the printed ones, then those inside an `apply`, then the shorthand keys.
"""

from collections.abc import Iterator
from typing import Any

from tablejudge.games.chaos_kingdoms import cards
from tablejudge.games.chaos_kingdoms.effects import EFFECTS
from tablejudge.games.chaos_kingdoms.effects.amounts import Gain, Lose
from tablejudge.games.chaos_kingdoms.effects.board import Go
from tablejudge.games.chaos_kingdoms.effects.cards import Destroy, Discard, Take
from tablejudge.games.chaos_kingdoms.effects.control import Manual
from tablejudge.games.chaos_kingdoms.effects.lasting import Apply
from tablejudge.games.chaos_kingdoms.language.cost import weight_of
from tablejudge.games.chaos_kingdoms.language.reading import AbilityReader
from tablejudge.games.chaos_kingdoms.language.shapes import (
    Ability,
    Amounts,
    Cards,
    Effect,
    Places,
    Players,
    parts,
)
from tablejudge.games.chaos_kingdoms.pack import ChaosPackFile, PackSize, entries_of

FREE_POWERS = ("before_roll", "after_roll", "after_move", "any_time")
MODIFIER_FIELDS = (
    "modifiers",
    "flight",
    "lose_ties",
    "lowest_wins",
    "forbid",
    "allow",
    "no_attack_from",
    "disable",
    "immune",
)
GAINS = {"heal": "lives", "gain_xp": "xp", "gain_gold": "gold", "draw_loot": "loot"}
LOSSES = {"lose_life": "lives", "lose_xp": "xp"}


def reader_for(file: ChaosPackFile) -> AbilityReader:
    kinds = {word for card in entries_of(file) for word in (card.id, *card.tags)}
    return AbilityReader(EFFECTS, kinds, {city.id for city in file.cities})


def abilities_of(card: cards.Named, reader: AbilityReader, size: PackSize) -> list[Ability]:
    """All that a card of a faultless file does."""
    printed = [ability for data in card.abilities if (ability := reader.ability(data, ""))]
    return numbered(card, printed, size)


def numbered(card: cards.Named, printed: list[Ability], size: PackSize) -> list[Ability]:
    for ability in [part for part in parts(printed) if isinstance(part, Ability)]:
        _complete(ability)
    granted = [part.apply for part in parts(printed) if isinstance(part, Apply)]
    for ability in granted:
        ability.granted = True
    abilities = [*printed, *granted, *_shorthand(card)]
    for number, ability in enumerate(abilities):
        ability.card, ability.number = card.id, number
        ability.weight = 1 if ability.shorthand else weight_of(ability, size)
    return abilities


def _complete(ability: Ability) -> None:
    """Spell out what the ability leaves unsaid."""
    if ability.use in FREE_POWERS:
        ability.once = ability.once or "turn"
    if ability.use not in (None, "in_battle") and ability.keys():  # CK-9.2: they last the turn
        lasting, nothing = Ability(), Ability()
        for field in MODIFIER_FIELDS:
            setattr(lasting, field, getattr(ability, field))
            setattr(ability, field, getattr(nothing, field))
        ability.do = [*ability.do, Apply(apply=lasting, until="turn_end")]


def _shorthand(card: cards.Named) -> Iterator[Ability]:
    """What the keys of format 1 stand for. The first is the power that `activate` uses, if any."""
    for key, moment in (("effects", "drawn"), ("on_win", "won"), ("on_loss", "lost")):
        if effects := getattr(card, key, None):
            yield Ability(shorthand=key, when=[moment], do=[*map(_effect, effects)])
    if isinstance(card, cards.Source):
        yield from _powers(card)
        lasting = {"attack": card.attack, "carry": card.carry, "range": card.range}
        flight = card.flight or card.teleportation
        if not isinstance(card, cards.Spell):
            yield Ability(shorthand="lasting", modifiers={**lasting}, flight=flight)


def _powers(card: cards.Source) -> Iterator[Ability]:
    chosen = Cards(kind=["chosen"])
    meanings: dict[str, dict[str, Any]] = {
        "heal": {
            "use": "before_roll",
            "do": [Gain(gain=Amounts(amounts={"lives": card.heal or 0}))],
        },
        "fly": {"use": "before_roll", "flight": True},
        "stride": {"use": "before_roll", "modifiers": {"move": card.stride}},
        "jump": {"use": "as_move", "do": [Go(go=Places(is_=["chosen"]))]},
        "manual": {"use": "before_roll", "do": [Manual(manual=card.manual or "")]},
        "boost": {"use": "in_battle", "modifiers": {"attack": card.boost}},
        "strike": {"use": "in_battle", "modifiers": {"range": card.strike}},
        "destroy": {"use": "as_action", "do": [Destroy(destroy=chosen)]},
        "steal": {"use": "as_action", "do": [Take(take=chosen)]},
    }
    return (Ability(shorthand=key, **meanings[key]) for key in meanings if getattr(card, key))


def _effect(effect: cards.Effect) -> Effect:
    who = None if effect.who == "drawer" else Players(who=[effect.who])
    if effect.type in GAINS:
        return Gain(who=who, gain=Amounts(amounts={GAINS[effect.type]: effect.amount}))
    if effect.type in LOSSES:
        return Lose(who=who, lose=Amounts(amounts={LOSSES[effect.type]: effect.amount}))
    if effect.type == "go_to_city":
        return Go(who=who, go=Places(is_=["city"], pick="nearest_by_id"))
    if effect.type == "manual":
        return Manual(who=who, manual=effect.text or "")
    newest = Cards(kind=[effect.type.removeprefix("lose_")], count=effect.amount, pick="newest")
    return Discard(who=who, discard=newest)
