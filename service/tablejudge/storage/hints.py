"""The entries of an index, and how every store pages through them.

A Cluster cannot write two keys at once, and a worker can die between two writes. So an index only
hints at sessions: a hint is stored before the head, and its reader checks it against the head.
"""

import re
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tablejudge.engine.cooperation import cooperative_yield

# No write is under way for this long, so the head of an older hint has arrived or never will.
SETTLED_SECONDS = 60
SKIPPED_AT_ONCE = 500
CURSOR = re.compile(r"(-?[0-9]{1,15})_([ -~]{1,200})")

Position = tuple[int, str]  # a score in milliseconds, and a member


class BadCursor(ValueError):
    """The text is not a cursor that a page gave."""


class Hint(NamedTuple):
    """Two hints are the same entry if they agree in index, member and score."""

    index: str  # type: ignore[assignment]
    member: str  # printable ASCII
    score: float  # seconds, kept to the millisecond; may be negative
    until: float  # when the store may forget it, in Unix seconds
    version: int  # of the session whose head it describes

    @property
    def position(self) -> Position:
        return milliseconds(self.score), self.member

    @property
    def cursor(self) -> str:
        return f"{milliseconds(self.score)}_{self.member}"


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def without(drop: Sequence[Hint], put: Sequence[Hint]) -> list[Hint]:
    """The hints to drop, but for those that the same write puts."""
    kept = {(hint.index, hint.position) for hint in put}
    return [hint for hint in drop if (hint.index, hint.position) not in kept]


def live_page(
    read: Callable[[Position | None, int], list[Hint]],
    forget: Callable[[list[Hint]], None],
    after: str | None,
    limit: int,
) -> list[Hint]:
    """Fill a page, and `forget` the expired hints on the way, so that no later page meets them."""
    position, count = _position_of(after), limit
    page: list[Hint] = []
    while len(page) < limit:
        hints, now = read(position, count), time.time()
        page += [hint for hint in hints if hint.until > now]
        if expired := [hint for hint in hints if hint.until <= now]:
            forget(expired)
            cooperative_yield()
        if not hints or len(hints) < count:
            break
        position, count = hints[-1].position, min(2 * count, max(limit, SKIPPED_AT_ONCE))
    return page[:limit]


def _position_of(cursor: str | None) -> Position | None:
    if cursor is None:
        return None
    if not (parts := CURSOR.fullmatch(cursor)):
        raise BadCursor("The cursor is not one that a page gave.")
    return int(parts[1]), parts[2]
