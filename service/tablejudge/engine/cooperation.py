"""Lets long work give way to other requests, without knowing what kind of server runs it."""

from collections.abc import Callable
from threading import get_native_id

_hooks: list[tuple[int, Callable[[], None]]] = []


def on_yield(hook: Callable[[], None]) -> None:
    """Have `cooperative_yield` call `hook` in this thread. A worker does this as it starts."""
    _hooks[:] = [(get_native_id(), hook)]


def cooperative_yield() -> None:
    """Call this every few milliseconds of a long loop. Outside a server it does nothing."""
    for thread, hook in _hooks:
        if thread == get_native_id():
            hook()
