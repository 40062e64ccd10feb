"""The stream of one personal token: the summary of each of its sessions, whenever it changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from time import monotonic

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.refusals import Refused
from tablejudge.idling import idle_until
from tablejudge.sessions import indexes, sse
from tablejudge.sessions.auth import SHORTEST_PERSONAL, holder_of, person_of
from tablejudge.sessions.errors import InvalidToken, SessionError
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.stored import encode
from tablejudge.sessions.views import summary
from tablejudge.storage.store import Damaged, StoreDown

MOST_STREAMS = 16  # of one token in one worker, since each remembers all the token's sessions
MOST_LISTED = 5000  # the newest. An older session is still sent when it changes
READ_AT_ONCE = 100
# An expiry is no write, so only a look at all the sessions finds it.
LOOK_AT_ALL_SECONDS = 30 * 60


class TooManyStreams(SessionError):
    """One token holds as many streams as it may."""


class PersonalFeed:
    def __init__(self, repository: SessionRepository) -> None:
        self._repository = repository
        self._store, self._waiters = repository.context.store, repository.context.waiters
        self._open: Counter[str] = Counter()

    def stream(self, token: str) -> sse.Stream:
        if not (person := person_of(token)):
            raise InvalidToken(
                "Only a personal token has a stream of its sessions."
                f" It begins with `tjp_` and has at least {SHORTEST_PERSONAL} characters."
            )
        if self._open[person] >= MOST_STREAMS:
            raise TooManyStreams(f"A token may hold {MOST_STREAMS} of these streams. Close one.")
        return sse.started(self._counted(person, token))

    def _counted(self, person: str, token: str) -> sse.Stream:
        self._open[person] += 1
        try:
            with self._waiters.entered(indexes.person_key(person), self._store.watch):
                self._store.ping()
                yield sse.READY
                with suppress(StoreDown):  # the client reconnects, and is then told
                    yield from self._messages(person, token)
        finally:
            self._open[person] -= 1
            if not self._open[person]:
                del self._open[person]

    def _messages(self, person: str, token: str) -> Iterator[bytes]:
        key, waiters = indexes.person_key(person), self._waiters
        sent: dict[str, int] = {}  # the version of each unfinished session
        wakes: int | None = None
        look_at_all_at = heartbeat_at = 0.0
        while not waiters.released:
            changed = waiters.changed(key)
            assert changed is not None
            wakes, written = waiters.causes(key, wakes)
            if written is None or monotonic() >= look_at_all_at:
                look_at_all_at = monotonic() + LOOK_AT_ALL_SECONDS
                ids = [*dict.fromkeys([*self._unfinished(person), *sent, *(written or ())])]
            else:
                ids = sorted(written)
            for first in range(0, len(ids), READ_AT_ONCE):
                if messages := self._news(ids[first : first + READ_AT_ONCE], token, sent):
                    yield messages
                cooperative_yield()
            if monotonic() >= heartbeat_at:  # the first also says that the list is complete
                heartbeat_at = monotonic() + sse.HEARTBEAT_SECONDS
                yield sse.HEARTBEAT
            idle_until(changed, max(heartbeat_at - monotonic(), 0))

    def _unfinished(self, person: str) -> list[str]:
        index, cursor = indexes.unfinished_index(person), None
        ids: list[str] = []
        while len(ids) < MOST_LISTED:
            hints = self._store.indexes.page(index, cursor, READ_AT_ONCE)
            ids += [hint.member for hint in hints]
            if len(hints) < READ_AT_ONCE:
                break
            cursor = hints[-1].cursor
            cooperative_yield()
        return ids

    def _news(self, ids: Sequence[str], token: str, sent: dict[str, int]) -> bytes:
        messages = []
        for id, stored in zip(ids, self._store.heads(ids), strict=True):
            with suppress(Damaged, Refused):  # of a later format, or with a pack that is not here
                session = self._repository.opened(id, stored)
                caller = holder_of(session.head, session.hashed(token)) if session else None
                if not (session and caller):
                    if sent.pop(id, None):
                        messages.append(sse.message(encode({"id": id}), event=b"gone"))
                elif sent.get(id) != session.head.version:
                    messages.append(sse.message(encode(summary(session, caller))))
                    sent[id] = session.head.version
                    if session.outcome:
                        del sent[id]
        return b"".join(messages)
