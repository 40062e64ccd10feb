"""`tablejudge` with a referee that crashes, quoting the state, and a report of early imports."""

import logging
import os
import sys

import gevent

from tablejudge.cli.main import main
from tablejudge.engine.referee import Referee

NEED_PATCHING = {"flask", "werkzeug", "redis", "limits", "prometheus_client", "urllib3", "asyncio"}


def crash(state):
    try:
        raise KeyError(state.seed)
    except KeyError as error:
        raise ValueError(state) from error


def verdict(referee, match, *rest):
    gevent.spawn(crash, match.state).join()
    crash(match.state)


def report_imports():
    early = sorted(NEED_PATCHING & set(sys.modules))
    logging.getLogger("tablejudge.test").warning("Forking", extra={"imported": early})


if __name__ == "__main__":
    Referee.verdict = verdict
    os.register_at_fork(before=report_imports)
    main()
