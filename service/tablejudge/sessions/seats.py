"""Who plays each seat: joining, leaving, inviting anew, and handing a seat to a bot."""

from typing import Literal

from tablejudge.engine.refusals import Refused, refused
from tablejudge.engine.wire import Event
from tablejudge.sessions import clock, refusals
from tablejudge.sessions.auth import Caller, holder_of, person_of
from tablejudge.sessions.errors import Forbidden, NotFound
from tablejudge.sessions.events import BotRemoved, BotSeated, SeatInvited, SeatJoined, SeatLeft
from tablejudge.sessions.session import Session
from tablejudge.sessions.stored import StoredSeat

MAX_INVITES = 1000
MAX_REMOVED = 100


def start_if_ready(session: Session) -> list[Event]:
    """Start play if no seat is waited for. Returns the events of a deal that was left until now."""
    head = session.head
    if head.started or head.over:
        return []
    seats = enumerate(head.seats)
    if not (head.table or all(seat.is_filled or not session.is_playing(n) for n, seat in seats)):
        return []
    head.started, head.timer = True, clock.new_timer(head)
    session.news.add("started")
    return session.deal()


def _seat(session: Session, number: int) -> StoredSeat:
    seats = session.head.seats
    if number >= len(seats):
        raise NotFound(f"The seats of this session are 0 to {len(seats) - 1}.")
    return seats[number]


def join(
    session: Session,
    token: str,
    invite: str | None = None,
    seat: int | None = None,
    name: str | None = None,
    version: int | None = None,
) -> int:
    """Give the token a seat, unless it has that seat already. Returns the seat."""
    token_hash = session.hashed(token)
    if token_hash in session.head.removed:
        raise Forbidden("The host has removed this token from the session.")
    holder = holder_of(session.head, token_hash)
    held = holder.seat if holder else None
    number = _open_seat(session, held, seat) if invite is None else _invited(session, invite, seat)
    if number == held:
        return number
    taken = session.head.seats[number]
    if taken.token:
        raise Refused(refusals.invite_used(number))
    is_playing_host = holder and holder.role == "host" and person_of(token)
    is_in_use = holder and not (is_playing_host or (held is None and token_hash == taken.former))
    if is_in_use or token_hash in (s.invite for s in session.head.seats):
        detail = "This `token` is in use in the session already: make a new one, or leave it out."
        raise refused("token_in_use", detail)
    if session.head.closed:
        raise Refused(refusals.closed())
    session.must_be_at(version)
    taken.token, taken.person = token_hash, person_of(token)
    # Whoever is invited keeps the seat's name, but a stranger does not. A result keeps its names.
    if (name or invite is None) and not session.outcome:
        taken.name = name or None
    arrive(session, number)
    return number


def _invited(session: Session, invite: str, wanted: int | None) -> int:
    invites, invite_hash = [seat.invite for seat in session.head.seats], session.hashed(invite)
    if invite_hash not in invites:
        raise Forbidden("The invite is not one of this session's, or the host has voided it.")
    number = invites.index(invite_hash)
    if wanted not in (None, number):
        raise Forbidden(f"The invite is for seat {number}: leave out `seat`.")
    return number


def _open_seat(session: Session, held: int | None, wanted: int | None) -> int:
    """The seat that somebody without an invite gets."""
    head = session.head
    if not head.public:
        raise Forbidden("The session is not public: send an `invite`.")
    if held is not None and wanted in (None, held):
        return held
    session.must_be_open()
    if wanted is not None and wanted >= len(head.seats):
        detail = f"`seat` is {wanted}, but the seats are 0 to {len(head.seats) - 1}."
        raise refused("no_such_seat", detail, seat=wanted, players=len(head.seats))
    free = [n for n, seat in enumerate(head.seats) if not seat.is_filled and wanted in (None, n)]
    if not free:
        raise Refused(refusals.seat_taken(wanted))
    if head.started:
        raise Forbidden("Play has started, so a seat needs an `invite`.")
    return free[0]


def arrive(session: Session, number: int) -> None:
    """The seat's player is here, and takes over from any bot."""
    seat = session.head.seats[number]
    events: list[Event] = [SeatJoined(number, seat.name)]
    if seat.bot:
        events.append(_unseat_bot(session, number, "player"))
    seat.awaited, seat.left = False, None
    session.note_presence(number)
    session.log([*events, *start_if_ready(session)])


def leave(session: Session, token: str, number: int, version: int | None = None) -> Caller | None:
    """Empty a seat before play. Returns who the token is afterwards, if anybody."""
    head, token_hash = session.head, session.hashed(token)
    has_left = number < len(head.seats) and head.seats[number].left == token_hash
    if has_left and not holder_of(head, token_hash):
        return None
    caller, seat = session.caller(token), _seat(session, number)
    if not caller.is_host:
        caller.must_play(number)
    if not (seat.token or seat.bot):
        return caller
    session.must_be_open()
    if head.started:
        raise Refused(refusals.already_started())
    session.must_be_at(version)
    if caller.seat == number:
        head.seats[number] = StoredSeat(invite=seat.invite, left=token_hash)
    else:  # the invite goes too, or it would let the same person in under a new token
        head.seats[number] = StoredSeat()
        head.removed = [*head.removed, *filter(None, [seat.token])][-MAX_REMOVED:]
    session.log([SeatLeft(number, _by(caller, number), seat.name)])
    return holder_of(head, token_hash)


def invite_anew(
    session: Session, caller: Caller, number: int, invite: str, version: int | None = None
) -> None:
    """Void the seat's token and invite. A bot that stands in plays on until somebody joins."""
    caller.must_be_host()
    head, seat = session.head, _seat(session, number)
    if seat.bot and not (seat.invite or seat.token):
        raise Refused(refusals.bot_seat(number))
    if head.invites >= MAX_INVITES:
        detail = f"A session allows {MAX_INVITES:,} new invites."
        raise refused("too_many_invites", detail, most=MAX_INVITES)
    session.must_be_at(version)
    head.invites += 1
    if session.outcome:  # the host cannot keep a player from the record
        seat.former = seat.former or seat.token
    seat.invite, seat.token, seat.person = session.hashed(invite), None, None
    session.log([SeatInvited(number)])


def set_bot(
    session: Session, caller: Caller, number: int, bot: str | None, version: int | None = None
) -> None:
    """Hand a seat to a bot, or with None take it back."""
    seat = _seat(session, number)
    if not caller.is_host:
        caller.must_play(number)
    if seat.bot == bot:
        return
    if caller.seat != number and seat.token and not (seat.timed_out or seat.awaited):
        raise Forbidden("The host may do this only for a seat that is empty or has timed out.")
    if session.head.table:
        raise refused("no_bots_at_table", "A bot cannot roll real dice or draw real cards.")
    session.must_be_open()
    session.must_be_at(version)
    by = _by(caller, number)
    if by == "player":
        seat.awaited = False
        session.note_presence(number)
    event = BotSeated(number, bot, by) if bot else _unseat_bot(session, number, by)
    seat.bot = bot
    session.log([event, *start_if_ready(session)])


def _unseat_bot(session: Session, number: int, by: Literal["player", "host"]) -> Event:
    session.head.seats[number].bot = None
    clock.refill_if_spent(session.head, number)
    return BotRemoved(number, by)


def _by(caller: Caller, number: int) -> Literal["player", "host"]:
    return "player" if caller.seat == number else "host"
