"""Invites and tokens, and who a token's holder is."""

import hashlib
from typing import NamedTuple

from tablejudge.sessions.errors import Forbidden
from tablejudge.sessions.shapes import Role
from tablejudge.sessions.stored import Head

SECRET_BYTES = 24
HASH_BYTES = 16


class Caller(NamedTuple):
    role: Role
    seat: int | None = None

    def must_be_host(self) -> None:
        if self.role != "host":
            raise Forbidden("Only the host's token may do this.")

    def must_play(self, seat: int) -> None:
        if self.seat is None:
            raise Forbidden(f"The {self.role}'s token plays no seat: join, and use that token.")
        if self.seat != seat:
            raise Forbidden(f"This token plays seat {self.seat}; the action is seat {seat}'s.")


def hashed(session: str, secret: str) -> str:
    """Only hashes are compared, so the time that takes says nothing about a secret."""
    return hashlib.sha256(f"{session}:{secret}".encode()).digest()[:HASH_BYTES].hex()


def holder_of(head: Head, token_hash: str) -> Caller | None:
    for seat, stored_seat in enumerate(head.seats):
        if stored_seat.token == token_hash:
            return Caller("player", seat)
    if token_hash == head.host:
        return Caller("host")
    return Caller("spectator") if token_hash == head.spectator else None
