"""What battles and plunder are worth, and which boosts are worth spending on them."""

from collections.abc import Iterator
from typing import NamedTuple

from tablejudge.games.chaos_kingdoms.bot.tables import boost_of, chance, cost_of, worth_of
from tablejudge.games.chaos_kingdoms.bot.valuation import GOAL, Valuation, usable_by, where
from tablejudge.games.chaos_kingdoms.constants import CITY_BONUS, OWN_CITY_BONUS
from tablejudge.games.chaos_kingdoms.view import PlayerView


class Wager(NamedTuple):
    worth: float
    boosts: list[str]


def wager(valuation: Valuation, lead: int, prize: float, source: str | None = None) -> Wager:
    """The best way to fight for `prize` with a `lead` in attack. Losing costs a life.

    A `source` is spent anyway, so if it is a boost too, that comes free.
    """
    pack = valuation.pack
    points = {s.id: boost for s in valuation.sources if (boost := boost_of(pack, s.id))}
    free = [source] if source and source in points else []
    sure = lead + sum(points[card] for card in free)
    best = Wager(_expected(valuation, sure, prize), free)
    spare = sorted(
        points.keys() - free, key=lambda card: (cost_of(pack, card) / points[card], card)
    )
    for boosts in _selections(spare) if chance(sure, 0) < 1 else ():
        worth = _expected(valuation, sure + sum(points[card] for card in boosts), prize)
        worth -= sum(cost_of(pack, card) for card in boosts)
        if worth > best.worth:
            best = Wager(worth, free + boosts)
    return Wager(best.worth - cost_of(pack, source), best.boosts)


def siege(valuation: Valuation, lead: int, prize: float, source: str | None = None) -> Wager:
    """A wager on a city or a Jabberwocky. They stay put, so poor odds are a reason to wait."""
    eager = wager(valuation, lead, prize, source)
    added = sum(boost_of(valuation.pack, card) for card in eager.boosts)
    wins = chance(lead + added, 0)
    return Wager(eager.worth - (1 - wins) * wins * min(prize, GOAL), eager.boosts)


def _expected(valuation: Valuation, lead: int, prize: float) -> float:
    wins = chance(lead, 0)
    return wins * prize - (1 - wins) * valuation.life


def _selections(cheapest_first: list[str]) -> Iterator[list[str]]:
    """Each boost alone, and the cheapest two, three and so on: enough, and never many."""
    for count, card in enumerate(cheapest_first, 1):
        yield [card]
        if count > 1:
            yield cheapest_first[:count]


def defence_of(valuation: Valuation, rival: PlayerView) -> int:
    """A rival's attack with the city's bonus (CK-5.6), and half of what they could add."""
    defence = (
        rival.attack
        + sum(boost_of(valuation.pack, s.id) for s in usable_by(valuation.pack, rival)) // 2
    )
    for city in valuation.view.cities if where(rival) in valuation.pack.city_at else ():
        if city.at == rival.at:
            defence += OWN_CITY_BONUS if city.owner == rival.seat else CITY_BONUS
    return defence


def backlash(valuation: Valuation, rival: PlayerView, away: int) -> float:
    """What provoking a rival `away` hexes off may cost (CK-5.9). A weaker one will not dare."""
    if (
        away > rival.range
        or rival.attack < valuation.me.attack
        or valuation.view.phase == "retaliate"
    ):
        return 0.0
    return chance(rival.attack, valuation.me.attack) * valuation.life


def theft(valuation: Valuation, rival: PlayerView, card: str) -> float:
    if card in rival.pieces:
        return valuation.pieces(1) + valuation.blow(rival) * (len(rival.pieces) > 2)
    worth = worth_of(valuation.pack, card) * 0.7 + valuation.harm(rival, card)
    powers = usable_by(valuation.pack, rival)
    steals_back = any(source.steal and not cost_of(valuation.pack, source.id) for source in powers)
    return worth / 3 if steals_back else worth


def destruction(valuation: Valuation, rival: PlayerView, card: str) -> float:
    """Of a card destroyed, or a follower beaten (CK-5.7, CK-5.8)."""
    return valuation.pack.xp[card] + valuation.harm(rival, card)
