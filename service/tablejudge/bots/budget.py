"""Bounds the share of a worker's time that callers can make it spend on searching."""

import time
from math import ceil
from random import Random

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.offers import Offer
from tablejudge.engine.referee import Planner, Referee
from tablejudge.engine.wire import Action

# In seconds.
ONE_SEARCH = 0.25  # set aside for each; what it does not use is given back
BURST = 2.0  # of searching, that an idle worker grants at once
LONGEST_WAIT = 2.0


class SearchBusy(Exception):
    """The worker has searched as much as it may for now. Nothing was done."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(f"The bot `search` is busy: try again in {retry_after} s.")
        self.retry_after = retry_after


class SearchBudget:
    """A token bucket of seconds. One caller who overdraws it is slowed, and a crowd is refused."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._seconds = BURST
        self._filled_at = time.monotonic()

    def limited(self, planner: Planner) -> Planner:
        def plan(
            referee: Referee, known: AnyMatch, seat: int, offers: list[Offer], stream: Random
        ) -> Action:
            if wait := self._reserve():
                time.sleep(wait)
            began = time.process_time()
            try:
                return planner(referee, known, seat, offers, stream)
            finally:
                # The clock also counts the requests served meanwhile, so the charge has a cap.
                self._seconds += max(ONE_SEARCH - (time.process_time() - began), 0)

        return plan

    def _reserve(self) -> float:
        """Set one search's time aside, and say how long to wait for it."""
        now = time.monotonic()
        self._seconds = min(self._seconds + (now - self._filled_at) * self._share, BURST)
        self._filled_at = now
        wait = max(-self._seconds, 0) / self._share
        if wait > LONGEST_WAIT:
            raise SearchBusy(ceil(wait))
        self._seconds -= ONE_SEARCH
        return wait
