"""Lets a server end a request that only waits, once its client has gone.

Only this wait is cut short, so no write to the store is ever left half done.
"""

from contextvars import ContextVar
from threading import Event
from typing import Any

# A worker sets this to each request's connection.
watcher: ContextVar[Any] = ContextVar("watcher", default=None)


def idle_until(event: Event, seconds: float) -> bool:
    """Like `event.wait`. But if the client leaves, it raises a `BaseException`."""
    connection = watcher.get()
    return bool(connection.idle_until(event, seconds) if connection else event.wait(seconds))
