"""The lobby, and the sessions of one personal token."""

from collections.abc import Callable, Iterator

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.refusals import Refused
from tablejudge.sessions import indexes
from tablejudge.sessions.auth import SHORTEST_PERSONAL, holder_of, person_of
from tablejudge.sessions.errors import InvalidToken
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import SessionList, Status, Summary
from tablejudge.sessions.views import summary
from tablejudge.storage.store import Damaged, Hint

PAGE = 50
MOST_A_PAGE = 100
# A page reads no more heads than this, however few of them pass the filters.
MOST_READ = 500


def lobby(
    repository: SessionRepository,
    game: str | None = None,
    cursor: str | None = None,
    limit: int = PAGE,
) -> SessionList:
    def listed(session: Session) -> Summary | None:
        until = session.head.listed_until
        return summary(session) if until and session.now < until else None

    return _page(repository, indexes.lobby_index(game), cursor, limit, listed)


def sessions_of(
    repository: SessionRepository,
    token: str,
    game: str | None = None,
    status: Status | None = None,
    my_turn: bool | None = None,
    cursor: str | None = None,
    limit: int = PAGE,
    unfinished: bool = False,
) -> SessionList:
    if not (person := person_of(token)):
        raise InvalidToken(
            "Only a personal token has a list of sessions."
            f" It begins with `tjp_` and has at least {SHORTEST_PERSONAL} characters."
        )

    def listed(session: Session) -> Summary | None:
        caller = holder_of(session.head, session.hashed(token))
        if not caller or game not in (None, session.head.game):
            return None
        is_my_turn = caller.seat is not None and caller.seat == session.head.waits_for
        if my_turn not in (None, is_my_turn) or status not in (None, session.status):
            return None
        return summary(session, caller)

    is_unfinished = unfinished or my_turn or status in ("waiting", "playing")
    index = indexes.unfinished_index(person) if is_unfinished else indexes.person_key(person)
    return _page(repository, index, cursor, limit, listed)


def _page(
    repository: SessionRepository,
    index: str,
    cursor: str | None,
    limit: int,
    listed: Callable[[Session], Summary | None],
) -> SessionList:
    found: list[Summary] = []
    for count, (hint, session) in enumerate(_indexed(repository, index, cursor, limit + 1)):
        if len(found) == limit or count == MOST_READ:
            return SessionList(found, cursor)
        cursor = hint.cursor
        try:
            if session and (entry := listed(session)):
                found.append(entry)
        except (Damaged, Refused):  # such as one whose pack is not installed here
            continue
    return SessionList(found, None)


def _indexed(
    repository: SessionRepository, index: str, cursor: str | None, batch: int
) -> Iterator[tuple[Hint, Session | None]]:
    """Each hint, with its session if the head bears it out. Hints that are wrong are discarded."""
    store = repository.context.store
    while hints := store.indexes.page(index, cursor, batch):
        checked: list[tuple[Hint, Session | None]] = []
        wrong = []
        for hint, stored in zip(hints, store.heads([h.member for h in hints]), strict=True):
            try:
                session = repository.opened(hint.member, stored)
            except (Damaged, Refused):  # not ours to judge: it may be of a later format
                checked.append((hint, None))
                continue
            if stored is None or (session and not _is_in(session, hint)):
                wrong.append(hint._replace(version=session.head.version if session else 0))
                session = None
            checked.append((hint, session))
        if wrong:
            store.indexes.discard(wrong)
        yield from checked
        if len(hints) < batch:
            return
        cursor, batch = hints[-1].cursor, MOST_A_PAGE
        cooperative_yield()


def _is_in(session: Session, hint: Hint) -> bool:
    expected = indexes.hints_of(session.id, session.head)
    return any(h.index == hint.index and abs(h.score - hint.score) < 5e-4 for h in expected)
