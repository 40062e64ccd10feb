"""The session routes of one game."""

from typing import Any

from tablejudge.api.operations import Operation, Reply
from tablejudge.api.readers import DRAWN, LANG, PICTURE, picture
from tablejudge.api.routes.session_events import event_operations
from tablejudge.api.routes.session_forms import VERSION_BODY, VERSION_QUERY
from tablejudge.api.routes.session_routes import SNAPSHOT_QUERY, SessionRoutes
from tablejudge.engine.explaining import Explanation
from tablejudge.engine.referee import Referee, Verdict
from tablejudge.parsing.validation import Shape
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.shapes import (
    Admission,
    Invitation,
    NewSession,
    ParsedMove,
    SessionRecord,
    Snapshot,
    Summary,
)

IDEMPOTENCY_KEY = Shape(
    str,
    "With `host_token`: the same key and body get the same session. Ignored without it.",
    from_text=True,
)
VERSIONED: dict[str, Any] = {"body": VERSION_BODY, "body_optional": True}


def session_operations(referee: Referee, sessions: SessionContext) -> list[Operation]:
    routes = SessionRoutes(referee, sessions)
    return [*_lifecycle(routes), *_play(routes), *event_operations(routes), *_seats(routes)]


def _lifecycle(routes: SessionRoutes) -> list[Operation]:
    service = routes.service
    return [
        routes.released(
            "POST",
            "create_session",
            service.create,
            summary="Create a session",
            description="Takes the fields of a setup, or a `state`.",
            access="key",
            headers={"Idempotency-Key": IDEMPOTENCY_KEY},
            status=201,
            answer=NewSession,
        ),
        routes.released(
            "POST /{id}/join",
            "join_session",
            **routes.worded(service.join),
            summary="Take a seat",
            description=(
                "An invite works once. A public session that waits needs only a `token`."
                " A request with a `token` may be sent again."
            ),
            access="open",
            rate_limited=True,
            problems=[403, 429],
            answer=Admission,
        ),
        routes.released(
            "GET /{id}",
            "get_session",
            **routes.worded(service.snapshot, SNAPSHOT_QUERY),
            summary="Read a session as this token may see it",
            answer=Snapshot,
        ),
        routes.shared(
            "POST /{id}/pause",
            "pause_session",
            **routes.worded(service.pause),
            summary="Stop the clocks, the bots and all moves",
            description="For the host. Pausing again only puts `expires_at` off.",
            **VERSIONED,
            problems=[403],
            answer=Summary,
        ),
        routes.shared(
            "POST /{id}/resume",
            "resume_session",
            **routes.worded(service.resume),
            summary="Go on with a session that is paused or resting",
            description="For the host. A player may end a rest, but not a pause.",
            **VERSIONED,
            problems=[403],
            answer=Summary,
        ),
        routes.released(
            "POST /{id}/close",
            "close_session",
            **routes.worded(service.close, SNAPSHOT_QUERY),
            summary="End a session early, without winners",
            description="For the host. It reveals the seed. Closing again changes nothing.",
            problems=[403],
            answer=Snapshot,
        ),
        routes.released(
            "GET /{id}/record",
            "get_record",
            **routes.worded(service.record),
            summary="Read the record of a session that is over",
            answer=SessionRecord,
        ),
        routes.shared(
            "POST /{id}/rematch",
            "rematch",
            **routes.worded(service.rematch),
            summary="Play again with the same people",
            description=(
                "For each player, after the end. It answers with the next session, where every"
                " token of this one works. Play starts there once each person has called."
            ),
            **VERSIONED,
            problems=[403],
            answer=Summary,
        ),
        routes.released(
            "DELETE /{id}",
            "delete_session",
            service.erase,
            summary="Erase a session and its record",
            description="For the host.",
            problems=[403],
            status=204,
            answer=None,
        ),
    ]


def _play(routes: SessionRoutes) -> list[Operation]:
    service = routes.service

    def render(**arguments: Any) -> Reply:
        look = {name: arguments.pop(name) for name in ("format", "width") if name in arguments}
        return picture(service.render(**arguments), **look)

    return [
        routes.released(
            "POST /{id}/actions",
            "act",
            **routes.worded(service.act, SNAPSHOT_QUERY),
            summary="Make a move in a session",
            description=(
                "Safe to send again: a move that was made already is answered with `repeated`."
                " Any other action at an old version is the 409 `stale_version`. At a table, the"
                " 409 `chance_required` asks for the same request with one more die or card."
            ),
            judges=True,
            problems=[403],
            answer=routes.acted,
        ),
        routes.shared(
            "POST /{id}/undo",
            "undo",
            **routes.worded(service.undo, SNAPSHOT_QUERY),
            summary="Take moves back",
            description=(
                "Without `to_version`: the caller's last move and all after it, or for the host"
                " the last move. Safe to send again."
            ),
            body_optional=True,
            problems=[403],
            answer=routes.acted,
        ),
        routes.released(
            "POST /{id}/validate",
            "validate_in_session",
            **routes.worded(service.validate),
            summary="Judge an action of this token's seat without making it",
            judges=True,
            problems=[403],
            answer=Verdict,
        ),
        routes.shared(
            "POST /{id}/explain",
            "explain_in_session",
            **routes.worded(service.explain),
            summary="List all that blocks an action of this token's seat, and weigh a battle",
            description="It uses only what the seat sees.",
            problems=[403],
            answer=Explanation,
        ),
        routes.shared(
            "POST /{id}/parse",
            "parse_in_session",
            **routes.worded(service.parse),
            summary="Read an action that this token's player typed",
            description=(
                "Text that fits no legal action, or several, is the 409 `unreadable_action` with"
                " `suggestions`. It uses only what the seat sees."
            ),
            problems=[403],
            answer=ParsedMove,
        ),
        routes.released(
            "GET /{id}/render",
            "render_session",
            **DRAWN | routes.worded(render, LANG | PICTURE),
            summary="Draw a session as this token may see it",
        ),
    ]


def _seats(routes: SessionRoutes) -> list[Operation]:
    service = routes.service
    who = "For the seat's player. Also for the host, if the seat is empty or has timed out."
    return [
        routes.released(
            "POST /{id}/seats/{seat}/invite",
            "invite",
            **routes.worded(service.invite),
            summary="Void a seat's token and invite anew",
            description=(
                "For the host. Everyone sees the event `seat_invited`. A token that is voided"
                " after the end still reads the session and its record, as a spectator."
            ),
            **VERSIONED,
            problems=[403],
            answer=Invitation,
        ),
        routes.shared(
            "DELETE /{id}/seats/{seat}",
            "leave_seat",
            **routes.worded(service.leave, VERSION_QUERY | LANG),
            summary="Give up a seat before play starts",
            description="For the seat's player. If the host does it, that token cannot join again.",
            problems=[403],
            answer=Summary,
        ),
        routes.shared(
            "PUT /{id}/seats/{seat}/bot",
            "seat_bot",
            **routes.worded(service.set_bot),
            summary="Hand a seat to a bot",
            description=who,
            problems=[403],
            answer=Summary,
        ),
        routes.shared(
            "DELETE /{id}/seats/{seat}/bot",
            "unseat_bot",
            **routes.worded(service.set_bot, VERSION_QUERY | LANG),
            summary="Take a seat back from a bot",
            description=who,
            problems=[403],
            answer=Summary,
        ),
    ]
