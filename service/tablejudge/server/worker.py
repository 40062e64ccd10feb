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
from threading import get_native_id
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
from tablejudge.idling import watcher
from tablejudge.server.connection import ClientGone, Connection, Evicted, MemoryBudget
from tablejudge.server.exchange import Exchange, base_environ, environ_of, head_of

LAST_CALL = 0.5  # seconds that an idle connection has for one more request when the worker stops
TIME_SLICE = 0.004  # seconds that long work runs before it gives way
YOUNG_OBJECTS = 20_000  # between collections. At the usual 700, they are most of a large parse.
MAX_UNSENT = 128 * 1024  # bytes that the kernel keeps for a slow reader, in place of megabytes
# What reading a request can raise. gunicorn's messages quote the client, so they are not used.
FAULTS = {
    errors.LimitRequestLine: (414, "The request line may have at most 4,094 bytes."),
    errors.LimitRequestHeaders: (
        431,
        "A request may have 100 headers, of 8,190 bytes each and 64 KiB together.",
    ),
    errors.ExpectationFailed: (417, "The only expectation understood is 100-continue."),
    errors.UnsupportedTransferCoding: (501, "The only transfer coding understood is chunked."),
    TimeoutError: (408, "The headers did not arrive in time."),
    Evicted: (503, "Too many requests are arriving slowly, and this one was the oldest."),
}
MALFORMED = (400, "The request line or a header is not well-formed HTTP/1.1.")

log = logging.getLogger(__name__)


class _Remembered:
    """gunicorn's settings, each looked up once. Its own lookups cost 2% of an online move."""

    def __init__(self, settings: Any) -> None:
        self._settings = settings

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._settings, name)
        return value


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self.connections: set[Connection] = set()
        self.budget = MemoryBudget()
        self.parser_settings = _Remembered(self.cfg)
        self.stopping: Event | None = None
        self.slice_ends, self.thread = 0.0, get_native_id()
        # Until gunicorn sets the signals up, the master's handler would swallow a SIGTERM.
        signal.signal(signal.SIGTERM, self.handle_exit)
        super().init_process()

    def run(self) -> None:
        # What is loaded by now stays for good. Scanning it would stall every request for 50 ms.
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS)
        gevent.get_hub().print_exception = _log_uncaught
        on_yield(self._give_way)
        self.stopping = Event()
        (listener,) = self.sockets
        _prepare(listener, self.app.settings.request_timeout)
        self.environ = base_environ(listener.getsockname())
        pool = Pool(self.worker_connections)
        server = StreamServer(listener, self.handle, spawn=pool)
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

    def _give_way(self) -> None:
        # Work in a thread of its own has no need to. Asking for the thread is a system call.
        if monotonic() > self.slice_ends and get_native_id() == self.thread:
            gevent.sleep(1e-6)  # unlike sleep(0), a timer makes the event loop poll its sockets
            self.slice_ends = monotonic() + TIME_SLICE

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

    def handle(self, client: Any, addr: Any) -> None:
        connection = Connection(client, self.app.settings.request_timeout, self.budget)
        self.connections.add(connection)
        watcher.set(connection)
        try:
            self._converse(connection, addr)
        except (OSError, ClientGone):
            pass  # the client has gone, or does not take its answer
        finally:
            self.connections.remove(connection)
            connection.end()
            client.close()

    def _converse(self, connection: Connection, addr: Any) -> None:
        parser = RequestParser(self.parser_settings, connection, addr)
        while True:
            try:
                connection.begin(next(parser))
            except StopIteration:
                return
            except (errors.ParseException, TimeoutError, Evicted) as error:
                if connection.deadline is not None or type(error) is not TimeoutError:
                    self._refuse(connection, addr, *FAULTS.get(type(error), MALFORMED))
                return
            if not self._answer(connection, addr):
                return
            connection.end()
            parser.mesg = None  # or an idle connection would keep its last request
            connection.idle_timeout = self.cfg.keepalive
            gevent.sleep(0)  # or one busy connection starves the others

    def _answer(self, connection: Connection, addr: Any) -> bool:
        """Answer the request that has begun, and say whether another may follow."""
        request, exchange = connection.request, Exchange(connection)
        if not self.alive:
            request.force_close()
        self.slice_ends = monotonic() + TIME_SLICE
        try:
            exchange.run(self.wsgi, environ_of(request, self.environ, addr[0]))
        except OSError:
            raise
        except Evicted:
            self._refuse(connection, addr, *FAULTS[Evicted])
            return False
        except Exception:
            log.exception("A request failed outside the application")
            if not exchange.has_answered:
                self._refuse(connection, addr, 500, "The service failed.")
            return False
        if not connection.skip_body():
            connection.linger()
            return False
        return bool(self.alive) and not request.should_close()

    def _refuse(self, connection: Connection, addr: Any, status: int, detail: str) -> None:
        """Answer a request that the application did not."""
        from tablejudge.api.middleware.observing import REQUEST_ID, new_request_id
        from tablejudge.api.problems import problem

        answer = problem(status, detail, code="malformed_request" if status == 400 else None)
        request_id.set(identifier := new_request_id())
        answer.headers[REQUEST_ID] = identifier
        if status == 503:
            answer.headers["Retry-After"] = "1"
        if self.app.settings.access_log != "off":
            log.info(detail, extra={"status": status, "client": addr[0]})
        head = head_of(answer.status, answer.headers.to_wsgi_list(), closing=True)
        connection.send(head if connection.asks_for_head else head + answer.data)
        connection.linger()


def _prepare(listener: Any, patience: int) -> None:
    """Set what each accepted socket inherits, as far as the system has these options."""
    listener.setblocking(True)
    # A stream's client may vanish without a word. Its heartbeats then go unacknowledged.
    options = {"TCP_NOTSENT_LOWAT": MAX_UNSENT, "TCP_USER_TIMEOUT": 3 * patience * 1000}
    for name, value in options.items():
        with suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _log_uncaught(context: Any, kind: Any, error: Any, stack: Any) -> None:
    # gevent itself would print the greenlet's arguments and the exception's message.
    log.error("A background task failed", exc_info=(kind, error, stack))
