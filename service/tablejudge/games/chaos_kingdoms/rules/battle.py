"""Section 5: the two sides of a battle, term by term, and its odds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablejudge.engine.chance import SIDES
from tablejudge.engine.offers import Odds
from tablejudge.games.chaos_kingdoms.ability_state import Facts, OpenBattle
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import (
    CITY_BONUS,
    HELD_CITY_ATTACK,
    MOST_EXTRA_DICE,
    NEUTRAL_CITY_ATTACK,
    OWN_CITY_BONUS,
)
from tablejudge.games.chaos_kingdoms.events.battles import Combatant, Part
from tablejudge.games.chaos_kingdoms.language.shapes import Ability
from tablejudge.games.chaos_kingdoms.rules.modifiers import Active, disabled, in_force, numbers
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cities_of,
    claim_on,
    hex_of,
    holder_of,
    jabberwocky_attack,
    lasting_sources,
    living,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.rules.powers import spend_in_battle, used_up
from tablejudge.games.chaos_kingdoms.rules.standing import cities_give_no_attack, gives_no_attack
from tablejudge.games.chaos_kingdoms.rules.triggers import is_watched, triggered
from tablejudge.games.chaos_kingdoms.state import Player


class Side(Struct):
    who: Combatant
    parts: list[Part]
    extra_dice: int = 0  # it keeps the best; or the worst, if this is below 0
    wins_ties: int = 0  # 1 if it does, and -1 if it loses them
    lowest_wins: bool = False  # in the whole battle
    total: int = 0  # of its parts, once `sides` has them all


def combatant(match: Match, player: Player) -> Combatant:
    return Combatant("player", match.pack.names[player.hero or ""], player.seat)


def foe_of(match: Match, battle: OpenBattle) -> Combatant:
    state, card = match.state, battle.card or ""
    if battle.defender is not None:
        return combatant(match, state.players[battle.defender])
    if battle.city:
        name = match.pack.cities[battle.city].name
        return Combatant("city", name, owner_of(state, battle.city), city=battle.city)
    if number := battle.jabberwocky:
        return Combatant("jabberwocky", f"Jabberwocky {number}", jabberwocky=number)
    owner = holder_of(state, card) if battle.against == "follower" else None
    return Combatant(battle.against, match.pack.names[card], owner.seat if owner else None, card)


def hex_of_foe(match: Match, battle: OpenBattle) -> Hex | None:
    """Where the defender is, or None if it is there to be fought no longer."""
    state = match.state
    if battle.defender is not None:
        return state.players[battle.defender].at
    if battle.city:
        return match.pack.cities[battle.city].at
    if battle.jabberwocky:
        return next(
            (j.at for j in state.jabberwockies if j.jabberwocky == battle.jabberwocky), None
        )
    if battle.against == "follower":
        owner = holder_of(state, battle.card or "")
        return owner.at if owner and owner.seat != battle.attacker else None
    return state.players[battle.attacker].at


def _strength(match: Match, battle: OpenBattle) -> int:
    """CK-5.11, CK-7.2, CK-8.6: what a foe who is no player fights with."""
    if battle.city:
        return HELD_CITY_ATTACK if claim_on(match.state, battle.city) else NEUTRAL_CITY_ATTACK
    if battle.jabberwocky:
        return jabberwocky_attack(match.state, battle.jabberwocky)
    if battle.strength is not None:
        return battle.strength
    return int(getattr(match.pack.cards.get(battle.card or ""), "strength", 0))


def facts_of(match: Match, battle: OpenBattle, attacking: bool = True) -> Facts:
    """The battle as the attacker sees it; or the defender, or the owner of what is attacked."""
    if not match.pack.abilities.scripted:  # only boosts and an enemy's own effects ask
        boosts = battle.boosts if attacking else battle.defence_boosts
        return Facts(against=battle.against, that_card=battle.card, boosts=boosts)
    other = battle.defender
    if battle.against in ("city", "follower"):
        other = foe_of(match, battle).seat
    return Facts(
        that_player=battle.attacker if attacking else other,
        opponent=other if attacking else battle.attacker,
        against=battle.against if attacking else "player",
        attacking=attacking,
        that_card=battle.card,
        that_hex=hex_of_foe(match, battle),
        foe_attack=None if battle.against == "player" else _strength(match, battle),
        cause="battle",
        boosts=battle.boosts if attacking else battle.defence_boosts,
    )


def sides(match: Match, battle: OpenBattle) -> tuple[Side, Side]:
    """The attacker and the defender, with every term of their totals."""
    state = match.state
    attacker, on_defender = _player_side(
        match, state.players[battle.attacker], facts_of(match, battle)
    )
    if battle.defender is not None:
        player = state.players[battle.defender]
        defender, on_attacker = _player_side(match, player, facts_of(match, battle, False), True)
        attacker.parts.extend(on_attacker)
    else:
        defender = _lone_side(match, battle)
    defender.parts.extend(on_defender)
    if attacker.lowest_wins or defender.lowest_wins:
        for side in (attacker, defender):  # the best die is then the lowest
            side.lowest_wins, side.extra_dice = True, -side.extra_dice
    for side, bonus in ((attacker, battle.attack_bonus), (defender, battle.defence_bonus)):
        if bonus:  # CK-10.2
            side.parts.append(Part("bonus", bonus))
        for part in side.parts:
            side.total += part.value
    return attacker, defender


def _lone_side(match: Match, battle: OpenBattle) -> Side:
    """An enemy, a follower, a city or a Jabberwocky, which only its owner's abilities help."""
    who = foe_of(match, battle)
    parts = [Part("strength", _strength(match, battle))]
    if match.pack.abilities.scripted and (owner := living(match.state, who.seat)):
        name = "city_defence" if battle.city else "strength"
        parts += _parts(in_force(match, owner, name, facts_of(match, battle, False)), name)
    return Side(who, parts)


