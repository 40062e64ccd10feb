"""The routes that an operator's machines call: readiness and metrics."""

from typing import Annotated, Literal

from msgspec import Struct

from tablejudge.api.metrics import PROMETHEUS_TEXT, Metrics
from tablejudge.api.operations import Example, Operation
from tablejudge.engine.wire import doc
from tablejudge.sessions.context import SessionContext

FAULT = (
    "Why it is down. `full`: games go on, but the disk has no room for new ones. `unwritable`: it"
    " answers, but is out of space, read-only or short of replicas. `unreachable`: anything else."
)


class StoreStatus(Struct, omit_defaults=True):
    """Where sessions are kept, and whether they can be written."""

    name: Annotated[str, doc("`redis` or `sqlite`.")]
    status: Literal["ok", "down"]
    fault: Annotated[Literal["full", "unwritable", "unreachable"] | None, doc(FAULT)] = None


class Readiness(Struct, omit_defaults=True):
    """The process takes requests."""

    status: Literal["ok"]
    store: StoreStatus
    test_mode: Annotated[
        bool, doc("The server runs under `--test`, so a host can set a session's time and dice.")
    ] = False


def probe_operations(
    sessions: SessionContext, metrics: Metrics, test: bool = False
) -> list[Operation]:
    store = sessions.store
    metrics.at_scrape(
        "tablejudge_store_writable",
        "1 if the store takes moves and new sessions, or else 0.",
        lambda: store.state() == "ok",
    )

    def readiness() -> Readiness:
        if (state := store.state()) == "ok":
            return Readiness("ok", StoreStatus(store.name, "ok"), test)
        return Readiness("ok", StoreStatus(store.name, "down", state), test)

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
