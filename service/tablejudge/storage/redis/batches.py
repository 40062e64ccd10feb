"""Sends the commands of a worker's concurrent requests together, down one connection.

Most of a command's cost is in taking a connection and in the system call, and a batch shares both.
Nothing waits for a batch to fill: it is whatever gathered while the last was under way.
"""

import queue
import threading
import time
from typing import Any

from redis import ResponseError

from tablejudge.storage.redis.connecting import PATIENCE_SECONDS, within

MOST_AT_ONCE = 256
# The pool checks that a connection is open and leads to the primary, so it gets it back often.
LEASE_SECONDS = 0.1


class Call:
    __slots__ = ("command", "pending", "reply")

    def __init__(self, command: tuple[Any, ...]) -> None:
        self.command = command
        self.reply: Any = None
        self.pending = threading.Lock()
        self.pending.acquire()


class Batches:
    def __init__(self, pool: Any) -> None:
        self._pool = pool
        self._calls: queue.SimpleQueue[Call | None] = queue.SimpleQueue()
        self._connection: Any = None
        self._due_back_at = 0.0
        threading.Thread(target=self._keep_sending, daemon=True).start()

    def send(self, *command: Any) -> Any:
        call = Call(command)
        self._calls.put(call)
        call.pending.acquire()
        if isinstance(call.reply, Exception):
            raise call.reply
        return call.reply

    def stop(self) -> None:
        """Call this once no more commands will come."""
        self._calls.put(None)

    def _keep_sending(self) -> None:
        while first := self._calls.get():
            batch = [first, *self._gathered(MOST_AT_ONCE - 1)]
            try:
                with within(PATIENCE_SECONDS):
                    self._exchange(batch)
            except Exception as error:
                self._give_back(broken=True)
                # Those in the queue have waited as long, and would only wait as long again.
                batch += self._gathered(self._calls.qsize())
                for call in batch:
                    call.reply = error
            for call in batch:
                call.pending.release()

    def _gathered(self, most: int) -> list[Call]:
        calls = [self._calls.get_nowait() for _ in range(min(most, self._calls.qsize()))]
        if None in calls:
            self.stop()
        return [call for call in calls if call]

    def _exchange(self, batch: list[Call]) -> None:
        if self._connection is None or time.monotonic() > self._due_back_at:
            self._give_back()
            self._connection = self._pool.get_connection()
            self._due_back_at = time.monotonic() + LEASE_SECONDS
        connection = self._connection
        packed = b"".join(part for call in batch for part in connection.pack_command(*call.command))
        connection.send_packed_command([packed])
        for call in batch:
            try:
                call.reply = connection.read_response()
            except ResponseError as error:
                call.reply = error

    def _give_back(self, *, broken: bool = False) -> None:
        connection, self._connection = self._connection, None
        if connection:
            if broken:
                connection.disconnect()  # or a late reply would answer the next command
            self._pool.release(connection)
