"""A client's socket, with limits on the time and the memory that the client can take."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any

import gevent
from gunicorn.http import errors

from tablejudge.engine.cooperation import cooperative_yield

READ_SIZE = 64 * 1024
MAX_HEAD = 64 * 1024  # bytes of a request line and its headers together
MAX_CHUNKS = 65_536  # of one body, since gunicorn spends microseconds on each
MAX_HELD = 32 * 1024 * 1024  # bytes that one worker holds for unfinished requests and answers
NEGLIGIBLE = 8 * 1024  # bytes that any connection may hold besides
LINGER = 2.0  # seconds to go on reading from a client after its last answer
READABLE = 1  # to the event loop


class ClientGone(gevent.GreenletExit):  # type: ignore[misc]
    """Raised in a request that only waits, when nobody is left to answer."""


class _TimeIsUp(BaseException):
    """Ends a wait in `idle_until`."""


class Evicted(BaseException):
    """The worker needed the memory that this unfinished request held."""


class MemoryBudget:
    """Counts what each connection holds. Past the budget the oldest go, so a quick client wins."""

    def __init__(self, most: int = MAX_HELD) -> None:
        self._free = most
        self._held: dict[Connection, int] = {}

    def hold(self, connection: "Connection", size: int) -> None:
        if size <= NEGLIGIBLE:
            return
        self._free -= size - self._held.get(connection, 0)
        self._held[connection] = size
        while self._free < 0 and len(self._held) > 1:
            oldest = next(iter(self._held))
            self.release(oldest)
            oldest.evict()

    def release(self, connection: "Connection") -> None:
        self._free += self._held.pop(connection, 0)


class Connection:
    """Read under one deadline a request, so that trickling gains nothing."""

    def __init__(self, client: Any, timeout: float, budget: MemoryBudget) -> None:
        self.client = client
        self.timeout = self.idle_timeout = timeout
        self.request: Any = None
        self.deadline: float | None = None  # None between requests
        self.asks_for_head = False  # known even if the request cannot be parsed
        self._budget = budget
        self._received = 0  # bytes of this request
        self._evicted = self._writing = self._discarding = self._gone = False
        self._watcher: Any = None
        self._idler: Any = None
        self._timer: Any = None
        self._timer_fires = self._idle_ends = inf

    def recv(self, size: int) -> bytes:
        if self.deadline is None:
            self.client.settimeout(self.idle_timeout)
        else:
            self._before_reading_more()
            # What has already arrived is read however late it is: the delay may have been ours.
            self.client.settimeout(max(self.deadline - monotonic(), 0.001))
        try:
            data: bytes = self.client.recv(min(size, READ_SIZE))
        except OSError:  # a timeout, or how gevent wakes a reader that `evict` has shut out
            self.close_after_answer()
            raise
        finally:
            if self._evicted and not self._discarding:
                raise Evicted
        self._received += len(data)
        if data and self.deadline is None:
            self.asks_for_head = data.startswith(b"HEAD ")
            self.deadline = monotonic() + self.timeout
        return data

    def _before_reading_more(self) -> None:
        if self.request is None and self._received > MAX_HEAD:
            raise errors.LimitRequestHeaders("")
        if not self._discarding:
            self._budget.hold(self, self._received)
        cooperative_yield()

    def send(self, data: bytes) -> None:
        self.client.settimeout(self.timeout)
        sent = self.client.send(data)
        if sent < len(data):
            self._writing = True
            self._budget.hold(self, len(data))
            self.client.sendall(memoryview(data)[sent:])
            self._budget.release(self)
            self._writing = False

    def begin(self, request: Any) -> None:
        self.request = request
        if self.deadline is None:  # it came in one piece with the request before it
            self.deadline = monotonic() + self.timeout
        if hasattr(reader := request.body.reader, "parser"):
            reader.parser = _limited(reader.parser)

    def end(self) -> None:
        """Give up all that the request held."""
        self._budget.release(self)
        if self._watcher:
            self._watcher.close()
        if self._timer:
            self._set_timer(inf)
        self.request = self.deadline = self._watcher = None
        self._received, self._discarding = 0, False

    def evict(self) -> None:
        self._evicted = True
        self.close_after_answer()
        with suppress(OSError):
            self.client.shutdown(socket.SHUT_RDWR if self._writing else socket.SHUT_RD)

    def close_after_answer(self) -> None:
        if self.request:
            self.request.force_close()

    def skip_body(self) -> bool:
        """Read what the application left unread. False if the connection cannot be used again."""
        body, self._discarding = self.request.body, True
        self._budget.release(self)
        try:
            while not body.failed and body.read(READ_SIZE // 8):
                if monotonic() > (self.deadline or 0):
                    return False
        except (OSError, errors.ParseException):
            return False
        return not body.failed

    def linger(self) -> None:
        """Closing on unread bytes would reset the connection, and the client lose its answer."""
        self._budget.release(self)
        self.client.settimeout(None)
        with gevent.Timeout(LINGER, False):
            self.client.shutdown(socket.SHUT_WR)
            while self.client.recv(READ_SIZE):
                cooperative_yield()

    def idle_until(self, event: Any, seconds: float) -> bool:
        """Wait for the event, for the time to pass, or for the client to leave.

        One timer serves all of a stream's waits. A timer for each cost 6% of an online move.
        """
        if self._gone:
            raise ClientGone
        if self._watcher is None:
            self._watcher = gevent.get_hub().loop.io(self.client.fileno(), READABLE)
            self._watcher.start(self._on_readable)
        self._idle_ends = monotonic() + seconds
        if self._idle_ends < self._timer_fires:
            self._set_timer(self._idle_ends)
        self._idler = gevent.getcurrent()
        try:
            return bool(event.wait())
        except _TimeIsUp:
            return bool(event.is_set())
        finally:
            self._idler = None

    def _set_timer(self, time: float) -> None:
        if self._timer:
            self._timer.close()
        self._timer, self._timer_fires = None, time
        if time < inf:
            self._timer = gevent.get_hub().loop.timer(max(time - monotonic(), 0))
            self._timer.start(self._on_timer, update=True)

    def _on_timer(self) -> None:
        is_early = self._idler and monotonic() < self._idle_ends
        self._set_timer(self._idle_ends if is_early else inf)
        if self._idler and not is_early:
            self._idler.throw(_TimeIsUp)

    def _on_readable(self) -> None:
        self._watcher.stop()
        timeout = self.client.gettimeout()
        self.client.settimeout(0)
        try:
            self._gone = not self.client.recv(1, socket.MSG_PEEK)  # or else it is the next request
        except BlockingIOError:
            self._watcher.start(self._on_readable)
        except OSError:
            self._gone = True
        self.client.settimeout(timeout)
        if self._gone and self._idler:
            self._idler.throw(ClientGone)


def _limited(chunks: Iterator[bytes]) -> Iterator[bytes]:
    for count, chunk in enumerate(chunks):
        if count == MAX_CHUNKS:
            raise errors.ParseException
        yield chunk
