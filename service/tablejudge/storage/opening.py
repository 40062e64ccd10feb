"""Chooses the store that the settings ask for."""

from os.path import expanduser
from pathlib import Path

from tablejudge.settings import Settings
from tablejudge.storage.redis.store import RedisStore
from tablejudge.storage.sqlite import SqliteStore
from tablejudge.storage.store import Store
from tablejudge.storage.subscriptions import Waiters


def data_folder(settings: Settings) -> Path:
    return Path(expanduser(settings.data_dir))  # noqa: PTH111  Path's fails without a home


def open_store(settings: Settings, waiters: Waiters) -> Store:
    """Nothing is connected or created until it is needed."""
    if settings.redis_url:
        return RedisStore(settings, waiters)
    ttl, most, quota = settings.session_ttl, settings.max_sessions, settings.upload_quota_mib
    return SqliteStore(data_folder(settings), ttl, most, waiters, quota * 2**20)
