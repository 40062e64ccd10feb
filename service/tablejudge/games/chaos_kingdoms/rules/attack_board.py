"""Sections 7 and 8: attacking Jabberwockies and cities."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import OpenBattle
from tablejudge.games.chaos_kingdoms.actions import AttackCity, AttackJabberwocky
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.constants import MOST_CITIES
from tablejudge.games.chaos_kingdoms.rules.attacks import AttackRule
from tablejudge.games.chaos_kingdoms.rules.conditions import no_such_city
from tablejudge.games.chaos_kingdoms.rules.position import Match, cities_of, claim_on, hex_of
from tablejudge.games.chaos_kingdoms.state import Player


class AttackCityRule(AttackRule[AttackCity, str]):
    """CK-8.6: attack 5, or 10 when held. Losing costs a life, and winning captures it."""

    action = AttackCity
    phases = ("action",)
    key = "city"
    range_rule = "CK-8.6"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[str]:
        nearest_first = match.pack.cities_from(hex_of(player))
        return [city for _, city in takewhile(lambda entry: entry[0] <= reach, nearest_first)]

    def target(self, match: Match, player: Player, key: str) -> OpenBattle | Refusal:
        if key not in match.pack.cities:
            return no_such_city(match, key, "CK-8.6")
        return OpenBattle(player.seat, "city", city=key)

    def protections(self, match: Match, player: Player, key: str) -> Iterator[Refusal]:
        claim = claim_on(match.state, key)
        if claim and claim.owner == player.seat:
            yield refusals.own_city("CK-8.12", city=key)
        if claim and claim.shrine:
            yield refusals.shrine_protects("CK-8.10", city=key)
        if len(cities_of(match.state, player)) >= MOST_CITIES:
            yield refusals.city_limit("CK-8.7", cities=MOST_CITIES)


class AttackJabberwockyRule(AttackRule[AttackJabberwocky, int]):
    """CK-7.1: beating one takes it off the board and wins its piece. Losing costs a life."""

    action = AttackJabberwocky
    phases = ("action",)
    key = "jabberwocky"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[int]:
        at = hex_of(player)
        return [j.jabberwocky for j in match.state.jabberwockies if distance(at, j.at) <= reach]

    def target(self, match: Match, player: Player, key: int) -> OpenBattle | Refusal:
        if any(lair.jabberwocky == key for lair in match.state.jabberwockies):
            return OpenBattle(player.seat, "jabberwocky", jabberwocky=key)
        return refusals.no_such_jabberwocky("CK-7.1", jabberwocky=key)
