"""The indexes that a session is in. They are hints: a reader checks each against the head."""

from collections.abc import Iterator
from math import ceil

from tablejudge.sessions.stored import Head
from tablejudge.storage.store import Hint

HOUR = 3600
DUE = "due"  # by `Head.due_at`, in the server's time
WEBHOOKS = "webhooks"  # apart, so that a slow receiver holds up no deadline


def lobby_index(game: str | None) -> str:
    return f"lobby:{game}" if game else "lobby"


def person_key(person: str) -> str:
    """Names the index of all a person's sessions, and the waiters that any write to one wakes."""
    return f"person:{person}"


def unfinished_index(person: str) -> str:
    return f"unfinished:{person}"


def hints_of(id: str, head: Head) -> list[Hint]:
    """Every hint that should exist for the head."""
    # Rounded up, so that the moves of a lively game need not renew its hints.
    until = ceil((head.expires_at - head.offset) / HOUR) * HOUR
    newest_first = -head.created_at
    hints = [Hint(index, id, newest_first, until, head.version) for index in _personal(head)]
    if head.listed_until:
        for index in (lobby_index(None), lobby_index(head.game)):
            hints.append(Hint(index, id, newest_first, head.listed_until, head.version))
    if head.due_at is not None:
        hints.append(Hint(DUE, id, round(head.due_at - head.offset, 3), until, head.version))
    if head.outbox:
        due_at = min(notice.due_at for notice in head.outbox)
        hints.append(Hint(WEBHOOKS, id, round(due_at - head.offset, 3), until, head.version))
    return hints


def _personal(head: Head) -> Iterator[str]:
    for person in sorted(head.people):
        yield person_key(person)
        if not head.over:
            yield unfinished_index(person)


def difference(old: list[Hint], new: list[Hint], version: int) -> tuple[list[Hint], list[Hint]]:
    """The hints that a write of `version` puts, and those that it drops."""
    old = [hint._replace(version=version) for hint in old]
    kept = {(hint.index, hint.score) for hint in new}
    return (
        [hint for hint in new if hint not in old],
        [hint for hint in old if (hint.index, hint.score) not in kept],
    )
