"""Wakes a worker's waiters for what other workers write, by looking at the file every 15 ms."""

import sqlite3
import threading
import time
from collections.abc import Sequence

from tablejudge.storage.sqlite.database import Database
from tablejudge.storage.store import StoreDown
from tablejudge.storage.subscriptions import Waiters

TICK_SECONDS = 0.015
SWEEP_SECONDS = 1.0
WAKES_KEPT = 10_000
LATEST = "SELECT (SELECT ifnull(max(seq), 0) FROM log), (SELECT ifnull(max(seq), 0) FROM wakes)"
WRITTEN = {
    "log": "SELECT seq, session, NULL FROM log WHERE seq > ? AND seq <= ? ORDER BY seq",
    "wakes": "SELECT seq, keys, cause FROM wakes WHERE seq > ? AND seq <= ? ORDER BY seq",
}

Row = tuple[str, int]  # a table of `WRITTEN`, and a `seq` in it


def add_wakes(db: sqlite3.Connection, keys: Sequence[str], cause: str | None) -> list[Row]:
    """Leave word for other workers about keys that have no log of their own."""
    if not keys:
        return []
    added = db.execute("INSERT INTO wakes VALUES (NULL, ?, ?)", ("\n".join(keys), cause))
    seq = added.lastrowid or 0
    if seq % 100 == 0:
        db.execute("DELETE FROM wakes WHERE seq <= ?", (seq - WAKES_KEPT,))
    return [("wakes", seq)]


class Watcher:
    def __init__(self, database: Database, waiters: Waiters) -> None:
        self._database = database
        self._waiters = waiters
        self._lock = threading.Lock()
        self._running = False
        self._own: set[Row] = set()

    def start(self) -> None:
        with self._lock:
            was_running, self._running = self._running, True
        if not was_running:
            threading.Thread(target=self._keep_watching, daemon=True).start()

    def stop(self) -> None:
        self._running = False

    def wrote(self, keys: Sequence[str], cause: str | None, rows: Sequence[Row]) -> None:
        """Wake this worker's waiters now, and not again when the rows come up."""
        if self._running:
            with self._lock:
                self._own.update(rows)
        self._waiters.notify_each(keys, cause)

    def _keep_watching(self) -> None:
        seen, swept_at = None, time.monotonic()
        while self._running:
            try:
                seen = self._notify_since(seen)
            except StoreDown:
                seen = None
                self._waiters.notify_all()
                time.sleep(SWEEP_SECONDS)
            time.sleep(TICK_SECONDS)
            if time.monotonic() > swept_at + SWEEP_SECONDS:
                swept_at = time.monotonic()
                self._waiters.sweep()
                with self._lock:
                    if not self._waiters.watched():
                        self._running = False
                        return

    def _notify_since(self, seen: tuple[int, int] | None) -> tuple[int, int]:
        with self._lock:
            own, self._own = self._own, set()
        latest: tuple[int, int] = self._database.read(LATEST)[0]
        if seen is None or latest[0] < seen[0] or latest[1] > seen[1] + WAKES_KEPT:
            self._waiters.notify_all()  # for whatever was written unseen
            return latest
        for (table, query), after, last in zip(WRITTEN.items(), seen, latest, strict=True):
            if last > after:
                rows = self._database.read(query, after, last)
                newest = {(keys, cause): seq for seq, keys, cause in rows}
                for (keys, cause), seq in newest.items():
                    if (table, seq) not in own:
                        self._waiters.notify_each(keys.split("\n"), cause)
        return latest
