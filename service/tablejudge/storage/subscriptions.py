"""The polls and streams of one worker, each asleep until its key is woken.

A key is a session's id, or any other text that writers name. The threads and locks here are
greenlets and their locks under gunicorn.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

# A subscription without waiters is kept for a while, as its client is about to poll again.
LINGER_SECONDS = 5.0
CAUSES_KEPT = 256


class TooManyWaiters(Exception):
    """The worker holds as many polls and streams as the settings allow."""


@dataclass(slots=True)
class Subscription:
    """The waiters for one key. `changed` is set once and then replaced."""

    changed: threading.Event = field(default_factory=lambda: threading.Event())
    waiters: int = 0
    left_at: float = 0.0
    wakes: int = 0
    causes: deque[str] | None = None  # of the latest wakes, as far back as all are known


class Waiters:
    def __init__(self, most: int) -> None:
        self.count = 0
        self.released = False
        self.on_count: Callable[[int], object] = lambda count: None
        self._most = most
        self._subscriptions: dict[str, Subscription] = {}
        self._lock = threading.RLock()

    def changed(self, key: str) -> threading.Event | None:
        """The event that the key's next change sets. Take it before reading from the store."""
        subscription = self._subscriptions.get(key)
        return subscription.changed if subscription else None

    @contextmanager
    def entered(self, key: str, watch: Callable[[str], None]) -> Iterator[None]:
        """Count one waiter in, and have the store `watch` the key if it is not doing so."""
        with self._lock:
            if self.count >= self._most:
                raise TooManyWaiters
            is_new = key not in self._subscriptions
            if is_new:
                self._subscriptions[key] = Subscription()
            subscription = self._subscriptions[key]
            subscription.waiters += 1
            self.count += 1
        try:
            self.on_count(self.count)
            if is_new:
                watch(key)
            yield
        finally:
            with self._lock:
                subscription.waiters -= 1
                subscription.left_at = time.monotonic()
                self.count -= 1
            self.on_count(self.count)

    def causes(self, key: str, since: int | None) -> tuple[int, set[str] | None]:
        """How often a key has been woken, and by which sessions' writes after the count `since`.

        The sessions are None if not all are known. Ask only while waiting for the key.
        """
        with self._lock:
            subscription = self._subscriptions[key]
            wakes, known = subscription.wakes, list(subscription.causes or ())
        if since is None or wakes - since > len(known):
            return wakes, None
        return wakes, set(known[len(known) - (wakes - since) :])

    def notify(self, key: str, cause: str | None = None) -> None:
        """`cause` is the session that was written, if one was."""
        with self._lock:
            if subscription := self._subscriptions.get(key):
                subscription.wakes += 1
                if not cause or cause == key:
                    subscription.causes = None
                elif subscription.causes:
                    subscription.causes.append(cause)
                else:
                    subscription.causes = deque([cause], CAUSES_KEPT)
                fired, subscription.changed = subscription.changed, threading.Event()
                fired.set()

    def notify_each(self, keys: Iterable[str], cause: str | None = None) -> None:
        for key in keys:
            self.notify(key, cause)

    def notify_all(self) -> None:
        self.notify_each(self.watched())

    def release(self) -> None:
        """Wake everyone, and let nobody wait from now on."""
        self.released = True
        self.notify_all()

    def watched(self) -> list[str]:
        return list(self._subscriptions)

    def sweep(self) -> list[str]:
        """End the subscriptions that have had no waiter for a while, and return their keys."""
        before = time.monotonic() - LINGER_SECONDS
        with self._lock:
            unused = [
                key
                for key, subscription in self._subscriptions.items()
                if not subscription.waiters and subscription.left_at < before
            ]
            for key in unused:
                self._subscriptions.pop(key).changed.set()
        return unused
