"""Delivers the notices in each session's outbox, and tries again for a day."""

import logging
from random import uniform
from time import monotonic

from prometheus_client import CollectorRegistry, Counter, Histogram

from tablejudge.jobs.job import Job
from tablejudge.jobs.receiver import TIMEOUT_SECONDS, Receiver, Unreachable
from tablejudge.sessions.indexes import WEBHOOKS
from tablejudge.sessions.outbox import add_notices, message_for
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.stored import encode
from tablejudge.sessions.stored_extras import Notice

AT_ONCE = 32
SENDING_SECONDS = 2.0  # after which one session's other notices are left to its next turn
LEASE_SECONDS = SENDING_SECONDS + TIMEOUT_SECONDS + 3
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 60 * 60
GIVE_UP_SECONDS = 24 * 60 * 60
COMPLAIN_EVERY_SECONDS = 10

log = logging.getLogger(__name__)


def webhooks_job(
    repository: SessionRepository, url: str, secret: str, registry: CollectorRegistry
) -> Job:
    deliveries = Deliveries(repository, Receiver(url, secret, AT_ONCE), registry)
    job = Job(repository, WEBHOOKS, deliveries.deliver, at_once=AT_ONCE, lease=LEASE_SECONDS)

    def wake_for_notices(session: Session) -> None:
        if any(notice.due_at <= session.now for notice in session.head.outbox):
            job.wake()

    context = repository.context
    context.has_webhook = True
    context.before_write.append(add_notices)
    context.after_write.append(wake_for_notices)
    return job


def retry_delay(failures: int) -> float:
    """2, 6, 18 seconds and so on up to an hour, less up to a fifth, so that retries spread out."""
    return min(FIRST_RETRY_SECONDS * 3.0 ** (failures - 1), LONGEST_RETRY_SECONDS) * uniform(0.8, 1)


class Deliveries:
    def __init__(
        self, repository: SessionRepository, receiver: Receiver, registry: CollectorRegistry
    ) -> None:
        self._repository, self._receiver = repository, receiver
        self._complained_at = float("-inf")
        self._results = Counter(
            "tablejudge_webhooks",
            "Webhooks that were `delivered`, that `failed` once more, or that were `dropped`.",
            ["result"],
            registry=registry,
        )
        self._delays = Histogram(
            "tablejudge_webhook_delay_seconds",
            "Time from a webhook's cause until its receiver took it.",
            buckets=(0.1, 0.5, 1, 5, 30, 300, 3600, GIVE_UP_SECONDS),
            registry=registry,
        )

    def deliver(self, session: Session) -> Session:
        """Send the notices that are due, the oldest first, and store what came of each."""
        delivered: dict[str, bool] = {}
        stop_at, is_reachable = monotonic() + SENDING_SECONDS, True
        for notice in session.head.outbox:
            if notice.due_at > session.now or (is_reachable and monotonic() > stop_at):
                continue
            delivered[notice.id] = False
            try:
                delivered[notice.id] = is_reachable and self._send(session, notice)
            except Unreachable as error:
                is_reachable = False  # so the others wait too, without a try
                self._complain(str(error))
        session, lost = self._repository.change(session.id, lambda s: _strike_off(s, delivered))
        if lost:
            self._results.labels("dropped").inc(lost)
            log.error("%d webhooks are dropped, since the receiver did not take them", lost)
        return session

    def _send(self, session: Session, notice: Notice) -> bool:
        body = encode(message_for(session, notice))
        # An `Idempotency-Key` that is used again after an erasure gives the same session id.
        created = round(session.head.created_at * 1000)
        status = self._receiver.post(f"msg_{session.id}_{created}_{notice.id}", body)
        if not 200 <= status < 300:
            self._complain(f"Status {status}")
            return False
        self._results.labels("delivered").inc()
        now = self._repository.context.clock() + session.head.offset
        self._delays.observe(max(now - notice.time, 0))
        return True

    def _complain(self, cause: str) -> None:
        self._results.labels("failed").inc()
        if monotonic() > self._complained_at + COMPLAIN_EVERY_SECONDS:
            self._complained_at = monotonic()
            log.warning("The webhook receiver did not take a message", extra={"cause": cause})


def _strike_off(session: Session, delivered: dict[str, bool]) -> int:
    """Remove what was delivered and put off what failed. Returns how many are lost for good."""
    kept, lost = [], 0
    for notice in session.head.outbox:
        lost, notice.displaced = lost + notice.displaced, 0
        if delivered.get(notice.id):
            continue
        if notice.id in delivered:
            if session.now >= notice.time + GIVE_UP_SECONDS:
                lost += 1
                continue
            notice.failures += 1
            notice.due_at = round(session.now + retry_delay(notice.failures), 3)
        kept.append(notice)
    session.head.outbox, session.is_changed = kept, bool(delivered)
    return lost
