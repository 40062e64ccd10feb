"""The jobs of one worker."""

from collections.abc import Sequence

from prometheus_client import CollectorRegistry

from tablejudge.engine.referee import Referee
from tablejudge.jobs.due_moves import due_moves_job
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.repository import SessionRepository
from tablejudge.settings import Settings

FINISH_SECONDS = 0.5  # for each job, when the worker stops


class Jobs:
    """Making them hooks them into every write. Nothing runs until `start`."""

    def __init__(
        self,
        referees: Sequence[Referee],
        sessions: SessionContext,
        settings: Settings,
        registry: CollectorRegistry,
    ) -> None:
        repository = SessionRepository(referees, sessions)
        self._jobs = [due_moves_job(repository, registry)]
        if (url := settings.webhook_url) and (secret := settings.webhook_secret):
            from tablejudge.jobs.webhooks import webhooks_job  # `requests` takes megabytes

            self._jobs.append(webhooks_job(repository, url, secret, registry))

    def start(self) -> None:
        for job in self._jobs:
            job.start()

    def stop(self) -> None:
        for job in self._jobs:
            job.stop()

    def finish(self) -> None:
        for job in self._jobs:
            job.finish(FINISH_SECONDS)
