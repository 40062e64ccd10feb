"""Shares out the disk, so that a store that fills up can always be emptied again.

New sessions are refused first, then moves. Erasing writes to the log (WAL) like anything else, so
the database never takes the log's room. A spare file holds that room against other programs.
"""

import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

MIB = 2**20
LOG_ROOM = 8 * MIB  # twice the size at which SQLite starts its log afresh
LEAST_FOR_MOVES = 16 * MIB
SHARE_FOR_MOVES = 0.1  # of what is stored
SPARE_FILE = "sessions.spare"


class Space:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._spare = folder / SPARE_FILE

    def limit_growth(self, db: sqlite3.Connection) -> bool:
        """Fit the database's limit to the disk. Returns whether there is room for more sessions."""
        free = shutil.disk_usage(self._folder).free
        if free > 2 * LOG_ROOM and not self._spare.exists():
            self._make_spare()
            free -= LOG_ROOM
        page, pages, unused = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_size", "page_count", "freelist_count")
        )
        growth = max(free - LOG_ROOM, 0) // page
        db.execute(f"PRAGMA max_page_count = {min(pages + growth, 2**31 - 1)}").fetchall()
        for_moves = max(LEAST_FOR_MOVES, SHARE_FOR_MOVES * (pages - unused) * page)
        return bool((growth + unused) * page >= for_moves)

    def release_spare(self) -> bool:
        """Give the log its room, if something else has filled the disk. True if it did."""
        with suppress(OSError):
            if shutil.disk_usage(self._folder).free < MIB:
                self._spare.unlink()
                return True
        return False

    def _make_spare(self) -> None:
        with suppress(OSError), self._spare.open("wb") as file:
            self._spare.chmod(0o600)  # like the rest of the folder
            if hasattr(os, "posix_fallocate"):
                os.posix_fallocate(file.fileno(), 0, LOG_ROOM)
            else:
                file.write(bytes(LOG_ROOM))
