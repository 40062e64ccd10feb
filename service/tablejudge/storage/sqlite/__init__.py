"""The store in one SQLite file, shared by the workers of one machine."""

from tablejudge.storage.sqlite.database import FILE_NAME
from tablejudge.storage.sqlite.store import SqliteStore

__all__ = ["FILE_NAME", "SqliteStore"]
