"""Indexes in Redis.

An index is one sorted set whose scores are all 0, so that it is ordered by text and a cursor finds
its place among equal times. An element is five fields with tabs between them: the hint's score
padded to 16 digits, its member, `until`, its version, and when it was put. Times are milliseconds.
"""

import time
from collections.abc import Sequence
from contextlib import suppress

from tablejudge.storage.hints import SETTLED_SECONDS, Hint, Position, live_page, milliseconds
from tablejudge.storage.redis.link import Link, Request, Script, command
from tablejudge.storage.store import StoreDown

ZERO = 10**15  # added to a score, so that negative ones sort as text

SHARED = """
local index, now = KEYS[1], tonumber(ARGV[1])
local function fields(element)
  local member, expires, version, put_at = element:match('^%d+\\t(.*)\\t(%d+)\\t(%d+)\\t(%d+)$')
  return tonumber(expires), tonumber(version), tonumber(put_at), member
end
local function find(position)
  return redis.call('ZRANGEBYLEX', index, '[' .. position .. '\\t', '(' .. position .. '\\n')[1]
end
local function put(position, expires, version, put_at)
  local old = find(position)
  if old then
    local e, v, p = fields(old)
    expires, version, put_at = math.max(expires, e), math.max(version, v), math.max(put_at, p)
  end
  local new = position .. string.format('\\t%.0f\\t%.0f\\t%.0f', expires, version, put_at)
  redis.call('ZADD', index, 0, new)
  if old and old ~= new then redis.call('ZREM', index, old) end
  if redis.call('PTTL', index) < expires - now then
    redis.call('PEXPIRE', index, string.format('%.0f', expires - now))
  end
  return new
end
"""
# Each put looks at a few others, so expired hints cannot pile up in an index that nobody reads.
PUT = Script(f"""{SHARED}
put(ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4]), now)
for _, element in ipairs(redis.call('ZRANDMEMBER', index, 4)) do
  if fields(element) <= now then redis.call('ZREM', index, element) end
end
""")
DISCARD = Script(f"""{SHARED}
local element = find(ARGV[2])
if not element then return end
local _, version, put_at = fields(element)
if version <= tonumber(ARGV[3]) or put_at < now - {SETTLED_SECONDS * 1000} then
  redis.call('ZREM', index, element)
end
""")
CLAIM = Script(f"""{SHARED}
local claimed = {{}}
for _, element in ipairs(redis.call('ZRANGEBYLEX', index, '-', ARGV[2], 'LIMIT', 0, ARGV[4])) do
  local expires, version, put_at, member = fields(element)
  redis.call('ZREM', index, element)
  if expires > now then table.insert(claimed, put(ARGV[3] .. member, expires, version, put_at)) end
end
return claimed
""")
FORGET = Script(f"""{SHARED}
for n = 2, #ARGV do
  local element = find(ARGV[n])
  if element and fields(element) <= now then redis.call('ZREM', index, element) end
end
""")


class RedisIndexes:
    def __init__(self, link: Link) -> None:
        self._link = link

    def put(self, hints: Sequence[Hint]) -> None:
        now = _now()
        requests = [
            PUT(_key(hint.index), now, _text(hint.position), until, hint.version)
            for hint in hints
            if (until := milliseconds(hint.until)) > now
        ]
        self._link.send_all(requests, durable=True)

    def discard(self, hints: Sequence[Hint]) -> None:
        now = _now()
        self._link.send_all(
            [DISCARD(_key(h.index), now, _text(h.position), h.version) for h in hints]
        )

    def page(self, index: str, after: str | None, limit: int) -> list[Hint]:
        def read(position: Position | None, count: int) -> list[Hint]:
            start = f"({_text(position)}\n" if position else "-"
            return [_hint(index, e) for e in self._link.send(_range(index, start, "+", count))]

        def forget(hints: list[Hint]) -> None:
            with suppress(StoreDown):  # a store that cannot be written is still listed
                self._link.send(FORGET(_key(index), _now(), *(_text(h.position) for h in hints)))

        return live_page(read, forget, after, limit)

    def claim(self, index: str, now: float, lease: float, limit: int) -> list[Hint]:
        end = f"({_text((milliseconds(now) + 1, ''))}"
        again_at = _text((milliseconds(now + lease), ""))
        elements = self._link.send(CLAIM(_key(index), _now(), end, again_at, limit))
        hints = (_hint(index, element) for element in elements)
        return list({hint.member: hint for hint in hints}.values())


def _now() -> int:
    return milliseconds(time.time())


def _key(index: str) -> str:
    return f"tablejudge:index:{index}"


def _text(position: Position) -> str:
    score, member = position
    return f"{score + ZERO:016d}\t{member}"


def _range(index: str, start: str, end: str, count: int) -> Request:
    return command("ZRANGEBYLEX", _key(index), start, end, "LIMIT", 0, count)


def _hint(index: str, element: bytes) -> Hint:
    score, member, until, version, _ = element.decode().split("\t")
    return Hint(index, member, (int(score) - ZERO) / 1000, int(until) / 1000, int(version))
