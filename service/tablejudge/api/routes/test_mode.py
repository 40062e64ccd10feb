"""The routes of `serve --test`, and the faults that they plan for other routes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from types import GeneratorType
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Meta
from werkzeug.exceptions import InternalServerError, ServiceUnavailable, TooManyRequests

from tablejudge.api.operations import Operation
from tablejudge.api.routes.session_routes import SessionRoutes
from tablejudge.parsing.schemas import EitherForm, Fields, form
from tablejudge.parsing.validation import Shape
from tablejudge.sessions import test_mode
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.errors import NotFound
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import MAX_SECONDS, Summary
from tablejudge.sessions.stored_extras import PlannedFault
from tablejudge.sessions.views import summary

MAX_TIME = 10**11  # Unix seconds, within the years that a webhook's timestamp can write
MAX_FAULTS = 1000
FAULTY = {"act": "actions", "get_events": "events", "join_session": "join"}  # by operation
PLANNED = "This failure was planned with test/faults."


class ClockForm(EitherForm):
    either = ("advance", "to")


CLOCK: Fields = {
    "advance": Shape(Annotated[float, Meta(ge=0, le=10 * MAX_SECONDS)], "In seconds."),
    "to": Shape(
        Annotated[float, Meta(ge=0, le=MAX_TIME)],
        "In place of `advance`, a time such as `deadline`. This is safe to send twice.",
    ),
}
FAULTS: Fields = {
    "on": Shape(Literal["actions", "events", "join"], "The route that fails.", required=True),
    "status": Shape(Literal[429, 500, 503], required=True),
    "times": Shape(Annotated[int, Meta(ge=0, le=MAX_FAULTS)], "Default: 1. 0 ends the faults."),
    "after_write": Shape(bool, "True to do the request's work first, so only its answer is lost."),
}


def operations_for_tests(routes: SessionRoutes) -> list[Operation]:
    lists = get_type_hints(routes.referee.game.shapes.chance, include_extras=True)
    chance: Fields = {
        "dice": Shape(lists["dice"], "The next rolls, in order."),
        "cards": Shape(lists["cards"], "Each is the next card that is drawn from its deck."),
    }

    def plan(repository: SessionRepository, id: str, token: str, **fields: Any) -> Session:
        return test_mode.plan_fault(repository, id, token, PlannedFault(**fields))

    def route(name: str, work: Callable[..., Session], **declared: Any) -> Operation:
        def handler(id: str, bearer: str, **fields: Any) -> Summary:
            session = work(routes.service.repository, id, bearer, **fields)
            return summary(session, session.caller(bearer))

        declared["description"] += " For the host, and only under `tablejudge serve --test`."
        path, name = f"POST /{{id}}/test/{name}", f"set_test_{name}"
        return routes.shared(
            path, name, handler, test_only=True, problems=[403], answer=Summary, **declared
        )

    return [
        route(
            "clock",
            test_mode.advance_clock,
            body=form("TestClockRequest", CLOCK, ClockForm),
            summary="Move a session's time on",
            description="Deadlines, waiting polls, webhooks and expiry follow at once.",
        ),
        route(
            "chance",
            test_mode.script_chance,
            body=form("TestChanceRequest", chance),
            summary="Choose a session's next dice and cards",
            description="They come ahead of the seed's, and replace any that were chosen before.",
        ),
        route(
            "faults",
            plan,
            body=form("TestFaultsRequest", FAULTS),
            summary="Make a session's next requests fail",
            description="This replaces the faults that were planned for the same route.",
        ),
    ]


def with_planned_faults(
    operations: Sequence[Operation], sessions: SessionContext
) -> list[Operation]:
    """The operations, where those that a test can make fail first look for a planned fault."""

    def faulty(operation: Operation) -> Operation:
        if not (operation.referee and operation.name in FAULTY):
            return operation
        repository = SessionRepository([operation.referee], sessions)

        def handler(id: str, **arguments: Any) -> Any:
            fault = None
            with suppress(NotFound):  # the route says so itself
                fault = test_mode.take_fault(repository, id, FAULTY[operation.name])
            if fault is None:
                return operation.handler(id=id, **arguments)
            if fault.after_write:
                answer = getattr(operation.handler(id=id, **arguments), "answer", None)
                if isinstance(answer, GeneratorType):
                    answer.close()
            if fault.status == 500:
                raise InternalServerError(PLANNED)
            kind = TooManyRequests if fault.status == 429 else ServiceUnavailable
            raise kind(PLANNED, retry_after=1)

        return replace(operation, handler=handler)

    return list(map(faulty, operations))
