"""Playing again: the next session of the same people."""

from dataclasses import replace

from tablejudge.engine.chance import commitment_to, draw
from tablejudge.engine.referee import Setup
from tablejudge.engine.refusals import Refused
from tablejudge.sessions import refusals
from tablejudge.sessions.auth import hashed
from tablejudge.sessions.creating import SEED_BYTES, log_start
from tablejudge.sessions.events import RematchOffered
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.seats import arrive
from tablejudge.sessions.session import Session
from tablejudge.sessions.setups import read_setup
from tablejudge.sessions.stored import FORMAT, Head, StoredSeat

MAX_REMATCHES = 100  # in a row: players need no API key to ask for one


def rematch(
    repository: SessionRepository, id: str, token: str, version: int | None, lang: str | None
) -> Session:
    """Make the next session if nobody has, and tell it that this player is ready.

    That takes up to three writes. Each can be repeated, so a retry finishes what a crash left.
    """

    def offer(session: Session) -> None:
        seat = session.caller(token).own_seat()
        if session.head.rematch_id:
            return
        if not session.outcome:
            raise Refused(refusals.not_over())
        session.must_be_at(version)
        following = _next_session(repository, session, seat)
        repository.save(following)  # False if another call made it first, which is as good
        session.head.rematch_id = following.id
        session.log([RematchOffered(seat, following.id)])

    def accept(session: Session) -> None:
        seat = session.caller(token).own_seat()
        if session.head.seats[seat].awaited and not session.outcome:
            arrive(session, seat)

    finished, _ = repository.change(id, offer, lang)
    return repository.change(str(finished.head.rematch_id), accept)[0]


def _next_session(repository: SessionRepository, finished: Session, caller: int) -> Session:
    (start,) = repository.entries(finished, 1, 1)
    if not start.setup:
        raise Refused(refusals.no_rematch())
    referee, context, old = finished.referee, repository.context, finished.head
    if old.rematches >= MAX_REMATCHES:
        raise Refused(refusals.too_many_rematches(MAX_REMATCHES))
    setup = read_setup(referee, start.setup)
    seed = None if old.table else context.random_hex(SEED_BYTES)
    setup = replace(setup, seed=seed, first_seat=(_first_seat(setup) + 1) % setup.players)
    head = Head(
        format=FORMAT,
        game=old.game,
        salt=old.salt or finished.id,
        host=old.host,
        host_person=old.host_person,
        spectator=old.spectator,
        commitment=commitment_to(seed) if seed else None,
        title=old.title,
        metadata=old.metadata,
        table=old.table,
        undo=old.undo,
        clock=old.clock,
        decision_seconds=old.decision_seconds,
        rematch_of=finished.id,
        rematches=old.rematches + 1,
        seats=list(map(_next_seat, old.seats)),
        removed=old.removed,
        digest="",
    )
    head.seats[caller].bot = None  # or it could move before its player's call is stored
    # Derived, so that calls that race make one session. No client can choose such an id.
    # The time tells apart two sessions that one `Idempotency-Key` gave the same id.
    id = hashed("rematch", f"{finished.id}:{old.created_at}")
    session = Session(referee, id, head, context.clock, referee.begin(setup))
    log_start(session, setup, deal_at_start=True)
    return session


def _first_seat(setup: Setup) -> int:
    if setup.first_seat is not None:
        return setup.first_seat
    return draw(setup.seed, 0, setup.players) if setup.seed else 0  # the lot is the first draw


def _next_seat(seat: StoredSeat) -> StoredSeat:
    """A bot that stood in stays, so nobody waits for a player who has gone."""
    return StoredSeat(
        seat.bot, seat.invite, seat.token, seat.person, seat.name, awaited=bool(seat.token)
    )
