"""The Prometheus metrics. Every label's value comes from the code, never from a client."""

import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector

from tablejudge.api.operations import Operation, Reply
from tablejudge.engine.referee import Verdict
from tablejudge.engine.refusals import Refused

PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8"
# From a quick verdict up to the longest wait of a long poll.
BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 60)
LEGAL = "legal"


class Metrics:
    """One application's metrics. Under `tablejudge serve` each worker counts in files of its own,
    which outlive it, and any worker adds them all up. Others add theirs to `registry`."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        requests = Counter(
            "tablejudge_requests",
            "Requests answered.",
            ["route", "method", "status"],
            registry=registry,
        )
        durations = Histogram(
            "tablejudge_request_duration_seconds",
            "Time from a request's headers to its answer.",
            ["route"],
            buckets=BUCKETS,
            registry=registry,
        )
        verdicts = Counter(
            "tablejudge_verdicts",
            "Actions judged: `legal`, or the code of the refusal.",
            ["game", "operation", "code"],
            registry=registry,
        )
        self.waiters = Gauge(
            "tablejudge_waiters",
            "Long polls and streams being held.",
            multiprocess_mode="livesum",
            registry=registry,
        )
        self._read_at_scrape: list[tuple[str, str, Callable[[], float]]] = []
        # Looking labels up in the library costs more than counting does.
        self._requests = cache(requests.labels)
        self._durations = cache(durations.labels)
        self._verdicts = cache(verdicts.labels)

    def count_request(self, route: str, method: str, status: str, seconds: float) -> None:
        self._requests(route, method, status).inc()
        self._durations(route).observe(seconds)

    def counting_verdicts(self, operation: Operation) -> Callable[..., Any]:
        """The operation's handler, which counts its verdicts if it judges an action."""
        handler, name, verdicts = operation.handler, operation.name, self._verdicts
        if not (operation.referee and operation.judges):
            return handler
        game = operation.referee.game.id

        def counting(**arguments: Any) -> Any:
            try:
                reply = handler(**arguments)
            except Refused as stop:
                verdicts(game, name, stop.refusal.code).inc()
                raise
            answer = reply.answer if type(reply) is Reply else reply
            if type(answer) is Verdict and answer.refusal:
                verdicts(game, name, answer.refusal.code).inc()
            elif not getattr(answer, "repeated", False):  # a retry was judged the first time
                verdicts(game, name, LEGAL).inc()
            return reply

        return counting

    def at_scrape(self, name: str, about: str, read: Callable[[], float]) -> None:
        """Add a gauge that the answering worker reads when it is asked."""
        self._read_at_scrape.append((name, about, read))

    def collect(self) -> Iterable[Metric]:
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        source = MultiProcessCollector(None) if shared else self.registry  # type: ignore[no-untyped-call]
        yield from source.collect()
        for name, about, read in self._read_at_scrape:
            yield GaugeMetricFamily(name, about, float(read()))

    def text(self) -> str:
        return generate_latest(self).decode()
