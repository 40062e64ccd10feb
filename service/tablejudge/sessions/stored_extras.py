"""What webhooks and test mode keep in a session's head, so that it is stored with the move."""

from msgspec import Struct


class Notice(Struct, array_like=True, omit_defaults=True):
    """A webhook that has not been delivered yet. It is small, since every move rewrites it."""

    news: str
    version: int
    time: float
    due_at: float  # of the next attempt, in the session's time
    to_act: int | None
    deadline: float | None
    clocks: list[tuple[float | None, bool]] = []  # each seat's reserve, and whether it timed out
    failures: int = 0
    displaced: int = 0  # older notices that had to make room, and are not counted as lost yet

    @property
    def id(self) -> str:
        return f"{self.version}_{self.news}"


class PlannedFault(Struct, omit_defaults=True):
    """Requests that are to fail."""

    on: str
    status: int
    times: int = 1
    after_write: bool = False


class TestControls(Struct, omit_defaults=True):
    """What test mode has set for one session."""

    offset: float = 0.0  # seconds that the session's time is ahead
    dice: list[int] = []  # to come ahead of the seed's
    cards: list[str] = []
    faults: list[PlannedFault] = []
