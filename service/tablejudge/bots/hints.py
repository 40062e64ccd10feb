"""What a game may lend to the bot `search`. It sets `Game.search_hints` to a `SearchHints`."""

from collections.abc import Sequence
from itertools import islice, product
from math import prod
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from tablejudge.engine.game import Match, P, S
from tablejudge.engine.offers import Choice, Offer, any_of
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action

MOST_CANDIDATES = 16


class Effort(NamedTuple):
    """How hard to think about one decision."""

    steps: int  # the most moves to imagine, over all trials
    depth: int = 400  # the most moves of one trial
    caution: float = 0.0  # the lead in value that it takes to overrule the first candidate


class SearchHints(Generic[S, P]):
    """Each method has a default that suits any game. Override those that you can do better.

    None of them is ever given the real match: only what the seat knows, or a guess at the rest.
    """

    def effort(self, known: Match[S, P], seat: int) -> Effort:
        """Choose `steps` so that they take a quarter of a second at most."""
        return Effort(steps=5000)

    def candidates(
        self, referee: Referee, known: Match[S, P], offers: list[Offer], stream: Random
    ) -> Sequence[Action]:
        """The legal actions that are worth a trial. Among equals, the earliest is played."""
        if sum(map(_count, offers)) <= MOST_CANDIDATES:
            return [action for offer in offers for action in _every_action(offer)]
        spread = stream.sample(offers, min(len(offers), MOST_CANDIDATES))
        picks = [any_of(spread[n % len(spread)], stream) for n in range(MOST_CANDIDATES)]
        return [action for n, action in enumerate(picks) if action not in picks[:n]]

    def playout(self, referee: Referee, match: Match[S, P], stream: Random) -> Action:
        """A quick, legal move for whoever is to act in a trial."""
        return any_of(stream.choice(referee.offers(match)), stream)

    def is_far_enough(self, known: Match[S, P], match: Match[S, P], seat: int) -> bool:
        """Whether a trial that began at `known` may stop at `match`, and ask for its `value`."""
        return False

    def value(self, match: Match[S, P], seat: int) -> float:
        """How well the seat stands where a trial stops, from 0 to 1. The game may be over."""
        return 0.5


def _values(choice: Choice) -> list[Any]:
    values = list(islice(choice.one_of or (), MOST_CANDIDATES + 1))
    return [*values, None] if choice.optional else values


def _count(offer: Offer) -> int:
    """How many actions an offer stands for, or else some number over `MOST_CANDIDATES`."""
    if any(choice.some_of is not None for choice in offer.choices):
        return MOST_CANDIDATES + 1
    return prod(len(_values(choice)) for choice in offer.choices)


def _every_action(offer: Offer) -> list[Action]:
    fields = [choice.field for choice in offer.choices]
    return [
        replace(offer.action, **dict(zip(fields, values, strict=True)))
        for values in product(*map(_values, offer.choices))
    ]
