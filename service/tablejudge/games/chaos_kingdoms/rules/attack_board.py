"""Sections 7 and 8: attacking Jabberwockies and cities."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import AttackCity, AttackJabberwocky
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.constants import (
    HELD_CITY_ATTACK,
    MOST_CITIES,
    NEUTRAL_CITY_ATTACK,
    PIECES,
)
from tablejudge.games.chaos_kingdoms.events.battles import Combatant
from tablejudge.games.chaos_kingdoms.events.cities import CityCaptured
from tablejudge.games.chaos_kingdoms.rules.attacks import AttackRule, Target
from tablejudge.games.chaos_kingdoms.rules.battle import attacker_wins, lone_side, player_side
from tablejudge.games.chaos_kingdoms.rules.conditions import no_such_city
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.holdings import receive
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cities_of,
    claim_on,
    hex_of,
    jabberwocky_attack,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.state import Claim, Holding, Player


class AttackCityRule(AttackRule[AttackCity, str]):
    """CK-8.6: attack 5, or 10 when held. Losing costs a life, and winning captures it."""

    action = AttackCity
    phases = ("action",)
    key = "city"
    range_rule = "CK-8.6"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[str]:
        nearest_first = match.pack.cities_from[hex_of(player)]
        return [city for _, city in takewhile(lambda entry: entry[0] <= reach, nearest_first)]

    def target(self, match: Match, player: Player, key: str) -> Target | Refusal:
        if key not in match.pack.cities:
            return no_such_city(match, key, "CK-8.6")
        city, claim = match.pack.cities[key], claim_on(match.state, key)
        who = Combatant("city", city.name, claim.owner if claim else None, city=key)
        return Target(who, city.at, HELD_CITY_ATTACK if claim else NEUTRAL_CITY_ATTACK)

    def protections(self, match: Match, player: Player, key: str) -> Iterator[Refusal]:
        claim = claim_on(match.state, key)
        if claim and claim.owner == player.seat:
            yield refusals.own_city("CK-8.12", city=key)
        if claim and claim.shrine:
            yield refusals.shrine_protects("CK-8.10", city=key)
        if len(cities_of(match.state, player)) >= MOST_CITIES:
            yield refusals.city_limit("CK-8.7", cities=MOST_CITIES)

    def resolve(self, match: Match, player: Player, action: AttackCity, target: Target) -> None:
        state, city = match.state, action.city
        owner = owner_of(state, city)
        defending = lone_side(target.who, target.defence)
        if attacker_wins(match, player_side(match, player, action.boosts), defending):
            others = [claim for claim in state.cities if claim.id != city]
            state.cities = sorted([*others, Claim(city, player.seat)], key=lambda claim: claim.id)
            match.events.append(CityCaptured(player.seat, city, owner))
        else:
            lose_lives(match, player)  # CK-6.3: a city's owner is no killer


class AttackJabberwockyRule(AttackRule[AttackJabberwocky, int]):
    """CK-7.1: beating one takes it off the board and wins its piece. Losing costs a life."""

    action = AttackJabberwocky
    phases = ("action",)
    key = "jabberwocky"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[int]:
        at = hex_of(player)
        return [j.jabberwocky for j in match.state.jabberwockies if distance(at, j.at) <= reach]

    def target(self, match: Match, player: Player, key: int) -> Target | Refusal:
        for lair in match.state.jabberwockies:
            if lair.jabberwocky == key:
                who = Combatant("jabberwocky", f"Jabberwocky {key}", jabberwocky=key)
                return Target(who, lair.at, jabberwocky_attack(match.state, key))
        return refusals.no_such_jabberwocky("CK-7.1", jabberwocky=key)

    def resolve(
        self, match: Match, player: Player, action: AttackJabberwocky, target: Target
    ) -> None:
        state, number = match.state, action.jabberwocky
        attacking = player_side(match, player, action.boosts)
        if attacker_wins(match, attacking, lone_side(target.who, target.defence)):
            state.jabberwockies = [j for j in state.jabberwockies if j.jabberwocky != number]
            receive(match, player, Holding(pieces=[PIECES[number - 1]]), "jabberwocky")
        else:
            lose_lives(match, player)
