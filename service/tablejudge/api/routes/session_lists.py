"""The routes that list sessions across games, and what a session's token may read of its game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from marshmallow import ValidationError
from msgspec import Meta

from tablejudge.api.operations import Operation
from tablejudge.engine.referee import Referee
from tablejudge.parsing.schemas import Fields, form
from tablejudge.parsing.validation import Shape
from tablejudge.sessions import listing
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.guests import admits
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.shapes import SessionList, Status
from tablejudge.storage.store import BadCursor

# What a player's client reads besides the session itself, by the name of its operation.
FOR_GUESTS = ("get_game", "get_rules", "get_pack", "get_pack_file")


def list_operations(referees: Sequence[Referee], sessions: SessionContext) -> list[Operation]:
    repository = SessionRepository(referees, sessions)
    game = Literal[tuple(repository.referees)]  # type: ignore[valid-type]
    limit = Annotated[int, Meta(ge=1, le=listing.MOST_A_PAGE)]
    paging: Fields = {
        "game": Shape(game, "Only the sessions of this game.", from_text=True),
        "cursor": Shape(Annotated[str, Meta(max_length=128)], "The last `next`.", from_text=True),
        "limit": Shape(limit, f"The most on a page. {listing.PAGE} if left out.", from_text=True),
    }
    filters: Fields = {
        "status": Shape(Status, "Only the sessions with this status.", from_text=True),
        "my_turn": Shape(bool, "Whether the session waits for this token's move.", from_text=True),
    }

    def my_sessions(bearer: str, **query: Any) -> SessionList:
        return listing.sessions_of(repository, bearer, **query)

    return [
        Operation(
            method="GET",
            path="/v1/lobby",
            name="list_lobby",
            summary="List the public sessions that wait for players",
            handler=_checking_cursor(partial(listing.lobby, repository)),
            query=form("LobbyQuery", paging),
            rate_limited=True,
            private=True,
            problems=[429, 503],
            answer=SessionList,
        ),
        Operation(
            method="GET",
            path="/v1/sessions",
            name="list_my_sessions",
            summary="List the sessions of a personal token",
            description="A page may be short, or empty, and still have a `next`.",
            handler=_checking_cursor(my_sessions),
            query=form("MySessionsQuery", paging | filters),
            access="token",
            takes_bearer=True,
            problems=[503],
            answer=SessionList,
        ),
    ]


def _checking_cursor(handler: Callable[..., SessionList]) -> Callable[..., SessionList]:
    def handle(**query: Any) -> SessionList:
        try:
            return handler(**query)
        except BadCursor:
            raise ValidationError({"cursor": ["Must be the `next` of an earlier page."]}) from None

    return handle


def admitting_guests(operations: Sequence[Operation], sessions: SessionContext) -> list[Operation]:
    """The operations, where those that a player needs take a session's token for an API key."""

    def admitting(operation: Operation) -> Operation:
        if not (operation.referee and operation.name in FOR_GUESTS):
            return operation
        repository = SessionRepository([operation.referee], sessions)
        return replace(operation, session_admits=partial(admits, repository))

    return list(map(admitting, operations))
