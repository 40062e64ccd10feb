"""A session's whole log, read as the moves that stand and those that were undone."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.records import MOVES_BETWEEN_PAUSES, RecordedMove, UndoneMoves
from tablejudge.engine.refusals import Refused
from tablejudge.sessions import refusals
from tablejudge.sessions.digests import move_digest, start_digest
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import SessionRecord
from tablejudge.sessions.stored import Entry


class History:
    def __init__(self, repository: SessionRepository, session: Session) -> None:
        self.entries = repository.entries(session, 1, session.head.version)
        self.start = self.entries[0]
        self.standing: list[Entry] = []
        self.undone: list[tuple[int, list[Entry]]] = []  # each after how many moves it kept
        for entry in self.entries:
            if entry.by:
                self.standing.append(entry)
            elif entry.undo:
                kept = self.moves_up_to(entry.undo.to_version)
                self.undone.append((kept, self.standing[kept:]))
                del self.standing[kept:]

    def moves_up_to(self, version: int) -> int:
        """How many of the moves that stand were made by that version."""
        return bisect_right(self.standing, version, key=lambda entry: entry.version)

    def digests(self, seed: str) -> list[str]:
        """That of the start, then one for each move that stands."""
        digests = [start_digest(seed, self.start.setup or self.start.state)]
        for count, move in enumerate(self.standing, 1):
            digests.append(move_digest(seed, digests[-1], str(move.by), move.action, move.chance))
            if count % (10 * MOVES_BETWEEN_PAUSES) == 0:
                cooperative_yield()
        return digests


def record_of(repository: SessionRepository, session: Session, lang: str | None) -> SessionRecord:
    head, outcome = session.head, session.outcome
    if outcome is None:
        raise Refused(session.worded(refusals.not_over(), lang))
    history = History(repository, session)
    start = history.start
    begun: dict[str, Any] = {"setup": start.setup} if start.setup else {"state": start.state}
    return SessionRecord(
        game=head.game,
        **begun,
        scripted=not head.table and any(entry.chance for entry in history.entries),
        moves=_recorded(history.standing),
        undone=[UndoneMoves(kept, _recorded(moves)) for kept, moves in history.undone],
        commitment=head.commitment,
        outcome=outcome,
        digests=history.digests(session.seed),
    )


def _recorded(moves: Sequence[Entry]) -> list[RecordedMove]:
    return [RecordedMove(move.action, move.chance, move.by) for move in moves]
