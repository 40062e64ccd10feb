"""Chooses the store that the settings ask for, and hands it to the application."""

from collections.abc import Sequence
from copy import copy
from os.path import expanduser
from pathlib import Path

from flask import Flask

from tablejudge.api.app import create_app
from tablejudge.bots.budget import SearchBudget
from tablejudge.engine.referee import Referee
from tablejudge.sessions.context import SessionContext
from tablejudge.settings import Settings
from tablejudge.storage.redis.store import RedisStore
from tablejudge.storage.sqlite import SqliteStore
from tablejudge.storage.store import Store
from tablejudge.storage.subscriptions import Waiters


def open_sessions(settings: Settings) -> SessionContext:
    """Nothing is connected or created until a request needs it."""
    waiters = Waiters(settings.max_waiters)
    store: Store
    if settings.redis_url:
        store = RedisStore(settings, waiters)
    else:
        folder = Path(expanduser(settings.data_dir))  # noqa: PTH111  Path's fails without a home
        store = SqliteStore(folder, settings.session_ttl, settings.max_sessions, waiters)
    return SessionContext(store, waiters, settings.session_ttl)


def build_app(referees: Sequence[Referee], settings: Settings, *, test: bool = False) -> Flask:
    budget = SearchBudget(settings.search_percent / 100)
    served = [_as_served(referee, budget) for referee in referees]
    return create_app(served, settings, open_sessions(settings), test=test)


def _as_served(referee: Referee, budget: SearchBudget) -> Referee:
    """A copy for one application, whose callers are strangers."""
    served = copy(referee)
    served.planners = {name: budget.limited(plan) for name, plan in referee.planners.items()}
    return served
