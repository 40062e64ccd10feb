"""Pausing, resuming and closing a session."""

from tablejudge.engine.refusals import Refused
from tablejudge.sessions import refusals
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.events import SessionClosed, SessionPaused, SessionResumed
from tablejudge.sessions.session import Session


def pause(session: Session, caller: Caller, ttl: int, version: int | None = None) -> None:
    """Pausing again makes no version, but keeps the session for another `ttl`."""
    caller.must_be_host()
    session.must_be_open()
    head, expires_at = session.head, round(session.now + ttl, 3)
    if head.paused:
        head.expires_at, session.is_changed = expires_at, True
        session.referee.packs.keep(session.match.state.pack, expires_at - head.offset)
        return
    if not head.started:
        raise Refused(refusals.not_started())
    session.must_be_at(version)
    head.paused = True
    session.log([SessionPaused(expires_at)])


def resume(session: Session, caller: Caller, version: int | None = None) -> None:
    """Only the host ends a pause. Any player may end a rest, as it may not be their turn."""
    head = session.head
    if head.paused or caller.seat is None:
        caller.must_be_host()
    if not (head.paused or head.resting):
        return
    session.must_be_at(version)
    head.paused = False
    session.note_presence(None)
    session.log([SessionResumed()])


def close(session: Session, caller: Caller) -> None:
    caller.must_be_host()
    if session.head.closed:
        return
    session.must_be_open()
    dealt = session.deal()  # so that the last view is the one that the record replays to
    session.stop_clock()
    session.head.closed, session.head.paused = True, False
    session.log([*dealt, SessionClosed("host")])
