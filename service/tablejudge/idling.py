"""Lets a server end a request that only waits, once its client has gone.

Only a marked wait is cut short, so no write to the store is ever left half done.
"""

from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar

# A worker sets this for each connection.
watcher: ContextVar[AbstractContextManager[None]] = ContextVar("watcher")
_UNWATCHED = nullcontext()


def idling() -> AbstractContextManager[None]:
    """Marks a wait for news. If the client leaves, the wait raises a `BaseException`."""
    return watcher.get(_UNWATCHED)
