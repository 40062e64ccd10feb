"""Loads and stores one game's sessions, and plays the moves that it finds due."""

import re
from collections.abc import Callable

from msgspec import Raw

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.referee import Referee
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.creating import ID_BYTES
from tablejudge.sessions.errors import Busy, NotFound
from tablejudge.sessions.session import Session
from tablejudge.sessions.stored import Entry, encode, read_entry, read_head

ID = re.compile(f"[0-9a-f]{{{2 * ID_BYTES}}}")
DUE_AT_ONCE = 16
ATTEMPTS = 32


def _gone() -> NotFound:
    return NotFound("This game has no such session. It may have expired or been erased.")


class SessionRepository:
    def __init__(self, referee: Referee, sessions: SessionContext) -> None:
        self._referee = referee
        self._sessions = sessions
        self._store = sessions.store
        self._thinking: set[str] = set()

    def now(self) -> float:
        return round(self._sessions.clock(), 3)

    def add(self, session: Session) -> None:
        self._store.create(session.id, self._packed(session), encode(session.entries[0]))

    def load(self, id: str) -> Session:
        stored = self._store.head(id) if ID.fullmatch(id) else None
        if stored is None or (head := read_head(stored)).game != self._referee.game.id:
            raise _gone()
        session = Session(self._referee, id, head, self.now())
        session.stored = stored
        return session

    def save(self, session: Session) -> bool:
        """Store the session's new versions, if any. False if another write came first."""
        if session.entries:
            packed, entries = self._packed(session), list(map(encode, session.entries))
            if not self._store.swap(session.id, session.stored, packed, entries):
                return False
            session.stored, session.entries = packed, []
        return True

    def _packed(self, session: Session) -> bytes:
        session.head.state = Raw(encode(session.match.state))
        session.head.expires_at = round(session.now + self._sessions.ttl, 3)
        return encode(session.head)

    def change(self, id: str, edit: Callable[[Session], object]) -> Session:
        """Load, edit and store, again from the start for as long as other writes come first."""
        for _ in range(ATTEMPTS):
            session = self.load(id)
            edit(session)
            if self.save(session):
                return session
        raise Busy("The session is changing too fast. Try again.")

    def current(self, id: str, token: str) -> tuple[Session, Caller]:
        """The session for one of its tokens, after a bounded number of the moves that are due."""
        session = self.load(id)
        caller = session.caller(token)
        due = session.due()
        # Where a request of this worker is playing the bots already, a second would only lose.
        if due and not (due == "bot" and id in self._thinking):
            self._thinking.add(id)
            try:
                saved = self._play_due(session)
            finally:
                self._thinking.discard(id)
            if not saved:
                session = self.load(id)
                caller = session.caller(token)
        return session, caller

    def _play_due(self, session: Session) -> bool:
        while len(session.entries) < DUE_AT_ONCE and (due := session.due()):
            session.play_due(due)
            cooperative_yield()
            session.now = self.now()  # the bots' thinking is not taken from a player's time
        return self.save(session)

    def entries(self, session: Session, first: int, last: int) -> list[Entry]:
        stored = self._store.entries(session.id, first, last)
        if len(stored) != last - first + 1:
            raise _gone()
        return list(map(read_entry, stored))
