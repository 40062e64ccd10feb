"""Lets long work give way to other requests, without knowing what kind of server runs it."""

from collections.abc import Callable

_hooks: list[Callable[[], None]] = []


def on_yield(hook: Callable[[], None]) -> None:
    """Have `cooperative_yield` call `hook`. A server's worker does this once, as it starts."""
    _hooks[:] = [hook]


def cooperative_yield() -> None:
    """Call this every few milliseconds of a long loop. Outside a server it does nothing."""
    for hook in _hooks:
        hook()
