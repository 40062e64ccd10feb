"""The webhooks that a session's versions call for. They are stored in its head, with the move."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tablejudge.engine.wire import doc
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import Summary
from tablejudge.sessions.stored_extras import Notice
from tablejudge.sessions.views import summary

IN_ORDER = ("started", "timed_out", "turn", "over")
# Every move rewrites the head, so a receiver that is down must not make it grow without end.
MOST_UNDELIVERED = 200

WebhookType = Literal["session.started", "session.turn", "session.timed_out", "session.over"]


class WebhookMessage(Struct):
    """What the operator's receiver is sent."""

    type: WebhookType
    timestamp: Annotated[str, doc("When it happened, in ISO 8601.")]
    data: Summary


def add_notices(session: Session) -> None:
    """Note the news of a write that is about to be made."""
    if not session.news:
        return
    head, then = session.head, summary(session)
    clocks = [(seat.reserve_seconds, seat.timed_out) for seat in then.seats] if head.timer else []
    head.outbox = head.outbox + [
        Notice(news, head.version, session.now, session.now, then.to_act, then.deadline, clocks)
        for news in IN_ORDER
        if news in session.news
    ]
    while len(head.outbox) > MOST_UNDELIVERED:
        oldest = next(notice for notice in head.outbox if notice.news != "started")
        head.outbox.remove(oldest)
        head.outbox[-1].displaced += 1 + oldest.displaced


def message_for(session: Session, notice: Notice) -> WebhookMessage:
    time = datetime.fromtimestamp(notice.time, UTC).isoformat(timespec="milliseconds")
    kind: Any = f"session.{notice.news}"
    return WebhookMessage(kind, time.replace("+00:00", "Z"), _summary_for(session, notice))


def _summary_for(session: Session, notice: Notice) -> Summary:
    """The session's summary, with its turn and its clocks as they were at the notice."""
    now = summary(session)
    is_over = notice.to_act is None
    seats = [
        replace(seat, reserve_seconds=reserve, timed_out=timed_out)
        for seat, (reserve, timed_out) in zip(now.seats, notice.clocks, strict=False)
    ]
    return replace(
        now,
        version=notice.version,
        now=notice.time,
        status="over" if is_over else "playing",
        outcome=now.outcome if is_over else None,
        to_act=notice.to_act,
        deadline=notice.deadline,
        seats=seats or now.seats,
        metadata=session.head.metadata,
    )
