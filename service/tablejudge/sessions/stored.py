"""A session as it is stored: a head that each write replaces, and an entry for each version.

A change that an earlier release would misread raises `FORMAT`. The head stays a JSON object with
a `format`, which is how an earlier release knows to leave the session alone.
"""

from functools import cache

import msgspec
from msgspec import Raw, Struct

from tablejudge.engine.chance import TableChance
from tablejudge.engine.records import Mover
from tablejudge.engine.refusals import refused
from tablejudge.sessions.shapes import Clock, UndoRule
from tablejudge.sessions.stored_extras import Notice, TestControls
from tablejudge.storage.store import Damaged

FORMAT = 2
ABSENT = Raw()

encode = msgspec.json.Encoder().encode
decoder_of = cache(msgspec.json.Decoder)


class StoredSeat(Struct, omit_defaults=True, gc=False):
    """Who holds a seat. Invites and tokens are kept as hashes."""

    bot: str | None = None  # with a token too, the bot stands in for that player
    invite: str | None = None
    token: str | None = None
    person: str | None = None  # if the token is personal
    name: str | None = None
    left: str | None = None  # the token that last gave the seat up, so that it can ask again
    former: str | None = None  # the token that played to the end, if the host has since voided it
    awaited: bool = False  # in a rematch that its player has not asked for yet
    timed_out: bool = False  # and its player has not moved since
    missed: int = 0  # turns that ended so, since any person moved

    @property
    def is_filled(self) -> bool:
        return bool(self.bot or (self.token and not self.awaited))


class Timer(Struct, kw_only=True, omit_defaults=True):
    """The seconds that were left at `since`."""

    since: float | None = None  # None while no time runs
    seat: int | None = None  # whose time it is; None until the game has been looked at
    turn: tuple[int, int] | None = None  # whose turn it is, and the round
    turn_left: float = 0.0
    question_left: float | None = None  # runs in place of `turn_left`, which is then suspended
    reserves: list[float]
    used: list[float]  # by seat, in the whole game: an undo gives none of it back


class Versioned(Struct):
    format: int


class Head(Versioned, kw_only=True, omit_defaults=True):
    """All that a move needs, so that its cost does not grow with the game."""

    # Fixed at creation.
    game: str
    created_at: float = 0.0
    salt: str | None = None  # of the hashes, if not the id: a rematch keeps its tokens
    host: str
    host_person: str | None = None
    spectator: str
    request: str | None = None  # the hash of a request that came with an `Idempotency-Key`
    commitment: str | None = None
    title: str | None = None
    metadata: dict[str, str] = {}
    public: bool = False
    table: bool = False
    undo: UndoRule = "none"
    clock: Clock | None = None
    decision_seconds: int | None = None
    rematch_of: str | None = None
    rematches: int = 0  # in a row, up to this one

    # Who plays.
    seats: list[StoredSeat]
    invites: int = 0  # made anew
    removed: list[str] = []  # tokens that the host has put out

    # How far the game has come.
    version: int = 0
    moves: int = 0  # that stand
    digest: str
    undealt: Raw = ABSENT  # the setup, until it is dealt
    started: bool = False
    paused: bool = False
    resting: bool = False
    closed: bool = False
    over: bool = False  # closed, or the game has ended
    waits_for: int | None = None  # the seat to act, if a person is to move for it now
    timer: Timer | None = None
    may_undo: list[int] = []  # the seats whose own last move can be taken back
    last_undo: int = 0  # its version
    rematch_id: str | None = None
    state: Raw = ABSENT

    # For the store and the jobs.
    expires_at: float = 0.0
    listed_until: float | None = None  # in the lobby
    due_at: float | None = None  # when the service must next move with nobody looking
    blocks: list[int] = []  # the last version in each compressed block of the log
    outbox: list[Notice] = []
    test: TestControls | None = None

    @property
    def offset(self) -> float:
        """The seconds that the session's time is ahead of the server's."""
        return self.test.offset if self.test else 0.0

    @property
    def is_indexed(self) -> bool:
        """Whether any index has the session."""
        return bool(self.listed_until or self.due_at is not None or self.outbox or self.people)

    @property
    def people(self) -> set[str]:
        """The hashes of its personal tokens."""
        return set(filter(None, [self.host_person, *(seat.person for seat in self.seats)]))


class StoredChance(TableChance):
    """That of any game, whatever dice it has."""

    dice: list[int] = []


class StoredUndo(Struct, omit_defaults=True):
    to_version: int
    asked: int | None = None  # the request's `to_version`
    seat: int | None = None  # the caller's


class Entry(Struct, omit_defaults=True):
    """One version. Its parts stay the JSON that was first sent, whatever release reads them.

    Format 1 has no `version` or `time` here, and its events are whole, with their sentences.
    """

    events: list[tuple[int | None, Raw]]  # each after the seat that it is private to
    by: Mover | None = None
    action: Raw = ABSENT
    chance: StoredChance | None = None  # from a real table, or scripted in test mode
    timer: Timer | None = None  # as the move found it, if the move can be undone
    is_safe: bool = False  # under `safe` undo: the move told its seat nothing new
    undo: StoredUndo | None = None
    setup: Raw = ABSENT  # version 1 has this or `state`
    state: Raw = ABSENT  # on a move: the state after it, for an undo to replay from
    version: int = 0
    time: float | None = None


class _Format1(Struct):
    """The field that format 2 has replaced. It reads all the others as they are."""

    moved_at: float | None = None  # when play started or the last move was stored


_read_head = decoder_of(Head).decode


def read_head(id: str, stored: bytes) -> Head:
    """The head in the current format. An upgrade is stored only with the next write."""
    try:
        head: Head = _read_head(stored)
    except ValueError:
        _refuse_a_later_format(stored)
        raise Damaged(id) from None
    if head.format == 1:
        _upgrade(head, decoder_of(_Format1).decode(stored))
    _check_format(head)
    return head


def _refuse_a_later_format(stored: bytes) -> None:
    try:
        versioned = decoder_of(Versioned).decode(stored)
    except ValueError:
        return
    _check_format(versioned)  # a later format may have any shape


def _check_format(head: Versioned) -> None:
    if not 1 <= head.format <= FORMAT:
        detail = f"The session has format {head.format}, and this release reads 1 to {FORMAT}."
        raise refused("unsupported_format", detail, format=head.format)


def _upgrade(head: Head, old: _Format1) -> None:
    head.format, head.started = FORMAT, old.moved_at is not None
    if head.started and head.decision_seconds:
        zeros = [0.0] * len(head.seats)
        left = head.decision_seconds
        head.timer = Timer(since=old.moved_at, question_left=left, reserves=zeros, used=[*zeros])
