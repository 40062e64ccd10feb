"""The bot `search`: it tries its candidate moves on guesses at all that its seat cannot see.

Every candidate is tried on the same guesses, dice included, so that luck cancels out between
them. The worse half is dropped at intervals, which is known as sequential halving.
"""

from collections.abc import Sequence
from math import ceil, log2
from random import Random
from typing import Any

import msgspec

from tablejudge.bots.hints import Effort, SearchHints
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.game import AnyGame, AnyMatch, Game, resumed
from tablejudge.engine.offers import Offer
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action

# A move costs more in a position that is larger than this, so fewer are imagined there.
ORDINARY_BYTES, ORDINARY_OFFERS = 4000, 100
# The part of a finished trial's value that is left to the valuation, so that a near miss counts.
MARGIN = 0.5
NO_HINTS: SearchHints[Any, Any] = SearchHints()


def search(
    referee: Referee, known: AnyMatch, seat: int, offers: list[Offer], stream: Random
) -> Action:
    """`known` is the position without its seed and without what the seat cannot see."""
    game = referee.game
    if _keeps_secrets_in(game, known):
        fallback = referee.bots.get("greedy", referee.bots["random"])
        return fallback(game.view(known, seat), offers, known.pack, stream)
    hints = getattr(game, "search_hints", NO_HINTS)
    candidates = hints.candidates(referee, known, offers, stream)
    if len(candidates) == 1:
        return candidates[0]
    effort = hints.effort(known, seat)
    size = len(msgspec.json.encode(known.state))
    oversize = max(size / ORDINARY_BYTES, len(offers) / ORDINARY_OFFERS, 1)
    effort = effort._replace(steps=int(effort.steps / oversize**2))
    return _best(candidates, Trials(referee, hints, known, seat, effort), stream)


def _best(candidates: Sequence[Action], trials: "Trials", stream: Random) -> Action:
    totals = dict.fromkeys(range(len(candidates)), 0.0)
    for halvings_left in range(ceil(log2(len(candidates))), 0, -1):
        stop_at = trials.steps_left - trials.steps_left // halvings_left
        while trials.steps_left > stop_at:
            guess = stream.getrandbits(64)
            values = {index: trials.value_of(candidates[index], guess) for index in totals}
            # A guess counts only if the steps lasted for every candidate.
            if trials.steps_left >= 0:
                totals = {index: total + values[index] for index, total in totals.items()}
                if 0 in totals:
                    totals[0] += trials.effort.caution
        ranked = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in ranked[: ceil(len(ranked) / 2)]}
    return candidates[next(iter(totals))]


class Trials:
    """Plays on from one position, again and again, until the steps are spent."""

    def __init__(
        self,
        referee: Referee,
        hints: SearchHints[Any, Any],
        known: AnyMatch,
        seat: int,
        effort: Effort,
    ) -> None:
        self._referee, self._hints, self._known, self._seat = referee, hints, known, seat
        self.effort = effort
        self.steps_left = effort.steps

    def value_of(self, action: Action, guess: int) -> float:
        """How well the action turns out for the seat, from 0 to 1, if the guess is true."""
        referee, seat, effort = self._referee, self._seat, self.effort
        if self.steps_left < 0:
            return 0.0
        match, stream = self._dealt(guess), Random(guess)
        for moves in range(1, effort.depth + 1):
            cooperative_yield()
            self.steps_left -= 1
            referee.play(match, action)
            if outcome := referee.game.outcome(match):
                winners = outcome.winners or range(referee.game.seats(match.state))
                share = (seat in winners) / len(winners)
                return (1 - MARGIN) * share + MARGIN * self._hints.value(match, seat)
            if self.steps_left < 0 or moves == effort.depth:
                break
            if self._hints.is_far_enough(self._known, match, seat):
                break
            action = self._hints.playout(referee, match, stream)
        return self._hints.value(match, seat)

    def _dealt(self, guess: int) -> AnyMatch:
        state = self._known.copy().state
        state.seed = str(guess)
        match = resumed(state, self._known.pack)
        self._referee.game.deal(match, self._seat)
        return match


def _keeps_secrets_in(game: AnyGame, known: AnyMatch) -> bool:
    """Whether a seat sees more than a spectator, in a game that has no `hide`.

    To look ahead in such a state would be to cheat. A field that names the viewer is no secret.
    """
    if getattr(game, "has_secrets", type(game).hide is not Game.hide):
        return False
    seats = range(game.seats(known.state))
    views = [msgspec.structs.astuple(game.view(known, viewer)) for viewer in (None, *seats)]
    return any(
        own != [public] * len(seats) and [public, *own] != [None, *seats]
        for public, *own in zip(*views, strict=True)
    )
