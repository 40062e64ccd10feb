"""What one worker holds for the sessions of all games."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from tablejudge.sessions.session import Session
from tablejudge.storage.store import Store
from tablejudge.storage.subscriptions import Waiters

WriteHook = Callable[[Session], object]


@dataclass
class SessionContext:
    store: Store
    waiters: Waiters
    ttl: int
    clock: Callable[[], float] = time.time
    random_hex: Callable[[int], str] = secrets.token_hex  # of so many bytes
    has_webhook: bool = False  # bots then move with nobody looking, in every session
    # Called for a write that makes versions. It may change the head, and the write may then fail.
    before_write: list[WriteHook] = field(default_factory=list)
    # Called after every write that was stored. `session.entries` has the new versions.
    after_write: list[WriteHook] = field(default_factory=list)
    thinking: set[str] = field(default_factory=set)  # sessions whose bots are being played here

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
