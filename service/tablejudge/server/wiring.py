"""Puts the service together: the store that the settings ask for, the referees and the routes."""

from collections.abc import Sequence
from copy import copy

import gevent
from flask import Flask

from tablejudge.api.app import create_app
from tablejudge.api.background import Background
from tablejudge.api.metrics import Metrics
from tablejudge.api.routes.session_events import WEBHOOKS
from tablejudge.bots.budget import SearchBudget
from tablejudge.engine.referee import Referee
from tablejudge.jobs.jobs import Jobs
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.session import Session
from tablejudge.settings import Settings
from tablejudge.storage.opening import open_store
from tablejudge.storage.store import Blobs
from tablejudge.storage.subscriptions import Waiters
from tablejudge.uploads import UploadedPacks


def open_sessions(settings: Settings) -> SessionContext:
    """Nothing is connected or created until a request needs it."""
    waiters = Waiters(settings.max_waiters)
    sessions = SessionContext(open_store(settings, waiters), waiters, settings.session_ttl)
    sessions.before_write.append(_keep_pack)
    return sessions


def _keep_pack(session: Session) -> None:
    """An uploaded pack lasts as long as any session that uses it."""
    head = session.head
    session.referee.packs.keep(session.match.state.pack, head.expires_at - head.offset)


def build_app(referees: Sequence[Referee], settings: Settings, *, test: bool = False) -> Flask:
    sessions = open_sessions(settings)
    budget = SearchBudget(settings.search_percent / 100)
    served = [_as_served(referee, budget, sessions.store.blobs) for referee in referees]
    metrics = Metrics()
    jobs = Jobs(served, sessions, settings, metrics.registry)
    background = [
        Background(start=jobs.start, stop=jobs.stop, close=jobs.finish),
        Background(close=sessions.store.close),
    ]
    return create_app(
        served,
        settings,
        sessions,
        test=test,
        metrics=metrics,
        background=background,
        webhooks=WEBHOOKS,
    )


def _as_served(referee: Referee, budget: SearchBudget, blobs: Blobs) -> Referee:
    """A copy for one application, whose callers are strangers and bring packs of their own."""
    served = copy(referee)
    served.planners = {name: budget.limited(plan) for name, plan in referee.planners.items()}
    served.packs = UploadedPacks(
        referee.game, referee.packs, blobs, lambda work: gevent.get_hub().threadpool.apply(work)
    )
    return served
