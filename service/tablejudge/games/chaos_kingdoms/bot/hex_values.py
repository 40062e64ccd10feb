"""What is worth doing where on the board, and so what each hex is worth as the end of a move."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from tablejudge.engine.chance import SIDES
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.bot import battles, visits
from tablejudge.games.chaos_kingdoms.bot.aims import EDGE
from tablejudge.games.chaos_kingdoms.bot.tables import STEP, cost_of, turns_to
from tablejudge.games.chaos_kingdoms.bot.valuation import DESPERATE, Valuation, where
from tablejudge.games.chaos_kingdoms.constants import (
    ADJACENT,
    HELD_CITY_ATTACK,
    MOST_CITIES,
    NEUTRAL_CITY_ATTACK,
)
from tablejudge.games.chaos_kingdoms.view import PlayerView

AHEAD = 4  # how many prospects for later turns are kept in mind
LEAST_TURN = 8.0  # what a turn is worth even when encounters are not
STALKING = 4  # how far a rival is likely to move before attacking
AMBUSH = 0.2  # how likely one that close is to take a life
URGENCY = 0.15  # the share of a prospect that each turn of delay puts at risk
FAINT = 0.25  # how much a prospect that is not worth its journey still draws


class Prospect(NamedTuple):
    """Something worth doing from within `reach` of a hex."""

    worth: float
    at: Hex
    reach: int
    purpose: Hashable  # prospects of one purpose are not both taken


class Journey(NamedTuple):
    """A prospect for a later turn."""

    worth: float
    toll: float  # for each turn of travel
    travel: dict[Hex, float]
    purpose: Hashable

    def worth_from(self, at: Hex) -> float:
        return self.worth - self.toll * self.travel[at]


def _cities(valuation: Valuation) -> Iterator[Prospect]:
    me = valuation.me
    errand = max((worth for worth, _ in visits.errands(valuation)), default=0.0)
    may_capture = len(valuation.own_cities) < MOST_CITIES
    sieges: dict[int | None, float] = {}  # one owner's cities are all alike
    for city in valuation.view.cities:
        if visits.is_open(valuation, city):
            yield Prospect(errand, city.at, 0, "errand")
            if visits.can_build(valuation, city):
                yield Prospect(valuation.shrine(), city.at, 0, city.id)
        if may_capture and city.owner != me.seat and not city.shrine:
            if city.owner not in sieges:
                lead = me.attack - (NEUTRAL_CITY_ATTACK if city.owner is None else HELD_CITY_ATTACK)
                sieges[city.owner] = battles.siege(valuation, lead, valuation.capture(city)).worth
            yield Prospect(sieges[city.owner], city.at, me.range, city.id)


def _rival(valuation: Valuation, rival: PlayerView) -> Iterator[Prospect]:
    me, at = valuation.me, where(rival)
    duel = battles.wager(
        valuation, me.attack - battles.defence_of(valuation, rival), valuation.blow(rival)
    )
    # CK-6.2: only a killer within 1 hex takes the cards.
    reach = ADJACENT if rival.lives == 1 and len(valuation.rivals) > 1 else me.range
    yield Prospect(duel.worth - battles.backlash(valuation, rival, reach), at, reach, rival.seat)
    for source in valuation.sources:
        if source.steal:
            cards = [item.card for item in rival.items] + rival.spells
            cards += rival.pieces if source.steal.pieces else []
            best = max((battles.theft(valuation, rival, card) for card in cards), default=0.0)
            worth = best - cost_of(valuation.pack, source.id)
            yield Prospect(worth, at, source.steal.range, rival.seat)


def prospects(valuation: Valuation) -> Iterator[Prospect]:
    me = valuation.me
    yield from _cities(valuation)
    for lair in valuation.view.jabberwockies:
        fight = battles.siege(valuation, me.attack - lair.attack, valuation.pieces(1))
        yield Prospect(fight.worth, lair.at, me.range, lair.at)
    for pile in valuation.view.piles:
        yield Prospect(valuation.spoils(pile), pile.at, ADJACENT, ("pile", pile.at))
    for rival in valuation.rivals:
        yield from _rival(valuation, rival)


class Survey:
    """The worth of ending a move on each hex: what can be done there, and what is then near."""

    def __init__(self, valuation: Valuation) -> None:
        self._outlook, self._board = valuation, valuation.pack.board
        self._turn = max(valuation.encounter, LEAST_TURN)
        worthwhile = [prospect for prospect in prospects(valuation) if prospect.worth > 0]
        worthwhile.sort(key=lambda prospect: -prospect.worth)
        self._on = {p.at: p for p in reversed(worthwhile) if not p.reach}
        self._around = [prospect for prospect in worthwhile if prospect.reach]
        here = where(valuation.me)
        journeys = [self._journey(prospect) for prospect in worthwhile]
        journeys.sort(key=lambda journey: -journey.worth_from(here))
        self._journeys = journeys[:AHEAD]
        self._threats = [
            (where(rival), rival.range + STALKING)
            for rival in valuation.rivals
            if rival.attack >= valuation.me.attack + EDGE and valuation.me.lives <= DESPERATE
        ]
        self._known: dict[Hex, float] = {}

    def _journey(self, prospect: Prospect) -> Journey:
        toll = self._turn + URGENCY * prospect.worth
        last_turn = max(1 - STEP * prospect.reach, 0.5)  # range shortens the way
        travel = turns_to(self._board, prospect.at, self._outlook.me.flies)
        return Journey(prospect.worth - toll * last_turn, toll, travel, prospect.purpose)

    def worth(self, at: Hex) -> float:
        if at not in self._known:
            now, purpose = self._now(at)
            ahead = [way.worth_from(at) for way in self._journeys if way.purpose != purpose]
            later = max(ahead, default=0.0)
            self._known[at] = now + max(later, later * FAINT) - self._drawbacks(at)
        return self._known[at]

    def _drawbacks(self, at: Hex) -> float:
        """A slow start from water (CK-2.4), and a stronger rival close by outside a city."""
        terrain, valuation = self._board.terrain[at], self._outlook
        cost = self._turn / 3 if terrain == "water" and not valuation.me.flies else 0.0
        for rival_at, reach in self._threats:
            if terrain != "city" and distance(at, rival_at) <= reach:
                cost += valuation.life * AMBUSH
        return cost

    def _now(self, at: Hex) -> tuple[float, Hashable]:
        terrain, encounter = self._board.terrain[at], max(self._outlook.encounter, 0.0)
        best: tuple[float, Hashable] = (encounter / SIDES, None)  # a search (CK-3.2)
        if terrain == "adventure":
            best = encounter, None
        elif terrain == "city":
            visit = self._on.get(at)
            best = (visit.worth, visit.purpose) if visit else (0.0, None)
        for prospect in self._around:
            if prospect.worth <= best[0]:
                break
            if distance(at, prospect.at) <= prospect.reach:
                return prospect.worth, prospect.purpose
        return best
