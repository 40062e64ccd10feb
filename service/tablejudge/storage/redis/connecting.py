"""Reaches one Redis, a Sentinel service or a Cluster, as the settings say."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import gevent
import redis
from redis import Redis, RedisCluster, RedisError, Sentinel
from redis.backoff import NoBackoff
from redis.connection import SSLConnection, parse_url
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from tablejudge.settings import Settings

Client = Redis | RedisCluster
# Everything that a client raises when Redis does not do as it is asked.
REDIS_ERRORS = (RedisError, RedisClusterException, OSError)

TIMEOUT = 1.0
PATIENCE_SECONDS = 1.5
SENTINEL_TIMEOUT = 0.4  # leaves time to ask the next one
MAX_CONNECTIONS = 1000
SENTINEL_PORT = 26379


def redis_client(settings: Settings) -> Client:
    """A client that gives up quickly and never sends a command twice.

    A Cluster's client connects at once and may raise one of `REDIS_ERRORS`, so ask on first use.
    """
    assert settings.redis_url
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
    if options.pop("connection_class", None) is SSLConnection:
        options["ssl"] = True
        if settings.redis_ca_file:
            options["ssl_ca_certs"] = settings.redis_ca_file
    if settings.redis_sentinels:
        return _through_sentinels(settings, options)
    if settings.redis_cluster:
        options.setdefault("host", "localhost")
        options.pop("db", None)
        # The URL's name stays the way back in when every node has changed its address.
        return RedisCluster(dynamic_startup_nodes=False, require_full_coverage=False, **options)
    if "path" in options:
        options["unix_socket_path"] = options.pop("path")
    return Redis(**options)


def _through_sentinels(settings: Settings, options: dict[str, Any]) -> Redis:
    assert settings.redis_url and settings.redis_sentinels
    # A service's name keeps its capitals, which a URL's host loses.
    service = urlsplit(settings.redis_url).netloc.rpartition("@")[2].partition(":")[0]
    options.pop("host", None)
    options.pop("port", None)
    own = {name: value for name, value in options.items() if name.startswith("ssl")} | {
        "password": settings.redis_sentinel_password,
        "socket_timeout": SENTINEL_TIMEOUT,
        "socket_connect_timeout": SENTINEL_TIMEOUT,
        "max_connections": MAX_CONNECTIONS,
        "protocol": 2,
    }
    places = (urlsplit(f"//{place.strip()}") for place in settings.redis_sentinels.split(","))
    addresses = [(p.hostname, p.port or SENTINEL_PORT) for p in places if p.hostname]
    sentinels: Any = Sentinel(addresses, sentinel_kwargs=own)
    primary: Redis = sentinels.master_for(service, **options)
    return primary


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """A limit on some work as a whole, since finding a primary takes several steps."""
    limit = gevent.Timeout(seconds)  # unlike Redis's own error, no loop in the client catches it
    try:
        with limit:
            yield
    except gevent.Timeout as timeout:
        if timeout is not limit:
            raise
        raise redis.TimeoutError("No answer in time.") from None
