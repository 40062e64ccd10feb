"""One subscribed connection a worker, which hears of writes to the keys that it waits on.

A server can answer and yet hear nothing, as when it was taken out of its Cluster. So the worker
sends itself a message every second by the way that writes take, and moves when that fails to come.
"""

import logging
import secrets
import threading
import time
from typing import Any

from redis import ConnectionError
from redis.exceptions import NoPermissionError

from tablejudge.settings import Settings
from tablejudge.storage.redis.connecting import connection_to
from tablejudge.storage.redis.link import Link, Script, as_store_down
from tablejudge.storage.store import StoreDown
from tablejudge.storage.subscriptions import Waiters

PREFIX = "tablejudge:session:"
ECHO_SECONDS = 1.0
SILENCE_SECONDS = 3.0
RETRY_SECONDS = 0.5
NO_RIGHTS = (
    "The Redis user may not use channels, so waiting clients hear of moves late."
    " Give it the right &tablejudge:*"
)

# As a script it has a key, so a Cluster says when the key's slot has moved.
PUBLISH = Script("return redis.call('PUBLISH', KEYS[1], ARGV[1])")

log = logging.getLogger(__name__)


def key_of(session: str) -> str:
    """A session's key. It also names the channel of a session, or of any other key."""
    return f"{PREFIX}{{{session}}}"


def _key_in(channel: bytes) -> str:
    return channel.decode().removeprefix(PREFIX)[1:-1]


class Listener:
    """Wakes a key's waiters when it is written, and whenever a write may have gone unheard."""

    def __init__(self, link: Link, settings: Settings, waiters: Waiters) -> None:
        self._sender = secrets.token_hex(8)
        self._link = link
        self._settings = settings
        self._waiters = waiters
        self._echo = f"tablejudge:echo:{self._sender}"
        self._echoed_at = 0.0
        self._lock = threading.Lock()
        self._running = False
        self._new: set[str] = set()
        self._work = threading.Event()
        self._failure: Exception | None = None
        self._logged: str | None = None

    def message(self, cause: str = "") -> str:
        """What a write publishes: who wrote, so as not to be woken twice, and which session."""
        return f"{self._sender} {cause}"

    def watch(self, key: str) -> None:
        with self._lock:
            self._new.add(key)
            was_running, self._running = self._running, True
        self._work.set()
        if not was_running:
            threading.Thread(target=self._keep_listening, daemon=True).start()

    def stop(self) -> None:
        self._running = False
        self._work.set()

    def _keep_listening(self) -> None:
        while self._running:
            try:
                self._listen()
            except Exception as error:  # to stop here would leave every later waiter unwoken
                self._log_once(error)
                # Each waiter looks for itself: it gets its news, or a 503, or goes back to sleep.
                self._waiters.notify_all()
                self._waiters.sweep()
                time.sleep(RETRY_SECONDS)

    def _log_once(self, error: Exception) -> None:
        has_no_rights = isinstance(error, NoPermissionError)
        message = NO_RIGHTS if has_no_rights else "The subscription to Redis is lost"
        if self._running and message != self._logged:
            self._logged = message
            cause = error if isinstance(error, StoreDown) else as_store_down(error)
            log.warning(message, extra={"cause": str(cause)})

    def _listen(self) -> None:
        """Listen on one primary, until it fails or another takes its place."""
        address = self._link.topology.primary(self._echo)
        connection = connection_to(address, self._settings)
        done = threading.Event()
        reader = threading.Thread(target=self._read, args=(connection, done), daemon=True)
        try:
            connection.send_command("SUBSCRIBE", self._echo)
            connection.read_response()
            self._failure, self._echoed_at, sent_at = None, time.monotonic(), 0.0
            reader.start()
            with self._lock:
                self._new = set(self._waiters.watched())
            while self._running and self._link.topology.primary(self._echo) == address:
                self._work.clear()
                if self._failure:
                    raise self._failure
                with self._lock:
                    new, self._new = self._new, set()
                if new:
                    connection.send_command("SUBSCRIBE", *map(key_of, new))
                if time.monotonic() >= sent_at + ECHO_SECONDS:
                    sent_at = time.monotonic()
                    self._each_second(connection)
                self._work.wait(ECHO_SECONDS)
        except Exception:
            self._link.topology.failed(address)
            raise
        finally:
            done.set()
            connection.disconnect()
            if reader.ident is not None:
                reader.join()

    def _each_second(self, connection: Any) -> None:
        if time.monotonic() > self._echoed_at + SILENCE_SECONDS:
            raise ConnectionError("The server passes on no messages.")
        if unused := self._waiters.sweep():
            connection.send_command("UNSUBSCRIBE", *map(key_of, unused))
        self._link.send(PUBLISH(self._echo, ""))

    def _read(self, connection: Any, done: threading.Event) -> None:
        echo = self._echo.encode()
        try:
            while not done.is_set():
                kind, channel, message = connection.read_response(
                    timeout=SILENCE_SECONDS, disconnect_on_error=False
                )
                if channel == echo:
                    self._heard_echo()
                elif kind == b"subscribe":  # a write made just before this was not heard
                    self._waiters.notify(_key_in(channel))
                elif kind == b"message":
                    sender, _, cause = message.decode(errors="replace").partition(" ")
                    if sender != self._sender:
                        self._waiters.notify(_key_in(channel), cause)
        except Exception as error:  # not only Redis's own: the socket is closed under us
            self._failure = error
            self._work.set()

    def _heard_echo(self) -> None:
        self._echoed_at = time.monotonic()
        if self._logged:
            self._logged = None
            log.info("The subscription to Redis is back")
