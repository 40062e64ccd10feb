"""The routes, each declared once as an `Operation`."""

from collections.abc import Sequence

from tablejudge.api.metrics import Metrics
from tablejudge.api.operations import Operation
from tablejudge.api.routes.catalogue import catalogue_operations, service_operations
from tablejudge.api.routes.probes import probe_operations
from tablejudge.api.routes.session_events import personal_stream_operation
from tablejudge.api.routes.session_lists import admitting_guests, list_operations
from tablejudge.api.routes.sessions import session_operations
from tablejudge.api.routes.stateless import stateless_operations
from tablejudge.api.routes.test_mode import with_planned_faults
from tablejudge.api.routes.uploads import upload_operations
from tablejudge.engine.referee import Referee
from tablejudge.sessions.context import SessionContext
from tablejudge.settings import Settings


def all_operations(
    referees: Sequence[Referee],
    settings: Settings,
    sessions: SessionContext,
    metrics: Metrics,
    test: bool = False,
) -> list[Operation]:
    operations = service_operations(referees) + probe_operations(sessions, metrics, test)
    operations += list_operations(referees, sessions)
    operations.append(personal_stream_operation(referees, sessions))
    for referee in referees:
        operations += catalogue_operations(referee) + stateless_operations(referee)
        operations += upload_operations(referee, settings)
        operations += session_operations(referee, sessions)
    if test:
        operations = with_planned_faults(operations, sessions)
    return admitting_guests(operations, sessions)
