"""The routes that follow sessions, and the description of the webhooks."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from tablejudge.api.operations import EVENT_STREAM, JSON, Operation, Reply, Webhook
from tablejudge.api.readers import INCLUDE, LANG
from tablejudge.api.routes.session_routes import SessionRoutes
from tablejudge.api.routes.test_mode import operations_for_tests
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Count
from tablejudge.parsing.schemas import Fields
from tablejudge.parsing.validation import Shape
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.feed import Feed
from tablejudge.sessions.outbox import WebhookMessage
from tablejudge.sessions.personal_feed import PersonalFeed
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.shapes import Page
from tablejudge.sessions.views import Wording

MAX_WAIT = 55

POLLING: Fields = {
    "after": Shape(Count, "The last `next_after`. From setup if left out.", from_text=True),
    "wait": Shape(
        Annotated[int, Meta(ge=0, le=MAX_WAIT)],
        "Seconds to wait if nothing has happened since. A stream ignores it.",
        from_text=True,
    ),
}
STREAMING = {
    "Accept": Shape(str, f"`{EVENT_STREAM}` asks for a stream.", from_text=True),
    "Last-Event-ID": Shape(Count, "Resumes a stream. It overrides `after`.", from_text=True),
}

SIGNED = {
    "webhook-id": "The same on every try of one message.",
    "webhook-timestamp": "The time of this try, in Unix seconds.",
    "webhook-signature": "As Standard Webhooks says, with `TABLEJUDGE_WEBHOOK_SECRET`.",
}
WEBHOOKS = [
    Webhook(
        name=name,
        summary=summary,
        description="Sent at least once. Answer with any 2xx in 10 s, or it is tried for a day.",
        body=WebhookMessage,
        headers=SIGNED,
    )
    for name, summary in {
        "session.started": "Play has started",
        "session.turn": "A person is now to act",
        "session.timed_out": "A seat's time has run out",
        "session.over": "The game has ended, or the session was closed",
    }.items()
]


def event_operations(routes: SessionRoutes) -> list[Operation]:
    feed = Feed(routes.service.repository)

    def get_events(
        id: str,
        bearer: str,
        wording: Wording,
        after: int = 0,
        wait: int = 0,
        accept: str = "",
        last_event_id: int | None = None,
    ) -> Page | Reply:
        if not _prefers_stream(accept):
            return feed.poll(id, bearer, after, wait, wording)
        after = after if last_event_id is None else last_event_id
        return Reply(feed.stream(id, bearer, after, wording), media_type=EVENT_STREAM)

    return [
        routes.released(
            "GET /{id}/events",
            "get_events",
            **routes.worded(get_events, POLLING | LANG | INCLUDE),
            strict_query=True,
            headers=STREAMING,
            summary="Read a session's events, wait for the next, or stream them",
            description=(
                "Follow `next_after` to see each event once. An ended game never waits."
                " In a stream, each message's `data` is one such answer and its `id` is the"
                " `next_after`. It ends after the last version, or when the token is voided."
            ),
            answer=routes.page,
            other_media={EVENT_STREAM: str},
        ),
        *operations_for_tests(routes),
    ]


def _prefers_stream(accept: str) -> bool:
    """A generated client accepts every media type of the route, and wants JSON."""
    if EVENT_STREAM not in accept.lower():
        return False
    accepted: Any = parse_accept_header(accept, MIMEAccept)
    return bool(accepted.best_match([JSON, EVENT_STREAM]) == EVENT_STREAM)


def personal_stream_operation(referees: Sequence[Referee], sessions: SessionContext) -> Operation:
    feed = PersonalFeed(SessionRepository(referees, sessions))
    return Operation(
        method="GET",
        path="/v1/events",
        name="stream_my_sessions",
        summary="Stream the sessions of a personal token",
        description=(
            "Server-sent events. Each `data` is a `Summary`: first of every unfinished session,"
            " and then of any that changes. The event `gone`, whose `data` has only the `id`,"
            " says that a session was erased or that the token has lost it."
        ),
        handler=lambda bearer: feed.stream(bearer),
        access="token",
        takes_bearer=True,
        problems=[503],
        answer=str,
        media_type=EVENT_STREAM,
    )
