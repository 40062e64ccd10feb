"""What the four kinds of visit to a city are worth (CK-8.1)."""

from collections.abc import Iterator

from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.actions import CashIn, Heal, Sell
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation
from tablejudge.games.chaos_kingdoms.constants import (
    MOST_GOLD,
    SHRINE_ATTACK,
    SHRINE_XP,
    XP_FOR_GOLD,
)
from tablejudge.games.chaos_kingdoms.view import CityView

CASHING = 10.0  # for each gold attack


def errands(valuation: Valuation) -> Iterator[tuple[float, Action]]:
    """The visits that the seat could make in any city that is open to it."""
    me, xp_of = valuation.me, valuation.pack.xp
    if me.lives < valuation.max_lives:
        yield valuation.healing(1), Heal(me.seat)
    saved = _savings(valuation)
    if (gold := min((me.xp - saved) // XP_FOR_GOLD, MOST_GOLD - me.gold_attack)) > 0:
        yield gold * CASHING, CashIn(me.seat, gold * XP_FOR_GOLD)
    rate = valuation.xp_rate
    profits = {card: rate * xp_of[card] - kept for card, kept in valuation.keeping.items()}
    if cards := [card for card, profit in profits.items() if profit > 0]:
        yield sum(profits[card] for card in cards), Sell(me.seat, cards)


def _savings(valuation: Valuation) -> int:
    """The XP to hold back for shrines: those in reach, once the attack for them is there."""
    if valuation.aim != "shrines" or valuation.me.attack < SHRINE_ATTACK:
        return 0
    neutral = [city for city in valuation.view.cities if city.owner is None and not city.shrine]
    sites = min(len(valuation.own_cities) + len(neutral), valuation.shrines_to_win)
    return SHRINE_XP * (sites - valuation.shrines[valuation.seat])


def can_build(valuation: Valuation, city: CityView) -> bool:
    """CK-8.9."""
    me = valuation.me
    ready = me.attack >= SHRINE_ATTACK and me.xp >= SHRINE_XP
    return ready and city.owner == me.seat and not city.shrine


def is_open(valuation: Valuation, city: CityView) -> bool:
    """CK-8.5, CK-8.8: whether the seat may visit it this turn."""
    granted = (answer.city for answer in valuation.view.permissions if answer.granted)
    welcome = city.owner in (None, valuation.seat) or city.id in granted
    return welcome and city.id != valuation.me.last_visit
