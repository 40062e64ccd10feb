"""Works through an index of due times. Every worker runs each job, and none is the leader.

A claim gives a due session to one worker for a while. If that worker dies, the session comes up
again. Whatever is done twice is still stored once, since every write is a compare-and-set.
A job library would need a process or a store of its own, and could not be written with the move.
"""

import logging
from collections.abc import Callable
from contextlib import suppress

import gevent
from gevent.event import Event
from gevent.pool import Pool

from tablejudge.engine.refusals import Refused
from tablejudge.sessions import indexes
from tablejudge.sessions.errors import SessionError
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.storage.store import Damaged, Hint, StoreDown

POLL_SECONDS = 0.25
OUTAGE_SECONDS = 1.0  # between looks at a store that fails
HEAD_WAITS = (0.005, 0.02, 0.1, 0.4)  # seconds, for a head whose hint came first
STUCK_SECONDS = 0.5  # before another try at work that changed nothing
UNREADABLE_SECONDS = 60.0  # before another look at a session that this worker cannot read

log = logging.getLogger(__name__)


class Job:
    def __init__(
        self,
        repository: SessionRepository,
        index: str,
        work: Callable[[Session], Session],
        *,
        at_once: int,
        lease: float,
    ) -> None:
        """`work` gets a session that is due, and returns it as it is afterwards."""
        self._repository, self._index, self._work, self._lease = repository, index, work, lease
        self._context, self._store = repository.context, repository.context.store
        self._pool = Pool(at_once)
        self._claims: dict[str, list[Hint]] = {}  # of the sessions that are being worked on
        self._woken = Event()
        self._stopped = False

    def start(self) -> None:
        gevent.spawn(self._run)

    def wake(self) -> None:
        """Look at the index now, since this worker has just made something due."""
        self._woken.set()

    def stop(self) -> None:
        self._stopped = True
        self.wake()

    def finish(self, seconds: float) -> None:
        """Give the work under way some time. What is cut short comes up on another worker."""
        self._pool.join(seconds)

    def _run(self) -> None:
        while True:
            self._pool.wait_available()
            if self._stopped:
                return
            self._woken.clear()
            room = self._pool.free_count()
            try:
                hints = self._store.indexes.claim(
                    self._index, self._context.clock(), self._lease, room
                )
            except StoreDown:  # requests and /readyz report it
                gevent.sleep(OUTAGE_SECONDS)
                continue
            for hint in hints:
                if hint.member not in self._claims:
                    self._pool.spawn(self._handle_claims, hint.member)
                self._claims.setdefault(hint.member, []).append(hint)
            if len(hints) < room:
                self._woken.wait(POLL_SECONDS)
            gevent.sleep(1e-6)  # a timer, so that waiting requests are read first

    def _handle_claims(self, id: str) -> None:
        """One after the other, or a session with two hints would send its webhooks twice."""
        try:
            while self._claims[id]:
                self._handle(self._claims[id].pop())
        finally:
            del self._claims[id]

    def _handle(self, claimed: Hint) -> None:
        try:
            self._settle(claimed)
            return
        except (StoreDown, SessionError):  # the claim runs out, and it comes up again
            return
        except (Damaged, Refused) as error:
            # A later release, or a replica that has the game and the pack, may know better.
            reason = error.refusal.code if isinstance(error, Refused) else "damaged_session"
            log.warning("A due session is left for later", extra={"code": reason})
        except Exception:
            log.exception("A job failed, and its session is left for later")
        with suppress(StoreDown):
            self._put_off(claimed)

    def _settle(self, claimed: Hint) -> None:
        stored, session = self._opened(claimed)
        if session is None:
            if stored is None:
                self._store.indexes.discard([claimed._replace(version=0)])
            else:
                self._put_off(claimed)
            return
        now, before = self._context.clock(), session.stored
        hint = self._hint_of(session)
        if hint and hint.score <= now + 0.001:
            session = self._work(session)
            hint = self._hint_of(session)
            if hint and session.stored == before:
                hint = hint._replace(score=max(hint.score, now + STUCK_SECONDS))
        if hint:
            self._store.indexes.put([hint])
        if not hint or hint.position != claimed.position:
            self._store.indexes.discard([claimed._replace(version=session.head.version)])
        if hint and hint.score <= self._context.clock():
            self.wake()

    def _opened(self, claimed: Hint) -> tuple[bytes | None, Session | None]:
        for seconds in (*HEAD_WAITS, 0):
            stored = self._store.head(claimed.member)
            session = self._repository.opened(claimed.member, stored)
            if stored and (not session or session.head.version >= claimed.version):
                break
            gevent.sleep(seconds)
        return stored, session

    def _hint_of(self, session: Session) -> Hint | None:
        hints = indexes.hints_of(session.id, session.head)
        return next((hint for hint in hints if hint.index == self._index), None)

    def _put_off(self, claimed: Hint) -> None:
        later = claimed._replace(score=self._context.clock() + self._lease + UNREADABLE_SECONDS)
        self._store.indexes.put([later])
        self._store.indexes.discard([claimed])
