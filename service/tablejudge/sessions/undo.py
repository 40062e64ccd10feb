"""Takes moves back. The position before them is found by replaying the moves that stay."""

from collections.abc import Sequence

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.records import Record, RecordedMove, replay
from tablejudge.engine.refusals import Refusal, Refused
from tablejudge.engine.undo import are_own
from tablejudge.sessions import clock, refusals
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.errors import Forbidden
from tablejudge.sessions.events import Undone
from tablejudge.sessions.history import History
from tablejudge.sessions.moves import PEOPLE
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import MAX_VERSIONS, Session
from tablejudge.sessions.setups import read_setup
from tablejudge.sessions.stored import Entry, StoredUndo, decoder_of


def undo(
    repository: SessionRepository,
    session: Session,
    caller: Caller,
    version: int | None,
    to_version: int | None,
) -> tuple[Entry, bool]:
    """The version that holds the undo, and whether an earlier request had made it already."""
    _check_caller(session, caller)
    head = session.head
    # Without a version, a request that is the same as the latest write is taken for its retry.
    made_at = head.version if version is None else version + 1
    if made_at <= head.last_undo:
        (entry,) = repository.entries(session, made_at, made_at)
        if entry.undo and (entry.undo.seat, entry.undo.asked) == (caller.seat, to_version):
            return entry, True
    session.must_be_at(version)
    if _has_ended(session):
        raise Refused(refusals.undo_ended())

    history = History(repository, session)
    if to_version is None:
        kept = _before_last_move(session, history, caller)
    else:
        kept = history.moves_up_to(to_version)
    undone = history.standing[kept:]
    if not undone:
        raise Refused(refusals.nothing_to_undo())
    back_to = undone[0].version - 1
    if head.undo == "safe" and (refusal := _unsafe(session, history, undone[0], caller.own_seat())):
        raise Refused(refusal)
    del history.standing[kept:]
    match = _replayed(session, history)

    _rewind_clock_and_script(session, undone)
    session.match, head.moves, head.last_undo = match, kept, head.version + 1
    head.digest = history.digests(session.seed)[-1]
    head.may_undo = _may_undo(session, history, caller)
    session.note_presence(caller.seat)
    stored = StoredUndo(back_to, to_version, caller.seat)
    session.log([Undone(back_to, len(undone), caller.seat)], undo=stored)
    return session.entries[-1], False


def can_undo(session: Session, caller: Caller) -> bool:
    """Whether an undo without `to_version` would be made now."""
    head = session.head
    if head.undo == "none" or _has_ended(session):
        return False
    if caller.is_host and head.undo != "safe":
        return head.moves > 0
    return caller.seat in head.may_undo


def _has_ended(session: Session) -> bool:
    head = session.head
    has_shown_seed = head.over and not head.table
    return has_shown_seed or head.closed or bool(head.rematch_id) or head.version >= MAX_VERSIONS


def _unsafe(session: Session, history: History, first: Entry, seat: int) -> Refusal | None:
    """Why the seat may not take back the moves from `first` on. Those undone since count too."""
    since = [entry for entry in history.entries[first.version - 1 :] if entry.by]
    if not are_own(((session.action_of(entry).seat, entry.by) for entry in since), seat):
        return refusals.undo_after_others()
    return None if all(entry.is_safe for entry in since) else refusals.undo_after_chance()


def _may_undo(session: Session, history: History, caller: Caller) -> list[int]:
    moves = history.standing
    if session.head.undo == "anyone":
        return sorted({session.action_of(move).seat for move in moves if move.by in PEOPLE})
    if session.head.undo == "safe" and moves:
        return [] if _unsafe(session, history, moves[-1], seat := caller.own_seat()) else [seat]
    return []


def _check_caller(session: Session, caller: Caller) -> None:
    rule = session.head.undo
    if caller.role == "spectator":
        raise Forbidden("A spectator cannot take moves back.")
    if rule == "none":
        raise Refused(refusals.undo_not_allowed())
    if rule == "host":
        caller.must_be_host()
    if rule == "safe":
        caller.own_seat()


def _before_last_move(session: Session, history: History, caller: Caller) -> int:
    """How many moves came before the caller's last, or for the host before the very last."""
    moves = history.standing
    if caller.is_host and session.head.undo != "safe":
        return max(len(moves) - 1, 0)
    for index in reversed(range(len(moves))):
        if moves[index].by in PEOPLE and session.action_of(moves[index]).seat == caller.seat:
            return index
    return len(moves)


def _replayed(session: Session, history: History) -> AnyMatch:
    """The position after the moves that stand, from the latest stored state among them."""
    referee, entries = session.referee, [history.start, *history.standing]
    latest = max(number for number, entry in enumerate(entries) if entry.state or entry.setup)
    start, *moves = entries[latest:]
    record = Record(
        setup=read_setup(referee, start.setup) if start.setup else None,
        state=decoder_of(referee.game.shapes.state).decode(start.state) if start.state else None,
        moves=[RecordedMove(session.action_of(move), move.chance) for move in moves],
        scripted=not session.head.table,
    )
    return replay(referee, record)[0]


def _rewind_clock_and_script(session: Session, undone: Sequence[Entry]) -> None:
    head = session.head
    session.stop_clock()
    if head.timer:
        head.timer = clock.rewound([*(e.timer for e in undone if e.timer), head.timer])
    if head.test and not head.table:  # scripted chance comes again, as the seed's does
        scripted = [entry.chance for entry in undone if entry.chance]
        head.test.dice[:0] = [die for chance in scripted for die in chance.dice]
        head.test.cards[:0] = [card for chance in scripted for card in chance.cards]
