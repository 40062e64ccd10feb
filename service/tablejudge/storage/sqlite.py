"""Sessions in one SQLite file, shared by the workers of one machine."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from tablejudge.storage.store import StoreDown, StoreFull
from tablejudge.storage.subscriptions import Waiters

T = TypeVar("T")
FILE_NAME = "sessions.sqlite3"
PATIENCE_SECONDS = 1.5
WATCH_SECONDS = 0.015
SWEEP_SECONDS = 1.0
PURGED_AT_ONCE = 8
ERASED_SECONDS = 60  # how long the mark of an erased session stays, for watchers to find

# `seq` orders all writes, so one query tells a worker which sessions have changed. The newest row
# is never deleted, so no number is used twice.
SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS sessions (
    id TEXT PRIMARY KEY, version INTEGER NOT NULL, expires INTEGER NOT NULL, head BLOB
);
CREATE INDEX IF NOT EXISTS sessions_by_expiry ON sessions (expires);
CREATE TABLE IF NOT EXISTS log (
    seq INTEGER PRIMARY KEY, session TEXT NOT NULL, version INTEGER NOT NULL, entry BLOB
);
CREATE UNIQUE INDEX IF NOT EXISTS log_by_session ON log (session, version);
"""
APPEND = "INSERT INTO log (session, version, entry) VALUES (?, ?, ?)"


class SqliteStore:
    name = "sqlite"

    def __init__(self, folder: Path | None, ttl: int, most: int, waiters: Waiters) -> None:
        """Without a folder, the sessions are kept in this process's memory."""
        self._folder = folder
        self._ttl = ttl
        self._most = most
        self._waiters = waiters
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()
        self._watching = False

    def ping(self) -> None:
        self._run(lambda db: db.execute("SELECT 1 FROM sessions LIMIT 1").fetchall())

    def create(self, session: str, head: bytes, entry: bytes) -> None:
        def create(db: sqlite3.Connection) -> None:
            now = time.time()
            live = "SELECT count(*) FROM sessions WHERE expires > ? AND head IS NOT NULL"
            if self._most and db.execute(live, (now,)).fetchone()[0] >= self._most:
                raise StoreFull
            db.execute("INSERT INTO sessions VALUES (?, 1, ?, ?)", (session, now + self._ttl, head))
            db.execute(APPEND, (session, 1, entry))
            # Each new session clears away several that have expired, so they cannot pile up.
            find = "SELECT id FROM sessions WHERE expires <= ? LIMIT ?"
            expired = db.execute(find, (now, PURGED_AT_ONCE)).fetchall()
            db.executemany("DELETE FROM log WHERE session = ?", expired)
            db.executemany("DELETE FROM sessions WHERE id = ?", expired)

        self._run(create, writes=True)

    def head(self, session: str) -> bytes | None:
        query = "SELECT head FROM sessions WHERE id = ? AND expires > ?"
        rows = self._run(lambda db: db.execute(query, (session, time.time())).fetchall())
        return rows[0][0] if rows else None

    def entries(self, session: str, first: int, last: int) -> list[bytes]:
        query = "SELECT entry FROM log WHERE session=? AND version BETWEEN ? AND ? ORDER BY version"
        return self._run(lambda db: [row[0] for row in db.execute(query, (session, first, last))])

    def swap(self, session: str, old: bytes, new: bytes, entries: Sequence[bytes]) -> bool:
        def swap(db: sqlite3.Connection) -> bool:
            now = time.time()
            find = "SELECT version FROM sessions WHERE id = ? AND expires > ? AND head = ?"
            rows = db.execute(find, (session, now, old)).fetchall()
            if not rows:
                return False
            version = rows[0][0]
            db.execute(
                "UPDATE sessions SET version = ?, expires = ?, head = ? WHERE id = ?",
                (version + len(entries), now + self._ttl, new, session),
            )
            db.executemany(APPEND, [(session, n, e) for n, e in enumerate(entries, version + 1)])
            return True

        return self._run(swap, writes=True)

    def erase(self, session: str) -> None:
        def erase(db: sqlite3.Connection) -> None:
            mark = "UPDATE sessions SET head = NULL, expires = ? WHERE id = ? AND head IS NOT NULL"
            if db.execute(mark, (time.time() + ERASED_SECONDS, session)).rowcount:
                db.execute(APPEND, (session, 0, None))
                db.execute("DELETE FROM log WHERE session = ? AND version > 0", (session,))

        self._run(erase, writes=True)

    def watch(self, session: str) -> None:
        with self._lock:
            was_watching, self._watching = self._watching, True
        if not was_watching:
            threading.Thread(target=self._ring_for_writes, daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._watching = False
            if self._connection:
                self._connection.close()
                self._connection = None

    def _ring_for_writes(self) -> None:
        """One query a tick for the whole worker, for as long as any session has a room."""
        seen, swept_at = None, time.monotonic()
        while self._watching:
            try:
                seen = self._ring_since(seen)
            except StoreDown:
                seen = None
                self._waiters.notify_all()
                time.sleep(SWEEP_SECONDS)
            time.sleep(WATCH_SECONDS)
            if time.monotonic() > swept_at + SWEEP_SECONDS:
                swept_at = time.monotonic()
                self._waiters.sweep()
                with self._lock:
                    if not self._waiters.sessions():
                        self._watching = False
                        return

    def _ring_since(self, seen: int | None) -> int:
        if seen is None:
            rows = self._run(lambda db: db.execute("SELECT max(seq) FROM log").fetchall())
            self._waiters.notify_all()  # for whatever was written before now
            return int(rows[0][0] or 0)
        query = "SELECT seq, session FROM log WHERE seq > ? ORDER BY seq"
        rows = self._run(lambda db: db.execute(query, (seen,)).fetchall())
        for session in {session for _, session in rows}:
            self._waiters.notify(session)
        return int(rows[-1][0]) if rows else seen

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """SQLite's own wait for a lock would freeze the whole worker, so we wait here."""
        give_up_at, pause = time.monotonic() + PATIENCE_SECONDS, 0.0002
        while True:
            try:
                with self._lock:
                    db = self._connection or self._connect()
                    if not writes:
                        return work(db)
                    with db:
                        db.execute("BEGIN IMMEDIATE")
                        return work(db)
            except (sqlite3.DatabaseError, OSError) as error:
                busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > give_up_at:
                    raise StoreDown(f"SQLite in {self._folder}: {error}") from error
            time.sleep(pause)
            pause = min(pause * 2, 0.02)

    def _connect(self) -> sqlite3.Connection:
        path: Path | str = ":memory:"
        if self._folder:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = self._folder / FILE_NAME
            if not path.exists():
                path.touch(mode=0o600)  # it holds every seed
        db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            db.executescript(SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
        self._connection = db
        return db
