"""Chance that a test has put ahead of the seed's."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from tablejudge.engine.chance import SIDES, Chance, TableChance
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import Reader
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action, Event

T = TypeVar("T")


class Scripted:
    """Gives the first scripted value that fits a draw. If none does, the seed gives one."""

    def __init__(self, script: TableChance, seeded: Chance) -> None:
        self.used = TableChance()
        self._script = script
        self._seeded = seeded

    def die(self, purpose: str, sides: int = SIDES, **about: Any) -> int:
        for die in self._script.dice:
            if die <= sides:
                self._script.dice.remove(die)
                self.used.dice.append(die)
                return die
        return self._seeded.die(purpose, sides, **about)

    def card(self, deck: str, left: Sequence[str], discards: Collection[str], seat: int) -> str:
        for card in self._script.cards:
            if card in left:
                self._script.cards.remove(card)
                self.used.cards.append(card)
                return card
        return self._seeded.card(deck, left, discards, seat)

    def lot(self, options: Sequence[T]) -> T:
        return self._seeded.lot(options)


def play_scripted(
    referee: Referee, match: AnyMatch, action: Action, script: TableChance, reader: Reader
) -> tuple[list[Event], TableChance | None]:
    """Play an action of a seeded game. Returns its events, and what it took out of `script`."""
    seeded = match.chance
    scripted = match.chance = Scripted(script, seeded)
    try:
        events = referee.play(match, action, None, reader)
    finally:
        match.chance = seeded
    return events, scripted.used if scripted.used.dice or scripted.used.cards else None
