"""Blobs in Redis: a hash of their data, and a sorted set of their expiry times.

The hash also holds their total size. Both keys lie in one slot, so the quota holds in a race.
"""

import time

from tablejudge.storage.hints import milliseconds
from tablejudge.storage.redis.link import Link, Request, Script
from tablejudge.storage.store import QUOTA_USED, StoreFull

DATA, EXPIRY = "tablejudge:{blobs}:data", "tablejudge:{blobs}:expiry"

SHARED = """
local data, expiry, id, now = KEYS[1], KEYS[2], 'blob:' .. ARGV[1], tonumber(ARGV[2])
local function is_live()
  return tonumber(redis.call('ZSCORE', expiry, id) or 0) > now
end
local function keep(expires)
  redis.call('ZADD', expiry, 'GT', expires, id)
  local left = math.max(tonumber(expires) - now, redis.call('PTTL', data), 1)
  for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, string.format('%.0f', left)) end
  return 1
end
"""
GET = Script(f"{SHARED} return is_live() and redis.call('HGET', data, id)", keys=2)
KEEP = Script(f"{SHARED} return is_live() and keep(ARGV[3])", keys=2)
PUT = Script(
    f"""{SHARED}
if is_live() then return keep(ARGV[3]) end
local total = redis.call('HINCRBY', data, 'total', 0)
for _, old in ipairs(redis.call('ZRANGEBYSCORE', expiry, 0, ARGV[2])) do
  total = redis.call('HINCRBY', data, 'total', 0 - redis.call('HSTRLEN', data, old))
  redis.call('HDEL', data, old)
  redis.call('ZREM', expiry, old)
end
if total + #ARGV[5] > tonumber(ARGV[4]) then return false end
redis.call('HSET', data, id, ARGV[5])
redis.call('HINCRBY', data, 'total', #ARGV[5])
return keep(ARGV[3])
""",
    keys=2,
)


class RedisBlobs:
    def __init__(self, link: Link, quota: int) -> None:
        self._link = link
        self._quota = quota

    def put(self, id: str, data: bytes, until: float) -> None:
        request = _about(PUT, id, milliseconds(until), self._quota, data)
        if not self._link.send(request, durable=True):
            raise StoreFull(QUOTA_USED)

    def get(self, id: str) -> bytes | None:
        data: bytes | None = self._link.send(_about(GET, id))
        return data

    def keep(self, id: str, until: float) -> bool:
        return bool(self._link.send(_about(KEEP, id, milliseconds(until)), durable=True))


def _about(script: Script, id: str, *arguments: object) -> Request:
    return script(DATA, EXPIRY, id, milliseconds(time.time()), *arguments)
