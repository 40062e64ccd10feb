"""Plays the timeouts and the bots of the sessions that run with nobody looking."""

from prometheus_client import CollectorRegistry, Histogram

from tablejudge.jobs.job import Job
from tablejudge.sessions.indexes import DUE
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session

AT_ONCE = 8  # enough to hide Redis's round trips, and few enough that a request waits little
LEASE_SECONDS = 5.0  # how late a deadline is if the worker that took it is killed


def due_moves_job(repository: SessionRepository, registry: CollectorRegistry) -> Job:
    delays = Histogram(
        "tablejudge_due_move_delay_seconds",
        "Time from when a timeout or a bot's move was due until it was played.",
        buckets=(0.1, 0.25, 0.5, 1, 2.5, 10, 60),
        registry=registry,
    )

    def play(session: Session) -> Session:
        due_at = session.head.due_at or session.now
        if not repository.catch_up(session):
            return repository.load(session.id)
        if session.entries:
            delays.observe(max(session.now - due_at, 0))
        return session

    def wake_for_bots(session: Session) -> None:
        if (due_at := session.head.due_at) and due_at <= session.now:
            job.wake()

    job = Job(repository, DUE, play, at_once=AT_ONCE, lease=LEASE_SECONDS)
    repository.context.after_write.append(wake_for_bots)
    return job
