"""The hash chain of a record, by which a changed move shows even if it is still legal."""

from typing import Any

import msgspec

from tablejudge.engine.chance import keyed_hash

DIGEST_BYTES = 16

canonical = msgspec.json.Encoder(order="sorted").encode


def start_digest(seed: str, start: Any) -> str:
    """Of a record's `setup` or `state`."""
    return _digest(seed, b"start:" + canonical(start))


def move_digest(seed: str, before: str, by: str, action: Any, chance: Any = None) -> str:
    """Of a move and, through the digest `before` it, of everything that led to it."""
    message = f"move:{before}:{by}:".encode() + canonical(action)
    return _digest(seed, message + b":" + canonical(chance) if chance else message)


def _digest(seed: str, message: bytes) -> str:
    # Keyed, so that showing it during play cannot confirm a guess at anything hidden.
    return keyed_hash(seed, message)[:DIGEST_BYTES].hex()
