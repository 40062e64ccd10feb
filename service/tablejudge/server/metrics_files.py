"""The files in which workers count, so that any of them can add all their metrics up.

This must not import prometheus_client, which would bring unpatched locks into the master.
"""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

METRICS_DIR = "PROMETHEUS_MULTIPROC_DIR"
KIB = 1024
# By the library's name for each file: room for a few thousand series.
SIZES = {"counter": 512 * KIB, "histogram": 512 * KIB, "gauge_livesum": 64 * KIB}

log = logging.getLogger(__name__)


@contextmanager
def folder_for_metrics() -> Iterator[None]:
    master = os.getpid()
    try:
        os.environ[METRICS_DIR] = tempfile.mkdtemp(prefix="tablejudge-")
    except OSError as error:
        _count_alone(error)
    folder = os.environ.get(METRICS_DIR)
    try:
        yield
    finally:
        if folder and os.getpid() == master:  # a worker that exits passes through here too
            shutil.rmtree(folder, ignore_errors=True)


def reserve_files(arbiter: Any, worker: Any) -> None:
    """Write a new worker's files out in full. The library maps them into memory with holes in
    them, and to touch a hole on a full disk kills the process."""
    if not (folder := os.environ.get(METRICS_DIR)):
        return
    draft = Path(folder, f"{os.getpid()}.new")
    try:
        for kind, size in SIZES.items():
            path = Path(folder, f"{kind}_{os.getpid()}.db")
            if not path.exists():  # as it does if a dead worker had the same process id
                draft.write_bytes(bytes(size))
                draft.rename(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        _count_alone(error)


def _count_alone(error: OSError) -> None:
    os.environ.pop(METRICS_DIR, None)
    log.warning("TMPDIR: %s. /metrics will count only the worker that answers it.", error.strerror)


def forget_gauges(arbiter: Any, worker: Any) -> None:
    """A dead worker's counts stay, but its waiters are gone."""
    if folder := os.environ.get(METRICS_DIR):
        for path in Path(folder).glob(f"gauge_live*_{worker.pid}.db"):
            path.unlink(missing_ok=True)
