"""Copies the file while workers write to it."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

LIVE = "SELECT count(*) FROM sessions WHERE expires > ? AND head IS NOT NULL"


def copy_database(source: Path, target: Path) -> int:
    """Returns the number of sessions in the copy, which only its owner may read."""
    descriptor, name = tempfile.mkstemp(prefix=f".{target.name}.", dir=target.parent)
    unfinished = Path(name).absolute()
    try:
        # This reads one snapshot, holds up no writer, and leaves out the pages of erased sessions.
        with closing(sqlite3.connect(source, timeout=30)) as db:
            db.execute("VACUUM INTO ?", (str(unfinished),))
        with closing(sqlite3.connect(unfinished)) as copy:
            sessions: int = copy.execute(LIVE, (time.time(),)).fetchone()[0]
        os.fsync(descriptor)
        unfinished.replace(target)
    finally:
        os.close(descriptor)
        unfinished.unlink(missing_ok=True)
    return sessions
