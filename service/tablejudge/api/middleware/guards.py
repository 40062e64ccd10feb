"""What a request must pass before its body is read: the rate limit, then the API key."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from hmac import compare_digest
from ipaddress import IPv6Address, IPv6Network
from wsgiref.types import WSGIEnvironment

from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import TooManyRequests, Unauthorized

from tablejudge.api.middleware.rate_limit import LocalLimit, SharedLimit
from tablejudge.api.operations import Operation
from tablejudge.api.parameters import bearer_of, query_pairs
from tablejudge.engine.wording import plural
from tablejudge.settings import Settings, listed, rate_of
from tablejudge.storage.redis.connecting import redis_client

Guard = Callable[[WSGIEnvironment, dict[str, str]], None]  # also given the path's fields


class Guards:
    def __init__(self, settings: Settings) -> None:
        self._keys = [_digest(key) for key in listed(settings.api_keys)]
        self._rate = settings.rate_limit
        self._limit: LocalLimit | SharedLimit | None = None
        if self._rate and settings.redis_url:
            self._limit = SharedLimit(*rate_of(self._rate), partial(redis_client, settings))
        elif self._rate:
            self._limit = LocalLimit(*rate_of(self._rate))

    def of(self, operation: Operation) -> Guard | None:
        """The operation's guard, or None if these settings leave it nothing to check."""
        needs_key = operation.access == "key" and bool(self._keys)
        if needs_key or (operation.is_rate_limited and self._limit):
            return partial(self._check, operation, needs_key)
        return None

    def _check(
        self, operation: Operation, needs_key: bool, environ: WSGIEnvironment, path: dict[str, str]
    ) -> None:
        offered = bearer_of(environ)
        key = self._known(offered) if offered and needs_key else None
        if self._limit:
            # Only a known key names a client: anyone can make up a new token for each request.
            client = f"key-{key[:16]}" if key else _network(environ.get("REMOTE_ADDR", ""))
            wait = self._limit.wait_for(client)
            # Others at a player's address must not cost them a move while their clock runs.
            if wait and offered and operation.seat_of:
                seat = operation.seat_of(offered, path["id"])
                if seat is not None:
                    wait = min(wait, self._limit.wait_for(f"seat-{path['id']}-{seat}"))
            if wait:
                detail = f"The limit is {self._rate}. Try again in {plural(wait, 'second')}."
                raise TooManyRequests(detail, retry_after=wait)
        if needs_key and not key and not _admitted(operation, offered, environ, path):
            challenge = WWWAuthenticate("bearer", {"realm": "tablejudge API"})
            detail = "Send an API key, in the header Authorization: Bearer <key>."
            if offered:
                challenge["error"] = "invalid_token"
                detail = "The API key is not one that this service knows."
            raise Unauthorized(detail, www_authenticate=challenge)

    def _known(self, offered: str) -> str | None:
        """The key's digest, if it is one of ours. The time taken tells nothing about any key."""
        digest = _digest(offered)
        return digest if sum(compare_digest(digest, key) for key in self._keys) else None


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def _admitted(
    operation: Operation, token: str | None, environ: WSGIEnvironment, path: dict[str, str]
) -> bool:
    """Whether a session's token does for an API key."""
    if not (token and operation.session_admits):
        return False
    session = dict(query_pairs(environ)).get("session")
    return bool(session and operation.session_admits(token, session, **path))


def _network(address: str) -> str:
    """The client that an address belongs to. One IPv6 subscriber has a whole /64."""
    if address.count(":") == 1 or address.startswith("["):  # some proxies add the port
        address = address.removeprefix("[").rsplit("]" if "]" in address else ":", 1)[0]
    if ":" not in address:
        return address[:64]
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
