"""What the session routes take and answer."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from tablejudge.engine.offers import Offer
from tablejudge.engine.records import RecordedMove
from tablejudge.engine.wire import (
    Count,
    Event,
    GameOptions,
    GameState,
    GameView,
    Input,
    Outcome,
    PackName,
    Seat,
    Seed,
    doc,
)

Role = Literal["host", "spectator", "player"]
Status = Literal["waiting", "playing", "over"]
Commitment = Annotated[
    str | None,
    doc("The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or state."),
]


class SeatJoined(Event):
    """An invite was used."""

    seat: Seat


class SeatInvited(Event):
    """The host voided a seat's token and invite, and made a new invite."""

    seat: Seat


class TimedOut(Event):
    """A seat's time ran out. The events of its default action follow."""

    seat: Seat


class SessionClosed(Event):
    """The session ended before the game did."""

    by: Literal["host", "move_limit"]


SessionEvent = SeatJoined | SeatInvited | TimedOut | SessionClosed


class BotSeat(Input):
    """A seat that a bot plays."""

    seat: Seat
    bot: str


class Invitation(Struct):
    """Whoever first sends this invite to `join` gets the seat."""

    seat: Seat
    invite: str


class NewSession(Struct):
    """A session's id and secrets. They are stored as hashes, so this is the only sight of them."""

    id: str
    host_token: Annotated[str, doc("Watches, invites anew, closes and erases.")]
    spectator_token: Annotated[str, doc("Watches. Any number of people may share it.")]
    seats: Annotated[list[Invitation], doc("The seats that no bot plays.")]
    commitment: Commitment


class Admission(Struct):
    """A seat, and the token that plays it."""

    seat: Seat
    token: str


class SessionSeat(Struct, gc=False):
    """Who plays a seat."""

    seat: Seat
    joined: Annotated[bool, doc("A bot plays it, or someone holds its token.")]
    bot: str | None


class Snapshot(Struct, kw_only=True, omit_defaults=True):
    """A session as one token may see it. Times are Unix time, in seconds with a fraction."""

    version: Annotated[Count, doc("Send this with an action. Every write raises it by one.")]
    status: Annotated[Status, doc("`waiting` until everyone has joined.")]
    role: Role
    you: Annotated[Seat | None, doc("The token's seat. Null for the host and for spectators.")]
    seats: list[SessionSeat]
    pack: PackName
    options: GameOptions
    view: GameView
    to_act: Annotated[Seat | None, doc("Null before play starts and once it is over.")]
    legal: Annotated[list[Offer], doc("Empty but for the seat to act.")]
    outcome: Outcome | None
    decision_seconds: Count | None
    now: Annotated[float, doc("The server's clock, to measure the other times against.")]
    deadline: Annotated[float | None, doc("When the seat to act times out, if it can.")]
    expires_at: Annotated[float, doc("When the session is erased, unless it is written again.")]
    commitment: Commitment
    digest: Annotated[str, doc("Stands for every move so far. The record's `digests` have it.")]
    seed: Annotated[Seed | None, doc("Left out until the game is over.")] = None


class Acted(Snapshot, kw_only=True):
    """The session as it is now, and the events of the move that was sent."""

    repeated: Annotated[bool, doc("The move had been made already, and was not made again.")]
    events: list[Any]


class Page(Snapshot, kw_only=True):
    """The session as it is now, and the events of some whole versions."""

    next_after: Annotated[Count, doc("Send this as `after` next. Below `version`, more is ready.")]
    events: list[Any]


class PinnedSetup(Struct, kw_only=True, omit_defaults=True):
    """A setup as it was sent, with the seed, rules and pack that it was played with."""

    players: Count
    seed: Seed
    first_seat: Seat | None = None
    pack: PackName
    rules: Count
    options: GameOptions = None


class SessionRecord(Struct, kw_only=True, omit_defaults=True):
    """A whole game, from `setup` or `state`. `replay` and `tablejudge verify` take it as it is."""

    game: str
    setup: PinnedSetup | None = None
    state: GameState = None
    moves: list[RecordedMove]
    commitment: Annotated[str | None, doc("Left out if the session had none.")] = None
    outcome: Outcome
    digests: Annotated[list[str], doc("A hash chain: that of the start, then one for each move.")]
