"""Counts the sessions in Redis against `max_sessions`.

A sorted set holds their ids, each scored by a time before which it cannot expire. Moves do not
renew that time. When the set is full, the ids whose time has passed are looked up.
"""

import time
from collections.abc import Callable

from tablejudge.storage.redis.link import Link, Script, command
from tablejudge.storage.store import StoreFull

LIVE = "tablejudge:live"
RESERVED_SECONDS = 60
CHECKED_AT_ONCE = 250

RESERVE = Script("""
if redis.call('ZSCORE', KEYS[1], ARGV[3]) then return 1 end
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[1]) then return 0 end
return redis.call('ZADD', KEYS[1], ARGV[2], ARGV[3])
""")


class Cap:
    def __init__(self, link: Link, most: int, key_of: Callable[[str], str]) -> None:
        self._link = link
        self._most = most
        self._key_of = key_of

    def reserve(self, session: str) -> None:
        """Take a place for a session that is about to be created, or raise `StoreFull`."""
        now = time.time()
        while not self._link.send(RESERVE(LIVE, self._most, now + RESERVED_SECONDS, session)):
            if not self._check_some(now):
                if self._link.send(command("EXISTS", self._key_of(session))):
                    return  # a create is being retried
                raise StoreFull

    def created(self, session: str, lifetime: float) -> None:
        self._link.send(command("ZADD", LIVE, time.time() + lifetime, session))

    def shortened(self, session: str, lifetime: float) -> None:
        self._link.send(command("ZADD", LIVE, "XX", "LT", time.time() + lifetime, session))

    def erased(self, session: str) -> None:
        self._link.send(command("ZREM", LIVE, session))

    def _check_some(self, now: float) -> bool:
        doubtful = self._link.send(
            command("ZRANGEBYSCORE", LIVE, 0, now, "LIMIT", 0, CHECKED_AT_ONCE)
        )
        left = self._link.send_all([command("PTTL", self._key_of(id.decode())) for id in doubtful])
        self._link.send_all(
            [
                command("ZREM", LIVE, id)
                if ms < 0
                else command("ZADD", LIVE, "XX", now + (ms + 1) / 1000, id)
                for id, ms in zip(doubtful, left, strict=True)
            ]
        )
        return bool(doubtful)
