"""The route that follows a session."""

from typing import Annotated, Any

from msgspec import Meta

from tablejudge.api.operations import Operation
from tablejudge.api.routes.session_routes import LANG, SessionRoutes
from tablejudge.engine.wire import Count
from tablejudge.parsing.schemas import Fields
from tablejudge.parsing.validation import Shape
from tablejudge.sessions.feed import poll
from tablejudge.sessions.shapes import Page

MAX_WAIT = 55

POLLING: Fields = {
    "after": Shape(Count, "The last `next_after`. From setup if left out.", from_text=True),
    "wait": Shape(
        Annotated[int, Meta(ge=0, le=MAX_WAIT)],
        "Seconds to wait if nothing has happened since.",
        from_text=True,
    ),
}


def event_operations(routes: SessionRoutes) -> list[Operation]:
    def get_events(id: str, bearer: str, **query: Any) -> Page:
        return poll(routes.service.repository, id, bearer, **query)

    return [
        routes.released(
            "GET /{id}/events",
            "get_events",
            **routes.worded(get_events, POLLING | LANG),
            strict_query=True,
            summary="Read a session's events, or wait for the next",
            description="Follow `next_after` to see each event once. An ended game never waits.",
            answer=routes.page,
        )
    ]
