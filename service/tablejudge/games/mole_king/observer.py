"""What `simulate --cards` counts in Mole King."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablejudge.bots.facts import CardFact, CardInfo, Fact, Figure, Observer
from tablejudge.gamekit import Event
from tablejudge.games.mole_king.events import CardPlaced, CardsSeen, Paid
from tablejudge.games.mole_king.pack import MolePack, MolePackFile
from tablejudge.games.mole_king.rules.position import Match
from tablejudge.games.mole_king.state import State
from tablejudge.games.mole_king.view import view_of


class MoleObserver(Observer[State, MolePack]):
    def cards(self, pack: MolePack) -> list[CardInfo]:
        return [CardInfo(entry, entry, "face") for entry in dict.fromkeys(pack.entry_of.values())]

    def facts(self, match: Match, events: Sequence[Event]) -> Iterator[Fact]:
        entry_of, payments = match.pack.entry_of, Counter[int]()
        for event in events:
            match event:
                case CardsSeen():
                    yield from (CardFact("drawn", event.seat, entry_of[c]) for c in event.cards)
                case CardPlaced():
                    yield CardFact("used", event.seat, entry_of[event.card])
                case Paid():
                    payments[event.seat] += 1
        for player in view_of(match, None).players:
            yield Figure(player.seat, "score", player.score)
            yield Figure(player.seat, "extra placements", payments[player.seat])
            yield Figure(player.seat, "silver left over", player.silver)

    def contents(self, pack: MolePack) -> MolePackFile:
        return pack.file
