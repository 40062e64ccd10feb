"""CK-9.1: which abilities touch a player now, and what their modifiers come to."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Applied, Facts, Memory
from tablejudge.games.chaos_kingdoms.language.index import ByCard, Group
from tablejudge.games.chaos_kingdoms.language.shapes import Ability, Places, Players
from tablejudge.games.chaos_kingdoms.language.vocabulary import FORBIDDEN
from tablejudge.games.chaos_kingdoms.rules.position import Match, clockwise, sources_of
from tablejudge.games.chaos_kingdoms.rules.scope import Scope
from tablejudge.games.chaos_kingdoms.state import Player

NO_FACTS = Facts()
ON_ITS_HEX = Players(within=0, of=Places(is_=["this"]))
Active = tuple[Ability, Scope]


def touching(match: Match, group: Group, player: Player, facts: Facts) -> list[Active]:
    """CK-9.5: the group's abilities that concern a player, in order, whatever their `if` says."""
    state, found = match.state, []
    if facts.against == "enemy" and facts.that_card not in match.pack.sources:
        for ability in group.own.get(facts.that_card or "", ()):
            found.append((ability, Scope(match, ability.card, player, facts, player)))
    if group.watching:
        for holder in clockwise(state, state.turn):
            if holder is player and group.own:
                found += _held(match, group, group.own, player, facts, player)
            found += _held(match, group, group.watching, holder, facts, player)
    elif group.own:
        found += _held(match, group, group.own, player, facts, player)
    if group.granted:
        for applied in state.applied:
            found += _applied(match, group, applied, facts, player)
    if group.on_board:
        for placed in state.placed:
            for ability in group.on_board.get(placed.card, ()):
                scope = Scope(
                    match, placed.card, player, replace(facts, owner=placed.owner), player
                )
                if _names(scope, ability.who or ON_ITS_HEX, player):
                    found.append((ability, scope))
    if state.activated and group.activated and state.turn == player.seat:
        found += _listed(match, group.activated, state.activated, facts, player)
    if facts.boosts:
        found += _listed(match, group.boosts, facts.boosts, facts, player)
    return found


def _listed(
    match: Match, table: ByCard, cards: Sequence[str], facts: Facts, player: Player
) -> list[Active]:
    found = []
    for card in cards:
        for ability in table.get(card, ()):
            found.append((ability, Scope(match, card, player, facts, player)))
    return found


def _held(
    match: Match, group: Group, table: ByCard, holder: Player, facts: Facts, player: Player
) -> list[Active]:
    # Plain loops, since this runs several times for each view and seldom finds anything.
    cards: list[Any] = []
    spares = []
    if holder.hero in table:
        cards.append(holder.hero)
    if holder.faction in table:
        cards.append(holder.faction)
    for card in holder.followers:
        if card in table and card in match.pack.sources:  # CK-9.12
            cards.append(card)
    for item in holder.items:
        if item.card in table:
            cards.append(item.card)
            if item.spare:
                spares.append(item.card)
    for card in holder.spells:
        if card in table:
            cards.append(card)
    found: list[Active] = []
    if not cards or not holder.lives:
        return found
    own_facts = facts if holder is player else NO_FACTS
    off = disabled(match, holder, own_facts) if group.can_be_disabled else ()
    for card in cards:
        for ability in table[card] if card not in off else ():
            if card in spares and not ability.always:  # CK-4.6
                continue
            scope = Scope(match, ability.card, holder, facts, holder)
            if ability.who is None or _names(scope, ability.who, player):
                scope.they = player
                found.append((ability, scope))
    return found


def _applied(
    match: Match, group: Group, applied: Applied, facts: Facts, player: Player
) -> list[Active]:
    if applied.waiting or (applied.card, applied.ability) not in group.granted:
        return []
    ability = match.pack.abilities.by_card[applied.card][applied.ability]
    if ability.who is None and applied.seat != player.seat:
        return []
    remembered = {name: getattr(applied, name) for name in Memory.__struct_fields__}
    holder = match.state.players[applied.seat]
    scope = Scope(match, applied.card, holder, replace(facts, **remembered), holder)
    if ability.who and not _names(scope, ability.who, player):
        return []
    scope.they = player
    return [(ability, scope)]


