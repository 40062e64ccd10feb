"""One worker's connection to the file: its locks, its waiting, and its recovery from errors."""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tablejudge.storage.sqlite.schema import upgrade
from tablejudge.storage.sqlite.space import LOG_ROOM, Space
from tablejudge.storage.store import StoreDown, StoreUnwritable

T = TypeVar("T")
FILE_NAME = "sessions.sqlite3"
PATIENCE_SECONDS = 1.5
MEASURE_SECONDS = 1.0
SETTINGS = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA journal_size_limit = {LOG_ROOM};
"""


class Database:
    """Without a folder, the data is kept in this process's memory."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._space = Space(folder) if folder else None
        self._measured_at = 0.0
        self._db: sqlite3.Connection | None = None
        self._folder_fd: int | None = None
        self._lock = threading.Lock()

    def read(self, query: str, *values: object) -> list[Any]:
        return self._patiently(lambda: self._open().execute(query, values).fetchall())

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do the work in one transaction. It may be started more than once."""
        return self._patiently(lambda: self._write(work))

    def exists(self) -> bool:
        """Background work asks first, so that a server that stores nothing makes no file."""
        if self._db or not self._folder:
            return True
        return os.path.exists(self._folder / FILE_NAME)  # noqa: PTH110  Path's can raise

    def has_room(self, db: sqlite3.Connection) -> bool:
        """Whether the disk has room for new sessions and blobs. Ask within a write."""
        self._measured_at = time.monotonic()
        return self._space.limit_growth(db) if self._space else True

    def close(self) -> None:
        """Move the log into the database, so that the one file is whole."""

        def checkpoint_and_close() -> None:
            if self._db:
                self._lock_folder()
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                self._disconnect()

        with suppress(StoreDown):
            self._patiently(checkpoint_and_close)
        with self._lock:
            self._disconnect()

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        db = self._open()
        self._lock_folder()
        try:
            try:
                return self._transaction(db, work)
            except sqlite3.OperationalError as error:
                if not self._space or _code(error) != sqlite3.SQLITE_FULL:
                    raise
                # After a checkpoint the log is written from its start, and needs no new space.
                self._space.release_spare()
                self._measured_at = 0.0
                db.execute("PRAGMA wal_checkpoint(RESTART)").fetchall()
                return self._transaction(db, work)
        finally:
            self._unlock_folder()

    def _transaction(self, db: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
        with db:
            db.execute("BEGIN IMMEDIATE")
            if time.monotonic() > self._measured_at + MEASURE_SECONDS:
                self.has_room(db)
            return work(db)

    def _lock_folder(self) -> None:
        """Keep other workers from writing while this one writes or runs a checkpoint.

        Before 3.51.3, SQLite can lose data if one process commits just as another starts a
        checkpoint (the "WAL-reset bug"). Its own write lock ends before the checkpoint begins.
        """
        if self._folder_fd is not None:
            fcntl.flock(self._folder_fd, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock_folder(self) -> None:
        if self._folder_fd is not None:
            fcntl.flock(self._folder_fd, fcntl.LOCK_UN)

    def _patiently(self, attempt: Callable[[], T]) -> T:
        """SQLite's own wait for a lock would freeze the whole worker, so we wait here."""
        give_up_at, pause = time.monotonic() + PATIENCE_SECONDS, 0.0002
        while True:
            with self._lock:
                try:
                    return attempt()
                except (sqlite3.DatabaseError, OSError) as error:
                    if not _is_busy(error) or time.monotonic() > give_up_at:
                        failure = self._failure(error)
                        # The log's index needs room too, before anything can even be read.
                        if self._db or not (self._space and self._space.release_spare()):
                            raise failure from error
            time.sleep(pause)
            pause = min(pause * 2, 0.02)

    def _failure(self, error: Exception) -> StoreDown:
        refuses = _is_busy(error) or _code(error) == sqlite3.SQLITE_FULL
        if self._space and not (refuses and self._db):
            # A file that was opened read-only stays so, and one that is replaced is not noticed.
            self._disconnect()
        unwritable = refuses or _code(error) == sqlite3.SQLITE_READONLY
        return (StoreUnwritable if unwritable else StoreDown)(f"SQLite in {self._folder}: {error}")

    def _open(self) -> sqlite3.Connection:
        if self._db:
            return self._db
        path: Path | str = ":memory:"
        if self._folder:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = self._folder / FILE_NAME
            if not path.exists():
                path.touch(mode=0o600)  # it holds every seed
            self._folder_fd = os.open(self._folder, os.O_RDONLY)
        try:
            self._lock_folder()
            db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            self._db, self._measured_at = db, 0.0
            db.executescript(SETTINGS)
            upgrade(db)
        except (sqlite3.Error, OSError):
            self._disconnect()
            raise
        self._unlock_folder()
        return db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        if self._folder_fd is not None:
            os.close(self._folder_fd)
        self._db = self._folder_fd = None


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_busy(error: Exception) -> bool:
    return isinstance(error, BlockingIOError) or _code(error) == sqlite3.SQLITE_BUSY
