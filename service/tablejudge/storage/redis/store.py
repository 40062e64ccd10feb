"""Sessions in Redis.

A session is one list: the head at index 0, and each version's entry at its own index. So it is
written, replicated and expired as a whole, and lies in one slot of a Cluster.
"""

import hashlib
import time
from collections.abc import Callable, Sequence
from typing import Any

from redis import RedisCluster
from redis.exceptions import NoScriptError

from tablejudge.settings import Settings
from tablejudge.storage.redis.link import Link
from tablejudge.storage.redis.listener import Listener, key_of
from tablejudge.storage.store import StoreFull
from tablejudge.storage.subscriptions import Waiters

# With a cap, the sessions' ids, each scored by a time before which it cannot expire.
LIVE = "tablejudge:live"
RESERVED_SECONDS = 60
CHECKED_AT_ONCE = 500


class Script:
    def __init__(self, text: str) -> None:
        self.text = text
        self.sha = _sha1(text.encode())

    def run(self, send: Callable[..., Any], key: str, *arguments: object) -> Any:
        try:
            return send("EVALSHA", self.sha, 1, key, *arguments)
        except NoScriptError:
            return send("EVAL", self.text, 1, key, *arguments)


def _sha1(data: bytes) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()


CREATE = Script("""
redis.call('RPUSH', KEYS[1], ARGV[2], ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[1])
""")
# A Redis that is out of memory refuses a script's first write or none, so this is all or nothing.
SWAP = Script("""
local head = redis.call('LINDEX', KEYS[1], 0)
if not head or redis.sha1hex(head) ~= ARGV[2] then return 0 end
redis.call('LSET', KEYS[1], 0, ARGV[3])
redis.call('RPUSH', KEYS[1], unpack(ARGV, 4))
redis.call('EXPIRE', KEYS[1], ARGV[1])
redis.pcall('PUBLISH', KEYS[1], '')
return 1
""")
ERASE = Script("""
redis.call('UNLINK', KEYS[1])
redis.pcall('PUBLISH', KEYS[1], '')
""")
RESERVE = Script("""
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[1]) then return 0 end
return redis.call('ZADD', KEYS[1], ARGV[2], ARGV[3])
""")


class RedisStore:
    name = "redis"

    def __init__(self, settings: Settings, waiters: Waiters) -> None:
        self._ttl = settings.session_ttl
        self._most = settings.max_sessions
        self._is_cluster = settings.redis_cluster
        self._link = Link(settings)
        self._listener = Listener(self._link.client, waiters)

    def ping(self) -> None:
        nodes = {"target_nodes": RedisCluster.PRIMARIES} if self._is_cluster else {}
        self._link.using(lambda client: client.ping(**nodes))

    def create(self, session: str, head: bytes, entry: bytes) -> None:
        if self._most:
            self._link.using(lambda client: self._reserve(client, session))
        CREATE.run(self._link.send, key_of(session), self._ttl, head, entry)
        if self._most:
            self._link.send("ZADD", LIVE, time.time() + self._ttl, session)

    def head(self, session: str) -> bytes | None:
        head: bytes | None = self._link.send("LINDEX", key_of(session), 0)
        return head

    def entries(self, session: str, first: int, last: int) -> list[bytes]:
        return list(self._link.send("LRANGE", key_of(session), first, last))

    def swap(self, session: str, old: bytes, new: bytes, entries: Sequence[bytes]) -> bool:
        key = key_of(session)
        return bool(SWAP.run(self._link.send, key, self._ttl, _sha1(old), new, *entries))

    def erase(self, session: str) -> None:
        ERASE.run(self._link.send, key_of(session))
        self._link.send("ZREM", LIVE, session)

    def watch(self, session: str) -> None:
        self._listener.watch(session)

    def close(self) -> None:
        self._listener.stop()
        self._link.close()

    def _reserve(self, client: Any, session: str) -> None:
        """Take a place under the cap. Moves never touch the count, which is mended when full."""
        send, now = client.execute_command, time.time()
        while not RESERVE.run(send, LIVE, self._most, now + RESERVED_SECONDS, session):
            doubtful = client.zrangebyscore(LIVE, 0, now, start=0, num=CHECKED_AT_ONCE)
            if not doubtful:
                raise StoreFull
            asking = client.pipeline(transaction=False)
            for other in doubtful:
                asking.pttl(key_of(other.decode()))
            left = dict(zip(doubtful, asking.execute(), strict=True))
            if gone := [other for other, ms in left.items() if ms < 0]:
                client.zrem(LIVE, *gone)
            if kept := {other: now + (ms + 1) / 1000 for other, ms in left.items() if ms >= 0}:
                client.zadd(LIVE, kept, xx=True)
