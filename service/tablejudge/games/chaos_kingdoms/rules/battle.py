"""Section 5: the totals of a battle, its odds and its dice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tablejudge.engine.chance import SIDES
from tablejudge.engine.offers import Odds
from tablejudge.games.chaos_kingdoms.constants import CITY_BONUS, OWN_CITY_BONUS
from tablejudge.games.chaos_kingdoms.events.battles import Battle, Combatant, Dice, Part
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    attack_of,
    cities_of,
    hex_of,
    lasting_sources,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.state import Player

# The attacker's die less the defender's, for each of the 36 rolls.
MARGINS = [own - other for own in range(SIDES) for other in range(SIDES)]


class Side(NamedTuple):
    who: Combatant
    parts: list[Part]


@lru_cache(maxsize=1024)
def odds_of(attack: int, defence: int) -> Odds:
    """CK-5.1: ties are rolled again, so the odds are among the rolls that do not tie."""
    wins = sum(attack + margin > defence for margin in MARGINS)
    return Odds(attack, defence, wins, len(MARGINS) - MARGINS.count(defence - attack))


def boosted_attack(match: Match, player: Player, boosts: Sequence[str]) -> int:
    return attack_of(match, player) + sum(part.value for part in _boosts(match, boosts))


def _boosts(match: Match, boosts: Sequence[str]) -> list[Part]:
    return [Part("boost", match.pack.sources[card].boost or 0, card) for card in sorted(boosts)]


def city_bonus(match: Match, player: Player) -> Part:
    """CK-5.6: a player attacked inside a city has +5, or +10 instead in their own."""
    city = match.pack.city_at.get(hex_of(player))
    if city is None:
        return Part("city_bonus", 0)
    own = owner_of(match.state, city.id) == player.seat
    return Part("city_bonus", OWN_CITY_BONUS if own else CITY_BONUS, city.id)


def combatant(match: Match, player: Player) -> Combatant:
    return Combatant("player", match.pack.names[player.hero or ""], player.seat)


def player_side(match: Match, player: Player, boosts: Sequence[str], *extra: Part) -> Side:
    """A player's attack (CK-4.3) and boosts (CK-5.2), term by term."""
    kinds: list[Literal["hero", "faction", "follower", "item"]] = ["hero", "faction"]
    kinds += ["follower"] * len(player.followers)
    parts = [
        Part(kinds[index] if index < len(kinds) else "item", source.attack, source.id)
        for index, source in enumerate(lasting_sources(match, player))
    ]
    parts += [Part("cities", len(cities_of(match.state, player))), Part("gold", player.gold_attack)]
    parts += [*_boosts(match, boosts), *extra]
    return Side(combatant(match, player), [part for part in parts if part.value])


def lone_side(who: Combatant, strength: int) -> Side:
    """An enemy, a follower, a city or a Jabberwocky, which fights with no help."""
    return Side(who, [Part("strength", strength)])


def attacker_wins(match: Match, attacker: Side, defender: Side) -> bool:
    """CK-5.1: each side adds a die, the attacker's first; a tie is rolled again."""
    attack, defence = (sum(part.value for part in side.parts) for side in (attacker, defender))
    rolls: list[Dice] = []

    def die(side: str, who: Combatant) -> int:
        seat = who.seat if who.kind == "player" else None
        about = {"attempt": len(rolls) + 1, "attack": attack, "defence": defence}
        return match.chance.die("battle", seat=seat, side=side, **about)

    while not rolls or attack + rolls[-1].attacker == defence + rolls[-1].defender:
        rolls.append(Dice(die("attacker", attacker.who), die("defender", defender.who)))
    last = rolls[-1]
    won = attack + last.attacker > defence + last.defender
    winner: Literal["attacker", "defender"] = "attacker" if won else "defender"
    totals = attack, defence, attacker.parts, defender.parts
    match.events.append(Battle(attacker.who, defender.who, *totals, rolls, winner))
    return won
