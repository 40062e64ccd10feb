"""Builds the OpenAPI document from the declared operations."""

from collections.abc import Sequence
from importlib.metadata import version
from itertools import groupby
from typing import Any

import msgspec

from tablejudge.api.openapi.components import Components, Schema
from tablejudge.api.operations import JSON, Operation
from tablejudge.api.problems import PROBLEM_JSON, PROBLEMS, Conflict, Problem
from tablejudge.engine.referee import Referee
from tablejudge.parsing.validation import Shape

BODY_PROBLEMS = (400, 408, 413, 415, 422)
GUARD_PROBLEMS = (401, 429)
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


def openapi_document(operations: Sequence[Operation]) -> dict[str, Any]:
    paths: dict[str, Schema] = {}
    schemas: dict[str, Schema] = {}
    for referee, group in groupby(operations, lambda operation: operation.referee):
        components = Components(referee.game if referee else None)
        own_paths: dict[str, Schema] = {}
        for operation in group:
            path = own_paths.setdefault(operation.path, {})
            path[operation.method.lower()] = _operation(operation, components)
        own_paths, own_schemas = components.finish(own_paths)
        paths |= own_paths
        schemas |= own_schemas
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "tablejudge",
            "version": version("tablejudge"),
            "description": DESCRIPTION,
        },
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "securitySchemes": SECURITY_SCHEMES,
        },
    }


def operation_id(referee: Referee | None, name: str) -> str:
    return f"{referee.game.id.replace('-', '_')}_{name}" if referee else name


def _operation(operation: Operation, components: Components) -> Schema:
    examples = operation.examples()
    described: Schema = {
        "operationId": operation_id(operation.referee, operation.name),
        "tags": [operation.referee.game.name if operation.referee else "Service"],
        "summary": operation.summary,
    }
    if operation.description:
        described["description"] = operation.description
    described["security"] = SECURITY[operation.access]
    if parameters := _parameters(operation, components):
        described["parameters"] = parameters
    problems = set(operation.problems)
    if operation.access != "open":
        problems.update(GUARD_PROBLEMS)
    if operation.query:
        problems.add(422)
    if operation.body:
        bodies = {name: example.body for name, example in examples.items()}
        content = _content(JSON, components.of_form(operation.body), bodies)
        described["requestBody"] = {"required": True} | content
        problems.update(BODY_PROBLEMS)
    success: Schema = {"description": "Done."}
    if operation.answer:
        answers = {name: example.answer for name, example in examples.items()}
        success |= _content(operation.media_type, components.of_shape(operation.answer), answers)
    if operation.links:
        success["links"] = {
            name: {"operationId": operation_id(operation.referee, name)} | link
            for name, link in operation.links.items()
        }
    described["responses"] = {
        str(operation.status): success,
        **{str(status): _problem(status, components) for status in sorted(problems)},
    }
    return described


def _parameters(operation: Operation, components: Components) -> list[Schema]:
    parameters = [
        {"name": name, "in": "path", "required": True} | parameter
        for name, parameter in operation.parameters.items()
    ]
    for name, field in operation.query.fields.items() if operation.query else ():
        assert isinstance(field, Shape)
        schema = components.of_shape(field.shape)
        parameters.append({"name": name, "in": "query", "schema": schema, **field.metadata})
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
