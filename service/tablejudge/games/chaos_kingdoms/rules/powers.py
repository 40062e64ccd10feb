"""Which sources a player can use, and what using one costs."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from tablejudge.engine.offers import Choice, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.events.cards import PowerUsed
from tablejudge.games.chaos_kingdoms.rules.conditions import each_once
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.state import Player

LACKS_POWER = {
    "boost": refusals.cannot_boost,
    "strike": refusals.cannot_strike,
    "destroy": refusals.cannot_destroy,
    "steal": refusals.cannot_steal,
}


def usable_sources(match: Match, player: Player) -> list[Source]:
    """CK-4.4, CK-4.6: all that a player has, but for spares and items without a charge left."""
    items = [item.card for item in player.items if not item.spare and item.charges != 0]
    ids = [player.hero or "", player.faction or "", *player.followers, *items, *player.spells]
    sources = match.pack.sources
    return [sources[source] for source in ids]


def unusable(player: Player, source: str, rule: str) -> Iterator[Refusal]:
    """Why `source` is not among the player's usable sources."""
    item = next((item for item in player.items if item.card == source), None)
    if item is None:
        if source not in (player.hero, player.faction, *player.followers, *player.spells):
            yield refusals.not_held(rule, card=source)
        return
    if item.spare:
        yield refusals.spare_item("CK-4.6", card=source)
    if item.charges == 0:
        yield refusals.no_charges("CK-4.4", card=source)


def cannot_use(
    match: Match, player: Player, source: str, power: str, rule: str
) -> Iterator[Refusal]:
    """The source must be usable, and have the power."""
    yield from unusable(player, source, rule)
    if source in match.pack.sources and not getattr(match.pack.sources[source], power):
        yield LACKS_POWER[power](rule, card=source)


def boosts_of(match: Match, player: Player) -> list[str]:
    return [source.id for source in usable_sources(match, player) if source.boost]


def boost_choices(match: Match, player: Player) -> list[Choice]:
    boosts = boosts_of(match, player)
    return [some_of("boosts", boosts, 0)] if boosts else []


def bad_boosts(match: Match, player: Player, boosts: Sequence[str]) -> Iterator[Refusal]:
    """CK-5.2, CK-5.3: any spells and charged items that boost, an item once a battle."""
    for boost in dict.fromkeys(boosts):
        yield from cannot_use(match, player, boost, "boost", "CK-5.2")
    for boost, repeated in each_once(boosts):
        if repeated:
            yield refusals.named_twice("CK-5.3", card=boost)


def spend(match: Match, player: Player, sources: Collection[str]) -> None:
    """CK-4.4, CK-4.9: a use spends a charge, and a spell is discarded when cast."""
    for source in sorted(sources):
        charges = None
        kind: Literal["hero", "spell"] | None = "hero" if source == player.hero else None
        if source in player.spells:
            player.spells.remove(source)
            match.state.discards.append(source)
            kind = "spell"
        for item in player.items:
            if item.card == source and item.charges:
                charges = item.charges = item.charges - 1
        match.events.append(PowerUsed(player.seat, source, charges, kind))
