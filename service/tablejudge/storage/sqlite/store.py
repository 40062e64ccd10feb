"""Sessions in SQLite: a row for the head, and a row for each entry of the log."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tablejudge.storage.health import Health
from tablejudge.storage.hints import Hint, without
from tablejudge.storage.sqlite.blobs import SqliteBlobs, purge_blobs
from tablejudge.storage.sqlite.database import Database
from tablejudge.storage.sqlite.indexes import SqliteIndexes, discard_hints, put_hints
from tablejudge.storage.sqlite.watcher import Row, Watcher, add_wakes
from tablejudge.storage.store import State, StoreFull
from tablejudge.storage.subscriptions import Waiters

PURGED_AT_ONCE = 8
ERASED_SECONDS = 60  # how long the mark of an erased session stays, for watchers to find
DISK_FULL = "The server's disk is too full for new sessions. Games under way go on."

HEAD = "SELECT CAST(head AS BLOB) FROM sessions WHERE id = ? AND expires > ?"
ENTRIES = """
SELECT CAST(entry AS BLOB) FROM log WHERE session = ? AND version BETWEEN ? AND ? ORDER BY version
"""
LENGTH_IF_HEAD = "SELECT version FROM sessions WHERE id = ? AND expires > ? AND head = ?"
REPLACE_HEAD = "UPDATE sessions SET version = ?, expires = ?, head = ? WHERE id = ?"
APPEND = "INSERT INTO log (session, version, entry) VALUES (?, ?, ?)"
PURGE_HINTS = """
DELETE FROM hints WHERE (name, score, member) IN
(SELECT name, score, member FROM hints WHERE until <= ? LIMIT 128)
"""
EXPIRED = (
    "SELECT count(*) FROM (SELECT 1 FROM sessions WHERE expires <= ? AND head NOTNULL LIMIT ?)"
)


class SqliteStore:
    name = "sqlite"

    def __init__(
        self, folder: Path | None, ttl: int, most: int, waiters: Waiters, quota: int = 0
    ) -> None:
        """Without a folder, the sessions are kept in this process's memory."""
        self._ttl = ttl
        self._most = most
        self._database = Database(folder)
        self._watcher = Watcher(self._database, waiters)
        self.indexes = SqliteIndexes(self._database)
        self.blobs = SqliteBlobs(self._database, quota)
        self._health = Health(self._try_a_write)

    def ping(self) -> None:
        self._database.read("SELECT 1 FROM sessions LIMIT 1")

    def state(self) -> State:
        return self._health.state()

    def create(
        self,
        session: str,
        head: bytes,
        *entries: bytes,
        lifetime: float | None = None,
        put: Sequence[Hint] = (),
        wake: Sequence[str] = (),
    ) -> bool:
        refusal = None

        def create(db: sqlite3.Connection) -> int | None:
            nonlocal refusal
            _purge(db)  # each new session clears away several old ones, so they cannot pile up
            found = db.execute(HEAD, (session, time.time())).fetchone()
            if found and found[0] is not None:
                return None
            # Not raised here, which would undo the purge.
            if refusal := self._refusal_to_create(db):
                return None
            if db.execute("DELETE FROM sessions WHERE id = ?", (session,)).rowcount:
                _mark(db, session, clear=[session])
            row = (session, len(entries), self._expiry(lifetime), head)
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", row)
            return _append(db, session, 0, entries)

        created = self._change(session, create, put, (), wake)
        if refusal:
            if str(refusal) == DISK_FULL:
                self.state()  # which logs it
            raise refusal
        return created

    def head(self, session: str) -> bytes | None:
        rows = self._database.read(HEAD, session, time.time())
        return rows[0][0] if rows else None

    def heads(self, sessions: Sequence[str]) -> list[bytes | None]:
        return [self.head(session) for session in sessions]

    def entries(self, session: str, first: int, last: int) -> list[bytes]:
        return [entry for (entry,) in self._database.read(ENTRIES, session, max(first, 1), last)]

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
        def swap(db: sqlite3.Connection) -> int | None:
            if not (found := db.execute(LENGTH_IF_HEAD, (session, time.time(), old)).fetchone()):
                return None
            length = found[0]
            if keep is not None and keep < length:
                _mark(db, session, clear=[session], keep=keep)
                length = keep
            db.execute(REPLACE_HEAD, (length + len(entries), self._expiry(lifetime), new, session))
            return _append(db, session, length, entries)

        return self._change(session, swap, put, drop, wake)

    def confirm(self, session: str, head: bytes) -> bool:
        return True  # there are no replicas

    def erase(self, session: str, *, drop: Sequence[Hint] = (), wake: Sequence[str] = ()) -> None:
        def erase(db: sqlite3.Connection) -> int | None:
            erase = "UPDATE sessions SET head = NULL, expires = ? WHERE id = ? AND head IS NOT NULL"
            if not db.execute(erase, (time.time() + ERASED_SECONDS, session)).rowcount:
                return None
            return _mark(db, session, clear=[session])

        self._change(session, erase, (), drop, wake)

    def watch(self, key: str) -> None:
        self._watcher.start()

    def notify(self, keys: Sequence[str]) -> None:
        if keys:
            rows = self._database.write(lambda db: add_wakes(db, keys, None))
            self._watcher.wrote(keys, None, rows)

    def close(self) -> None:
        self._watcher.stop()
        self._database.close()

    def _change(
        self,
        session: str,
        write: Callable[[sqlite3.Connection], int | None],
        put: Sequence[Hint],
        drop: Sequence[Hint],
        wake: Sequence[str],
    ) -> bool:
        """`write` returns the `seq` of its last row in the log, or None if it changed nothing."""

        def change(db: sqlite3.Connection) -> list[Row]:
            if (seq := write(db)) is None:
                return []
            if put:
                put_hints(db, put)
            if drop:
                discard_hints(db, without(drop, put))
            return [("log", seq), *add_wakes(db, wake, session)]

        if rows := self._database.write(change):
            self._watcher.wrote((session, *wake), session, rows)
        return bool(rows)

    def _expiry(self, lifetime: float | None) -> float:
        return time.time() + (self._ttl if lifetime is None else lifetime)

    def _refusal_to_create(self, db: sqlite3.Connection) -> StoreFull | None:
        if self._most:
            excess = db.execute("SELECT sessions FROM totals").fetchone()[0] - self._most + 1
            if excess > 0 and db.execute(EXPIRED, (time.time(), excess)).fetchone()[0] < excess:
                return StoreFull()
        return None if self._database.has_room(db) else StoreFull(DISK_FULL)

    def _try_a_write(self) -> None:
        def probe(db: sqlite3.Connection) -> bool:
            db.execute("UPDATE totals SET probes = probes + 1")
            if self._database.has_room(db):
                return True
            # Raises unless a move would still find pages.
            db.execute("INSERT INTO blobs VALUES ('', 0, 0, zeroblob(32768))")
            db.execute("DELETE FROM blobs WHERE id = ''")
            return False

        self._database.write(_purge)
        if not self._database.write(probe):
            raise StoreFull(DISK_FULL)


