"""Builds the OpenAPI document from the declared operations."""

from collections.abc import Iterable, Sequence
from importlib.metadata import version
from typing import Any

from tablejudge.api.openapi.components import Components, Schema
from tablejudge.api.openapi.neutral import for_any_game
from tablejudge.api.openapi.responses import (
    BINARY,
    HEADERS,
    content,
    header,
    responses,
    shared_problems,
)
from tablejudge.api.operations import (
    ANY_GAME,
    BYTES,
    JSON,
    Operation,
    RawBody,
    Webhook,
    operation_id,
)
from tablejudge.api.parameters import is_list
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.referee import Referee
from tablejudge.parsing.validation import Shape

SECURITY_SCHEMES = {
    "key": {
        "type": "http",
        "scheme": "bearer",
        "description": "An API key. It is needed only if the operator has set any.",
    },
    "token": {"type": "http", "scheme": "bearer", "description": "A token of this session."},
}
SECURITY: dict[str, list[Schema]] = {"open": [], "key": [{}, {"key": []}], "token": [{"token": []}]}
SERVICE, EVERY_GAME, WEBHOOKS = "Service", "Any game", "Webhooks"
DESCRIPTION = """\
A referee for tabletop games. Send a state and an action: it says whether the action is legal and
which rule decides, rolls the dice, and returns the next state.

To play, call `new`, then `apply` with the step's `state` and the `action` of any offer in `legal`,
until `outcome` is set. The example of `apply` is such a first move, after the example of `new`.

Whoever holds a state can read its seed and hands, so the stateless routes are for trusted callers.
Players who do not trust each other use sessions.

Answers may gain fields, event types and codes. The games belong to their makers; the packs and
rulings are unofficial.
"""


def openapi_document(
    operations: Sequence[Operation], webhooks: Sequence[Webhook] = ()
) -> dict[str, Any]:
    referees = list(dict.fromkeys(o.referee for o in operations if o.referee))
    games = {referee: [o for o in operations if o.referee is referee] for referee in referees}

    components = Components(None)
    hooks = {hook.name: {"post": _webhook(hook, components)} for hook in webhooks}
    paths = _paths((o for o in operations if not o.referee), None, components)
    (paths, hooks), schemas = for_any_game([paths, hooks], components, None)
    for referee, own in games.items():
        components = Components(referee.game)
        named = _paths((o for o in own if not o.path.startswith(ANY_GAME)), referee, components)
        named, found = components.finish(named)
        paths, schemas = paths | named, schemas | found
    for referee, own in games.items():
        # A later game adds only the routes that the earlier ones lack.
        if new := [o for o in own if o.method.lower() not in paths.get(_path(o, None), ())]:
            components = Components(referee.game)
            neutral, found = for_any_game(_paths(new, None, components), components, referee)
            paths |= {path: paths.get(path, {}) | methods for path, methods in neutral.items()}
            schemas = found | schemas

    tags = {SERVICE: "The routes that belong to no game."}
    tags |= {r.game.name: "With this game's own states, actions and events." for r in referees}
    tags[EVERY_GAME] = "Every route of a game, with shapes that fit all games."
    tags[WEBHOOKS] = "What the service sends to the operator's receiver."
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "tablejudge",
            "version": version("tablejudge"),
            "description": DESCRIPTION,
            "license": {"name": "Not stated", "identifier": "NOASSERTION"},
        },
        "servers": [{"url": ".", "description": "Where this document is served, with any prefix."}],
        "tags": [{"name": name, "description": about} for name, about in tags.items()],
        "paths": paths,
        **({"webhooks": hooks} if hooks else {}),
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "responses": shared_problems(paths),
            "headers": {name: header(about) for name, about in HEADERS.items()},
            "securitySchemes": SECURITY_SCHEMES,
        },
    }


def _path(operation: Operation, referee: Referee | None) -> str:
    if referee or not operation.referee:
        return operation.path
    return operation.path.replace(ANY_GAME.format(game=operation.referee.game.id), ANY_GAME)


def _paths(
    operations: Iterable[Operation], referee: Referee | None, components: Components
) -> dict[str, Schema]:
    """The operations with the referee's game in their path, or else with `{game}`."""
    paths: dict[str, Schema] = {}
    for operation in operations:
        cooperative_yield()
        path = paths.setdefault(_path(operation, referee), {})
        path[operation.method.lower()] = _operation(operation, referee, components)
    return paths


def _operation(operation: Operation, referee: Referee | None, components: Components) -> Schema:
    is_described_twice = _path(operation, referee) != operation.path
    examples = {} if is_described_twice else operation.examples()
    described: Schema = {
        "operationId": operation_id(referee, operation.name),
        "tags": [referee.game.name if referee else EVERY_GAME if operation.referee else SERVICE],
        "summary": operation.summary,
    }
    if operation.description:
        described["description"] = operation.description
    described["security"] = SECURITY[operation.access]
    if parameters := _parameters(operation, referee, components):
        described["parameters"] = parameters
    if isinstance(operation.body, RawBody):
        file = {"description": operation.body.about, "content": content(BYTES, BINARY)}
        described["requestBody"] = {"required": True} | file
    elif operation.body:
        bodies = {name: example.body for name, example in examples.items()}
        described["requestBody"] = {
            "required": not operation.body_optional,
            "content": content(JSON, components.of_form(operation.body), bodies),
        }
    answers = {name: example.answer for name, example in examples.items()}
    return described | {"responses": responses(operation, referee, components, answers)}


def _parameters(
    operation: Operation, referee: Referee | None, components: Components
) -> list[Schema]:
    path = dict(operation.parameters)
    if operation.referee and not referee:
        game = header("A game's id, from `/v1/games`.") | {"example": operation.referee.game.id}
        path = {"game": game} | path
    parameters = [{"name": name, "in": "path", "required": True} | p for name, p in path.items()]
    # OpenAPI describes `Accept` by the media types of the answer.
    headers = {name: field for name, field in operation.headers.items() if name != "Accept"}
    query = operation.query.fields if operation.query else {}
    for place, fields in (("query", query), ("header", headers)):
        for name, field in fields.items():
            assert isinstance(field, Shape)
            schema = components.of_shape(field.shape)
            parameters.append({"name": name, "in": place, "schema": schema, **field.metadata})
            if field.required:
                parameters[-1]["required"] = True
            if is_list(field.shape):
                parameters[-1]["explode"] = False
    if operation.session_admits:
        about = "The id of a session. Its token then does for an API key."
        parameters.append({"name": "session", "in": "query", **header(about)})
    return parameters


def _webhook(hook: Webhook, components: Components) -> Schema:
    body = content(JSON, components.of_shape(hook.body), {hook.name: hook.example})
    return {
        "operationId": hook.name.replace(".", "_"),
        "tags": [WEBHOOKS],  # under a shared tag, openapi-generator writes over the routes
        "summary": hook.summary,
        "description": hook.description,
        "security": [],
        "parameters": [
            {"name": name, "in": "header", "required": True, **header(about)}
            for name, about in hook.headers.items()
        ],
        "requestBody": {"required": True, "content": body},
        "responses": {
            "200": {"description": "Received. Any 2xx will do."},
            "4XX": {"description": "Not received, as with any other status: it is sent again."},
        },
    }
