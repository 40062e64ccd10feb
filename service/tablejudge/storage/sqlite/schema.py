"""The tables. `sessions` and `log` are as 0.1.0 made them, since it may share the file."""

import sqlite3

# `log.seq` orders all writes, so one query tells a worker which sessions have changed. A row with
# version 0 marks a write that added no entry. The triggers keep the count, whoever writes.
# `wakes` holds the other keys that a write wakes, one a line.
SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS sessions (
    id TEXT PRIMARY KEY, version INTEGER NOT NULL, expires INTEGER NOT NULL, head BLOB
);
CREATE INDEX IF NOT EXISTS sessions_by_expiry ON sessions (expires);
CREATE TABLE IF NOT EXISTS log (
    seq INTEGER PRIMARY KEY, session TEXT NOT NULL, version INTEGER NOT NULL, entry BLOB
);
CREATE UNIQUE INDEX IF NOT EXISTS log_by_session ON log (session, version);

CREATE TABLE IF NOT EXISTS wakes (seq INTEGER PRIMARY KEY, keys TEXT NOT NULL, cause TEXT);
CREATE TABLE IF NOT EXISTS hints (
    name TEXT, score INTEGER, member TEXT,
    until REAL NOT NULL, version INTEGER NOT NULL, put_at REAL NOT NULL,
    PRIMARY KEY (name, score, member)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS hints_by_expiry ON hints (until);
CREATE TABLE IF NOT EXISTS blobs (
    id TEXT PRIMARY KEY, until REAL NOT NULL, size INTEGER NOT NULL, data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS blobs_by_expiry ON blobs (until, size);

CREATE TABLE IF NOT EXISTS totals (sessions INTEGER NOT NULL, probes INTEGER NOT NULL);
DELETE FROM totals;
INSERT INTO totals SELECT count(*), 0 FROM sessions WHERE head IS NOT NULL;
CREATE TRIGGER IF NOT EXISTS count_created AFTER INSERT ON sessions
    BEGIN UPDATE totals SET sessions = sessions + 1; END;
CREATE TRIGGER IF NOT EXISTS count_erased AFTER UPDATE OF head ON sessions WHEN new.head IS NULL
    BEGIN UPDATE totals SET sessions = sessions - 1; END;
CREATE TRIGGER IF NOT EXISTS count_purged AFTER DELETE ON sessions WHEN old.head IS NOT NULL
    BEGIN UPDATE totals SET sessions = sessions - 1; END;
PRAGMA user_version = 2;
COMMIT;
"""
VERSION = 2


def upgrade(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA user_version").fetchone()[0] < VERSION:
        db.executescript(SCHEMA)
