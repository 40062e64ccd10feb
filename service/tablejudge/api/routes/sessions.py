"""The session routes of one game."""

import logging
import re
import time
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal

from flask import request
from marshmallow import ValidationError
from msgspec import Meta, defstruct
from werkzeug.exceptions import NotFound, ServiceUnavailable

from tablejudge.api.operations import SVG, Operation
from tablejudge.api.problems import unauthorized
from tablejudge.api.routes.catalogue import game_path
from tablejudge.api.routes.session_examples import LINKS, session_examples
from tablejudge.engine.referee import Referee, Verdict
from tablejudge.engine.wire import Count
from tablejudge.parsing.schemas import EitherForm, Fields, StateField, form, setup_fields
from tablejudge.parsing.validation import Form, Shape
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.repository import ID
from tablejudge.sessions.service import SessionService
from tablejudge.sessions.shapes import (
    Acted,
    Admission,
    BotSeat,
    Invitation,
    NewSession,
    Page,
    SessionEvent,
    SessionRecord,
    Snapshot,
)
from tablejudge.storage.store import StoreDown, StoreFull
from tablejudge.storage.subscriptions import TooManyWaiters

MAX_WAIT = 55
MAX_DECISION_SECONDS = 365 * 24 * 60 * 60
COMPLAIN_EVERY_SECONDS = 10
TOKEN = "^[A-Za-z0-9._~+/=-]+$"  # what a bearer header can carry
ID_PARAMETER = {"id": {"schema": {"type": "string", "pattern": f"^{ID.pattern}$"}}}
SEAT_PARAMETER = {"seat": {"schema": {"type": "integer", "minimum": 0}, "example": 0}}

log = logging.getLogger(__name__)


class CreateForm(EitherForm):
    either = ("players", "state")


class JoinForm(Form):
    def read(self, data: Any) -> dict[str, Any]:
        loaded = super().read(data)
        if loaded.get("token", "").endswith("\n"):  # which Python's `$` lets through
            raise ValidationError({"token": [f"Must match {TOKEN}."]})
        return loaded


def _bearer() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise unauthorized("Send a token of this session as `Authorization: Bearer TOKEN`.")
    return str(token.strip())


def _handler(work: Callable[..., Any], takes_token: bool) -> Callable[..., Any]:
    complained_at = float("-inf")

    def handler(**arguments: Any) -> Any:
        nonlocal complained_at
        try:
            return work(_bearer(), **arguments) if takes_token else work(**arguments)
        except StoreDown as down:
            if time.monotonic() > complained_at + COMPLAIN_EVERY_SECONDS:
                complained_at = time.monotonic()
                log.error("The session store failed. %s", down)
            detail, seconds = "The session store is not answering. Send the request again.", 1
        except StoreFull:
            detail, seconds = "The service holds as many sessions as it allows.", 60
        except TooManyWaiters:
            detail, seconds = "Too many clients are waiting. Try again, or leave out `wait`.", 1
        raise ServiceUnavailable(detail, retry_after=seconds)

    return handler


def _forms(referee: Referee) -> dict[str, Form]:
    """The bodies, by the name of their operation."""
    game = referee.game
    bot = Literal[tuple(referee.bot_names)]  # type: ignore[valid-type]
    bot_seat: Any = defstruct(
        f"{game.name.title().replace(' ', '')}BotSeat", [("bot", bot)], bases=(BotSeat,)
    )
    seconds = Annotated[int, Meta(ge=1, le=MAX_DECISION_SECONDS)]
    setup = setup_fields(referee)
    players = setup["players"]
    assert isinstance(players, Shape)
    creating: Fields = setup | {
        "players": Shape(players.shape, "How many seats there are. Send this or `state`."),
        "table": Shape(bool, "Sessions are seeded, so true is refused."),
        "state": StateField(referee, required=False),
        "bots": Shape(Annotated[list[bot_seat], Meta(max_length=game.players[-1])]),
        "decision_seconds": Shape(seconds, "The time for each decision. No limit if left out."),
    }
    token = Annotated[str, Meta(min_length=16, max_length=256, pattern=TOKEN)]
    joining: Fields = {
        "invite": Shape(Annotated[str, Meta(max_length=256)], required=True),
        "token": Shape(token, "A random token of your own making, so that a retry is safe."),
    }
    action: Fields = {"action": Shape(game.shapes.action, required=True)}
    seen = "The version that the action was chosen at."
    return {
        "create_session": form("CreateSessionRequest", creating, CreateForm),
        "join_session": form("JoinSessionRequest", joining, JoinForm),
        "act": form("ActRequest", {"version": Shape(Count, seen, required=True), **action}),
        "validate_in_session": form(
            "ValidateInSessionRequest", {"version": Shape(Count, seen), **action}
        ),
    }


