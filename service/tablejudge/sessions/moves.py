"""Makes a move in a session, whoever chose it."""

from collections.abc import Sequence
from copy import deepcopy

from msgspec import Raw

from tablejudge.engine.chance import TableChance
from tablejudge.engine.messages import DEFAULT_READER, Reader
from tablejudge.engine.records import Mover
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.scripted import play_scripted
from tablejudge.engine.undo import reveals_nothing
from tablejudge.engine.wire import Action, Adjust, Event, Resign
from tablejudge.sessions import refusals
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.digests import canonical, move_digest
from tablejudge.sessions.session import Session
from tablejudge.sessions.stored import ABSENT, StoredChance, encode

PEOPLE = ("player", "host")
MOVES_A_CHECKPOINT = 200  # an undo replays fewer than this, however long the game is


def mover_of(session: Session, caller: Caller, seat: int) -> Mover:
    """Who a move of the caller for that seat is by. At a table, the host may act for any seat."""
    if session.head.table and caller.is_host and caller.seat != seat:
        return "host"
    caller.must_play(seat)
    return "player"


def refusal_to_act(session: Session, seat: int) -> Refusal | None:
    """Why no person may act for the seat now, whatever the rules would say."""
    head = session.head
    if head.closed:
        return refusals.closed()
    if head.paused:
        return refusals.paused()
    if not head.started and not session.outcome:
        return refusals.not_started()
    if not head.table and head.seats[seat].bot and not session.outcome:
        return refusals.bot_seat(seat)
    return None


def play(
    session: Session,
    action: Action,
    by: Mover,
    chance: TableChance | None = None,
    reader: Reader = DEFAULT_READER,
    announced: Sequence[Event] = (),
) -> None:
    """Make the move, or raise `Refused`: the session must then be dropped."""
    head, referee, match = session.head, session.referee, session.match
    sent = Raw(canonical(action))  # before the rules can keep and change a list of its
    session.stop_clock()
    timer = deepcopy(head.timer) if head.undo != "none" else None
    before = match.copy() if head.undo == "safe" and by == "player" else None
    if head.test and not head.table and not chance:
        script = TableChance(head.test.dice, head.test.cards)  # what is used leaves these lists
        events, chance = play_scripted(referee, match, action, script, reader)
    else:
        events = referee.play(match, action, chance, reader)
    head.moves += 1
    head.digest = move_digest(session.seed, head.digest, by, sent, chance)
    is_safe = bool(before and not chance and reveals_nothing(referee, before, action, match))
    if by in PEOPLE:
        session.note_presence(action.seat)
    if head.undo == "safe":
        head.may_undo = [action.seat] if is_safe else []
    elif head.undo == "anyone" and by in PEOPLE:
        head.may_undo = sorted({*head.may_undo, action.seat})
    is_checkpoint = head.undo != "none" and head.moves % MOVES_A_CHECKPOINT == 0
    answered = not isinstance(action, Resign | Adjust)  # any seat may send these, at any time
    session.log(
        [*announced, *events],
        answered=answered,
        by=by,
        action=sent,
        chance=chance and StoredChance(chance.dice, chance.cards),
        timer=timer,
        is_safe=is_safe,
        state=Raw(encode(match.state)) if is_checkpoint else ABSENT,
    )
