"""Knows which server is the primary for a key. This is the case of one address."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from tablejudge.storage.redis.connecting import Address

RESOLVE_SECONDS = 2.0


class Topology:
    """Sentinel and Cluster build on this. Methods may raise one of `REDIS_ERRORS`."""

    def __init__(self, address: Address, disconnect: Callable[[Address], None]) -> None:
        self._address = address
        self._disconnect = disconnect
        self._resolved: set[object] = set()
        self._resolved_at = 0.0

    def primary(self, key: str) -> Address:
        if self._address.port and time.monotonic() > self._resolved_at + RESOLVE_SECONDS:
            self._resolved_at = time.monotonic()
            threading.Thread(target=self._follow_the_name, daemon=True).start()
        return self._address

    def check_writable(self, address: Address) -> None:
        """Raise if a write to this server could be lost to a failover that has begun."""

    def failed(self, address: Address) -> None:
        """The server did not answer, or is not the primary that it was taken for."""
        self._disconnect(address)

    def moved(self, slot: int, address: Address) -> None:
        """A Cluster has said where a slot now is."""

    def disowned(self, address: Address) -> None:
        """A node has said that nobody serves a slot, as one does that has left its Cluster."""

    def key_on_each_primary(self, prefix: str) -> list[str]:
        return [prefix]

    def close(self) -> None:
        """Close the connections that are used to ask who is primary."""

    def _follow_the_name(self) -> None:
        """A managed service may point its name at a new primary, and leave the old one running."""
        with suppress(OSError, UnicodeError):
            found = socket.getaddrinfo(*self._address, type=socket.SOCK_STREAM)
            before, self._resolved = self._resolved, {entry[4][0] for entry in found}
            if before and before.isdisjoint(self._resolved):
                self._disconnect(self._address)
