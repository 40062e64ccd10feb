"""Makes a new session from a setup or a state."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import Raw

from tablejudge.engine.chance import commitment_to
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import refused
from tablejudge.engine.wire import State
from tablejudge.sessions.auth import SECRET_BYTES, hashed, person_of
from tablejudge.sessions.digests import canonical, start_digest
from tablejudge.sessions.errors import NotFound
from tablejudge.sessions.repository import ID_BYTES, SessionRepository
from tablejudge.sessions.seats import start_if_ready
from tablejudge.sessions.session import Session
from tablejudge.sessions.setups import pinned, undealt, with_corrections
from tablejudge.sessions.shapes import BotSeat, Clock, Invitation, NewSession, UndoRule
from tablejudge.sessions.stored import FORMAT, Head, StoredSeat

SEED_BYTES = 32

# Pairs of fields that no session can have together, and why.
CONFLICTS = [
    ("public", "seed", "Whoever knows the seed knows every hand and roll."),
    ("public", "state", "Whoever knows the state knows every hand and roll."),
    ("public", "table", "A table session starts at once, so it never waits in the lobby."),
    ("deal_at_start", "state", "A state has been dealt already."),
    ("table", "bots", "A bot cannot roll real dice."),
    ("table", "decision_seconds", "A default action cannot roll real dice."),
    ("clock", "decision_seconds", "They are two ways to limit the time."),
]


@dataclass(kw_only=True)
class SessionRequest:
    """What a creator asks for."""

    setup: dict[str, Any] = field(default_factory=dict)  # the fields of `Setup`, but for `table`
    state: State | None = None
    table: bool = False
    adjust_is_unsaid: bool = False  # the options leave `allow_adjust` to its default
    bots: Sequence[BotSeat] = ()
    names: Sequence[str | None] = ()
    decision_seconds: int | None = None
    clock: Clock | None = None
    undo: UndoRule | None = None
    title: str | None = None
    metadata: dict[str, str] = field(default_factory=dict)
    public: bool = False
    deal_at_start: bool = False
    host_token: str | None = None

    @property
    def seed(self) -> str | None:
        return self.setup.get("seed")


def create_session(
    repository: SessionRepository, referee: Referee, request: SessionRequest, key: str | None = None
) -> NewSession:
    """Store a session at version 1. With an idempotency `key`, find it if that was done before."""
    _check(request)
    context = repository.context
    scope = None
    if key and request.host_token:
        scope = hmac.digest(request.host_token.encode(), f"idempotency:{key}".encode(), "sha256")

    def secret(purpose: str, size: int) -> str:
        """Under a key it is derived, so that a retry gets the same although it is not stored."""
        if scope is None:
            return context.random_hex(size)
        return hmac.digest(scope, purpose.encode(), "sha256")[:size].hex()

    asked = f"request:{referee.game.id}:{canonical(request).decode()}" if scope else None
    fingerprint = secret(asked, ID_BYTES) if asked else None
    needs_seed = not (request.state or request.table or request.seed)
    seed = context.random_hex(SEED_BYTES) if needs_seed else None
    match, setup = _begin(referee, request, seed)
    id = secret("id", ID_BYTES)
    host = request.host_token or secret("host", SECRET_BYTES)
    spectator = secret("spectator", SECRET_BYTES)
    seats = _seats(referee.game.seats(match.state), request)
    invitations = [
        Invitation(number, secret(f"invite:{number}", SECRET_BYTES))
        for number, seat in enumerate(seats)
        if not seat.bot
    ]
    for invitation in invitations:
        seats[invitation.seat].invite = hashed(id, invitation.invite)
    head = Head(
        format=FORMAT,
        game=referee.game.id,
        host=hashed(id, host),
        host_person=person_of(host),
        spectator=hashed(id, spectator),
        request=fingerprint,
        commitment=commitment_to(seed) if seed else None,
        title=request.title,
        metadata=request.metadata,
        public=request.public,
        table=request.table,
        undo=request.undo or ("anyone" if request.table else "none"),
        clock=request.clock,
        decision_seconds=request.decision_seconds,
        seats=seats,
        digest="",
    )
    session = Session(referee, id, head, context.clock, match)
    log_start(session, setup, request.deal_at_start or request.public)
    if not repository.save(session):
        head = _made_before(repository, id, fingerprint)
    return NewSession(id, host, spectator, invitations, head.commitment)


def log_start(session: Session, setup: Setup | None, deal_at_start: bool) -> None:
    """Make version 1 of a session whose match has begun, from `setup` or else from a state."""
    head, match = session.head, session.match
    start = pinned(setup, match.state) if setup else Raw(canonical(match.state))
    head.created_at, head.digest = session.now, start_digest(session.seed, start)
    if setup and deal_at_start:
        session.match, head.undealt = undealt(session.referee, setup, match.state), start
    events = [*session.match.events, *start_if_ready(session)]
    parts: dict[str, Any] = {"setup" if setup else "state": start}
    session.log(events, **parts)


def _check(request: SessionRequest) -> None:
    for one, other, why in CONFLICTS:
        if getattr(request, one) and getattr(request, other):
            raise refused("conflicting_fields", f"Leave out `{one}` or `{other}`. {why}")
    if request.table and request.clock and request.clock.on_timeout != "resign":
        detail = "At a table `on_timeout` must be `resign`. The service cannot roll real dice."
        raise refused("conflicting_fields", detail)
    if not (state := request.state):
        return
    if request.setup:
        names = "`, `".join(sorted(request.setup))
        raise refused("state_with_setup", f"A state fixes the whole game: leave out `{names}`.")
    if request.table and state.seed is not None:
        raise refused("seed_not_allowed", "A table game has no seed: take it out of the state.")
    if state.seed is None and not request.table:
        detail = "The state has no `seed`: give it one, or send `table: true` for real dice."
        raise refused("seed_required", detail)


def _begin(
    referee: Referee, request: SessionRequest, seed: str | None
) -> tuple[AnyMatch, Setup | None]:
    allows_corrections = request.table and request.adjust_is_unsaid
    if state := request.state:
        if allows_corrections and hasattr(state, "options"):
            state.options = with_corrections(state.options)
        return referee.load_state(state), None
    setup = replace(Setup(**request.setup), seed=seed or request.seed, table=request.table)
    if allows_corrections:
        options = setup.options or referee.game.shapes.options()
        setup = replace(setup, options=with_corrections(options))
    return referee.begin(setup), setup


def _seats(count: int, request: SessionRequest) -> list[StoredSeat]:
    seats = [StoredSeat() for _ in range(count)]
    for wanted in request.bots:
        if wanted.seat >= count:
            detail = f"`bots` names seat {wanted.seat}, but the seats are 0 to {count - 1}."
            raise refused("no_such_seat", detail, seat=wanted.seat, players=count)
        if seats[wanted.seat].bot:
            detail = f"`bots` names seat {wanted.seat} twice."
            raise refused("duplicate_bot", detail, seat=wanted.seat)
        seats[wanted.seat].bot = wanted.bot
    if len(request.names) > count:
        detail = f"`names` has {len(request.names)} names, but there are {count} seats."
        raise refused("no_such_seat", detail, seat=count, players=count)
    for seat, name in zip(seats, request.names, strict=False):
        seat.name = name or None
    return seats


def _made_before(repository: SessionRepository, id: str, fingerprint: str | None) -> Head:
    try:
        head = repository.load(id).head
    except NotFound:  # it is a session of another game
        head = None
    if head is None or head.request != fingerprint:
        detail = "This `Idempotency-Key` was used for another request. Use a new key."
        raise refused("idempotency_conflict", detail)
    return head
