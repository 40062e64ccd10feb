"""gunicorn's master process, set up for this service."""

import logging
import os
import resource
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import click
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from msgspec.structs import replace

from tablejudge.api.logs import log_as_json
from tablejudge.server.metrics_files import forget_gauges, reserve_files
from tablejudge.settings import Settings

OTHER_CONNECTIONS = 4_000  # what a worker holds besides its waiters
OTHER_FILES = 256  # what a worker has open besides connections: Redis, SQLite, metrics
MACOS_FILES = 10_240  # macOS may refuse more, though it reports no hard limit

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """The server cannot start. The message says what to change."""


class JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        log_as_json(cfg.loglevel)


class Server(BaseApplication):  # type: ignore[misc]
    """gunicorn, set up for this service. Each worker calls `load` for its application."""

    def __init__(
        self,
        load: Callable[[], Any],
        host: str,
        port: int,
        workers: int,
        settings: Settings | None = None,
    ) -> None:
        self._load = load
        self.settings = settings = settings or Settings()
        self._options = {
            "bind": _address(host, port),
            "workers": workers,
            "worker_class": "tablejudge.server.worker.Worker",
            "worker_connections": _room_for_connections(settings),
            "keepalive": settings.keep_alive,
            "graceful_timeout": settings.shutdown_timeout + 2,  # then the master kills
            "logger_class": JsonLogger,
            "loglevel": settings.log_level,
            "forwarded_allow_ips": "",  # gunicorn would trust loopback unasked
            "control_socket_disable": True,
            "proc_name": "tablejudge",
            "post_fork": reserve_files,
            "post_worker_init": _announce,
            "child_exit": forget_gauges,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._load()


def _address(host: str, port: int) -> str:
    return f"[{host.strip('[]')}]:{port}" if ":" in host else f"{host}:{port}"


def check_address(host: str, port: int) -> None:
    """gunicorn would try for five seconds, and not say what to change."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), port), family=family).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        advice = "Choose another with --host and --port."
        raise CannotStart(f"Cannot listen on {_address(host, port)}. {cause}. {advice}") from None


def _announce(worker: Any) -> None:
    """Print the address as the first worker begins to answer, for a person or for a script."""
    if worker.age > 1:
        return
    host, port = worker.sockets[0].getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://{_address(host, port)}"
    message = f"The playground is at {url}/ and the API docs are at {url}/docs"
    with suppress(OSError):  # nobody may be reading
        if sys.stdout.isatty():
            click.secho(f"\n  {message}\n", bold=True)
        else:
            log.info(message, extra={"url": f"{url}/"})
            click.echo(url)


def warn_if_unguarded(host: str, settings: Settings) -> None:
    if settings.api_keys or settings.rate_limit or settings.max_sessions:
        return
    addresses = socket.getaddrinfo(host.strip("[]") or "0.0.0.0", None)
    if not all(ip_address(address[4][0]).is_loopback for address in addresses):
        log.warning(
            "Anyone who can reach this address may fill the store with sessions. Set"
            " TABLEJUDGE_API_KEYS, or TABLEJUDGE_RATE_LIMIT and TABLEJUDGE_MAX_SESSIONS."
        )


def _room_for_connections(settings: Settings) -> int:
    """Raise the limit on open files as far as needed and allowed; say how many connections fit."""
    needed = settings.max_waiters + OTHER_CONNECTIONS + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        soft = needed
    allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    for wanted in (allowed, min(allowed, MACOS_FILES)):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
    files = min(soft, needed)
    return max(files - OTHER_FILES, files // 2)


def with_waiters_that_fit(settings: Settings) -> Settings:
    """Waiters must leave connections for the moves that they are waiting for."""
    room = _room_for_connections(settings)
    most = room - min(OTHER_CONNECTIONS, room // 4)
    if settings.max_waiters <= most:
        return settings
    log.warning(
        "The limit on open files leaves a worker room for %d waiters, not %d. See `ulimit -Hn`.",
        most,
        settings.max_waiters,
    )
    return replace(settings, max_waiters=most)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
