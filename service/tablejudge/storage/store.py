"""What the service asks of a store. Every method may raise `StoreDown`.

A session is a head, which each write replaces, and a log of entries, numbered from 1.
Both are bytes that the store does not read.
"""

from collections.abc import Sequence
from typing import Literal, Protocol

from tablejudge.storage.hints import BadCursor, Hint

__all__ = [
    "QUOTA_USED",
    "BadCursor",
    "Blobs",
    "Damaged",
    "Hint",
    "Indexes",
    "State",
    "Store",
    "StoreDown",
    "StoreFull",
    "StoreUnwritable",
]

# `full`: games go on, but there is too little space to start more.
State = Literal["ok", "full", "unwritable", "unreachable"]
QUOTA_USED = "The server has no room for more uploads. Try again later."


class StoreDown(Exception):
    """The store did not answer, or could not do it. A write may or may not have been made."""


class StoreUnwritable(StoreDown):
    """The store answers, but is full, read-only or short of replicas."""


class StoreFull(Exception):
    """There is no room for another session or blob. The message is meant for the caller."""

    def __init__(self, detail: str = "The server holds as many sessions as it allows.") -> None:
        super().__init__(detail)


class Damaged(Exception):
    """What is stored for a session cannot be decoded."""

    def __init__(self, session: str) -> None:
        super().__init__(
            "The stored session is damaged. The server's operator can restore it from a backup,"
            f" or remove it with `tablejudge erase {session}`."
        )
        self.session = session


class Indexes(Protocol):
    """Named lists of hints, each in ascending order of score and then member."""

    def put(self, hints: Sequence[Hint]) -> None:
        """Add hints. One that is there already keeps the later `until` and `version`."""

    def page(self, index: str, after: str | None, limit: int) -> list[Hint]:
        """The hints after a `Hint.cursor`. There are fewer than `limit` only at the end."""

    def discard(self, hints: Sequence[Hint]) -> None:
        """Remove hints that a head disagrees with. Give each that head's version, or 0 for none.

        A hint that was lately put for a later version stays, since its head may be on its way.
        """

    def claim(self, index: str, now: float, lease: float, limit: int) -> list[Hint]:
        """Move hints whose score is at most `now` to `now + lease`, and return them as moved.

        So only one caller gets each, and it comes up again unless that caller discards it.
        """


class Blobs(Protocol):
    """Files that never change, each kept until a time in Unix seconds, under one quota."""

    def put(self, id: str, data: bytes, until: float) -> None:
        """Store a blob, or `keep` it if it is there. Raises `StoreFull` past the quota."""

    def get(self, id: str) -> bytes | None:
        """None if there is no such blob, or no longer."""

    def keep(self, id: str, until: float) -> bool:
        """Keep a blob at least so long. False if it is gone."""


class Store(Protocol):
    """Sessions, with their indexes and blobs.

    A write takes a `lifetime` in seconds, which is `session_ttl` unless given. It stores the hints
    in `put` before the head, and discards those in `drop` after it. On every worker it wakes the
    waiters for the session's id and for the keys in `wake`.
    """

    @property
    def name(self) -> str: ...

    @property
    def indexes(self) -> Indexes: ...

    @property
    def blobs(self) -> Blobs: ...

    def ping(self) -> None:
        """Raise `StoreDown` unless the store answers."""

    def state(self) -> State:
        """Try a write and say how it went. A change of state is logged. This raises nothing."""

    def create(
        self,
        session: str,
        head: bytes,
        *entries: bytes,
        lifetime: float | None = None,
        put: Sequence[Hint] = (),
        wake: Sequence[str] = (),
    ) -> bool:
        """Store a new session. False if the id is taken, in which case that one is confirmed."""

    def head(self, session: str) -> bytes | None:
        """None if there is no such session, or no longer."""

    def heads(self, sessions: Sequence[str]) -> list[bytes | None]:
        """Several heads at the cost of one round trip."""

    def entries(self, session: str, first: int, last: int) -> list[bytes]:
        """The log from entry `first` to entry `last`, as far as it exists."""

    def swap(
        self,
        session: str,
        old: bytes,
        new: bytes,
        entries: Sequence[bytes],
        *,
        keep: int | None = None,
        lifetime: float | None = None,
        put: Sequence[Hint] = (),
        drop: Sequence[Hint] = (),
        wake: Sequence[str] = (),
    ) -> bool:
        """If the head is still `old`: replace it, add to the log and renew the expiry, as one.

        With `keep`, the log is first cut to its first so many entries.
        The whole head is compared, since after a failover one version can have had two histories.
        """

    def confirm(self, session: str, head: bytes) -> bool:
        """See that the replicas have a head, before an answer that reports an earlier write.

        False if the head has changed meanwhile and must be read again.
        """

    def erase(self, session: str, *, drop: Sequence[Hint] = (), wake: Sequence[str] = ()) -> None:
        """Remove a session and its log."""

    def watch(self, key: str) -> None:
        """Start to hear other workers' writes for a key that has just got its first waiter."""

    def notify(self, keys: Sequence[str]) -> None:
        """Wake the waiters for these keys on every worker."""

    def close(self) -> None:
        """Let go of every connection."""
