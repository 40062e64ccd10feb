"""Waits for a session's next version, and reads it once for all who wait in this worker."""

import threading
from dataclasses import dataclass, field
from time import monotonic

from tablejudge.idling import idle_until
from tablejudge.sessions.auth import Caller, holder_of
from tablejudge.sessions.due import due
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session

SHARED_SECONDS = 0.25  # so the `now` of an answer is never older than this
MOST_SHARED = 128
SHORTEST_SLEEP = 0.005
RETRY_SECONDS = 0.25  # in case whoever is playing the due moves fails
# A follower then makes a full request of its own. That also keeps a session in the lobby.
LONGEST_SLEEP = 300.0


@dataclass(slots=True)
class Reading:
    """A session as it was last read or written. Nobody may change it."""

    session: Session | None
    made_at: float
    checked: threading.Event | None = None  # it is the latest for as long as this is not set
    lock: threading.Lock = field(default_factory=lambda: threading.Lock())


class LatestSessions:
    """The sessions of one game that have just changed while somebody waited."""

    def __init__(self, repository: SessionRepository) -> None:
        self.repository = repository
        self._waiters = repository.context.waiters
        self._readings: dict[str, Reading] = {}
        repository.context.before_write.append(self._count_wakes)
        repository.context.after_write.append(self._keep_written)

    def get(self, id: str, changed: threading.Event, seen: int) -> Session:
        """The session, as of some time after `changed` became the event for its next change.

        The client may have `seen` a version of another worker's, whose wake-up is still on its way.
        """
        reading = self._readings.get(id) or self._add(id, Reading(None, monotonic()))
        with reading.lock:
            session = reading.session if monotonic() < reading.made_at + SHARED_SECONDS else None
            if session is None or reading.checked is not changed or session.head.version < seen:
                stored = self.repository.context.store.head(id)
                if session is None or session.stored != stored:
                    session = self.repository.opened(id, stored) or self.repository.load(id)
                    reading.session, reading.made_at = session, monotonic()
                    self._add(id, reading)
                reading.checked = changed
            return session

    def _count_wakes(self, session: Session) -> None:
        if session.head.game in self.repository.referees and self._waiters.changed(session.id):
            session.built[self] = self._waiters.causes(session.id, None)[0]

    def _keep_written(self, session: Session) -> None:
        """Spare the waiters a read, unless another worker's write has woken them since ours."""
        before, changed = session.built.pop(self, None), self._waiters.changed(session.id)
        if before is not None and changed:
            is_latest = self._waiters.causes(session.id, None)[0] == before + 1
            self._add(session.id, Reading(session, monotonic(), changed if is_latest else None))

    def _add(self, id: str, reading: Reading) -> Reading:
        self._readings.pop(id, None)
        self._readings[id] = reading  # the newest are last
        too_old = reading.made_at - SHARED_SECONDS
        while (oldest := next(iter(self._readings))) != id:
            if self._readings[oldest].made_at > too_old and len(self._readings) <= MOST_SHARED:
                break
            del self._readings[oldest]
        return reading


class Follower:
    """One poll or stream that has entered the waiters. While it sleeps it holds no game."""

    def __init__(self, latest: LatestSessions, id: str, token: str) -> None:
        self._latest, self._id, self._token = latest, id, token
        self._token_hash = ""
        self._changed: threading.Event | None = None
        self._version = 0  # as last seen
        self._look_at = 0.0  # although nobody has written
        self._request_at = monotonic() + LONGEST_SLEEP

    def news(self, after: int, seconds: float) -> tuple[Session, Caller] | None:
        """The session once it is past a version. None after `seconds`, or if the worker stops."""
        waiters = self._latest.repository.context.waiters
        until = (now := monotonic()) + seconds
        while True:
            changed = self._changed
            if not changed or changed.is_set() or now >= self._look_at or after != self._version:
                if found := self._look(after):
                    return found
            elif now >= until or waiters.released:
                return None
            else:
                idle_until(changed, min(until, self._look_at) - now)
            now = monotonic()

    def _look(self, after: int) -> tuple[Session, Caller] | None:
        repository, id = self._latest.repository, self._id
        changed = self._changed = repository.context.waiters.changed(id)
        assert changed is not None
        session = self._latest.get(id, changed, after)
        self._token_hash = self._token_hash or session.hashed(self._token)
        # The host may have voided the token, and `caller` then raises.
        caller = holder_of(session.head, self._token_hash) or session.caller(self._token)
        quiet = self._quiet_for(session)
        # News goes out first: nobody should hear of a move only after the bots have replied.
        is_due = quiet <= 0 and id not in repository.context.thinking
        if session.head.version == after and (is_due or monotonic() >= self._request_at):
            self._request_at = monotonic() + LONGEST_SLEEP
            session, caller = repository.current(id, self._token)
            quiet = self._quiet_for(session)
        self._version = session.head.version
        has_news = self._version != after
        sleep = max(quiet, SHORTEST_SLEEP) if quiet > 0 else 0 if has_news else RETRY_SECONDS
        self._look_at = min(monotonic() + sleep, self._request_at)
        return (session, caller) if has_news else None

    def _quiet_for(self, session: Session) -> float:
        """The seconds until the session needs a request although nobody has written to it."""
        if due(session):
            return 0
        head = session.head
        until = min(session.deadline(session.to_act) or head.expires_at, head.expires_at)
        return until - head.offset - self._latest.repository.context.clock()
