"""A session's versions, for a client that follows them by polls or in a stream."""

from collections.abc import Generator
from contextlib import suppress

from tablejudge.engine.refusals import Refused
from tablejudge.sessions import refusals, sse
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.errors import SessionError
from tablejudge.sessions.following import Follower, LatestSessions
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import Page
from tablejudge.sessions.stored import encode
from tablejudge.sessions.views import PLAIN, Wording, events_of, snapshot
from tablejudge.storage.store import Damaged, StoreDown

VERSIONS_A_PAGE = 100


class Feed:
    """One game's, in one worker."""

    def __init__(self, repository: SessionRepository) -> None:
        self._repository = repository
        self._context = repository.context
        self._latest = LatestSessions(repository)

    def poll(
        self, id: str, token: str, after: int = 0, wait: int = 0, wording: Wording = PLAIN
    ) -> Page:
        """The versions after `after`, as soon as there are any or `wait` seconds have passed."""
        repository, waiters = self._repository, self._context.waiters
        session, caller = repository.current(id, token)
        if wait and after == session.head.version and not (session.outcome or waiters.released):
            del session  # a sleeping waiter holds no game
            with waiters.entered(id, self._context.store.watch):
                news = Follower(self._latest, id, token).news(after, wait)
            session, caller = news or repository.current(id, token)
        return page(repository, session, caller, after, wording)

    def stream(self, id: str, token: str, after: int = 0, wording: Wording = PLAIN) -> sse.Stream:
        """Each page as a message: one at once, and then one for each change, up to the last."""
        return sse.started(self._messages(id, token, after, wording))

    def _messages(
        self, id: str, token: str, after: int, wording: Wording
    ) -> Generator[bytes, None, None]:
        waiters, follower = self._context.waiters, Follower(self._latest, id, token)
        message, after, is_last = self._message(self._repository.current(id, token), after, wording)
        with waiters.entered(id, self._context.store.watch):
            yield sse.READY
            # The client reconnects, and is then told what is wrong.
            with suppress(SessionError, Refused, StoreDown, Damaged):
                while True:
                    yield message
                    if is_last or waiters.released:
                        return
                    message = sse.HEARTBEAT
                    if news := follower.news(after, sse.HEARTBEAT_SECONDS):
                        message, after, is_last = self._message(news, after, wording)
                        del news  # a slow reader holds no game

    def _message(
        self, news: tuple[Session, Caller], after: int, wording: Wording
    ) -> tuple[bytes, int, bool]:
        """A page as a message, its `next_after`, and whether it is the last."""
        session, caller = news
        key = ("message", caller, after, wording)  # all spectators are the same caller
        if key not in session.built:
            answer = page(self._repository, session, caller, after, wording)
            is_last = answer.outcome is not None and answer.next_after == answer.version
            message = sse.message(encode(answer), id=answer.next_after)
            session.built[key] = message, answer.next_after, is_last
        built: tuple[bytes, int, bool] = session.built[key]
        return built


def page(
    repository: SessionRepository,
    session: Session,
    caller: Caller,
    after: int,
    wording: Wording = PLAIN,
) -> Page:
    if after > session.head.version:
        raise Refused(session.worded(refusals.stale(session.head.version, after), wording.lang))
    last = min(session.head.version, after + VERSIONS_A_PAGE)
    key = ("entries", after)
    if key not in session.built:
        session.built[key] = repository.entries(session, after + 1, last)
    events = events_of(session, session.built[key], caller.seat, wording)
    return Page(**snapshot(session, caller, wording), next_after=last, events=events)
