"""Which sources a player can use, and what using one costs."""

from collections.abc import Collection, Sequence

from tablejudge.engine.offers import Choice, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wording import plural
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.events import PowerUsed
from tablejudge.games.chaos_kingdoms.rules.position import Match, loot_of, name
from tablejudge.games.chaos_kingdoms.rules.refusals import not_among
from tablejudge.games.chaos_kingdoms.state import Player


def usable_sources(match: Match, player: Player) -> list[Source]:
    """CK-4.4, CK-4.6: all that a player has, but for spares and items without a charge left."""
    items = [item.card for item in player.items if not item.spare and item.charges != 0]
    ids = [player.hero or "", player.faction or "", *player.followers, *items, *player.spells]
    sources = match.pack.sources
    return [sources[source] for source in ids]


def unusable(match: Match, player: Player, source: str, rule: str) -> Refusal | None:
    """Why `source` is not among the player's usable sources."""
    if any(usable.id == source for usable in usable_sources(match, player)):
        return None
    facts: dict[str, int | str] = {"card": source}
    item = next((item for item in player.items if item.card == source), None)
    if item is None:
        return Refusal("not_held", rule, f"You do not have {source!r}.", facts)
    if item.spare:
        detail = f"{match.pack.names[source]} is a spare, and a spare gives nothing."
        return Refusal("spare_item", "CK-4.6", detail, facts)
    return Refusal("no_charges", "CK-4.4", f"{match.pack.names[source]} has no charge left.", facts)


def lacks_power(match: Match, source: str, power: str, rule: str) -> Refusal:
    detail = f"{match.pack.names[source]} has no power to {power}."
    return Refusal("no_such_power", rule, detail, {"card": source})


def boosts_of(match: Match, player: Player) -> list[str]:
    return [source.id for source in usable_sources(match, player) if source.boost]


def boost_choices(match: Match, player: Player) -> list[Choice]:
    boosts = boosts_of(match, player)
    return [some_of("boosts", boosts, 0)] if boosts else []


def bad_boosts(match: Match, player: Player, boosts: Sequence[str]) -> Refusal | None:
    """CK-5.2, CK-5.3: any spells and charged items that boost, an item once a battle."""
    if not boosts:
        return None
    for boost in dict.fromkeys(boosts):
        if refusal := unusable(match, player, boost, "CK-5.2"):
            return refusal
        if not match.pack.sources[boost].boost:
            return lacks_power(match, boost, "boost a battle", "CK-5.2")
    return not_among(boosts, loot_of(player), "your boosts", "CK-5.3")


def spend(match: Match, player: Player, sources: Collection[str]) -> None:
    """CK-4.4, CK-4.9: a use spends a charge, and a spell is discarded when cast."""
    for source in sorted(sources):
        charges, did = None, "uses"
        if source in player.spells:
            player.spells.remove(source)
            match.state.discards.append(source)
            did = "casts"
        for item in player.items:
            if item.card == source and item.charges:
                charges = item.charges = item.charges - 1
        left = "" if charges is None else f", leaving {plural(charges, 'charge')}"
        what = "their own power" if source == player.hero else match.pack.names[source]
        text = f"{name(match, player)} {did} {what}{left}."
        match.events.append(PowerUsed(text, player.seat, source, charges))
