"""Sections 7 and 8: attacking Jabberwockies and cities."""

from collections.abc import Iterable
from itertools import takewhile

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms.actions import AttackCity, AttackJabberwocky
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.constants import (
    HELD_CITY_ATTACK,
    MOST_CITIES,
    NEUTRAL_CITY_ATTACK,
    PIECES,
)
from tablejudge.games.chaos_kingdoms.events import CityCaptured, Combatant
from tablejudge.games.chaos_kingdoms.rules.attacks import AttackRule, Target
from tablejudge.games.chaos_kingdoms.rules.battle import attacker_wins, lone_side, player_side
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.holdings import receive
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cities_of,
    claim_on,
    hex_of,
    jabberwocky_attack,
    name,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.rules.refusals import unknown_city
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
        if refusal := unknown_city(match, key, "CK-8.6"):
            return refusal
        city, claim = match.pack.cities[key], claim_on(match.state, key)
        if claim and claim.owner == player.seat:
            return Refusal("own_city", "CK-8.12", f"{city.name} is yours already.", {"city": key})
        if claim and claim.shrine:
            detail = f"{city.name} has a shrine, so it can never be attacked."
            return Refusal("has_shrine", "CK-8.10", detail, {"city": key})
        if len(cities_of(match.state, player)) >= MOST_CITIES:
            detail = f"You hold {MOST_CITIES} cities, and nobody holds more."
            return Refusal("city_limit", "CK-8.7", detail, {"cities": MOST_CITIES})
        return Target(city.name, city.at, HELD_CITY_ATTACK if claim else NEUTRAL_CITY_ATTACK)

    def resolve(self, match: Match, player: Player, action: AttackCity, target: Target) -> None:
        state, city = match.state, action.city
        owner = owner_of(state, city)
        defending = lone_side(Combatant("city", target.name, owner, city=city), target.defence)
        if attacker_wins(match, player_side(match, player, action.boosts), defending):
            others = [claim for claim in state.cities if claim.id != city]
            state.cities = sorted([*others, Claim(city, player.seat)], key=lambda claim: claim.id)
            text = f"{name(match, player)} captures {target.name}."
            match.events.append(CityCaptured(text, player.seat, city, owner))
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
                return Target(f"Jabberwocky {key}", lair.at, jabberwocky_attack(match.state, key))
        detail = f"Jabberwocky {key} is not on the board."
        return Refusal("no_such_target", "CK-7.1", detail, {"jabberwocky": key})

    def resolve(
        self, match: Match, player: Player, action: AttackJabberwocky, target: Target
    ) -> None:
        state, number = match.state, action.jabberwocky
        who = Combatant("jabberwocky", target.name, jabberwocky=number)
        attacking = player_side(match, player, action.boosts)
        if attacker_wins(match, attacking, lone_side(who, target.defence)):
            state.jabberwockies = [j for j in state.jabberwockies if j.jabberwocky != number]
            receive(match, player, Holding(pieces=[PIECES[number - 1]]), "jabberwocky")
        else:
            lose_lives(match, player)
