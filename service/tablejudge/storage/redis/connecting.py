"""Opens connections to Redis as the settings say."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import gevent
import redis
from redis import Redis, RedisCluster, RedisError, Sentinel
from redis.backoff import NoBackoff
from redis.connection import Connection, SSLConnection, parse_url
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from tablejudge.settings import Settings, listed

Client = Redis | RedisCluster
# Everything that a client raises when Redis does not do as it is asked.
REDIS_ERRORS = (RedisError, RedisClusterException, OSError)

TIMEOUT = 1.0
PATIENCE_SECONDS = 1.5
ASKING_TIMEOUT = 0.4  # for who is primary; leaves time to ask the next sentinel or node
MAX_CONNECTIONS = 1000
REDIS_PORT = 6379
SENTINEL_PORT = 26379


class Address(NamedTuple):
    host: str  # or the path of a Unix socket
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host


def url_address(settings: Settings) -> Address:
    options = _options(settings)
    if "path" in options:
        return Address(options["path"], 0)
    return Address(options.get("host", "localhost"), options.get("port", REDIS_PORT))


def sentinel_addresses(settings: Settings) -> list[Address]:
    places = (urlsplit(f"//{place}") for place in listed(settings.redis_sentinels))
    return [Address(p.hostname, p.port or SENTINEL_PORT) for p in places if p.hostname]


def service_name(settings: Settings) -> str:
    """What the sentinels call the primary. It keeps its capitals, which a URL's host loses."""
    return urlsplit(settings.redis_url or "").netloc.rpartition("@")[2].partition(":")[0]


def connection_to(address: Address, settings: Settings, timeout: float | None = None) -> Any:
    """A connection to one server. It opens on first use, and never sends a command twice."""
    options = _options(settings)
    if timeout:
        options |= {"socket_timeout": timeout, "socket_connect_timeout": timeout}
    return _connection(address, options)


def sentinel_connection(address: Address, settings: Settings) -> Any:
    return _connection(address, _sentinel_options(settings))


def _connection(address: Address, options: dict[str, Any]) -> Any:
    kind = options.pop("connection_class", Connection)
    for name in ("max_connections", "health_check_interval"):  # these are for a pool
        options.pop(name, None)
    if "path" in options:
        options.pop("socket_keepalive")
    else:
        options |= address._asdict()
    return kind(**options | {"protocol": 2})


def drop_if_closed(connection: Any) -> None:
    """Let a connection that the server has closed meanwhile open anew, instead of failing."""
    try:
        if connection.is_connected and connection.can_read():
            connection.disconnect()
    except REDIS_ERRORS:
        connection.disconnect()


def _options(settings: Settings) -> dict[str, Any]:
    options: dict[str, Any] = {
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        "socket_keepalive": True,
        "max_connections": MAX_CONNECTIONS,
        "protocol": 2,
        "retry": Retry(NoBackoff(), 0),
    } | parse_url(settings.redis_url)  # type: ignore[no-untyped-call]
    if settings.redis_password:
        options["password"] = settings.redis_password
    if options.get("connection_class") is not SSLConnection:
        return {name: value for name, value in options.items() if not name.startswith("ssl_")}
    if settings.redis_ca_file:
        options["ssl_ca_certs"] = settings.redis_ca_file
    return options


def _sentinel_options(settings: Settings) -> dict[str, Any]:
    shared = ("ssl_", "connection_class", "max_connections", "protocol", "retry")
    return {k: v for k, v in _options(settings).items() if k.startswith(shared)} | {
        "password": settings.redis_sentinel_password,
        "socket_timeout": ASKING_TIMEOUT,
        "socket_connect_timeout": ASKING_TIMEOUT,
    }


def redis_client(settings: Settings) -> Client:
    """An ordinary client, for libraries that need one. Make a new one after it has failed.

    A Cluster's client connects at once and may raise one of `REDIS_ERRORS`, so ask on first use.
    """
    options = _for_client(_options(settings))
    if settings.redis_sentinels:
        options.pop("host", None)
        options.pop("port", None)
        own = _for_client(_sentinel_options(settings))
        sentinels: Any = Sentinel(sentinel_addresses(settings), sentinel_kwargs=own)
        primary: Redis = sentinels.master_for(service_name(settings), **options)
        return primary
    if settings.redis_cluster:
        options.setdefault("host", "localhost")
        options.pop("db", None)
        # The URL's name stays the way back in when every node has changed its address.
        return RedisCluster(dynamic_startup_nodes=False, require_full_coverage=False, **options)
    if "path" in options:
        options["unix_socket_path"] = options.pop("path")
    return Redis(**options)


def _for_client(options: dict[str, Any]) -> dict[str, Any]:
    if options.pop("connection_class", None) is SSLConnection:
        options["ssl"] = True
    return options


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """A limit on some work as a whole, since connecting and asking take several steps."""
    limit = gevent.Timeout(seconds)  # unlike Redis's own error, no loop in the client catches it
    try:
        with limit:
            yield
    except gevent.Timeout as timeout:
        if timeout is not limit:
            raise
        raise redis.TimeoutError("No answer in time.") from None
