"""What sessions ask of a store.

A session is a head, which each write replaces, and a log with one entry for each version, from 1.
Both are bytes that the store does not read.
"""

from collections.abc import Sequence
from typing import Protocol


class StoreDown(Exception):
    """The store did not answer, or could not do it. A write may or may not have been made."""


class StoreFull(Exception):
    """As many sessions are stored as the settings allow."""


class Store(Protocol):
    name: str

    def ping(self) -> None:
        """Raise `StoreDown` unless the store answers."""

    def create(self, session: str, head: bytes, entry: bytes) -> None:
        """Store a new session at version 1."""

    def head(self, session: str) -> bytes | None:
        """None if there is no such session, or no longer."""

    def entries(self, session: str, first: int, last: int) -> list[bytes]:
        """The log from version `first` to version `last`, as far as it exists."""

    def swap(self, session: str, old: bytes, new: bytes, entries: Sequence[bytes]) -> bool:
        """If the head is still `old`: replace it, add to the log and renew the expiry, as one.

        The whole head is compared, since after a failover one version can have had two histories.
        """

    def erase(self, session: str) -> None:
        """Remove a session and its log."""

    def watch(self, session: str) -> None:
        """See that the waiters are woken by writes to a session that has just got a room."""

    def close(self) -> None:
        """Let go of every connection."""
