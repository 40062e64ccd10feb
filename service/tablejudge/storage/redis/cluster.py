"""Keeps the map of a Cluster's slots.

It is read again in the background, so that a node that hangs holds up no other node's sessions.
"""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from redis import ConnectionError
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from tablejudge.settings import Settings
from tablejudge.storage.redis.connecting import (
    ASKING_TIMEOUT,
    REDIS_ERRORS,
    Address,
    connection_to,
    url_address,
)
from tablejudge.storage.redis.topology import Topology

REFRESH_SECONDS = 30.0
SOONEST_REFRESH_SECONDS = 0.25


class Cluster(Topology):
    def __init__(self, settings: Settings, disconnect: Callable[[Address], None]) -> None:
        super().__init__(url_address(settings), disconnect)
        self._settings = settings
        self._slots: list[Address | None] = []
        self._nodes: set[Address] = set()
        self._suspect: Address | None = None
        self._failure: Exception | None = None
        self._reading = threading.Lock()
        self._read_at = 0.0

    def primary(self, key: str) -> Address:
        slot = key_slot(key.encode())
        if address := self._map()[slot]:
            return address
        self._refresh(SOONEST_REFRESH_SECONDS)
        raise ConnectionError(f"No node of the Cluster serves slot {slot}.")

    def failed(self, address: Address) -> None:
        self._suspect = address
        self._refresh(SOONEST_REFRESH_SECONDS)

    def moved(self, slot: int, address: Address) -> None:
        self._slots[slot] = address
        self._refresh(SOONEST_REFRESH_SECONDS)

    def disowned(self, address: Address) -> None:
        self._suspect = address
        self._refresh(0)
        if self._reading.acquire(timeout=ASKING_TIMEOUT):  # wait for the new map
            self._reading.release()

    def key_on_each_primary(self, prefix: str) -> list[str]:
        slots = self._map()
        keys: dict[Address | None, str] = {}
        wanted, numbers = len(set(slots)), count()
        while len(keys) < wanted:
            key = f"{prefix}:{next(numbers)}"
            keys.setdefault(slots[key_slot(key.encode())], key)
        return list(keys.values())

    def _map(self) -> list[Address | None]:
        if self._slots:
            self._refresh(REFRESH_SECONDS)
            return self._slots
        began = time.monotonic()
        with self._reading:
            if not self._slots and self._read_at < began:  # or it was tried while we waited
                self._read()
        if not self._slots:
            raise self._failure or ConnectionError("The Cluster has no slots.")
        return self._slots

    def _refresh(self, unless_within: float) -> None:
        def read() -> None:
            try:
                self._read()
            finally:
                self._reading.release()

        is_due = time.monotonic() > self._read_at + unless_within
        if is_due and self._reading.acquire(blocking=False):
            threading.Thread(target=read, daemon=True).start()

    def _read(self) -> None:
        nodes = random.sample(list(self._nodes), len(self._nodes))
        nodes.sort(key=lambda node: node == self._suspect)
        # The URL's name stays the way back in when every node has changed its address.
        for node in [*nodes, self._address]:
            with suppress(*REDIS_ERRORS):
                if self._read_from(node):
                    break
        self._read_at = time.monotonic()

    def _read_from(self, node: Address) -> bool:
        connection = connection_to(node, self._settings, ASKING_TIMEOUT)
        try:
            connection.send_command("CLUSTER", "SLOTS")
            ranges = connection.read_response()
        except REDIS_ERRORS as error:
            self._failure = error
            raise
        finally:
            connection.disconnect()
        if not ranges:  # it has been taken out of the Cluster
            return False
        slots: list[Address | None] = [None] * REDIS_CLUSTER_HASH_SLOTS
        nodes = set()
        for first, last, *servers in ranges:
            # An empty host means the one that was asked.
            addresses = [Address((s[0] or b"").decode() or node.host, s[1]) for s in servers]
            slots[first : last + 1] = addresses[:1] * (last - first + 1)
            nodes.update(addresses)
        for gone in self._nodes - nodes:
            self._disconnect(gone)
        self._slots, self._nodes = slots, nodes
        return True
