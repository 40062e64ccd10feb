"""`tablejudge serve`: the API under gunicorn, with gevent workers."""

import logging
import os
from typing import Any

import click

from tablejudge.api.logs import log_as_json
from tablejudge.cli.loading import CannotRun, load_referees, load_settings
from tablejudge.server.master import (
    CannotStart,
    Server,
    check_address,
    cores,
    warn_if_unguarded,
    with_waiters_that_fit,
)
from tablejudge.server.metrics_files import folder_for_metrics
from tablejudge.settings import unknown_variables

log = logging.getLogger(__name__)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on, or 0 for any free one.",
)
@click.option(
    "--workers",
    type=click.IntRange(min=1),
    help="Worker processes.  [default: TABLEJUDGE_WORKERS, or one a core, up to 4]",
)
@click.option(
    "--test",
    is_flag=True,
    help="Add the routes that let a host set a session's clock, dice and faults. For tests only.",
)
def serve(host: str, port: int, workers: int | None, test: bool) -> None:
    """Serve the API and the playground. TABLEJUDGE_* variables hold the other settings."""
    log_as_json("warning")
    for warning in unknown_variables(os.environ):
        log.warning(warning)
    if test:
        log.warning("Test mode is on: a host can choose the dice. Never use it for real games.")
    settings = with_waiters_that_fit(load_settings())
    referees = list(load_referees(settings).values())

    def load() -> Any:
        # Imported in the worker, after gevent has patched the sockets and locks that it uses.
        from tablejudge.server.wiring import build_app

        return build_app(referees, settings, test=test)

    try:
        check_address(host, port)
        warn_if_unguarded(host, settings)
        with folder_for_metrics():
            Server(load, host, port, workers or settings.workers or min(cores(), 4), settings).run()
    except CannotStart as error:
        raise CannotRun(str(error)) from None
