"""Indexes in SQLite: one table, ordered by its primary key."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress

from tablejudge.storage.hints import SETTLED_SECONDS, Hint, Position, live_page, milliseconds
from tablejudge.storage.sqlite.database import Database
from tablejudge.storage.store import StoreDown

PUT = """
INSERT INTO hints VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (name, score, member) DO UPDATE SET
until = max(until, excluded.until), version = max(version, excluded.version),
put_at = max(put_at, excluded.put_at)
"""
REMOVE = "DELETE FROM hints WHERE name = ? AND score = ? AND member = ?"
SELECT = "SELECT score, member, until, version, put_at FROM hints WHERE name = ?"
AFTER = f"{SELECT} AND (score, member) > (?, ?) ORDER BY score, member LIMIT ?"
DUE = f"{SELECT} AND score <= ? ORDER BY score, member LIMIT ?"
FIRST: Position = (-(2**63), "")


def put_hints(db: sqlite3.Connection, hints: Sequence[Hint]) -> None:
    now = time.time()
    for hint in hints:
        db.execute(PUT, (hint.index, *hint.position, hint.until, hint.version, now))


def discard_hints(db: sqlite3.Connection, hints: Sequence[Hint]) -> None:
    settled = time.time() - SETTLED_SECONDS
    for hint in hints:
        values = (hint.index, *hint.position, hint.version, settled)
        db.execute(f"{REMOVE} AND (version <= ? OR put_at < ?)", values)


class SqliteIndexes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, hints: Sequence[Hint]) -> None:
        if hints:
            self._database.write(lambda db: put_hints(db, hints))

    def discard(self, hints: Sequence[Hint]) -> None:
        if hints:
            self._database.write(lambda db: discard_hints(db, hints))

    def page(self, index: str, after: str | None, limit: int) -> list[Hint]:
        def read(position: Position | None, count: int) -> list[Hint]:
            rows = self._database.read(AFTER, index, *position or FIRST, count)
            return [Hint(index, member, ms / 1000, until, v) for ms, member, until, v, _ in rows]

        def forget(hints: list[Hint]) -> None:
            rows = [(index, *hint.position, hint.until) for hint in hints]
            with suppress(StoreDown):  # a store that cannot be written is still listed
                self._database.write(lambda db: db.executemany(f"{REMOVE} AND until = ?", rows))

        return live_page(read, forget, after, limit)

    def claim(self, index: str, now: float, lease: float, limit: int) -> list[Hint]:
        due_by, again_at = milliseconds(now), milliseconds(now + lease)

        def claim(db: sqlite3.Connection) -> list[Hint]:
            claimed: dict[str, Hint] = {}
            rows = db.execute(DUE, (index, due_by, limit)).fetchall()
            for score, member, until, version, put_at in rows:
                db.execute(REMOVE, (index, score, member))
                if until > time.time():
                    db.execute(PUT, (index, again_at, member, until, version, put_at))
                    hint = Hint(index, member, again_at / 1000, until, version)
                    claimed[member] = max(hint, claimed.get(member, hint), key=lambda h: h.version)
            return list(claimed.values())

        if self._database.exists() and self._database.read(DUE, index, due_by, 1):
            return self._database.write(claim)
        return []