def _parts(found: Sequence[Active], name: str) -> list[Part]:
    values = ((scope.number(a.modifiers.get(name, 0)), a.card) for a, scope in found)
    return [Part("ability", value, card) for value, card in values if value]


def _player_side(
    match: Match, player: Player, facts: Facts, defending: bool = False
) -> tuple[Side, list[Part]]:
    """A player's attack (CK-4.3) and boosts (CK-5.2), and what their cards add to the foe's."""
    fixed, found = match.pack.abilities.fixed, in_force(match, player, "totals", facts)
    off = disabled(match, player, facts)
    parts = []
    for card in lasting_sources(player):
        if (attack := fixed[card].attack) and card not in off:
            parts.append(Part(_kind_of_source(player, card), attack, card))
    if cities := cities_of(match.state, player):
        parts.append(Part("cities", len(cities)))
    if player.gold_attack:
        parts.append(Part("gold", player.gold_attack))
    if found:
        parts += _modifier_parts(player, found)
        parts = [part for part in parts if part.value and not _is_silenced(part, found)]
    if defending and (bonus := _city_bonus(match, player)):
        parts += [bonus, *_parts(found, "city_bonus")]
    who = combatant(match, player)
    if not found:
        return Side(who, parts), []
    extra_dice = max(-MOST_EXTRA_DICE, min(sum(numbers(found, "battle_dice")), MOST_EXTRA_DICE))
    wins_ties = any("win_ties" in a.allow for a, _ in found) - any(a.lose_ties for a, _ in found)
    lowest_wins = any(ability.lowest_wins for ability, _ in found)
    return Side(who, parts, extra_dice, wins_ties, lowest_wins), _parts(found, "foe_attack")


def _modifier_parts(player: Player, found: Sequence[Active]) -> Iterator[Part]:
    for ability, scope in found:
        value = scope.number(ability.modifiers.get("attack", 0))
        yield Part(_kind_of(player, ability), value, ability.card)
        if value and ability.use:
            for other, others_scope in found:
                if "boost" in other.modifiers:
                    yield Part("ability", others_scope.number(other.modifiers["boost"]), other.card)


def _kind_of(player: Player, ability: Ability) -> Any:
    if ability.use:
        return "boost"
    if ability.granted or ability.card not in lasting_sources(player):
        return "ability"
    return _kind_of_source(player, ability.card)


def _kind_of_source(player: Player, card: str) -> Any:
    if card == player.hero:
        return "hero"
    if card == player.faction:
        return "faction"
    return "follower" if card in player.followers else "item"


