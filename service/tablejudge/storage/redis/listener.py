"""One subscribed connection a worker, which hears of writes to the sessions that it waits on."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from redis import RedisCluster

from tablejudge.storage.redis.connecting import Client
from tablejudge.storage.subscriptions import Waiters

PREFIX = "tablejudge:session:"
PING_SECONDS = 1.0
SILENCE_SECONDS = 3.0
RETRY_SECONDS = 0.5


def key_of(session: str) -> str:
    """A session's key, which is also the name of its channel."""
    return f"{PREFIX}{{{session}}}"


class Listener:
    """Rings a session's room when it is written, and whenever a write may have gone unheard."""

    def __init__(self, client: Callable[[], Client], waiters: Waiters) -> None:
        self._client = client
        self._waiters = waiters
        self._lock = threading.Lock()
        self._running = False
        self._new: set[str] = set()
        self._work = threading.Event()

    def watch(self, session: str) -> None:
        with self._lock:
            self._new.add(session)
            was_running, self._running = self._running, True
        self._work.set()
        if not was_running:
            threading.Thread(target=self._keep_listening, daemon=True).start()

    def stop(self) -> None:
        self._running = False
        self._work.set()

    def _keep_listening(self) -> None:
        while self._running:
            # Whatever ends the connection, to stop here would leave every later waiter deaf.
            with suppress(Exception):
                self._listen()
            # Each waiter looks for itself: it gets its news, or a 503, or goes back to sleep.
            self._waiters.notify_all()
            self._waiters.sweep()
            time.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        """Subscribe and unsubscribe as rooms come and go, until the connection fails."""
        client: Any = self._client()
        if isinstance(client, RedisCluster):  # where every node hears every message
            node = random.choice(list(client.nodes_manager.nodes_cache.values()))
            client = client.get_redis_connection(node)
        pool = client.connection_pool
        connection = pool.get_connection()
        lost = threading.Event()
        reader = threading.Thread(target=self._read, args=(connection, lost), daemon=True)
        try:
            reader.start()
            with self._lock:
                self._new = set(self._waiters.sessions())
            pinged_at = 0.0
            while self._running and not lost.is_set():
                self._work.clear()
                with self._lock:
                    new, self._new = self._new, set()
                if new:
                    connection.send_command("SUBSCRIBE", *map(key_of, new))
                if time.monotonic() >= pinged_at + PING_SECONDS:
                    pinged_at = time.monotonic()
                    if empty := self._waiters.sweep():
                        connection.send_command("UNSUBSCRIBE", *map(key_of, empty))
                    connection.send_command("PING")
                if not lost.is_set():
                    self._work.wait(PING_SECONDS)
        finally:
            lost.set()
            reader.join()
            connection.disconnect()
            pool.release(connection)

    def _read(self, connection: Any, lost: threading.Event) -> None:
        try:
            while not lost.is_set():
                reply = connection.read_response(
                    timeout=SILENCE_SECONDS, disconnect_on_error=False, push_request=True
                )
                # A write made just before a subscription took hold was not heard, so ring then too.
                if isinstance(reply, list) and reply[0] in (b"message", b"subscribe"):
                    self._waiters.notify(reply[1].decode().removeprefix(PREFIX)[1:-1])
        except Exception:  # not only Redis's own: the pool may close the socket under us
            pass
        finally:
            lost.set()
            self._work.set()
