"""gunicorn's master process, set up for this service."""

import logging
import os
import resource
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from msgspec.structs import replace

from tablejudge.api.logs import log_as_json
from tablejudge.settings import Settings

METRICS_DIR = "PROMETHEUS_MULTIPROC_DIR"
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
            "pre_request": lambda worker, request: None,  # the default logs the path
            "when_ready": _announce,
            "child_exit": _forget_waiters,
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


def _announce(arbiter: Any) -> None:
    host, port = arbiter.LISTENERS[0].getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://{_address(host, port)}/"
    message = f"The playground is at {url} and the API docs are at {url}docs"
    if sys.stdout.isatty():
        click.secho(f"\n  {message}\n", bold=True)
    else:
        log.info(message, extra={"url": url})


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


@contextmanager
def folder_for_metrics() -> Iterator[None]:
    master = os.getpid()
    try:
        folder = os.environ[METRICS_DIR] = tempfile.mkdtemp(prefix="tablejudge-")
    except OSError as error:
        raise CannotStart(f"Set TMPDIR to a folder that can be written. {error.strerror}") from None
    try:
        yield
    finally:
        if os.getpid() == master:  # a worker that exits passes through here too
            shutil.rmtree(folder, ignore_errors=True)


def _forget_waiters(arbiter: Any, worker: Any) -> None:
    # The library's `mark_process_dead`, which would bring unpatched locks into the master.
    if folder := os.environ.get(METRICS_DIR):
        Path(folder, f"gauge_livesum_{worker.pid}.db").unlink(missing_ok=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
