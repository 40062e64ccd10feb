"""What `--cards` reports: each card's draws, uses and wins, the causes of death, and scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct

from tablejudge.bots.facts import CardFact, CardInfo, Death, Figure
from tablejudge.simulation.playing import Result
from tablejudge.simulation.statistics import Spread, margin_of, spread_of


class CardRow(Struct):
    id: str
    name: str
    kind: str
    drawn: int
    used: int
    holders: int  # seats that had it at some time, in the games that somebody won
    win_rate: float | None
    margin: float | None
    usual_rate: float | None  # if its holders won as those of the average card of its kind do


class Cause(Struct):
    cause: str
    deaths: int
    share: float


class CardReport(Struct):
    cards: list[CardRow]
    deaths: list[Cause]
    figures: dict[str, dict[str, Spread]]  # by name, then by seat and for `all`


@dataclass
class Holders:
    seats: int = 0
    wins: float = 0.0
    fair_wins: float = 0.0


def holders_in(result: Result) -> list[tuple[int, str]]:
    """Each seat with each card that it drew or held, if somebody won the game."""
    facts = result.facts if result.is_won else ()
    return sorted({(f.seat, f.card) for f in facts if isinstance(f, CardFact) and f.what != "used"})


class CardTally:
    """Adds games up as they come, so that their facts need not be kept."""

    def __init__(self, cards: Iterable[CardInfo]) -> None:
        self._cards = list(cards)
        self._counts: Counter[tuple[str, str]] = Counter()
        self._holders: dict[str, Holders] = defaultdict(Holders)
        self._deaths: Counter[str] = Counter()
        self._figures: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))

    def add(self, result: Result) -> None:
        for fact in result.facts:
            match fact:
                case CardFact():
                    self._counts[fact.what, fact.card] += 1
                case Death():
                    self._deaths[fact.cause] += 1
                case Figure():
                    self._figures[fact.name][fact.seat].append(fact.value)
        for seat, card in holders_in(result):
            holders = self._holders[card]
            holders.seats += 1
            holders.wins += result.share(seat)
            holders.fair_wins += 1 / len(result.seats)

    def report(self) -> CardReport:
        edges = self._edges()
        deaths = self._deaths.total()
        return CardReport(
            [self._row(card, edges[card.kind]) for card in self._cards],
            [Cause(cause, n, round(n / deaths, 4)) for cause, n in self._deaths.most_common()],
            {
                name: {str(seat): spread_of(by_seat[seat]) for seat in sorted(by_seat)}
                | {"all": spread_of(value for values in by_seat.values() for value in values)}
                for name, by_seat in self._figures.items()
            },
        )

    def _edges(self) -> dict[str, float]:
        """By kind, holders' wins over their fair share. Whoever is ahead draws more of all."""
        wins, fair = defaultdict[str, float](float), defaultdict[str, float](float)
        for card in self._cards:
            wins[card.kind] += self._holders[card.id].wins
            fair[card.kind] += self._holders[card.id].fair_wins
        return {kind: wins[kind] / fair[kind] if fair[kind] else 1.0 for kind in fair}

    def _row(self, card: CardInfo, edge: float) -> CardRow:
        held = self._holders[card.id]
        drawn, used = self._counts["drawn", card.id], self._counts["used", card.id]
        row = CardRow(card.id, card.name, card.kind, drawn, used, held.seats, None, None, None)
        if held.seats:
            row.win_rate = round(held.wins / held.seats, 4)
            row.margin = round(margin_of(held.wins, held.seats), 4)
            row.usual_rate = round(min(edge * held.fair_wins / held.seats, 1), 4)
        return row