def _is_silenced(part: Part, found: Sequence[Active]) -> bool:
    if part.kind == "cities":
        return cities_give_no_attack(found)
    return part.source is not None and gives_no_attack(part.source, found)


def _city_bonus(match: Match, player: Player) -> Part | None:
    """CK-5.6: a player attacked inside a city has +5, or +10 instead in their own."""
    city = match.pack.city_at.get(hex_of(player))
    if city is None:
        return None
    own = owner_of(match.state, city.id) == player.seat
    return Part("city_bonus", OWN_CITY_BONUS if own else CITY_BONUS, city.id)


def _ways(extra_dice: int) -> dict[int, int]:
    """In how many rolls each face is the one that is kept."""
    dice, faces = abs(extra_dice) + 1, range(1, SIDES + 1)
    rank = {face: face if extra_dice >= 0 else SIDES + 1 - face for face in faces}
    return {face: rank[face] ** dice - (rank[face] - 1) ** dice for face in faces}


def lead_of(attack: int, defence: int, ties: int, lowest_wins: bool) -> int:
    """CK-5.1, CK-9.11: with the dice added, above 0 if the attacker wins, and 0 for a tie."""
    return (defence - attack if lowest_wins else attack - defence) or ties


@lru_cache(maxsize=1024)
def odds_of(
    attack: int,
    defence: int,
    dice: tuple[int, int] = (0, 0),
    ties: int = 0,
    lowest_wins: bool = False,
) -> Odds:
    """CK-5.1: ties are rolled again, so the odds are among the rolls that do not tie.

    `dice` are each side's extra ones. The attacker wins ties if `ties` is above 0, and loses below.
    """
    leads = [
        (lead_of(attack + own, defence + other, ties, lowest_wins), ways * other_ways)
        for own, ways in _ways(dice[0]).items()
        for other, other_ways in _ways(dice[1]).items()
    ]
    wins = sum(ways for lead, ways in leads if lead > 0)
    return Odds(attack, defence, wins, sum(ways for lead, ways in leads if lead))


def after_spending(match: Match, seat: int | None, sources: Sequence[str]) -> Match:
    """The position that the totals are worked out in: a modifier may count what is spent."""
    if seat is None or not (sources and match.pack.abilities.scripted):
        return match
    later = match.copy()
    spend_in_battle(later, later.state.players[seat], sources)
    return later


def odds_of_battle(
    match: Match,
    battle: OpenBattle,
    spender: int | None = None,
    spent: Sequence[str] = (),
    later: Match | None = None,
) -> Odds:
    """The odds once the seat `spender` has `spent` these sources, which leads to `later`."""
    scripted, before = match.pack.abilities.scripted, match
    match = later or after_spending(match, spender, spent)
    attacker, defender = sides(match, battle)
    dice, ties = (attacker.extra_dice, defender.extra_dice), attacker.wins_ties - defender.wins_ties
    odds = odds_of(attacker.total, defender.total, dice, ties, attacker.lowest_wins)
    if not scripted:
        return odds
    set_off = [entry.card or "" for entry in match.state.pending[len(before.state.pending) :]]
    excludes = {*set_off, *_interrupters(before, battle, spender, spent)}
    return replace(odds, excludes=tuple(sorted(excludes))) if excludes else odds


def _interrupters(
    match: Match, battle: OpenBattle, spender: int | None, spent: Sequence[str]
) -> Iterator[str]:
    """CK-9.9: the cards whose triggers come between now and the result."""
    players, by_card = match.state.players, match.pack.abilities.by_card
    for seat, attacking in ((battle.attacker, True), (battle.defender, False)):
        if seat is None:
            continue
        casts = seat == spender and any(card in players[seat].spells for card in spent)
        for moment in ("battle", "rolled", "casting") if casts else ("battle", "rolled"):
            if not is_watched(match, moment):
                continue
            for entry in triggered(
                match, moment, players[seat], facts_of(match, battle, attacking)
            ):
                ability = by_card[entry.card or ""][entry.ability]
                causes = ability.if_.cause if ability.if_ else []
                elsewhere = causes and not {"battle", "foe"}.intersection(causes)
                if not elsewhere and not any(used_up(match, players[entry.seat], ability)):
                    yield ability.card
