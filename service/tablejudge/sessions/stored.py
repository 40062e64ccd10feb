"""A session as it is stored. A change that an earlier release would misread raises `FORMAT`."""

import msgspec
from msgspec import Raw, Struct

from tablejudge.engine.records import Mover
from tablejudge.engine.refusals import refused

FORMAT = 1
ABSENT = Raw()


class StoredSeat(Struct, omit_defaults=True):
    """Who holds a seat. Invites and tokens are kept as hashes."""

    bot: str | None = None
    invite: str | None = None
    token: str | None = None


class Versioned(Struct):
    format: int


class Head(Versioned, kw_only=True, omit_defaults=True):
    """All that a move needs, so that its cost does not grow with the game."""

    game: str
    version: int = 0
    moves: int = 0
    invites: int = 0  # made anew
    host: str
    spectator: str
    seats: list[StoredSeat]
    commitment: str | None = None
    digest: str
    decision_seconds: int | None = None
    moved_at: float | None = None  # when play started or the last move was stored
    expires_at: float = 0.0
    closed: bool = False
    state: Raw = ABSENT


class Entry(Struct, omit_defaults=True):
    """One version. Its parts stay the JSON that was first sent, whatever release reads them."""

    events: list[tuple[int | None, Raw]]  # each after the seat that it is private to
    by: Mover | None = None
    action: Raw = ABSENT
    setup: Raw = ABSENT  # version 1 has this or `state`
    state: Raw = ABSENT

    def seen_by(self, viewer: int | None) -> list[Raw]:
        return [event for private_to, event in self.events if private_to in (None, viewer)]


encode = msgspec.json.Encoder().encode
read_entry = msgspec.json.Decoder(Entry).decode
_read_head = msgspec.json.Decoder(Head).decode


def read_head(stored: bytes) -> Head:
    try:
        head = _read_head(stored)
    except msgspec.ValidationError:
        _check_format(msgspec.json.decode(stored, type=Versioned))  # a later one has any shape
        raise
    _check_format(head)
    return head


def _check_format(head: Versioned) -> None:
    if head.format != FORMAT:
        detail = f"The session is stored in format {head.format}; this release reads {FORMAT}."
        raise refused("unsupported_format", detail, format=head.format)
