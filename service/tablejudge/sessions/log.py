"""A session's log in the store: compressed blocks of the older versions, then single entries.

The events of a game repeat each other, so a block takes about a tenth of the room of its entries.
A running game uses zlib, which is quick. The end of a game is worth one pass of bzip2: for 470
versions of Chaos Kingdoms that takes 12 ms in place of 4, and gives a block a third smaller.
"""

import bz2
import re
import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.sessions.stored import Entry, Head, decoder_of
from tablejudge.storage.store import Damaged, Store

LOOSE_IN_PLAY = 128  # single entries that a running game gathers before they are packed
LOOSE_AT_THE_END = 16  # fewer are not worth a write
VERSIONS_A_BLOCK = 800  # so that packing one holds the worker for under 30 ms

_NUMBER = re.compile(rb',"version":[0-9]+(,"time":[0-9.]+})$')
_read_entry = decoder_of(Entry).decode


class Repacked(Exception):
    """The log is not as the head says. The head is out of date, or the session is gone."""


def read_entries(store: Store, id: str, head: Head, first: int, last: int) -> list[Entry]:
    """The versions from `first` to `last`, which the head has reached."""
    entries = []
    for version, line in enumerate(_lines(store, id, head.blocks, first, last), first):
        try:
            entry: Entry = _read_entry(line)
        except ValueError:
            raise Damaged(id) from None
        if entry.version not in (0, version):  # in a block, or in format 1, it has no number
            raise Repacked
        entry.version = version
        entries.append(entry)
        if version % VERSIONS_A_BLOCK == 0:
            cooperative_yield()
    return entries


def _lines(store: Store, id: str, blocks: Sequence[int], first: int, last: int) -> list[bytes]:
    start, end = _position(blocks, first), _position(blocks, last)
    items = store.entries(id, start, end)
    if len(items) != end - start + 1:
        raise Repacked
    lines = []
    for position, item in enumerate(items, start):
        if item.startswith(b"{") != (position > len(blocks)):
            raise Repacked
        if position > len(blocks):
            lines.append(item)
            continue
        before = blocks[position - 2] if position > 1 else 0
        block = _unpacked(id, item, before + 1, blocks[position - 1])
        lines += block[max(first - before - 1, 0) : last - before]
        cooperative_yield()
    return lines


def _position(blocks: Sequence[int], version: int) -> int:
    """Where in the store's log a version lies, from 1."""
    packed = blocks[-1] if blocks else 0
    return len(blocks) + version - packed if version > packed else bisect_left(blocks, version) + 1


def _label(first: int, last: int) -> bytes:
    return b"%d-%d:" % (first, last)


def _unpacked(id: str, block: bytes, first: int, last: int) -> list[bytes]:
    if not block.startswith(label := _label(first, last)):
        raise Repacked
    data = block[len(label) :]
    try:
        text = bz2.decompress(data) if data.startswith(b"BZ") else zlib.decompress(data)
    except (zlib.error, OSError, ValueError):
        raise Damaged(id) from None
    return text.split(b"\n")


def needs_packing(head: Head) -> bool:
    loose = head.version - (head.blocks[-1] if head.blocks else 0)
    return loose > (LOOSE_AT_THE_END if head.over else LOOSE_IN_PLAY)


def packed(store: Store, id: str, head: Head, newest: int) -> tuple[int, list[int], list[bytes]]:
    """How many items of the log stay, the head's new `blocks`, and the items that follow.

    In play, the `newest` versions are left single, since clients are about to ask for them.
    """
    last, blocks = head.version - (0 if head.over else newest), head.blocks
    if head.over:  # one large block is smaller than several small ones
        blocks = blocks[: bisect_left(blocks, last - VERSIONS_A_BLOCK)]
    first = blocks[-1] + 1 if blocks else 1
    lines = _lines(store, id, head.blocks, first, head.version)
    spans = list(_spans(first, last))
    items = []
    for start, end in spans:
        text = b"\n".join(map(_unnumbered, lines[start - first : end - first + 1]))
        data = bz2.compress(text, 3) if head.over else zlib.compress(text)
        items.append(_label(start, end) + data)
        cooperative_yield()
    return len(blocks), [*blocks, *(end for _, end in spans)], items + lines[last - first + 1 :]


def _unnumbered(line: bytes) -> bytes:
    """In a block, an entry's place gives its version."""
    return _NUMBER.sub(rb"\1", line)


def _spans(first: int, last: int) -> Iterator[tuple[int, int]]:
    for start in range(first, last + 1, VERSIONS_A_BLOCK):
        yield start, min(start + VERSIONS_A_BLOCK - 1, last)
