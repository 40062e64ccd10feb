"""The OpenAPI links between the session routes, and examples from a real session."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec import json

from tablejudge.api.operations import Example
from tablejudge.engine.referee import Referee
from tablejudge.parsing.validation import Form
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.feed import Feed
from tablejudge.sessions.service import SessionService
from tablejudge.storage.sqlite import SqliteStore
from tablejudge.storage.subscriptions import Waiters

NOW = 1_800_000_000.25
TTL = 30 * 24 * 60 * 60


def _link(id: str, token: str | None, **more: Any) -> dict[str, Any]:
    header = {"header.Authorization": token} if token else {}
    return {"parameters": {"id": id} | header | more}


_NEW, _SAME = "$response.body#/id", "$request.path.id"
_HOST = "Bearer {$response.body#/host_token}"
_PLAYER = "Bearer {$response.body#/token}"
_AGAIN = "$request.header.Authorization"
_FROM_SNAPSHOT = {"act": _link(_SAME, _AGAIN), "validate_in_session": _link(_SAME, _AGAIN)}
LINKS: dict[str, dict[str, dict[str, Any]]] = {
    "create_session": {
        "join_session": _link(_NEW, None),
        "get_session": _link(_NEW, _HOST),
        "get_events": _link(_NEW, _HOST, wait="0"),
        "render_session": _link(_NEW, _HOST),
        "invite": _link(_NEW, _HOST, seat="$response.body#/seats/0/seat"),
        "close_session": _link(_NEW, _HOST),
        "delete_session": _link(_NEW, _HOST),
    },
    "join_session": {
        "get_session": _link(_SAME, _PLAYER),
        "get_events": _link(_SAME, _PLAYER, wait="0"),
    },
    "get_session": _FROM_SNAPSHOT,
    "act": _FROM_SNAPSHOT | {"get_session": _link(_SAME, _AGAIN)},
    "get_events": _FROM_SNAPSHOT
    | {"get_events": _link(_SAME, _AGAIN, after="$response.body#/next_after", wait="0")},
    "invite": {"join_session": _link(_SAME, None)},
    "close_session": {
        "get_record": _link(_SAME, _AGAIN),
        "delete_session": _link(_SAME, _AGAIN),
    },
}


def session_examples(referee: Referee, forms: Mapping[str, Form]) -> dict[str, Example]:
    """By operation. The clock stands still and the secrets count up, so they never change."""
    waiters, numbers = Waiters(1), count(1)
    store = SqliteStore(None, TTL, 0, waiters)
    sessions = SessionContext(
        store, waiters, TTL, lambda: NOW, lambda n: f"{next(numbers):0{2 * n}x}"
    )
    service = SessionService(referee, sessions)
    players = referee.game.players[0]
    bots = [{"seat": seat, "bot": "random"} for seat in range(1, players)]
    creating = {"players": players, "first_seat": 0, "bots": bots, "decision_seconds": 60}
    new = service.create(**forms["create_session"].read(creating))
    joining = {"invite": new.seats[0].invite, "token": "make-this-long-and-random"}
    admission = service.join(new.id, **forms["join_session"].read(joining))
    token = admission.token
    page = Feed(service.repository).poll(new.id, token, after=1)
    acting = {"version": page.version, "action": json.decode(json.encode(page.legal[0].action))}
    move = forms["act"].read(acting)
    examples = {
        "create_session": Example(new, creating),
        "join_session": Example(admission, joining),
        "get_events": Example(page),
        "validate_in_session": Example(service.validate(new.id, token, **move), acting),
        "act": Example(service.act(new.id, token, **move), acting),
        "invite": Example(service.invite(new.id, new.host_token, 0)),
    }
    service.close(new.id, new.host_token)
    examples["get_record"] = Example(service.record(new.id, new.host_token))
    store.close()
    return examples
