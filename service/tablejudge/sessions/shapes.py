"""What the session routes take and answer."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from tablejudge.engine.offers import Offer
from tablejudge.engine.records import RecordedMove, UndoneMoves
from tablejudge.engine.wire import (
    MAX_SEED_LENGTH,
    Count,
    GameAction,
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

MAX_SECONDS = 365 * 24 * 60 * 60

Seconds = Annotated[int, Meta(ge=0, le=MAX_SECONDS)]
UndoRule = Literal["none", "safe", "host", "anyone"]
Role = Literal["host", "spectator", "player"]
Status = Literal["waiting", "playing", "over"]
Commitment = Annotated[
    str | None,
    doc("The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or state."),
]
You = Annotated[Seat | None, doc("The token's seat. Null if it plays none.")]
IsHost = Annotated[bool, doc("The token is the host's. A personal token may also play a seat.")]
Metadata = Annotated[dict[str, str], doc("What the creator attached. The lobby leaves it out.")]


class Clock(Input):
    """A time limit for each turn, and a reserve for the whole game."""

    turn_seconds: Annotated[
        int,
        Meta(ge=1, le=MAX_SECONDS),
        doc("For each of a seat's turns, and for each question that it is asked out of turn."),
    ]
    reserve_seconds: Annotated[Seconds, doc("Each seat's, which runs past `turn_seconds`.")] = 0
    increment_seconds: Annotated[Seconds, doc("Added to a seat's reserve after its turn.")] = 0
    on_timeout: Annotated[
        Literal["default", "bot", "resign"],
        doc("Default actions for the rest of the turn, a bot in the seat, or a resignation."),
    ] = "default"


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
    name: str | None
    joined: Annotated[bool, doc("A bot plays it, or someone holds its token and is ready.")]
    bot: str | None
    stand_in: Annotated[bool, doc("The bot plays for a person, who may take the seat back.")]
    reserve_seconds: Annotated[float | None, doc("What is left at `now`. Null without a clock.")]
    timed_out: Annotated[bool, doc("Its time ran out, and its player has not moved since.")]


class SessionFacts(Struct, kw_only=True, omit_defaults=True):
    """What a summary and a snapshot both say."""

    id: str
    game: str
    title: str | None
    version: Annotated[Count, doc("Send this with an action. Every write raises it by one.")]
    status: Annotated[Status, doc("`waiting` until everyone has joined.")]
    seats: list[SessionSeat]
    pack: PackName
    rules: Count
    options: GameOptions
    table: Annotated[bool, doc("The game is played with real dice and cards.")]
    undo: UndoRule
    clock: Clock | None
    decision_seconds: Count | None
    to_act: Annotated[Seat | None, doc("Null before play starts and once it is over.")]
    outcome: Outcome | None
    paused: Annotated[bool, doc("The host has paused the session.")]
    resting: Annotated[bool, doc("Everyone kept timing out, so clocks and bots have stopped.")]
    now: Annotated[float, doc("The server's clock, to measure the other times against.")]
    deadline: Annotated[float | None, doc("When the seat to act times out, if it can.")]
    expires_at: Annotated[float, doc("When the session is erased, unless it is written again.")]
    commitment: Commitment
    rematch_id: Annotated[str | None, doc("The next session, once a player has asked for it.")]
    rematch_of: Annotated[str | None, doc("The session that this one is the rematch of.")]


class Summary(SessionFacts, kw_only=True):
    """A session without its game's view. The last four fields are only for one of its tokens."""

    role: Role | UnsetType = UNSET
    is_host: IsHost | UnsetType = UNSET
    you: You | UnsetType = UNSET
    metadata: Metadata | UnsetType = UNSET


class SessionList(Struct):
    """A page of sessions, the newest first."""

    sessions: list[Summary]
    next: Annotated[str | None, doc("Send this as `cursor` for more. Null on the last page.")]


class Snapshot(SessionFacts, kw_only=True):
    """A session as one token may see it. Times are Unix time, in seconds with a fraction."""

    role: Role
    is_host: IsHost
    you: You
    metadata: Metadata
    view: GameView
    legal: Annotated[list[Offer], doc("Empty unless this token may act for the seat to act.")]
    can_undo: Annotated[bool, doc("This token could undo now, without a `to_version`.")]
    digest: Annotated[str, doc("Stands for every move so far. The record's `digests` have it.")]
    seed: Annotated[Seed | None, doc("Left out until the game is over, and at a table.")] = None


class Acted(Snapshot, kw_only=True):
    """The session as it is now, and the events of the move that was sent."""

    repeated: Annotated[bool, doc("The move had been made already, and was not made again.")]
    events: list[Any]


class Page(Snapshot, kw_only=True):
    """The session as it is now, and the events of some whole versions."""

    next_after: Annotated[Count, doc("Send this as `after` next. Below `version`, more is ready.")]
    events: list[Any]


class ParsedMove(Struct):
    """The legal action that a text stands for. Send this whole object to `actions`."""

    version: Count
    action: GameAction


class PinnedSetup(Struct, kw_only=True, omit_defaults=True):
    """A setup as it was sent, with the seed, rules and pack that it was played with."""

    players: Count
    seed: Annotated[str, Meta(max_length=MAX_SEED_LENGTH), doc("Empty at a table.")]
    table: bool = False
    first_seat: Seat | None = None
    pack: PackName
    rules: Count
    options: GameOptions = None


class SessionRecord(Struct, kw_only=True, omit_defaults=True):
    """A whole game, from `setup` or `state`. `replay` and `tablejudge verify` take it as it is."""

    game: str
    setup: PinnedSetup | None = None
    state: GameState = None
    scripted: Annotated[bool, doc("Test mode put the moves' `chance` ahead of the seed's.")] = False
    moves: Annotated[list[RecordedMove], doc("The moves that stand.")]
    undone: Annotated[list[UndoneMoves], doc("Each undo, the earliest first.")] = []
    commitment: Annotated[str | None, doc("Left out if the session had none.")] = None
    outcome: Outcome
    digests: Annotated[list[str], doc("A hash chain: that of the start, then one for each move.")]
