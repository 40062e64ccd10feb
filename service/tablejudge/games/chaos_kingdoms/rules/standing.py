"""A player's attack, range, flight and limits, with every modifier in force."""

from collections.abc import Iterable, Sequence

from tablejudge.games.chaos_kingdoms.ability_state import Facts
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, MOST_LIVES
from tablejudge.games.chaos_kingdoms.rules.modifiers import (
    NO_FACTS,
    Active,
    disabled,
    in_force,
    numbers,
    total,
    touching,
)
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Standing,
    cities_of,
    clockwise,
    fixed_item_limit,
    fixed_standing,
    lasting_sources,
)
from tablejudge.games.chaos_kingdoms.state import Player


def standing(match: Match, player: Player) -> Standing:
    if not (match.pack.abilities.scripted or match.state.activated):
        return fixed_standing(match, player)
    found, groups = in_force(match, player, "standing"), match.pack.abilities.groups
    if not found and "immune" not in groups:  # which empties `found`, but does not stop `disable`
        return fixed_standing(match, player)
    off = disabled(match, player)
    result = fixed_standing(match, player, off)
    if "reach" in groups:
        result.range = _ranged(result.range, found)
    for ability, scope in found:
        if "attack" in ability.modifiers and not gives_no_attack(ability.card, found):
            result.red_attack += scope.number(ability.modifiers["attack"])
        if "carry" in ability.modifiers:
            result.item_limit += scope.number(ability.modifiers["carry"])
        result.flies |= ability.flight
    if "no_attack_from" in groups and any(ability.no_attack_from for ability, _ in found):
        silent = [c for c in lasting_sources(player) if c not in off and gives_no_attack(c, found)]
        result.red_attack -= sum(match.pack.abilities.fixed[card].attack for card in silent)
        if cities_give_no_attack(found):
            result.red_attack -= len(cities_of(match.state, player))
    if result.flies and "forbid fly" in groups:
        result.flies = not any("fly" in ability.forbid for ability, _ in found)
    return result


def gives_no_attack(card: str, found: Iterable[Active]) -> bool:
    return any(
        ability.no_attack_from
        and ability.card != card
        and scope.is_kind(card, ability.no_attack_from)
        for ability, scope in found
    )


def cities_give_no_attack(found: Iterable[Active]) -> bool:
    return any("city" in ability.no_attack_from for ability, _ in found)


def _ranged(reach: int, found: Sequence[Active]) -> int:
    """CK-5.4: the longest range, then what adds to it, then what caps it."""
    reach = max([reach, *numbers(found, "range")]) + sum(numbers(found, "extra_range"))
    return max(min([reach, *numbers(found, "max_range")]), 0)


def range_of(match: Match, player: Player, facts: Facts = NO_FACTS, lent: int = ADJACENT) -> int:
    """How far a battle reaches, with the range that a source has `lent` if that is the longer."""
    groups = match.pack.abilities.groups
    if "reach" not in groups and "disable" not in groups:
        return max(fixed_standing(match, player).range, lent)
    own = fixed_standing(match, player, disabled(match, player, facts)).range
    return _ranged(max(own, lent), in_force(match, player, "reach", facts))


def range_depends_on_foe(match: Match, player: Player) -> bool:
    """Whether the player's range, or the sources that lend one, may differ by target."""
    group = match.pack.abilities.groups.get("reach by foe")
    return bool(group and touching(match, group, player, NO_FACTS))


def attack_of(match: Match, player: Player) -> int:
    """CK-4.3: attack is red plus gold."""
    return standing(match, player).red_attack + player.gold_attack


def flies(match: Match, player: Player) -> bool:
    abilities = match.pack.abilities
    if "disable" in abilities.groups or "forbid fly" in abilities.groups:
        return standing(match, player).flies
    if not abilities.fliers.isdisjoint(lasting_sources(player)):
        return True
    return bool(in_force(match, player, "flight"))


def max_lives(match: Match, player: Player) -> int:
    return max(
        1, min(match.state.options.max_lives + total(match, player, "max_lives"), MOST_LIVES)
    )


def excess_items(match: Match, player: Player) -> int:
    """CK-4.1, CK-4.2: the items beyond the limit and what carrying effects add."""
    varies = "carry" in match.pack.abilities.groups
    limit = standing(match, player).item_limit if varies else fixed_item_limit(match, player)
    return max(len(player.items) - max(limit, 0), 0)


def next_to_discard(match: Match) -> Player | None:
    """CK-4.5, CK-5.12: the first player over the item limit, clockwise from whose turn it is."""
    state = match.state
    safe = 0 if match.pack.abilities.lowers_limit else state.options.item_limit
    for player in state.players:
        if len(player.items) > safe and excess_items(match, player):
            in_order = clockwise(state, state.turn)
            return next((player for player in in_order if excess_items(match, player)), None)
    return None
