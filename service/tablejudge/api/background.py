"""Work that a worker does besides answering requests."""

from collections.abc import Callable
from dataclasses import dataclass


def _nothing() -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Background:
    """Each worker calls these once. An application in process, as in a test, calls none."""

    start: Callable[[], object] = _nothing  # before the first request; it must return at once
    stop: Callable[[], object] = _nothing  # on SIGTERM, while requests are still running
    close: Callable[[], object] = _nothing  # after the last request
