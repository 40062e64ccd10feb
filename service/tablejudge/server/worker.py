"""gunicorn's gevent worker, with deadlines for clients and a prompt, orderly stop.

The stock worker has one timeout for both an idle connection and a request's headers, none for a
body, and waits for idle connections when it stops.

The master imports this before gevent has patched anything, so the API is imported where it is used.
"""

import gc
import logging
import signal
import socket
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import RequestParser, errors
from gunicorn.workers.ggevent import GeventWorker

from tablejudge.api.logs import request_id
from tablejudge.engine.cooperation import on_yield

GULP = 1024 * 1024
LINGER = 2.0  # seconds to go on reading from a client after its last answer
LAST_CALL = 0.5  # seconds that an idle connection has for one more request when the worker stops
# What gunicorn's parser can raise. Its own messages quote the client, so they are not used.
FAULTS = {
    errors.LimitRequestLine: (414, "The request line may have at most 4,094 bytes."),
    errors.LimitRequestHeaders: (431, "A request may have 100 headers, of 8,190 bytes each."),
    errors.ExpectationFailed: (417, "The only expectation understood is 100-continue."),
    errors.UnsupportedTransferCoding: (501, "The only transfer coding understood is chunked."),
    TimeoutError: (408, "The headers did not arrive in time."),
}
MALFORMED = (400, "The request line or a header is not well-formed HTTP/1.1.")

log = logging.getLogger(__name__)


class Connection:
    """A client's socket, read under one deadline a request, so that trickling gains nothing."""

    def __init__(self, client: Any, timeout: float) -> None:
        self.client = client
        self.timeout = timeout
        self.request: Any = None
        self.deadline: float | None = None  # None while it is idle
        self.idle_timeout = timeout

    def recv(self, size: int) -> bytes:
        if self.deadline is None:
            self.client.settimeout(self.idle_timeout)
        else:
            # What has already arrived is read however late it is: the delay may have been ours.
            self.client.settimeout(max(self.deadline - monotonic(), 0.001))
        try:
            data: bytes = self.client.recv(size)
        except TimeoutError:
            self.close_after_answer()
            raise
        finally:
            self.client.settimeout(self.timeout)  # for writing the answer
        if data and self.deadline is None:
            self.begin()
        return data

    def begin(self) -> None:
        self.deadline = monotonic() + self.timeout

    def close_after_answer(self) -> None:
        if self.request:
            self.request.force_close()

    def skip_body(self) -> bool:
        """Read what the application left unread. False if the connection cannot be used again."""
        body = self.request.body
        try:
            while not body.failed and body.read(GULP):
                if monotonic() > (self.deadline or 0):
                    return False
                gevent.sleep(0)
        except (OSError, errors.ParseException):
            return False
        return not body.failed

    def linger(self, seconds: float) -> None:
        """Closing on unread bytes would reset the connection, and the client lose its answer."""
        with gevent.Timeout(seconds, False):
            self.client.shutdown(socket.SHUT_WR)
            while self.client.recv(GULP):
                gevent.sleep(0)


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self.connections: set[Connection] = set()
        self.stopping: Event | None = None
        # Until gunicorn sets the signals up, the master's handler would swallow a SIGTERM.
        signal.signal(signal.SIGTERM, self.handle_exit)
        super().init_process()

    def run(self) -> None:
        # What is loaded by now stays for good. Scanning it would stall every request for 50 ms.
        gc.collect()
        gc.freeze()
        gevent.get_hub().print_exception = _log_uncaught
        # Unlike sleep(0), a timer makes the event loop poll its sockets first.
        on_yield(partial(gevent.sleep, 1e-6))
        self.stopping = Event()
        (listener,) = self.sockets
        listener.setblocking(True)
        pool = Pool(self.worker_connections)
        server = StreamServer(listener, partial(self.handle, listener), spawn=pool)
        if self.cfg.workers > 1:
            server.max_accept = 1  # or one worker takes a whole burst of connections
        self.background = getattr(self.wsgi, "extensions", {}).get("background", ())
        for work in self.background:
            work.start()
        server.start()
        while self.alive:
            self.notify()
            self.stopping.wait(1)
        server.close()
        self._finish(pool)
        for work in self.background:
            work.close()

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        if self.stopping:
            gevent.spawn(self.stopping.set)

    def _finish(self, pool: Pool) -> None:
        began = monotonic()
        for connection in self.connections:
            connection.close_after_answer()
        for work in self.background:
            work.stop()
        while not pool.join(LAST_CALL):
            self.notify()
            if monotonic() - began > self.app.settings.shutdown_timeout:
                log.warning("Stopping with %d requests unfinished", len(pool))
                return
            for connection in self.connections:
                if connection.deadline is None:
                    with suppress(OSError):
                        connection.client.shutdown(socket.SHUT_RD)

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        connection = Connection(client, self.app.settings.request_timeout)
        self.connections.add(connection)
        try:
            self._converse(connection, listener.getsockname(), addr)
        except OSError:
            pass  # the client has gone, or does not take its answer
        finally:
            self.connections.remove(connection)
            client.close()

    def _converse(self, connection: Connection, name: Any, addr: Any) -> None:
        parser = RequestParser(self.cfg, connection, addr)
        while True:
            try:
                request = connection.request = next(parser)
            except StopIteration:
                return
            except (errors.ParseException, TimeoutError) as error:
                if connection.deadline is not None or type(error) is not TimeoutError:
                    self._refuse(connection, addr, *FAULTS.get(type(error), MALFORMED))
                return
            if connection.deadline is None:  # it came in one piece with the request before it
                connection.begin()
            try:
                self.handle_request(name, request, connection.client, addr)
            except StopIteration:  # how gunicorn says that the connection must close
                request.force_close()
            except OSError:
                raise
            except Exception:
                log.exception("A request failed outside the application")
                self._refuse(connection, addr, 500, "The service failed.")
                return
            if not connection.skip_body():
                connection.linger(LINGER)
                return
            if request.should_close() or not self.alive:
                return
            connection.request = connection.deadline = None
            connection.idle_timeout = self.cfg.keepalive
            gevent.sleep(0)  # or one busy connection starves the others

    def _refuse(self, connection: Connection, addr: Any, status: int, detail: str) -> None:
        """Answer a request that never reached the application."""
        from tablejudge.api.middleware.observing import REQUEST_ID, new_request_id
        from tablejudge.api.problems import problem

        answer = problem(status, detail, code="malformed_request" if status == 400 else None)
        request_id.set(identifier := new_request_id())
        answer.headers.update({REQUEST_ID: identifier, "Connection": "close"})
        if self.app.settings.access_log != "off":
            log.info(detail, extra={"status": status, "client": addr[0]})
        connection.client.sendall(
            f"HTTP/1.1 {answer.status}\r\n{answer.headers}".encode() + answer.data
        )
        connection.linger(LINGER)


def _log_uncaught(context: Any, kind: Any, error: Any, stack: Any) -> None:
    # gevent itself would print the greenlet's arguments and the exception's message.
    log.error("A background task failed", exc_info=(kind, error, stack))
