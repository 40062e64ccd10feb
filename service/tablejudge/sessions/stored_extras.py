"""What webhooks and test mode keep in a session's head, so that it is stored with the move."""

from msgspec import Raw, Struct


class Notice(Struct, omit_defaults=True):
    """A webhook that has not been delivered yet."""

    id: str
    body: Raw
    due_at: float  # of the next attempt, in the session's time
    attempts: int = 0


class PlannedFault(Struct, omit_defaults=True):
    """Requests that are to fail."""

    on: str
    status: int
    times: int
    after_write: bool = False


class TestControls(Struct, omit_defaults=True):
    """What test mode has set for one session."""

    offset: float = 0.0  # seconds that the session's time is ahead
    dice: list[int] = []  # to come ahead of the seed's
    cards: list[str] = []
    faults: list[PlannedFault] = []
