"""What one worker holds for sessions: a store, and the long polls that wait on it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from tablejudge.storage.store import Store, StoreDown
from tablejudge.storage.subscriptions import Waiters


@dataclass
class SessionContext:
    store: Store
    waiters: Waiters
    ttl: int
    clock: Callable[[], float] = time.time
    random_hex: Callable[[int], str] = secrets.token_hex  # of so many bytes

    @property
    def store_name(self) -> str:
        return self.store.name

    def ping(self) -> bool:
        """Whether the store answers. It is back within 2 s."""
        try:
            self.store.ping()
        except StoreDown:
            return False
        return True

    @property
    def waiting(self) -> int:
        return self.waiters.count

    @property
    def on_waiting(self) -> Callable[[int], object]:
        """Called with the number of waiters whenever it changes."""
        return self.waiters.on_count

    @on_waiting.setter
    def on_waiting(self, callback: Callable[[int], object]) -> None:
        self.waiters.on_count = callback

    def release_waiters(self) -> None:
        """Have every long poll answer now, and later ones not wait."""
        self.waiters.release()
