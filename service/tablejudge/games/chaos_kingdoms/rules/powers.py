"""Which sources a player can use, and what using one costs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from tablejudge.engine.offers import Choice, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Facts, Pending, UsedAbility
from tablejudge.games.chaos_kingdoms.cards import Spell
from tablejudge.games.chaos_kingdoms.events.cards import PowerUsed
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.shapes import Ability
from tablejudge.games.chaos_kingdoms.language.vocabulary import ONCE
from tablejudge.games.chaos_kingdoms.rules.conditions import each_once
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, give_up
from tablejudge.games.chaos_kingdoms.rules.modifiers import (
    NO_FACTS,
    forbidden,
    in_force,
    numbers,
    total,
)
from tablejudge.games.chaos_kingdoms.rules.position import Match, cards_of, counters_on, item_of
from tablejudge.games.chaos_kingdoms.rules.scores import change_counters
from tablejudge.games.chaos_kingdoms.rules.standing import range_of
from tablejudge.games.chaos_kingdoms.rules.triggers import is_watched, notify
from tablejudge.games.chaos_kingdoms.state import Player


def usable_sources(player: Player, having: Collection[str]) -> list[str]:
    """CK-4.4, CK-4.6: those of `having` that the player has, but for spares and empty items."""
    found = [card for card in (player.hero, player.faction) if card and card in having]
    for card in player.followers:
        if card in having:
            found.append(card)
    for item in player.items:
        if item.card in having and not item.spare and item.charges != 0:
            found.append(item.card)
    for card in player.spells:
        if card in having:
            found.append(card)
    return found


def unusable(
    player: Player, source: str, rule: str, empty_is_fine: bool = False
) -> Iterator[Refusal]:
    """Why `source` is not among the player's usable sources."""
    item = item_of(player, source)
    if item is None:
        if source not in (player.hero, player.faction, *player.followers, *player.spells):
            yield refusals.not_held(rule, card=source)
        return
    if item.spare:
        yield refusals.spare_item("CK-4.6", card=source)
    if item.charges == 0 and not empty_is_fine:
        yield refusals.no_charges("CK-4.4", card=source)


def hindered(
    match: Match, player: Player, source: str, facts: Facts = NO_FACTS
) -> Iterator[Refusal]:
    """CK-9.1: what abilities have against using a source."""
    if not match.pack.abilities.scripted:
        return
    what = "cast" if isinstance(match.pack.sources.get(source), Spell) else "use"
    if what in match.pack.abilities.forbidden:
        # In a battle `against` needs the foe's card, so the source is tested with `source`.
        about = replace(
            facts, source=source, that_card=facts.that_card if facts.against else source
        )
        yield from forbidden(match, player, what, about)
    for ability, scope in in_force(match, player, "disable", facts):
        if scope.is_kind(source, ability.disable):
            yield refusals.disabled("CK-9.1", card=ability.card, source=source)


def use_of(ability: Ability, player: Player) -> UsedAbility:
    shared = ability.granted or ability.on_board
    return UsedAbility(ability.card, ability.number, player.seat if shared else None)


def used_up(match: Match, player: Player, ability: Ability) -> Iterator[Refusal]:
    if ability.once and use_of(ability, player) in match.state.used:
        yield refusals.used_up("CK-9.2", card=ability.card, once=ONCE[ability.once])


def _battle_hindrances(
    match: Match, player: Player, source: str, facts: Facts
) -> Iterator[Refusal]:
    """Why a source that the player can use, cannot be used in this battle."""
    yield from hindered(match, player, source, facts)
    for ability in _in_battle(match, source):
        yield from used_up(match, player, ability)
        if ability.cost and counters_on(match.state, source) < _counter_cost(ability):
            yield refusals.cannot_pay("CK-9.2", card=source, cost=phrases.amounts(ability.cost))


def _in_battle(match: Match, source: str) -> list[Ability]:
    return [a for a in match.pack.abilities.by_card[source] if a.use == "in_battle"]


def _counter_cost(ability: Ability) -> int:
    counters = ability.cost.amounts.get("counters", 0) if ability.cost else 0
    return counters if isinstance(counters, int) else 0


def _for_battle(match: Match, player: Player, having: Collection[str], facts: Facts) -> list[str]:
    sources = usable_sources(player, having)
    if not (sources and match.pack.abilities.scripted):
        return sources
    return [s for s in sources if not any(_battle_hindrances(match, player, s, facts))]