def session_operations(referee: Referee, sessions: SessionContext) -> list[Operation]:
    service = SessionService(referee, sessions)
    forms = _forms(referee)
    examples = cache(lambda: session_examples(referee, forms))
    wait = Annotated[int, Meta(ge=0, le=MAX_WAIT)]
    polling: Fields = {
        "after": Shape(Count, "The last `next_after`. From setup if left out.", from_text=True),
        "wait": Shape(wait, "Seconds to wait if nothing has happened since.", from_text=True),
    }

    def with_events(name: str, answer: type) -> type:
        event: Any = referee.game.shapes.event | SessionEvent
        members = [("events", list[event])]
        about = {"__doc__": answer.__doc__}
        return defstruct(name, members, bases=(answer,), namespace=about, kw_only=True)

    def invite(token: str, id: str, seat: str) -> Invitation:
        if not re.fullmatch("[0-9]{1,9}", seat):
            raise NotFound("A seat is a number, from 0.")
        return service.invite(token, id, int(seat))

    def route(
        method: str, path: str, name: str, work: Callable[..., Any], **declared: Any
    ) -> Operation:
        declared = {"access": "token", "parameters": ID_PARAMETER} | declared
        declared["problems"] = [*declared.get("problems", ()), *([404] if path else []), 409, 503]
        return Operation(
            method=method,
            path=f"{game_path(referee)}/sessions{path}",
            name=name,
            handler=_handler(work, declared["access"] == "token"),
            referee=referee,
            body=forms.get(name),
            links=LINKS.get(name, {}),
            examples=lambda: {name: examples()[name]} if name in examples() else {},
            **declared,
        )

    return [
        route(
            "POST",
            "",
            "create_session",
            service.create,
            summary="Create a session",
            description="Takes the fields of a setup, or a seeded `state`.",
            access="key",
            parameters={},
            status=201,
            answer=NewSession,
        ),
        route(
            "POST",
            "/{id}/join",
            "join_session",
            service.join,
            summary="Take a seat",
            description="An invite works once. The same invite and `token` may be sent again.",
            access="open",
            problems=[403, 429],
            answer=Admission,
        ),
        route(
            "GET",
            "/{id}",
            "get_session",
            service.snapshot,
            summary="Read a session as this token may see it",
            answer=Snapshot,
        ),
        route(
            "POST",
            "/{id}/actions",
            "act",
            service.act,
            summary="Make a move in a session",
            description=(
                "Safe to send again: a move that was made already is answered with `repeated`."
                " Any other action at an old version is the 409 `stale_version`."
            ),
            problems=[403],
            answer=with_events("SessionMove", Acted),
        ),
        route(
            "POST",
            "/{id}/validate",
            "validate_in_session",
            service.validate,
            summary="Judge an action of this token's seat without making it",
            problems=[403],
            answer=Verdict,
        ),
        route(
            "GET",
            "/{id}/render",
            "render_session",
            service.render,
            summary="Draw a session as this token may see it",
            answer=str,
            media_type=SVG,
        ),
        route(
            "GET",
            "/{id}/events",
            "get_events",
            service.events,
            summary="Read a session's events, or wait for the next",
            description="Follow `next_after` to see each event once. An ended game never waits.",
            query=form("EventsQuery", polling),
            answer=with_events("SessionEvents", Page),
        ),
        route(
            "GET",
            "/{id}/record",
            "get_record",
            service.record,
            summary="Read the record of a session that is over",
            answer=SessionRecord,
        ),
        route(
            "POST",
            "/{id}/seats/{seat}/invite",
            "invite",
            invite,
            summary="Void a seat's token and invite anew",
            description="For the host. Everyone sees it as the event `seat_invited`.",
            parameters=ID_PARAMETER | SEAT_PARAMETER,
            problems=[403],
            answer=Invitation,
        ),
        route(
            "POST",
            "/{id}/close",
            "close_session",
            service.close,
            summary="End a session early, without winners",
            description="For the host. It reveals the seed. Closing again changes nothing.",
            problems=[403],
            answer=Snapshot,
        ),
        route(
            "DELETE",
            "/{id}",
            "delete_session",
            service.erase,
            summary="Erase a session and its record",
            description="For the host.",
            problems=[403],
            status=204,
            answer=None,
        ),
    ]
