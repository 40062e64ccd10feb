"""Follows the primary that the sentinels name.

In a planned failover the old primary goes on taking writes for seconds, and they are all lost.
redis-py asks the sentinels only when it connects. So we ask them all, and often: a sentinel shows
that a failover has begun two ticks of its timer, or 100 ms, before it promotes a replica.
"""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from redis import ConnectionError, ResponseError

from tablejudge.settings import Settings
from tablejudge.storage.redis.connecting import (
    REDIS_ERRORS,
    Address,
    drop_if_closed,
    sentinel_addresses,
    sentinel_connection,
    service_name,
    url_address,
)
from tablejudge.storage.redis.topology import Topology

FRESH_SECONDS = 0.05
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class FailingOver(ResponseError):
    """The primary is being replaced."""


class Opinion(NamedTuple):
    """What one sentinel says. The greatest is the newest."""

    epoch: int
    failing_over: bool
    primary: Address


class Sentinel:
    """After a failure it is asked in the background, so that it holds up no request."""

    def __init__(self, connection: Any, service: str) -> None:
        self.failure: Exception | None = None
        self._connection = connection
        self._service = service
        self._retry_at = 0.0

    def opinion(self) -> Opinion | None:
        if not self.failure:
            return self.ask()
        if time.monotonic() > self._retry_at:
            self._retry_at = float("inf")
            threading.Thread(target=self.ask, daemon=True).start()
        return None

    def ask(self) -> Opinion | None:
        try:
            opinion = self._ask()
        except BaseException as error:
            self._connection.disconnect()
            if not isinstance(error, REDIS_ERRORS):
                self._retry_at = 0.0
                raise
            self.failure, self._retry_at = error, time.monotonic() + RETRY_SECONDS
            return None
        self.failure = None
        return opinion

    def close(self) -> None:
        self._connection.disconnect()

    def _ask(self) -> Opinion:
        connection = self._connection
        drop_if_closed(connection)
        questions = [("SENTINEL", q, self._service) for q in ("MASTER", "GET-MASTER-ADDR-BY-NAME")]
        connection.send_packed_command(connection.pack_commands(questions))
        fields, (host, port) = connection.read_response(), connection.read_response()
        state = dict(zip(fields[::2], fields[1::2], strict=True))
        # Once the replica is promoted, the second answer names it, while the first still does not.
        promoted = (host, port) != (state[b"ip"], state[b"port"])
        failing_over = b"failover_in_progress" in state[b"flags"] and not promoted
        return Opinion(int(state[b"config-epoch"]), failing_over, Address(host.decode(), int(port)))


class Sentinels(Topology):
    def __init__(self, settings: Settings, disconnect: Callable[[Address], None]) -> None:
        super().__init__(url_address(settings), disconnect)
        self._sentinels = [
            Sentinel(sentinel_connection(address, settings), service_name(settings))
            for address in sentinel_addresses(settings)
        ]
        self._lock = threading.Lock()
        self._newest: Opinion | None = None
        self._asked_at = 0.0

    def primary(self, key: str) -> Address:
        return self._fresh_opinion().primary

    def check_writable(self, address: Address) -> None:
        opinion = self._fresh_opinion()
        if opinion.failing_over or opinion.primary != address:
            raise FailingOver("The sentinels are replacing the primary.")

    def close(self) -> None:
        with self._lock:
            for sentinel in self._sentinels:
                sentinel.close()

    def _fresh_opinion(self) -> Opinion:
        """While no sentinel answers, the last known primary stays in use."""
        oldest = time.monotonic() - FRESH_SECONDS
        if self._asked_at < oldest:
            with self._lock:
                if self._asked_at < oldest:
                    self._ask_all()
        if not self._newest:
            raise ConnectionError(f"No sentinel names the primary: {self._sentinels[0].failure}")
        return self._newest

    def _ask_all(self) -> None:
        began, before = time.monotonic(), self._newest
        if opinions := [o for sentinel in self._sentinels if (o := sentinel.opinion())]:
            self._newest = newest = max(opinions)
            if before and before.primary != newest.primary:
                log.warning("Redis has a new primary", extra={"primary": str(newest.primary)})
                self._disconnect(before.primary)
        self._asked_at = began
