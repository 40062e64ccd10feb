"""Describes an operation's answers: their bodies, headers and links, and its problems."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tablejudge.api.openapi.components import REF, Components, Schema
from tablejudge.api.operations import Operation, operation_id
from tablejudge.api.problems import PROBLEM_JSON, PROBLEMS, Conflict, Problem
from tablejudge.engine.referee import Referee

BINARY = {"type": "string", "format": "binary"}
BODY_PROBLEMS = (400, 408, 413, 415, 422, 503)
HEADERS = {
    "X-Request-Id": "Names this request in the service's log.",
    "Cache-Control": "`no-store` for a secret or an error. `no-cache` means: ask with the ETag.",
    "ETag": "Send it back as `If-None-Match`, to get a 304 if nothing has changed.",
    "Retry-After": "The seconds to wait before trying again.",
    "WWW-Authenticate": "The bearer challenge.",
}
PROBLEM_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


def header(about: str) -> Schema:
    return {"description": about, "schema": {"type": "string"}}


def _headers(*names: str) -> Schema:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in ("X-Request-Id", *names)}


def content(media_type: str, schema: Schema, examples: Mapping[str, Any] = {}) -> Schema:
    values = {
        name: {"value": msgspec.json.decode(msgspec.json.encode(value))}
        for name, value in examples.items()
        if value is not None
    }
    return {media_type: {"schema": schema} | ({"examples": values} if values else {})}


def responses(
    operation: Operation, referee: Referee | None, components: Components, examples: dict[str, Any]
) -> dict[str, Schema]:
    """By status. `referee` is None where the operation is described for any game."""
    caching = ["ETag"] if operation.immutable else []
    caching += ["Cache-Control"] if operation.immutable or operation.is_private else []
    own = {name: header(about) for name, about in operation.answer_headers.items()}
    success: Schema = {"description": "Done.", "headers": _headers(*caching) | own}
    if operation.answer:
        success["content"] = {}
        shapes = {operation.media_type: operation.answer, **operation.other_media}
        for media_type, shape in shapes.items():
            schema = BINARY if shape is bytes else components.of_shape(shape)
            shown = examples if media_type == operation.media_type else {}
            success["content"] |= content(media_type, schema, shown)
    if operation.links:
        success["links"] = {
            name: _link(operation_id(referee, name), link, referee is not operation.referee)
            for name, link in operation.links.items()
        }
    found = {operation.status: success}
    found |= {k: success | {"description": about} for k, about in operation.other_statuses.items()}
    if operation.immutable:
        found[304] = {"description": "It has not changed.", "headers": _headers(*caching)}
    for status in _problems(operation, any_game=referee is not operation.referee):
        found[status] = _refusal(components, own) if status == 409 else _problem(status, components)
    return {str(status): found[status] for status in sorted(found)}


def _link(target: str, link: Schema, any_game: bool) -> Schema:
    game = {"game": "$request.path.game"} if any_game else {}
    # OpenAPI allows a link an object as `requestBody`, but openapi-generator refuses one.
    return {"operationId": target, "parameters": game | link["parameters"]}


def _problems(operation: Operation, any_game: bool) -> set[int]:
    problems = set(operation.problems)
    if operation.access != "open":
        problems.add(401)
    if any_game or operation.test_only:
        problems.add(404)
    if operation.query or operation.headers:
        problems.add(422)
    if operation.is_rate_limited:
        problems.add(429)
    if operation.body:
        problems.update(BODY_PROBLEMS)
    return problems or {400}


def _refusal(components: Components, headers: Schema) -> Schema:
    return {
        "description": "Refused. `code` says why, and `rule` cites the rule if one decides.",
        "headers": _headers("Cache-Control") | headers,
        "content": content(PROBLEM_JSON, components.of_shape(Conflict)),
    }


def _problem(status: int, components: Components) -> Schema:
    components.of_shape(Problem)
    return {"$ref": f"#/components/responses/{PROBLEMS[status][0]}"}


def shared_problems(paths: dict[str, Schema]) -> dict[str, Schema]:
    """The problems that some operation refers to, by their code."""
    operations = [operation for path in paths.values() for operation in path.values()]
    used = {s for o in operations for s, answer in o["responses"].items() if "$ref" in answer}
    return {
        code: {
            "description": f"`{code}`: {meaning}",
            "headers": _headers("Cache-Control", *PROBLEM_HEADERS.get(status, ())),
            "content": content(PROBLEM_JSON, {"$ref": REF + Problem.__name__}),
        }
        for status, (code, meaning) in PROBLEMS.items()
        if str(status) in used
    }