def _names(scope: Scope, who: Players, player: Player) -> bool:
    return any(named is player for named in scope.players(who))


def in_force(match: Match, player: Player, key: str, facts: Facts = NO_FACTS) -> Sequence[Active]:
    """The modifiers of one key that touch the player, and whose condition holds."""
    abilities = match.pack.abilities
    if not (abilities.scripted or match.state.activated or facts.boosts):
        return ()
    group = abilities.groups.get(key)
    if group is None or not player.at:
        return ()
    found = touching(match, group, player, facts)
    if not found:
        return found
    if "immune" in abilities.groups and key not in ("immune", "disable"):
        found = [pair for pair in found if not is_immune(match, player, pair[1])]
    return [pair for pair in found if not pair[0].if_ or pair[1].holds(pair[0].if_)]


def total(match: Match, player: Player, name: str, facts: Facts = NO_FACTS) -> int:
    """What is added to one number of the rules."""
    if name not in match.pack.abilities.groups:
        return 0
    return sum(numbers(in_force(match, player, name, facts), name))


def numbers(found: Sequence[Active], name: str) -> list[int]:
    values = []
    for ability, scope in found:
        if name in ability.modifiers:
            values.append(scope.number(ability.modifiers[name]))
    return values


def allows(match: Match, player: Player, what: str, facts: Facts = NO_FACTS) -> bool:
    return bool(in_force(match, player, f"allow {what}", facts))


def forbidder(match: Match, player: Player, what: str, facts: Facts = NO_FACTS) -> str | None:
    """The card that forbids it, if one does."""
    if what not in match.pack.abilities.forbidden:
        return None
    found = in_force(match, player, f"forbid {what}", facts)
    return found[0][0].card if found else None


def forbidden(
    match: Match, player: Player, what: str, facts: Facts = NO_FACTS
) -> Sequence[Refusal]:
    card = what in match.pack.abilities.forbidden and forbidder(match, player, what, facts)
    return (
        [refusals.forbidden("CK-9.1", card=card, seat=player.seat, what=FORBIDDEN[what])]
        if card
        else ()
    )


def free_to(match: Match, player: Player, what: str, cards: list[str]) -> list[str]:
    """Those of the player's cards that no ability forbids it for."""
    if what not in match.pack.abilities.forbidden:
        return cards
    return [card for card in cards if not forbidder(match, player, what, Facts(that_card=card))]


def bound_cards(match: Match, player: Player, what: str, cards: Sequence[str]) -> Iterator[Refusal]:
    if what in match.pack.abilities.forbidden:
        for card in dict.fromkeys(cards):
            if card in match.pack.kinds:
                yield from forbidden(match, player, what, Facts(that_card=card))


def disabled(match: Match, player: Player, facts: Facts = NO_FACTS) -> Collection[str]:
    """The player's cards that do nothing now. An ability that disables is never disabled."""
    found = in_force(match, player, "disable", facts)
    if not found:
        return ()
    return {
        card
        for card in sources_of(player)
        if any(scope.is_kind(card, ability.disable) for ability, scope in found)
    }


def immunity(match: Match, player: Player, card: str) -> str | None:
    """The card that makes the effects of `card` pass the player by, if one does."""
    if "immune" not in match.pack.abilities.groups:
        return None
    for ability, scope in in_force(match, player, "immune", Facts(source=card)):
        if ability.card != card and scope.is_kind(card, ability.immune):
            return ability.card
    return None


def is_immune(match: Match, player: Player, scope: Scope) -> bool:
    """CK-9.1: nobody is immune to what they hold or cast themselves."""
    if "immune" not in match.pack.abilities.groups:
        return False
    owner = scope.you.seat if scope.facts.owner is None else scope.facts.owner
    own = owner == player.seat and scope.card in match.pack.sources
    return not own and immunity(match, player, scope.card) is not None
