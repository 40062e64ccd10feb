"""A session's versions, for a client that follows them."""

import time
from contextlib import ExitStack

from tablejudge.engine.refusals import Refused
from tablejudge.idling import idling
from tablejudge.sessions import refusals
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.due import due
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import Page
from tablejudge.sessions.views import PLAIN, Wording, events_of, snapshot

VERSIONS_A_PAGE = 100
SHORTEST_SLEEP = 0.005
BOT_SLEEP = 0.25  # in case the request that is playing the bots fails


def poll(
    repository: SessionRepository,
    id: str,
    token: str,
    after: int = 0,
    wait: int = 0,
    wording: Wording = PLAIN,
) -> Page:
    """The versions after `after`, as soon as there are any or `wait` seconds have passed."""
    waiters = repository.context.waiters
    until = time.monotonic() + wait
    with ExitStack() as leaving:
        has_entered = False
        while True:
            changed = waiters.changed(id)
            session, caller = repository.current(id, token)
            left = until - time.monotonic()
            has_news = after != session.head.version
            if has_news or session.outcome or left <= 0 or waiters.released:
                return page(repository, session, caller, after, wording)
            if not has_entered:
                leaving.enter_context(waiters.entered(id, repository.context.store.watch))
                has_entered = True
            sleep = min(left, quiet_for(session))
            del session  # a sleeping waiter holds no game
            if changed:  # or else the subscription is new, and what was read may be older than it
                with idling():
                    changed.wait(sleep)


def page(
    repository: SessionRepository, session: Session, caller: Caller, after: int, wording: Wording
) -> Page:
    if after > session.head.version:
        raise Refused(session.worded(refusals.stale(session.head.version, after), wording.lang))
    last = min(session.head.version, after + VERSIONS_A_PAGE)
    events = events_of(session, repository.entries(session, after + 1, last), caller.seat, wording)
    return Page(**snapshot(session, caller, wording), next_after=last, events=events)


def quiet_for(session: Session) -> float:
    """The seconds until the session needs a look although nobody has written to it."""
    if due(session) == "bot":
        return BOT_SLEEP
    deadline = session.deadline(session.to_act) or session.head.expires_at
    if session.now > session.head.expires_at:  # the store's clock is behind ours
        return 1.0
    return max(min(deadline, session.head.expires_at) - session.now, SHORTEST_SLEEP)
