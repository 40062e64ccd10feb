"""The routes that an operator's machines call: readiness and metrics."""

from typing import Annotated, Literal

import gevent
from msgspec import Struct

from tablejudge.api.metrics import PROMETHEUS_TEXT, Metrics
from tablejudge.api.operations import Example, Operation
from tablejudge.engine.wire import doc
from tablejudge.sessions.context import SessionContext

PATIENCE = 1.0  # seconds that the probe waits for the store


class StoreStatus(Struct):
    """Where sessions are kept, and whether it answers."""

    name: Annotated[str, doc("`redis` or `sqlite`.")]
    status: Literal["ok", "down"]


class Readiness(Struct):
    """The process takes requests."""

    status: Literal["ok"]
    store: StoreStatus


def probe_operations(sessions: SessionContext, metrics: Metrics) -> list[Operation]:
    def readiness() -> Readiness:
        answers = gevent.with_timeout(PATIENCE, sessions.ping, timeout_value=False)
        return Readiness("ok", StoreStatus(sessions.store_name, "ok" if answers else "down"))

    return [
        Operation(
            method="GET",
            path="/readyz",
            name="readiness",
            summary="Check that the process takes requests, and how its store is",
            description="Answers 200 while the store is down too: the stateless routes need none.",
            handler=readiness,
            answer=Readiness,
            examples=lambda: {"ok": Example(Readiness("ok", StoreStatus("sqlite", "ok")))},
        ),
        Operation(
            method="GET",
            path="/metrics",
            name="metrics",
            summary="Read the Prometheus metrics of all workers",
            handler=metrics.text,
            answer=str,
            media_type=PROMETHEUS_TEXT,
        ),
    ]