def _append(db: sqlite3.Connection, session: str, length: int, entries: Sequence[bytes]) -> int:
    if not entries:
        return _mark(db, session)
    for number, entry in enumerate(entries, length + 1):
        seq = db.execute(APPEND, (session, number, entry)).lastrowid
    return seq or 0


def _mark(db: sqlite3.Connection, session: str, clear: Sequence[str] = (), keep: int = -1) -> int:
    """Delete some logs, and add a row without an entry, so that no `seq` is ever used twice."""
    seq: int = db.execute("SELECT ifnull(max(seq), 0) + 1 FROM log").fetchone()[0]
    db.executemany("DELETE FROM log WHERE session = ? AND version > ?", [(s, keep) for s in clear])
    db.execute("REPLACE INTO log VALUES (?, ?, 0, NULL)", (seq, session))
    return seq


def _purge(db: sqlite3.Connection) -> None:
    """Delete some of what has expired."""
    now = time.time()
    find = "SELECT id FROM sessions WHERE expires <= ? LIMIT ?"
    if expired := db.execute(find, (now, PURGED_AT_ONCE)).fetchall():
        db.executemany("DELETE FROM sessions WHERE id = ?", expired)
        _mark(db, "", clear=[session for (session,) in expired])
    db.execute(PURGE_HINTS, (now,))
    purge_blobs(db)
