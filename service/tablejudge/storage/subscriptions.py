"""The long polls of one worker, each asleep until its session changes.

The threads and locks here are greenlets and their locks under gunicorn.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

# An empty room is kept for a while, as its client is about to poll again.
LINGER_SECONDS = 5.0


class TooManyWaiters(Exception):
    """The worker holds as many long polls as the settings allow."""


@dataclass(slots=True)
class Subscription:
    """The waiters of one session. Its bell rings once and is then replaced."""

    changed: threading.Event = field(default_factory=lambda: threading.Event())
    waiters: int = 0
    left_at: float = 0.0


class Waiters:
    def __init__(self, most: int) -> None:
        self.count = 0
        self.released = False
        self.on_count: Callable[[int], object] = lambda count: None
        self._most = most
        self._subscriptions: dict[str, Subscription] = {}
        self._lock = threading.RLock()

    def changed(self, session: str) -> threading.Event | None:
        """The bell that the session's next change rings. Take it before reading the session."""
        subscription = self._subscriptions.get(session)
        return subscription.changed if subscription else None

    @contextmanager
    def entered(self, session: str, watch: Callable[[str], None]) -> Iterator[None]:
        """Count one waiter in, and have the store `watch` the session if it is not doing so."""
        with self._lock:
            if self.count >= self._most:
                raise TooManyWaiters
            is_new = session not in self._subscriptions
            if is_new:
                self._subscriptions[session] = Subscription()
            subscription = self._subscriptions[session]
            subscription.waiters += 1
            self.count += 1
        try:
            self.on_count(self.count)
            if is_new:
                watch(session)
            yield
        finally:
            with self._lock:
                subscription.waiters -= 1
                subscription.left_at = time.monotonic()
                self.count -= 1
            self.on_count(self.count)

    def notify(self, session: str) -> None:
        with self._lock:
            if subscription := self._subscriptions.get(session):
                fired, subscription.changed = subscription.changed, threading.Event()
                fired.set()

    def notify_all(self) -> None:
        for session in self.sessions():
            self.notify(session)

    def release(self) -> None:
        """Wake everyone, and let nobody wait from now on."""
        self.released = True
        self.notify_all()

    def sessions(self) -> list[str]:
        return list(self._subscriptions)

    def sweep(self) -> list[str]:
        """Give up the rooms that have stood empty, and say whose they were."""
        before = time.monotonic() - LINGER_SECONDS
        with self._lock:
            empty = [
                s for s, r in self._subscriptions.items() if not r.waiters and r.left_at < before
            ]
            for session in empty:
                self._subscriptions.pop(session).changed.set()
        return empty
