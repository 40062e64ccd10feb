"""Loads and stores sessions. Every write goes through `SessionRepository.save`."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec import Raw
from msgspec.structs import replace

from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.sessions import indexes, log
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.due import due, next_move_at, play_due_moves
from tablejudge.sessions.errors import Busy, NotFound
from tablejudge.sessions.session import Session
from tablejudge.sessions.stored import Entry, encode, read_head
from tablejudge.storage.store import Damaged, Hint, StoreDown

ID_BYTES = 16
ID = re.compile(f"[0-9a-f]{{{2 * ID_BYTES}}}")
ATTEMPTS = 32
LOBBY_SECONDS = 50 * 60  # that a public session stays listed after a sign of life
RELIST_SECONDS = 10 * 60

IndexChanges = tuple[Sequence[Hint], Sequence[Hint], Sequence[str]]
NO_CHANGES: IndexChanges = ((), (), ())
T = TypeVar("T")


def _gone() -> NotFound:
    return NotFound("This game has no such session. It may have expired or been erased.")


class SessionRepository:
    """It finds only the sessions of the games whose referees it is given."""

    def __init__(self, referees: Iterable[Referee], context: SessionContext) -> None:
        self.referees = {referee.game.id: referee for referee in referees}
        self.context = context
        self._store = context.store

    def load(self, id: str) -> Session:
        """The session as it is stored."""
        if session := self.opened(id, self._store.head(id) if ID.fullmatch(id) else None):
            return session
        raise _gone()

    def opened(self, id: str, stored: bytes | None) -> Session | None:
        """The session with a head that the store gave. None if there is none."""
        if stored is None or (head := read_head(id, stored)).game not in self.referees:
            return None
        session = Session(self.referees[head.game], id, head, self.context.clock)
        session.stored = stored
        # The store expires sessions by the server's time, which test mode leaves behind.
        return None if head.test and session.now >= head.expires_at else session

    def current(self, id: str, token: str) -> tuple[Session, Caller]:
        """The session for one of its tokens, after a bounded number of the moves that are due."""
        session = self.load(id)
        caller = session.caller(token)
        if caller.role != "spectator":
            self._stay_in_lobby(session)
        if not self.catch_up(session):
            session = self.load(id)
            caller = session.caller(token)
        return session, caller

    def _stay_in_lobby(self, session: Session) -> None:
        until = session.head.listed_until
        if until and until - session.now < LOBBY_SECONDS - RELIST_SECONDS:
            session.head.listed_until = session.now + LOBBY_SECONDS
            session.is_changed = True

    def catch_up(self, session: Session) -> bool:
        """Play and store some due moves. False if another write came first: load it again."""
        kind, thinking = due(session), self.context.thinking
        # Where this worker is playing the bots already, a second try would only lose.
        if kind and not (kind == "bot" and session.id in thinking):
            thinking.add(session.id)
            try:
                play_due_moves(session)
            finally:
                thinking.discard(session.id)
        return not session.is_changed or self.save(session)

    def change(
        self,
        id: str,
        edit: Callable[[Session], T],
        lang: str | None = None,
        catch_up_as: str | None = None,
    ) -> tuple[Session, T]:
        """Load, edit and store, again from the start for as long as other writes come first.

        A refusal is worded in `lang`. With the token `catch_up_as`, due moves are played first.
        """
        for _ in range(ATTEMPTS):
            session = self.current(id, catch_up_as)[0] if catch_up_as else self.load(id)
            if session.entries:  # due moves were stored, and streams now share that object
                session = self.load(id)
            try:
                result = edit(session)
            except Refused as stop:
                session.worded(stop.refusal, lang)
                raise
            if self.save(session):
                return session, result
        raise Busy("The session is changing too fast. Try again.")

    def save(self, session: Session) -> bool:
        """Store a new or changed session. False if another write, or that id, came first.

        For one without changes, this confirms that what the caller is about to be told is safe.
        """
        store, id, head = self._store, session.id, session.head
        if not session.is_changed:
            return store.confirm(id, session.stored)
        entries = [entry for entry in session.entries if entry.version > session.stored_version]
        session.entries = entries
        if entries:
            self._prepare(session)

        stored, items, is_indexed = encode(head), list(map(encode, entries)), head.is_indexed
        has_hints = is_indexed or session.was_indexed
        put, drop, wake = _index_changes(session) if has_hints else NO_CHANGES
        lifetime = _lifetime(session)
        if session.stored:
            saved = store.swap(
                id, session.stored, stored, items, lifetime=lifetime, put=put, drop=drop, wake=wake
            )
        else:
            saved = store.create(id, stored, *items, lifetime=lifetime, put=put, wake=wake)
        if saved:
            session.stored, session.is_changed = stored, False
            session.stored_version, session.was_indexed = head.version, is_indexed
            for hook in self.context.after_write:
                hook(session)
            session.news = set()
            if entries and log.needs_packing(head):
                self._pack(session)
        return saved

    def _prepare(self, session: Session) -> None:
        """Bring the head up to its new versions."""
        head, ttl = session.head, self.context.ttl
        head.state = Raw(encode(session.match.state))
        # A session must outlast its deadline, by long enough for somebody to see the timeout.
        deadline = session.deadline(session.to_act) if head.timer else None
        kept_from = deadline if deadline and deadline > session.now + 0.9 * ttl else session.now
        head.expires_at = round(kept_from + ttl, 3)
        is_listed = head.public and not (head.started or head.over)
        head.listed_until = session.now + LOBBY_SECONDS if is_listed else None
        head.due_at = next_move_at(session, self.context.has_webhook)
        for hook in self.context.before_write:
            hook(session)

    def _pack(self, session: Session) -> None:
        """Compress the log. If this fails, nothing is lost and the next write tries again."""
        store, id, head = self._store, session.id, session.head
        with suppress(StoreDown, Damaged, log.Repacked):
            keep, blocks, items = log.packed(store, id, head, newest=len(session.entries))
            stored, lifetime = encode(replace(head, blocks=blocks)), _lifetime(session)
            if store.swap(id, session.stored, stored, items, lifetime=lifetime, keep=keep):
                session.stored, head.blocks = stored, blocks

    def entries(self, session: Session, first: int, last: int) -> list[Entry]:
        """The versions from `first` to `last`, which the session has reached."""
        if first > last:
            return []
        if session.entries and first >= (newest := session.entries[0].version):
            return session.entries[first - newest : last - newest + 1]
        head = session.head
        for _ in range(ATTEMPTS):
            with suppress(log.Repacked):
                return log.read_entries(self._store, session.id, head, first, last)
            before, head = head, self.load(session.id).head
            if head.version < last:  # a failover has lost the versions that were asked for
                break
            if (head.blocks, head.version) == (before.blocks, before.version):
                raise Damaged(session.id)
        raise Busy("The session changed while it was read. Try again.")

    def erase(self, session: Session) -> None:
        hints = indexes.hints_of(session.id, session.head)
        wake = list(map(indexes.person_key, session.head.people))
        self._store.erase(session.id, drop=hints, wake=wake)


def _index_changes(session: Session) -> IndexChanges:
    """The hints that the session's write puts and drops, and the keys that it wakes."""
    id, head = session.id, session.head
    old = read_head(id, session.stored) if session.stored else None
    old_hints = indexes.hints_of(id, old) if old else []
    put, drop = indexes.difference(old_hints, indexes.hints_of(id, head), head.version)
    people = head.people | old.people if old else head.people
    return put, drop, list(map(indexes.person_key, people)) if session.entries else []


def _lifetime(session: Session) -> float:
    return max(session.head.expires_at - session.now, 0.001)
