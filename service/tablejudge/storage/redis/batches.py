"""Sends the commands of a worker's concurrent requests together, down one connection.

redis-py's own clients cannot do what `redis_min_replicas` promises: WAIT must follow a write on the
same connection, also on a Cluster. A batch shares that one WAIT, and one system call. Nothing waits
for a batch to fill: it is whatever gathered while the last was under way.
"""

import queue
import threading
import time
from typing import Any

from redis import ResponseError

from tablejudge.storage.redis.connecting import PATIENCE_SECONDS, drop_if_closed, within

MOST_AT_ONCE = 256
IDLE_SECONDS = 0.1
REPLICA_WAIT_MS = 750  # a write may wait out the batch before its own, and is refused within 2 s

Command = tuple[Any, ...]


class TooFewReplicas(ResponseError):
    """The primary has the write, and not enough replicas have said that they do."""


class Call:
    """Commands that are sent with nothing between them. Only the last one's reply counts."""

    __slots__ = ("commands", "pending", "reply")

    def __init__(self, *commands: Command) -> None:
        self.commands = commands
        self.reply: Any = None
        self.pending = threading.Lock()
        self.pending.acquire()

    def wait(self) -> Any:
        """The reply, which may be an exception."""
        self.pending.acquire()
        return self.reply


class Batches:
    def __init__(self, connection: Any, replicas: int) -> None:
        self._connection = connection
        self._replicas = replicas
        self._calls: queue.SimpleQueue[Call | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._running = False
        self._used_at = 0.0

    def submit(self, call: Call) -> None:
        with self._lock:
            self._calls.put(call)
            was_running, self._running = self._running, True
        if not was_running:
            threading.Thread(target=self._keep_sending, daemon=True).start()

    def disconnect(self) -> None:
        """Close the connection. A later call opens a new one."""
        with self._lock:
            if self._running:
                self._calls.put(None)

    def _keep_sending(self) -> None:
        while True:
            gathered = [self._calls.get(), *self._gathered(MOST_AT_ONCE - 1)]
            if None in gathered:
                self._connection.disconnect()
            if batch := [call for call in gathered if call]:
                self._send(batch)
                continue
            with self._lock:
                if self._calls.empty():
                    self._running = False
                    return

    def _gathered(self, most: int) -> list[Call | None]:
        return [self._calls.get_nowait() for _ in range(min(most, self._calls.qsize()))]

    def _send(self, batch: list[Call]) -> None:
        try:
            with within(PATIENCE_SECONDS):
                self._exchange(batch)
        except Exception as error:
            self._connection.disconnect()  # or a late reply would answer the next command
            # Those in the queue have waited as long, and would only wait as long again.
            batch += filter(None, self._gathered(self._calls.qsize()))
            for call in batch:
                call.reply = error
        for call in batch:
            call.pending.release()

    def _exchange(self, batch: list[Call]) -> None:
        connection = self._connection
        if time.monotonic() > self._used_at + IDLE_SECONDS:
            drop_if_closed(connection)
        commands = [command for call in batch for command in call.commands]
        if self._replicas:
            commands.append(("WAIT", self._replicas, REPLICA_WAIT_MS))
        packed = b"".join(
            part for command in commands for part in connection.pack_command(*command)
        )
        connection.send_packed_command([packed])
        for call in batch:
            for _ in call.commands:
                call.reply = self._next_reply()
        if self._replicas and (failure := self._unless_replicated(self._next_reply())):
            for call in batch:
                if not isinstance(call.reply, Exception):
                    call.reply = failure
        self._used_at = time.monotonic()

    def _next_reply(self) -> Any:
        try:
            return self._connection.read_response()
        except ResponseError as error:
            return error

    def _unless_replicated(self, reply: int | Exception) -> Exception | None:
        if isinstance(reply, Exception):
            self._connection.disconnect()  # the server is no longer a primary
            return TooFewReplicas(f"WAIT failed: {reply}")
        if reply < self._replicas:
            return TooFewReplicas(f"{reply} of {self._replicas} replicas confirmed the write.")
        return None
