"""Builds the OpenAPI document from the declared operations."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from tablejudge.api.openapi.components import Components, Schema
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
from tablejudge.api.problems import PROBLEM_JSON, PROBLEMS, Conflict, Problem
from tablejudge.parsing.validation import Shape

BODY_PROBLEMS = (400, 408, 413, 415, 422)
BINARY = {"type": "string", "format": "binary"}
SECURITY_SCHEMES = {
    "key": {
        "type": "http",
        "scheme": "bearer",
        "description": "An API key. It is needed only if the operator has set any.",
    },
    "token": {"type": "http", "scheme": "bearer", "description": "A token of this session."},
}
SECURITY: dict[str, list[Schema]] = {"open": [], "key": [{}, {"key": []}], "token": [{"token": []}]}
DESCRIPTION = """\
A referee for tabletop games. Send a state and an action: it says whether the action is legal and
which rule decides, rolls the dice, and returns the next state.

To play, call `new`, then `apply` with the step's `state` and the `action` of any offer in `legal`,
until `outcome` is set.

Whoever holds a state can read its seed and hands, so the stateless routes are for trusted callers.
Players who do not trust each other use sessions.

Answers may gain fields, event types and codes. The games belong to their makers; the packs and
rulings are unofficial.
"""


def openapi_document(
    operations: Sequence[Operation], webhooks: Sequence[Webhook] = ()
) -> dict[str, Any]:
    referees = list(dict.fromkeys(o.referee for o in operations if o.referee))
    components = Components(None)
    hooks = {hook.name: {"post": _webhook(hook, components)} for hook in webhooks}
    paths = _paths([o for o in operations if not o.referee], components)
    (paths, hooks), schemas = components.finish_neutral([paths, hooks])
    for referee in referees:
        own = [o for o in operations if o.referee is referee]
        components = Components(referee.game)
        named = _paths([o for o in own if not o.path.startswith(ANY_GAME)], components)
        named, found = components.finish(named)
        paths, schemas = paths | named, schemas | found
        if referee is referees[0]:
            components = Components(referee.game)
            neutral = _paths([o for o in own if o.path.startswith(ANY_GAME)], components)
            neutral, found = components.finish_neutral(neutral)
            paths, schemas = paths | neutral, found | schemas
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "tablejudge",
            "version": version("tablejudge"),
            "description": DESCRIPTION,
        },
        "paths": paths,
        **({"webhooks": hooks} if hooks else {}),
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "securitySchemes": SECURITY_SCHEMES,
        },
    }


def _paths(operations: Sequence[Operation], components: Components) -> dict[str, Schema]:
    paths: dict[str, Schema] = {}
    for operation in operations:
        path = paths.setdefault(operation.path, {})
        path[operation.method.lower()] = _operation(operation, components)
    return paths


def _webhook(hook: Webhook, components: Components) -> Schema:
    content = _content(JSON, components.of_shape(hook.body), {hook.name: hook.example})
    return {
        "operationId": hook.name.replace(".", "_"),
        "summary": hook.summary,
        "description": hook.description,
        "security": [],
        "parameters": [
            {"name": name, "in": "header", "required": True, **_header(about)}
            for name, about in hook.headers.items()
        ],
        "requestBody": {"required": True} | content,
        "responses": {"200": {"description": "Received. Any 2xx will do."}},
    }


def _header(about: str) -> Schema:
    return {"description": about, "schema": {"type": "string"}}


def _operation(operation: Operation, components: Components) -> Schema:
    examples = operation.examples()
    neutral = operation.path.startswith(ANY_GAME)
    referee = None if neutral else operation.referee
    described: Schema = {
        "operationId": operation_id(referee, operation.name),
        "tags": [referee.game.name if referee else "Any game" if neutral else "Service"],
        "summary": operation.summary,
    }
    if operation.description:
        described["description"] = operation.description
    described["security"] = SECURITY[operation.access]
    if parameters := _parameters(operation, components):
        described["parameters"] = parameters
    problems = set(operation.problems)
    if operation.access != "open":
        problems.add(401)
    if operation.is_rate_limited:
        problems.add(429)
    if neutral:
        problems.add(404)
    if operation.query or operation.headers:
        problems.add(422)
    if isinstance(operation.body, RawBody):
        about = {"description": operation.body.about, "required": True}
        described["requestBody"] = about | _content(BYTES, BINARY, {})
    elif operation.body:
        bodies = {name: example.body for name, example in examples.items()}
        content = _content(JSON, components.of_form(operation.body), bodies)
        described["requestBody"] = {"required": not operation.body_optional} | content
    if operation.body:
        problems.update(BODY_PROBLEMS)
    success: Schema = {"description": "Done."}
    if operation.answer_headers:
        success["headers"] = {k: _header(about) for k, about in operation.answer_headers.items()}
    if operation.answer:
        answers = {name: example.answer for name, example in examples.items()}
        for media, shape in {
            operation.media_type: operation.answer,
            **operation.other_media,
        }.items():
            schema = BINARY if shape is bytes else components.of_shape(shape)
            shown = answers if media == operation.media_type else {}
            success.setdefault("content", {}).update(_content(media, schema, shown)["content"])
    if operation.links:
        success["links"] = {
            name: {"operationId": operation_id(referee, name)} | link
            for name, link in operation.links.items()
        }
    others = {k: success | {"description": about} for k, about in operation.other_statuses.items()}
    if operation.immutable:
        others[304] = {"description": "It is still what the ETag in `If-None-Match` stands for."}
    described["responses"] = {
        str(operation.status): success,
        **{str(status): response for status, response in others.items()},
        **{str(status): _problem(status, components) for status in sorted(problems)},
    }
    return described


def _parameters(operation: Operation, components: Components) -> list[Schema]:
    path = dict(operation.parameters)
    if operation.referee and operation.path.startswith(ANY_GAME):
        path = {"game": {"schema": {"type": "string"}, "example": operation.referee.game.id}} | path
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
        parameters.append({"name": "session", "in": "query", **_header(about)})
    return parameters


def _content(media_type: str, schema: Schema, examples: dict[str, Any]) -> Schema:
    values = {
        name: {"value": msgspec.json.decode(msgspec.json.encode(value))}
        for name, value in examples.items()
        if value is not None
    }
    return {"content": {media_type: {"schema": schema} | ({"examples": values} if values else {})}}


def _problem(status: int, components: Components) -> Schema:
    if status == 409:
        shape: type = Conflict
        description = "Refused. `code` says why, and `rule` cites the rule if one decides."
    else:
        shape = Problem
        description = "`{}`: {}".format(*PROBLEMS[status])
    return {"description": description} | _content(PROBLEM_JSON, components.of_shape(shape), {})
