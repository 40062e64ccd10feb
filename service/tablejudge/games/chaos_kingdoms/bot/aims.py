"""Which of the three wins (CK-1.7) is nearest, by a rough count of the turns that each takes."""

from math import inf
from typing import Literal

from tablejudge.games.chaos_kingdoms.constants import (
    HELD_CITY_ATTACK,
    NEUTRAL_CITY_ATTACK,
    SHRINE_XP,
)
from tablejudge.games.chaos_kingdoms.view import PlayerView, View

Aim = Literal["tesseract", "shrines", "last_standing"]

# In turns.
JOURNEY = 2.5  # to get somewhere and do one thing there
ERRAND = 1.75  # the same, when any of several cities will do
TRAINING = 1.5  # to gain a point of attack
OUTGROWING = 4.0  # to gain a point on a rival, who trains too
BLOW = 2.5  # to take a life from a rival, who runs and heals
EARNING = 0.1  # for one XP
TUG_OF_WAR = 30.0  # for one of the last open cities, which a rival takes straight back

EDGE = 2  # the lead in attack that makes a battle worth seeking


def nearest_win(view: View, me: PlayerView, rivals: list[PlayerView]) -> Aim:
    turns: dict[Aim, float] = {
        "tesseract": _tesseract(view, me, rivals),
        "shrines": _shrines(view, me, rivals),
        "last_standing": _killing(me, rivals),
    }
    return min(turns, key=turns.__getitem__)


def can_retake(rival: PlayerView) -> bool:
    """Whether a held city is easy for the rival to capture (CK-8.6)."""
    return rival.attack >= HELD_CITY_ATTACK + EDGE


def _training(me: PlayerView, defence: int) -> float:
    return TRAINING * max(defence + EDGE - me.attack, 0)


def _killing(me: PlayerView, victims: list[PlayerView]) -> float:
    behind = max((victim.attack + EDGE - me.attack for victim in victims), default=0)
    return OUTGROWING * max(behind, 0) + BLOW * sum(victim.lives for victim in victims)


def _tesseract(view: View, me: PlayerView, rivals: list[PlayerView]) -> float:
    places = len(view.jabberwockies) + len([pile for pile in view.piles if pile.pieces])
    strongest = max((lair.attack for lair in view.jabberwockies), default=0)
    holders = [rival for rival in rivals if rival.pieces]
    return JOURNEY * places + _training(me, strongest) + _killing(me, holders)


def _shrines(view: View, me: PlayerView, rivals: list[PlayerView]) -> float:
    own = [city for city in view.cities if city.owner == me.seat]
    others = [city.owner for city in view.cities if city.owner != me.seat and not city.shrine]
    to_capture = max(view.options.shrines_to_win - len(own), 0)
    if to_capture > len(others):
        return inf  # CK-8.10
    to_build = view.options.shrines_to_win - sum(city.shrine for city in own)
    walls = NEUTRAL_CITY_ATTACK if to_capture <= others.count(None) else HELD_CITY_ATTACK
    earning = EARNING * max(SHRINE_XP * to_build - me.xp, 0)
    contested = any(map(can_retake, rivals))
    tugging = TUG_OF_WAR * (contested and 0 < to_capture >= len(others) - 1)
    return ERRAND * (to_capture + to_build) + earning + _training(me, walls) + tugging
