"""What the declarations of one game's session routes have in common."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from msgspec import defstruct

from tablejudge.api.operations import ANY_GAME, Operation
from tablejudge.api.readers import INCLUDE, LANG, WORDED, worded
from tablejudge.api.routes.catalogue import game_path
from tablejudge.api.routes.session_examples import LINKS, session_examples
from tablejudge.api.routes.session_forms import session_forms
from tablejudge.engine.messages import Reader
from tablejudge.engine.referee import Referee
from tablejudge.parsing.schemas import Fields, form
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.errors import NotFound
from tablejudge.sessions.events import SessionEvent
from tablejudge.sessions.guests import seat_of
from tablejudge.sessions.repository import ID
from tablejudge.sessions.service import SessionService
from tablejudge.sessions.shapes import Acted, Page
from tablejudge.sessions.views import Wording

Handler = Callable[..., Any]

PARAMETERS: dict[str, dict[str, Any]] = {
    "id": {"schema": {"type": "string", "pattern": f"^{ID.pattern}$"}},
    "seat": {"schema": {"type": "integer", "minimum": 0}, "example": 0},
}
SNAPSHOT_QUERY = LANG | INCLUDE


class SessionRoutes:
    def __init__(self, referee: Referee, context: SessionContext) -> None:
        self.referee = referee
        self.service = SessionService(referee, context)
        self.forms = session_forms(referee)
        self.acted = self._with_events("SessionMove", Acted)
        self.page = self._with_events("SessionEvents", Page)
        self._examples = cache(lambda: session_examples(referee, self.forms))

    def _with_events(self, name: str, answer: type) -> type:
        event: Any = self.referee.game.shapes.event | SessionEvent
        members = [("events", list[event])]
        about = {"__doc__": answer.__doc__}
        return defstruct(name, members, bases=(answer,), namespace=about, kw_only=True)

    def released(self, route: str, name: str, handler: Handler, **declared: Any) -> Operation:
        """A route of 0.1.0, which the OpenAPI document describes for each game."""
        return self._operation(game_path(self.referee), route, name, handler, declared)

    def shared(self, route: str, name: str, handler: Handler, **declared: Any) -> Operation:
        """A route that the OpenAPI document describes once, for all games."""
        return self._operation(ANY_GAME, route, name, handler, declared)

    def worded(self, handler: Handler, query: Fields = LANG) -> dict[str, Any]:
        """The declarations of a route that answers with sentences. Its handler takes `wording`."""

        def word(reader: Reader, include: Any = (), **arguments: Any) -> Any:
            return handler(wording=Wording(reader.language.code, tuple(include)), **arguments)

        return WORDED | {"handler": worded(self.referee, word), "query": form("Query", query)}

    def _operation(
        self, prefix: str, route: str, name: str, handler: Handler, declared: dict[str, Any]
    ) -> Operation:
        method, _, path = route.partition(" ")
        problems = [*declared.pop("problems", ()), *([404] if path else []), 409, 503]
        if declared.setdefault("access", "token") == "token":
            declared |= {"takes_bearer": True, "seat_of": partial(seat_of, self.service.repository)}
        declared.setdefault("body", self.forms.get(name))
        return Operation(
            method=method,
            path=f"{prefix}/sessions{path}",
            name=name,
            handler=_with_seat_number(handler) if "{seat}" in path else handler,
            referee=self.referee,
            parameters={key: about for key, about in PARAMETERS.items() if f"{{{key}}}" in path},
            private=True,
            problems=problems,
            links=LINKS.get(name, {}),
            examples=lambda: {key: it for key, it in self._examples().items() if key == name},
            **declared,
        )


def _with_seat_number(handler: Handler) -> Handler:
    def handle(seat: str, **arguments: Any) -> Any:
        # Godot writes every number with a fraction.
        if not (number := re.fullmatch(r"([0-9]{1,9})(\.0+)?", seat)):
            raise NotFound("A seat is a number, from 0.")
        return handler(seat=int(number[1]), **arguments)

    return handle
