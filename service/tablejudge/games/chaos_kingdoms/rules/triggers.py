"""CK-9.3, CK-9.5: how what happens sets abilities off, and ends those that last for a time."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from tablejudge.games.chaos_kingdoms.ability_state import (
    MOST_PENDING,
    Applied,
    Facts,
    Happening,
    Pending,
)
from tablejudge.games.chaos_kingdoms.constants import LONGEST_CHAIN
from tablejudge.games.chaos_kingdoms.events.abilities import EffectEnded
from tablejudge.games.chaos_kingdoms.language.shapes import MOST, Ability
from tablejudge.games.chaos_kingdoms.language.vocabulary import ABOUT_THIS_CARD
from tablejudge.games.chaos_kingdoms.rules.modifiers import touching
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.state import Player

_values_of = attrgetter(*Facts.__struct_fields__)


def first(match: Match, *entries: Pending) -> None:
    """Have these done next, in this order."""
    match.state.pending[0:0] = entries


def is_watched(match: Match, moment: str) -> bool:
    return moment in match.pack.abilities.when


def triggered(match: Match, moment: str, player: Player, facts: Facts) -> list[Pending]:
    """An entry for each ability that watches this moment of this player."""
    group, state = match.pack.abilities.when.get(moment), match.state
    if group is None or state.chain > LONGEST_CHAIN:
        return []
    if moment in ABOUT_THIS_CARD:
        if not (own := group.own.get(facts.that_card or "")):
            return []
        facts = replace(facts, that_player=player.seat)
        entries = [entry_for(ability, player, facts) for ability in own]
    else:
        if not (found := touching(match, group, player, replace(facts, that_player=player.seat))):
            return []
        entries = [entry_for(ability, scope.you, scope.facts) for ability, scope in found]
    return entries[: max(MOST_PENDING - len(state.pending), 0)]


def entry_for(ability: Ability, holder: Player, facts: Facts) -> Pending:
    known = dict(zip(Facts.__struct_fields__, _values_of(facts), strict=True))
    return Pending(seat=holder.seat, card=ability.card, ability=ability.number, **known)


def notify(match: Match, moment: str, player: Player, **facts: Any) -> None:
    """Something has befallen a player. Its triggers wait until what is under way has finished."""
    abilities, state = match.pack.abilities, match.state
    if not abilities.scripted:
        return
    if moment in abilities.when:
        state.pending += triggered(match, moment, player, Facts(**facts))
    if abilities.remembered or state.applied:
        passes(match, moment, player)


def passes(match: Match, moment: str, player: Player) -> None:
    """Note a moment for the cards that ask about it, and end what lasted until it."""
    remember(match, moment, player)
    if match.state.applied and moment != "turn_end":  # that one ends after its triggers
        expire(match, lambda applied: (applied.until, applied.seat) == (moment, player.seat))


def remember(match: Match, what: str, player: Player, amount: int = 0) -> None:
    if what not in match.pack.abilities.remembered:
        return
    for happening in match.state.happened:
        if (happening.seat, happening.what) == (player.seat, what):
            happening.amount = min(happening.amount + amount, MOST)
            return
    match.state.happened.append(Happening(player.seat, what, amount))


def expire(match: Match, is_due: Callable[[Applied], bool]) -> None:
    """CK-9.6: count down the applied abilities whose moment has come."""
    for applied in match.state.applied.copy():
        if not applied.waiting and is_due(applied):
            applied.times -= 1
            if applied.times <= 0:
                end(match, applied)


def end(match: Match, applied: Applied) -> None:
    match.state.applied = [other for other in match.state.applied if other is not applied]
    match.events.append(EffectEnded(applied.seat, applied.card, applied.ability))


def refresh(match: Match, *periods: str) -> None:
    """The abilities that work once in such a period can be used again."""
    if used := match.state.used:
        by_card = match.pack.abilities.by_card
        match.state.used = [u for u in used if by_card[u.card][u.ability].once not in periods]
