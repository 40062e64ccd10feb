"""Counts each client's requests in fixed windows: in Redis, or else in this worker."""

import logging
import math
import time
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any

import gevent
from gevent.lock import BoundedSemaphore
from limits import RateLimitItemPerSecond
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

PATIENCE = 0.5  # seconds that a request waits for Redis
REST = 5.0  # seconds that Redis is left alone after it has failed
CONNECTIONS = 32

log = logging.getLogger(__name__)


class LocalLimit:
    """One window for all clients, so that forgetting them costs nothing.

    The memory storage of `limits` walks over every client it knows a hundred times a second.
    """

    def __init__(self, requests: int, seconds: int) -> None:
        self._requests, self._seconds = requests, seconds
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf

    def wait_for(self, client: str) -> int:
        """Count a request. Returns 0 if it may go ahead, or else the seconds until one may."""
        now = time.monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + self._seconds
        self._counts[client] += 1
        return math.ceil(self._ends - now) if self._counts[client] > self._requests else 0


class _Storage(RedisStorage):
    """Uses a client that is already set up, be it plain, Sentinel or Cluster."""

    STORAGE_SCHEME = []

    def __init__(self, client: Any) -> None:
        self._client = client
        super().__init__("redis://", key_prefix="tablejudge:rate")

    def get_connection(self, readonly: bool = False) -> Any:
        return self._client


class SharedLimit:
    """One count for all workers and replicas. While Redis fails, each worker counts alone."""

    def __init__(self, requests: int, seconds: int, connect: Callable[[], Any]) -> None:
        self._limit = RateLimitItemPerSecond(requests, seconds)
        self._connect = connect
        self._local = LocalLimit(requests, seconds)
        self._turn = BoundedSemaphore(CONNECTIONS)
        self._retry_at: float | None = None  # None while Redis works

    @cached_property
    def _limiter(self) -> FixedWindowRateLimiter:
        return FixedWindowRateLimiter(_Storage(self._connect()))

    def wait_for(self, client: str) -> int:
        if self._retry_at is not None:
            if time.monotonic() < self._retry_at:
                return self._local.wait_for(client)
            self._retry_at = time.monotonic() + REST  # so that only this request tries
        try:
            with gevent.Timeout(PATIENCE), self._turn:
                wait = self._ask_redis(client)
        except (Exception, gevent.Timeout) as error:
            if self._retry_at is None:
                cause = {"cause": type(error).__name__}
                log.warning("Redis fails, so each worker limits the rate alone", extra=cause)
            self._retry_at = time.monotonic() + REST
            vars(self).pop("_limiter", None)  # after a failover its sockets lead to a replica
            return self._local.wait_for(client)
        if self._retry_at is not None:
            log.info("The rate limit is shared through Redis again")
            self._retry_at = None
        return wait

    def _ask_redis(self, client: str) -> int:
        if self._limiter.hit(self._limit, client):
            return 0
        ends = self._limiter.storage.get_expiry(self._limit.key_for(client))
        # Redis rounds to the nearest second, and a client that waits as told must get through.
        return min(round(ends - time.time()) + 1, self._limit.get_expiry())
