"""Sends a worker's commands to Redis, and fails in bounded time when it does not answer."""

import threading
import time
from collections.abc import Callable
from typing import Any

from redis.exceptions import NoScriptError

from tablejudge.settings import Settings
from tablejudge.storage.redis.batches import Batches
from tablejudge.storage.redis.connecting import (
    PATIENCE_SECONDS,
    REDIS_ERRORS,
    Client,
    redis_client,
    within,
)
from tablejudge.storage.store import StoreDown

TURNS = 64  # so that a crowd queues here, and does not open a connection each


class Link:
    """Each method raises `StoreDown`, but lets through that Redis lacks a script."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._client: Client | None = None
        self._batches: Batches | None = None
        self._connecting = threading.RLock()
        self._turns = threading.Semaphore(TURNS)
        self._failed_at = 0.0

    def client(self) -> Client:
        if self._client is None:
            with self._connecting:
                self._client = self._client or redis_client(self._settings)
        return self._client

    def close(self) -> None:
        if self._batches:
            self._batches.stop()
            self._batches = None
        if self._client:
            self._client.close()

    def send(self, *command: Any) -> Any:
        """The plain reply to one command."""
        if self._settings.redis_cluster:  # where one hung node must not hold up a whole batch
            return self.using(lambda client: client.execute_command(*command))
        try:
            return (self._batches or self._start_batches()).send(*command)
        except NoScriptError:
            raise
        except REDIS_ERRORS as error:
            raise _down(error) from None

    def _start_batches(self) -> Batches:
        client: Any = self.client()
        with self._connecting:
            self._batches = self._batches or Batches(client.connection_pool)
            return self._batches

    def using(self, work: Callable[[Any], Any]) -> Any:
        """Do some work with the client itself."""
        began = time.monotonic()
        with self._turns:
            # A queue behind failing commands counts against the limit. A crowd alone does not.
            queued = time.monotonic() - began if self._failed_at > began else 0
            if queued >= PATIENCE_SECONDS:
                raise StoreDown("Redis: Earlier commands are failing.")
            try:
                with within(PATIENCE_SECONDS - queued):
                    return work(self.client())
            except NoScriptError:
                raise
            except REDIS_ERRORS as error:
                self._failed_at = time.monotonic()
                raise _down(error) from None


def _down(error: Exception) -> StoreDown:
    # This is logged, and Redis quotes a command that it does not know, head and all.
    return StoreDown(f"Redis: {type(error).__name__}: {str(error).partition(', with args')[0]}")
