"""Sessions in Redis.

A session is one list: the head at index 0, and each entry of the log at its own index. So it is
written, replicated and expired as a whole, and lies in one slot of a Cluster.
"""

from collections.abc import Sequence
from contextlib import suppress

from tablejudge.settings import Settings
from tablejudge.storage.health import Health
from tablejudge.storage.hints import Hint, milliseconds, without
from tablejudge.storage.redis.blobs import RedisBlobs
from tablejudge.storage.redis.cap import Cap
from tablejudge.storage.redis.connecting import REDIS_ERRORS
from tablejudge.storage.redis.indexes import RedisIndexes
from tablejudge.storage.redis.link import Link, Script, as_store_down, command, sha1
from tablejudge.storage.redis.listener import PUBLISH, Listener, key_of
from tablejudge.storage.store import State, StoreDown
from tablejudge.storage.subscriptions import Waiters

# A Redis that is out of memory refuses a script's first write or none, so each is all or nothing.
SHARED = """
local session, message, channels, lifetime, old = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local function has_old_head()
  local head = redis.call('LINDEX', session, 0)
  return head and redis.sha1hex(head) == old
end
local function push(first)
  for n = first, #ARGV do redis.call('RPUSH', session, ARGV[n]) end
  redis.call('PEXPIRE', session, lifetime)
end
local function publish()
  for channel in channels:gmatch('[^\\n]+') do redis.pcall('PUBLISH', channel, message) end
  return 1
end
"""
# A write that changes nothing. WAIT counts the replicas that have it, and so all that came before.
TOUCH = "redis.call('PEXPIRE', KEYS[1], math.max(redis.call('PTTL', KEYS[1]), 1))"
CREATE = Script(f"""{SHARED}
if redis.call('EXISTS', session) == 1 then {TOUCH} return 0 end
push(5)
return publish()
""")
SWAP = Script(f"""{SHARED}
if not has_old_head() then return 0 end
redis.call('LSET', session, 0, ARGV[6])
if ARGV[5] ~= '' then redis.call('LTRIM', session, 0, ARGV[5]) end
push(7)
return publish()
""")
ERASE = Script(f"""{SHARED}
redis.call('UNLINK', session)
return publish()
""")
CONFIRM = Script(f"""
local head = redis.call('LINDEX', KEYS[1], 0)
if not head or redis.sha1hex(head) ~= ARGV[1] then return 0 end
{TOUCH}
return 1
""")


class RedisStore:
    name = "redis"

    def __init__(self, settings: Settings, waiters: Waiters) -> None:
        self._settings = settings
        self._waiters = waiters
        self._link = Link(settings)
        self._listener = Listener(self._link, settings, waiters)
        self._cap = Cap(self._link, settings.max_sessions, key_of)
        self._health = Health(self._try_a_write)
        self.indexes = RedisIndexes(self._link)
        self.blobs = RedisBlobs(self._link, settings.upload_quota_mib * 2**20)

    def ping(self) -> None:
        self._link.send_all([command("EXISTS", key) for key in self._probe_keys()])

    def state(self) -> State:
        return self._health.state()

    def create(
        self,
        session: str,
        head: bytes,
        *entries: bytes,
        lifetime: float | None = None,
        put: Sequence[Hint] = (),
        wake: Sequence[str] = (),
    ) -> bool:
        if self._settings.max_sessions:
            self._cap.reserve(session)
        created = self._write(CREATE, session, b"", (head, *entries), lifetime, put, (), wake)
        if created and self._settings.max_sessions:
            self._cap.created(session, self._seconds(lifetime))
        return created

    def head(self, session: str) -> bytes | None:
        return self.heads([session])[0]

    def heads(self, sessions: Sequence[str]) -> list[bytes | None]:
        return self._link.send_all([command("LINDEX", key_of(session), 0) for session in sessions])

    def entries(self, session: str, first: int, last: int) -> list[bytes]:
        return list(self._link.send(command("LRANGE", key_of(session), max(first, 1), last)))

    def swap(
        self,
        session: str,
        old: bytes,
        new: bytes,
        entries: Sequence[bytes],
        *,
        keep: int | None = None,
        lifetime: float | None = None,
        put: Sequence[Hint] = (),
        drop: Sequence[Hint] = (),
        wake: Sequence[str] = (),
    ) -> bool:
        arguments = ("" if keep is None else keep, new, *entries)
        swapped = self._write(SWAP, session, old, arguments, lifetime, put, drop, wake)
        seconds = self._seconds(lifetime)
        if swapped and self._settings.max_sessions and seconds < self._settings.session_ttl:
            self._cap.shortened(session, seconds)
        return swapped

    def confirm(self, session: str, head: bytes) -> bool:
        if not (self._settings.redis_min_replicas or self._settings.redis_sentinels):
            return True
        return bool(self._link.send(CONFIRM(key_of(session), sha1(head)), durable=True))

    def erase(self, session: str, *, drop: Sequence[Hint] = (), wake: Sequence[str] = ()) -> None:
        self._write(ERASE, session, b"", (), None, (), drop, wake)
        self._cap.erased(session)

    def watch(self, key: str) -> None:
        self._listener.watch(key)

    def notify(self, keys: Sequence[str]) -> None:
        self._waiters.notify_each(keys)
        self._link.send_all([PUBLISH(key_of(key), self._listener.message()) for key in keys])

    def close(self) -> None:
        self._listener.stop()
        self._link.close()

    def _write(
        self,
        script: Script,
        session: str,
        old: bytes,
        arguments: Sequence[object],
        lifetime: float | None,
        put: Sequence[Hint],
        drop: Sequence[Hint],
        wake: Sequence[str],
    ) -> bool:
        if put:
            self.indexes.put(put)
        keys = (session, *wake)
        channels, ms = "\n".join(map(key_of, keys)), max(milliseconds(self._seconds(lifetime)), 1)
        request = script(
            key_of(session), self._listener.message(session), channels, ms, sha1(old), *arguments
        )
        try:
            if not self._link.send(request, durable=True):
                return False
        except StoreDown:
            self._waiters.notify_each(keys, session)  # it may have been written all the same
            raise
        self._waiters.notify_each(keys, session)
        if drop:
            with suppress(StoreDown):  # the write stands, and readers discard what is left
                self.indexes.discard(without(drop, put))
        return True

    def _seconds(self, lifetime: float | None) -> float:
        return self._settings.session_ttl if lifetime is None else lifetime

    def _probe_keys(self) -> list[str]:
        try:
            return self._link.topology.key_on_each_primary("tablejudge:probe")
        except REDIS_ERRORS as error:
            raise as_store_down(error) from None

    def _try_a_write(self) -> None:
        writes = [command("SET", key, "", "EX", 1) for key in self._probe_keys()]
        self._link.send_all(writes, durable=True)
