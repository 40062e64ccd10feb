"""Blobs in SQLite."""

import sqlite3
import time

from tablejudge.storage.sqlite.database import Database
from tablejudge.storage.store import QUOTA_USED, StoreFull

KEEP = "UPDATE blobs SET until = max(until, ?) WHERE id = ? AND until > ?"
USED = "SELECT total(size) FROM blobs WHERE until > ?"
PURGE = "DELETE FROM blobs WHERE rowid IN (SELECT rowid FROM blobs WHERE until <= ? LIMIT 8)"


def purge_blobs(db: sqlite3.Connection) -> None:
    db.execute(PURGE, (time.time(),))


class SqliteBlobs:
    def __init__(self, database: Database, quota: int) -> None:
        self._database = database
        self._quota = quota

    def put(self, id: str, data: bytes, until: float) -> None:
        def put(db: sqlite3.Connection) -> bool:
            now = time.time()
            if db.execute(KEEP, (until, id, now)).rowcount:
                return True
            purge_blobs(db)
            used = db.execute(USED, (now,)).fetchone()[0]
            if used + len(data) > self._quota or not self._database.has_room(db):
                return False
            db.execute("REPLACE INTO blobs VALUES (?, ?, ?, ?)", (id, until, len(data), data))
            return True

        if not self._database.write(put):
            raise StoreFull(QUOTA_USED)

    def get(self, id: str) -> bytes | None:
        query = "SELECT data FROM blobs WHERE id = ? AND until > ?"
        rows = self._database.read(query, id, time.time())
        return rows[0][0] if rows else None

    def keep(self, id: str, until: float) -> bool:
        now = time.time()
        # Mostly it is kept long enough already, and an update would write the whole blob again.
        if self._database.read(
            "SELECT 1 FROM blobs WHERE id=? AND until >= ?", id, max(until, now)
        ):
            return True
        return self._database.write(lambda db: db.execute(KEEP, (until, id, now)).rowcount > 0)
