"""Sends each command to the primary for its key, and fails in bounded time if that cannot be."""

import hashlib
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis import ResponseError
from redis.exceptions import (
    AskError,
    ClusterDownError,
    MasterDownError,
    MovedError,
    NoScriptError,
    ReadOnlyError,
    TryAgainError,
)

from tablejudge.settings import Settings
from tablejudge.storage.redis.batches import Batches, Call, Command
from tablejudge.storage.redis.cluster import Cluster
from tablejudge.storage.redis.connecting import REDIS_ERRORS, Address, connection_to, url_address
from tablejudge.storage.redis.sentinels import Sentinels
from tablejudge.storage.redis.topology import Topology
from tablejudge.storage.store import StoreDown, StoreUnwritable

ATTEMPTS = 5
TRY_AGAIN_SECONDS = 0.05


class Request(NamedTuple):
    key: str  # decides the node
    command: Command
    script: str | None = None  # the text, for a server that does not know the hash


def command(name: str, key: str, *arguments: object) -> Request:
    return Request(key, (name, key, *arguments))


def sha1(data: bytes) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()


class Script:
    """Lua, whose first so many arguments are keys of one slot."""

    def __init__(self, text: str, keys: int = 1) -> None:
        self._text = text
        self._start = ("EVALSHA", sha1(text.encode()), keys)

    def __call__(self, key: str, *arguments: object) -> Request:
        return Request(key, (*self._start, key, *arguments), self._text)


class Link:
    """A request is sent again only if Redis has said that it did not run it.

    A `durable` request is answered only once the replicas have it, and no failover has begun.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._batches: dict[tuple[Address, int], Batches] = {}
        self.topology: Topology
        if settings.redis_cluster:
            self.topology = Cluster(settings, self._disconnect)
        elif settings.redis_sentinels:
            self.topology = Sentinels(settings, self._disconnect)
        else:
            self.topology = Topology(url_address(settings), self._disconnect)

    def send(self, request: Request, *, durable: bool = False) -> Any:
        return self.send_all([request], durable=durable)[0]

    def send_all(self, requests: Sequence[Request], *, durable: bool = False) -> list[Any]:
        """The replies to requests that may run in any order."""
        try:
            addresses = [self.topology.primary(request.key) for request in requests]
            calls = [
                self._submit(address, durable, request.command)
                for request, address in zip(requests, addresses, strict=True)
            ]
            return [
                self._reply(*sent, durable) for sent in zip(requests, addresses, calls, strict=True)
            ]
        except REDIS_ERRORS as error:
            raise as_store_down(error) from None

    def close(self) -> None:
        for batches in list(self._batches.values()):
            batches.disconnect()
        self.topology.close()

    def _submit(self, address: Address, durable: bool, *commands: Command) -> Call:
        if durable:
            self.topology.check_writable(address)
        # Writes that wait for replicas have a connection of their own, so that reads do not wait.
        replicas = self._settings.redis_min_replicas if durable else 0
        if not (batches := self._batches.get((address, replicas))):
            new = Batches(connection_to(address, self._settings), replicas)
            batches = self._batches.setdefault((address, replicas), new)
        call = Call(*commands)
        batches.submit(call)
        return call

    def _reply(self, request: Request, address: Address, call: Call, durable: bool) -> Any:
        """Wait for the reply, and follow Redis to wherever it sends the request on."""
        command, attempts = request.command, 1
        before: tuple[Command, ...] = ()
        while isinstance(reply := call.wait(), Exception):
            if attempts == ATTEMPTS:
                raise reply
            if isinstance(reply, NoScriptError):
                command = ("EVAL", request.script, *command[2:])
            elif isinstance(reply, AskError) and self._settings.redis_cluster:
                address = Address(reply.host or address.host, reply.port)
                before = () if isinstance(reply, MovedError) else (("ASKING",),)
                if isinstance(reply, MovedError):
                    self.topology.moved(reply.slot_id, address)
            elif isinstance(reply, TryAgainError):
                time.sleep(TRY_AGAIN_SECONDS)
            elif isinstance(reply, ClusterDownError) and "not served" in str(reply):
                self.topology.disowned(address)
                address, before = self.topology.primary(request.key), ()
            elif _is_from_a_replica(reply):
                self.topology.failed(address)
                address, before = self.topology.primary(request.key), ()
            else:
                if isinstance(reply, ClusterDownError) or not isinstance(reply, ResponseError):
                    self.topology.failed(address)
                raise reply
            attempts += 1
            call = self._submit(address, durable, *before, command)
        if durable:
            self.topology.check_writable(address)
        return reply

    def _disconnect(self, address: Address) -> None:
        for (to, _), batches in list(self._batches.items()):
            if to == address:
                batches.disconnect()


def _is_from_a_replica(error: Exception) -> bool:
    # Redis 6 wraps the errors of a script in its own text.
    return isinstance(error, ReadOnlyError | MasterDownError) or "-READONLY" in str(error)


def as_store_down(error: Exception) -> StoreDown:
    answers = isinstance(error, ResponseError) and not isinstance(error, ClusterDownError)
    # This is logged, and Redis quotes a command that it does not know, head and all.
    cause = f"Redis: {type(error).__name__}: {str(error).partition(', with args')[0]}"
    return StoreUnwritable(cause) if answers else StoreDown(cause)