def reaches(match: Match, player: Player, facts: Facts = NO_FACTS) -> dict[str | None, int]:
    """CK-5.4: a player's range without a source, and with each ranged strike that they can use."""
    strikes = match.pack.abilities.strikes
    found: dict[str | None, int] = {None: range_of(match, player, facts)}
    for source in _for_battle(match, player, strikes, facts):
        found[source] = range_of(
            match, player, facts, power_range(match, player, source, strikes[source])
        )
    return found


def reach_with(match: Match, player: Player, source: str | None, facts: Facts) -> int | None:
    """One entry of `reaches`, or None if the source lends no range."""
    if source is None:
        return range_of(match, player, facts)
    return reaches(match, player, facts).get(source)


def power_range(match: Match, player: Player, source: str, printed: int) -> int:
    groups = match.pack.abilities.groups
    if "power_range" not in groups and "max_power_range" not in groups:
        return printed
    facts = Facts(that_card=source)
    bounds = numbers(in_force(match, player, "max_power_range", facts), "max_power_range")
    return min([printed + total(match, player, "power_range", facts), *bounds])


def boosts_of(match: Match, player: Player, facts: Facts = NO_FACTS) -> list[str]:
    return _for_battle(match, player, match.pack.abilities.boosts, facts)


def boost_choices(match: Match, player: Player, facts: Facts) -> list[Choice]:
    boosts = boosts_of(match, player, facts)
    return [some_of("boosts", boosts, 0)] if boosts else []


def bad_source(match: Match, player: Player, source: str, facts: Facts) -> Iterator[Refusal]:
    """CK-5.4: why a source cannot lend an attack its range."""
    yield from unusable(player, source, "CK-5.4")
    if source in match.pack.abilities.strikes:
        yield from _battle_hindrances(match, player, source, facts)
    elif source in match.pack.sources:
        yield refusals.cannot_strike("CK-5.4", card=source)


def bad_boosts(
    match: Match, player: Player, boosts: Sequence[str], facts: Facts
) -> Iterator[Refusal]:
    """CK-5.2, CK-5.3: any spells and charged items that boost, an item once a battle."""
    for boost in dict.fromkeys(boosts):
        yield from unusable(player, boost, "CK-5.2")
        if boost in match.pack.abilities.boosts:
            yield from _battle_hindrances(match, player, boost, facts)
        elif boost in match.pack.sources:
            yield refusals.cannot_boost("CK-5.2", card=boost)
    for boost, repeated in each_once(boosts):
        if repeated:
            yield refusals.named_twice("CK-5.3", card=boost)


def spend(match: Match, player: Player, source: str, charge: bool = True) -> None:
    """CK-4.4, CK-4.9: a use spends a charge, and a spell is discarded when cast."""
    kind: Literal["hero", "spell"] | None = "hero" if source == player.hero else None
    if source in player.spells:
        give_up(match, player, [source], "cast")
        match.state.discards.append(source)
        kind = "spell"
    item = item_of(player, source)
    if item and item.charges and charge:
        item.charges -= 1
    match.events.append(PowerUsed(player.seat, source, item.charges if item else None, kind))
    notify(match, "used", player, that_card=source)


def spend_in_battle(match: Match, player: Player, sources: Iterable[str]) -> None:
    for source in sorted(sources):
        spend(match, player, source)
        for ability in _in_battle(match, source) if match.pack.abilities.scripted else ():
            if ability.once:
                match.state.used.append(use_of(ability, player))
            change_counters(match, source, -_counter_cost(ability))
            if ability.cost and ability.cost.cards and source in cards_of(player):
                discard(match, player, [source], "cost")


def castings(
    match: Match, player: Player, sources: Iterable[str], target: int | None
) -> list[Pending]:
    """CK-9.3: a step for each spell among the sources, at which abilities may interrupt it."""
    if not is_watched(match, "casting"):
        return []
    spells = [card for card in sorted(sources) if isinstance(match.pack.sources.get(card), Spell)]
    return [
        Pending(rule="casting", seat=player.seat, that_card=card, opponent=target)
        for card in spells
    ]


def casting(match: Match, step: Pending) -> None:
    """A cancelled spell stays spent, and what was to follow from it does not."""
    if not step.cancelled:
        return
    pending, spell = match.state.pending, step.that_card
    waiting = next((entry for entry in pending if entry.rule != "casting"), None)
    if waiting and (battle := waiting.battle):
        battle.boosts = [card for card in battle.boosts if card != spell]
        battle.defence_boosts = [card for card in battle.defence_boosts if card != spell]
        if battle.source == spell:
            battle.source, waiting.cancelled = None, True  # `attack` looks at the range again
    elif waiting and (waiting.rule, waiting.card) == ("power", spell):
        waiting.cancelled = True
