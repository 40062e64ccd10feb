"""Packs that clients upload. They live in the store, and each worker caches the ones in use."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock

from tablejudge.engine.game import AnyGame
from tablejudge.engine.packs import Pack, PackSet
from tablejudge.engine.refusals import refused
from tablejudge.engine.wording import composed
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.pack_ids import as_uploaded, is_uploaded_id
from tablejudge.registry.pack_reading import parse_pack
from tablejudge.registry.packs import checked_pack
from tablejudge.storage.store import Blobs

MAX_KIB = 256
MAX_VALUES = 20_000  # with aliases written out; this keeps a check under about 1 s
MAX_WAITING = 16
MAX_CACHED = 32
DAY = 24 * 60 * 60
UNUSED_DAYS = 7

Reading = Callable[[], Pack | BadDocument]


class UploadsBusy(Exception):
    """Too many requests wait for a pack to be read."""


@dataclass
class _Cached:
    pack: Pack
    until: float = 0  # the store is known to keep it at least so long


class UploadedPacks(PackSet):
    """A game's installed packs, and those that were uploaded to any worker."""

    def __init__(
        self,
        game: AnyGame,
        installed: PackSet,
        blobs: Blobs,
        in_thread: Callable[[Reading], Pack | BadDocument],
    ) -> None:
        self.by_id = installed.by_id
        self._game = game
        self._blobs = blobs
        self._in_thread = in_thread  # YAML and XML parsers cannot be made to yield
        self._cache: OrderedDict[str, _Cached] = OrderedDict()
        self._reading = Lock()
        self._waiting = 0

    def upload(self, raw: bytes) -> Pack:
        """Check and store a pack's file, or raise `BadDocument`."""
        with self._turn_to_read():
            pack = self._read(raw)
        until = time.time() + (UNUSED_DAYS + 1) * DAY
        self._blobs.put(self._key(pack.id), raw, until)
        return self._remember(pack, until).pack

    def pinned(self, pack_id: str) -> Pack:
        if pack := self.by_id.get(pack_id):
            return pack
        if not is_uploaded_id(pack_id := composed(pack_id)) or pack_id in self.by_id:
            return super().pinned(pack_id)
        return self._kept(pack_id, time.time() + UNUSED_DAYS * DAY)

    def keep(self, pack_id: str, until: float) -> None:
        if pack_id not in self.by_id:
            self._kept(pack_id, until)

    def _kept(self, pack_id: str, until: float) -> Pack:
        cached = self._cache.get(pack_id) or self._fetch(pack_id)
        self._cache.move_to_end(pack_id)
        if cached.until < until:
            until += DAY  # so the store hears of a pack in use about once a day
            if not self._blobs.keep(self._key(pack_id), until):
                self._blobs.put(self._key(pack_id), cached.pack.source, until)
            cached.until = until
        return cached.pack

    def _fetch(self, pack_id: str) -> _Cached:
        raw = self._blobs.get(self._key(pack_id))
        if raw is None:
            detail = f"The uploaded pack {pack_id!r} is not here, or no longer: upload it again."
            raise refused("unknown_pack", detail, pack=pack_id)
        with self._turn_to_read():
            return self._cache.get(pack_id) or self._remember(self._read(raw), until=0)

    def _remember(self, pack: Pack, until: float) -> _Cached:
        cached = self._cache.setdefault(pack.id, _Cached(pack, until))
        self._cache.move_to_end(pack.id)
        if len(self._cache) > MAX_CACHED:
            self._cache.popitem(last=False)
        return cached

    def _key(self, pack_id: str) -> str:
        return f"{self._game.id}/{pack_id}"

    @contextmanager
    def _turn_to_read(self) -> Iterator[None]:
        if self._waiting >= MAX_WAITING:
            raise UploadsBusy("Too many packs are being read just now. Send the request again.")
        self._waiting += 1
        try:
            with self._reading:
                yield
        finally:
            self._waiting -= 1

    def _read(self, raw: bytes) -> Pack:
        read = self._in_thread(lambda: _pack_in(raw, self._game))
        if isinstance(read, BadDocument):
            raise read
        return read


def _pack_in(raw: bytes, game: AnyGame) -> Pack | BadDocument:
    """The error is returned, since a thread pool would log it as a failure."""
    try:
        _, file = checked_pack(parse_pack("file", raw, [game], MAX_VALUES), [game])
    except BadDocument as bad:
        return bad
    pack: Pack = game.build_pack(as_uploaded(file))
    pack.source = raw
    return pack
