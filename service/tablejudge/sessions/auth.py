"""Invites and tokens, and who a token's holder is."""

import hashlib
from typing import NamedTuple

from tablejudge.sessions.errors import Forbidden
from tablejudge.sessions.shapes import Role
from tablejudge.sessions.stored import Head

SECRET_BYTES = 24
HASH_BYTES = 16
PERSONAL_PREFIX = "tjp_"
SHORTEST_PERSONAL = len(PERSONAL_PREFIX) + 32


class Caller(NamedTuple):
    role: Role
    seat: int | None = None
    is_host: bool = False  # a personal token may be both the host's and a player's

    def must_be_host(self) -> None:
        if not self.is_host:
            raise Forbidden("Only the host's token may do this.")

    def own_seat(self) -> int:
        if self.seat is None:
            raise Forbidden(f"The {self.role}'s token plays no seat: join, and use that token.")
        return self.seat

    def must_play(self, seat: int) -> None:
        if self.own_seat() != seat:
            raise Forbidden(f"This token plays seat {self.seat}, not seat {seat}.")


def hashed(salt: str, secret: str) -> str:
    """Only hashes are compared, so the time that takes says nothing about a secret."""
    return hashlib.sha256(f"{salt}:{secret}".encode()).digest()[:HASH_BYTES].hex()


def person_of(token: str) -> str | None:
    """The hash that a personal token has in all its sessions. None for any other token."""
    is_personal = token.startswith(PERSONAL_PREFIX) and len(token) >= SHORTEST_PERSONAL
    return hashed("person", token) if is_personal else None


def holder_of(head: Head, token_hash: str) -> Caller | None:
    is_host = token_hash == head.host
    for number, seat in enumerate(head.seats):
        if seat.token == token_hash:
            return Caller("player", number, is_host)
    if is_host:
        return Caller("host", None, True)
    watchers = [head.spectator, *(seat.former for seat in head.seats)]
    return Caller("spectator") if token_hash in watchers else None
