"""Makes a new session from a setup or a state."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Raw

from tablejudge.engine.chance import commitment_to
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import refused
from tablejudge.engine.wire import State
from tablejudge.sessions.auth import SECRET_BYTES, hashed
from tablejudge.sessions.digests import canonical, start_digest
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import BotSeat, Invitation, NewSession, PinnedSetup
from tablejudge.sessions.stored import FORMAT, Head, StoredSeat

ID_BYTES = 16
SEED_BYTES = 32


def create_session(
    referee: Referee,
    now: float,
    random_hex: Callable[[int], str],
    /,
    state: State | None = None,
    bots: Sequence[BotSeat] = (),
    decision_seconds: int | None = None,
    table: bool = False,
    **setup: Any,
) -> tuple[Session, NewSession]:
    """The session at version 1, not yet stored, and the secrets for its creator."""
    if table or (state and state.seed is None):
        detail = "A session rolls its own dice: leave out `table`, and give a state a `seed`."
        raise refused("seed_required", detail)
    commitment = None
    if state:
        if setup:
            detail = f"A state fixes the whole game: leave out `{'`, `'.join(sorted(setup))}`."
            raise refused("state_with_setup", detail)
        match = referee.load_state(state)
        kind, start = "state", Raw(canonical(match.state))
    else:
        if "seed" not in setup:
            setup["seed"] = random_hex(SEED_BYTES)
            commitment = commitment_to(setup["seed"])
        match = referee.begin(Setup(**setup))
        kind, start = "setup", Raw(canonical(_pinned(setup, match)))

    id, host, spectator = random_hex(ID_BYTES), random_hex(SECRET_BYTES), random_hex(SECRET_BYTES)
    stored_seats = _stored_seats(referee.game.seats(match.state), bots)
    invitations = [
        Invitation(s, random_hex(SECRET_BYTES)) for s, p in enumerate(stored_seats) if not p.bot
    ]
    for invitation in invitations:
        stored_seats[invitation.seat].invite = hashed(id, invitation.invite)
    head = Head(
        format=FORMAT,
        game=referee.game.id,
        host=hashed(id, host),
        spectator=hashed(id, spectator),
        seats=stored_seats,
        commitment=commitment,
        digest=start_digest(match.state.seed, start),
        decision_seconds=decision_seconds,
    )
    session = Session(referee, id, head, now, match)
    session.log(match.events, **{kind: start})
    session.start_if_all_joined()
    return session, NewSession(id, host, spectator, invitations, commitment)


def _pinned(setup: dict[str, Any], match: AnyMatch) -> PinnedSetup:
    # A first seat chosen by lot stays out: pinning it would skip the lot and shift every draw.
    pinned = PinnedSetup(**setup | {"pack": match.state.pack, "rules": match.state.rules})
    if canonical(pinned.options) == b"{}":
        pinned.options = None
    return pinned


def _stored_seats(seats: int, bots: Sequence[BotSeat]) -> list[StoredSeat]:
    stored_seats = [StoredSeat() for _ in range(seats)]
    for wanted in bots:
        if wanted.seat >= seats:
            detail = f"`bots` names seat {wanted.seat}, but the seats are 0 to {seats - 1}."
            raise refused("no_such_seat", detail, seat=wanted.seat, players=seats)
        if stored_seats[wanted.seat].bot:
            detail = f"`bots` names seat {wanted.seat} twice."
            raise refused("duplicate_bot", detail, seat=wanted.seat)
        stored_seats[wanted.seat].bot = wanted.bot
    return stored_seats
