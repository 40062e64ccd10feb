"""What a game may tell `simulate --cards`. It sets `Game.observer` to an `Observer`."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple

from tablejudge.engine.game import AnyGame, Match, P, S
from tablejudge.engine.wire import Event


class CardInfo(NamedTuple):
    """A card of a pack. All its copies count as one."""

    id: str
    name: str
    kind: str
    manual: bool = False  # it has text that people carry out, so bots never use that part


class CardFact(NamedTuple):
    """A seat drew a card, came to hold it in another way, or used it once."""

    what: Literal["drawn", "held", "used"]
    seat: int
    card: str


class Death(NamedTuple):
    """What put a seat out of the game, in a few words that many deaths share."""

    seat: int
    cause: str


class Figure(NamedTuple):
    """A number that a seat ended the game with, such as its score."""

    seat: int
    name: str
    value: int


Fact = CardFact | Death | Figure


class Observer(Generic[S, P]):
    """Reads a game that has been played. This one knows no cards and finds no facts."""

    def cards(self, pack: P) -> Iterable[CardInfo]:
        """All that is reported on. It may include heroes and the like, which are only `held`."""
        return ()

    def facts(self, match: Match[S, P], events: Sequence[Event]) -> Iterable[Fact]:
        """What happened, from the last position and all the events since the setup."""
        return ()

    def contents(self, pack: P) -> Any:
        """The Struct in which `--compare` looks for edits. It matches lists' entries by `id`."""
        return pack.served


def observer_of(game: AnyGame) -> Observer[Any, Any]:
    return getattr(game, "observer", Observer())
