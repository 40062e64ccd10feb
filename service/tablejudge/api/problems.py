"""Every error as an RFC 9457 problem document."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from time import monotonic
from typing import Annotated

import msgspec
from flask import Flask, Response, request
from marshmallow import ValidationError
from msgspec import Struct
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import HTTPException, Unauthorized

from tablejudge.api.operations import NO_STORE
from tablejudge.bots.budget import SearchBusy
from tablejudge.engine.refusals import Fault, Refusal, Refused, summarise
from tablejudge.engine.wire import doc
from tablejudge.parsing.json_text import MalformedJson
from tablejudge.parsing.validation import faults_of
from tablejudge.sessions import errors as domain
from tablejudge.storage.store import Damaged, StoreDown, StoreFull
from tablejudge.storage.subscriptions import TooManyWaiters

PROBLEM_JSON = "application/problem+json"
# RFC 9457 lets a title be our own only under a `type`
REFUSED = "urn:tablejudge:refused"
COMPLAIN_EVERY_SECONDS = 10

log = logging.getLogger(__name__)

# Status, then code and meaning. A 409 carries the code of its refusal.
PROBLEMS = {
    400: (
        "malformed_json",
        "The body is not JSON, or is nested too deep. Broken HTTP is `malformed_request`.",
    ),
    401: ("unauthorized", "The route needs a token or key that the request lacks."),
    403: ("forbidden", "The token does not allow this."),
    404: ("not_found", "There is nothing at this address."),
    405: ("method_not_allowed", "The route does not take this method. See `Allow`."),
    408: ("request_timeout", "The request did not arrive in time."),
    413: ("too_large", "The body is past the size limit."),
    414: ("uri_too_long", "The request line is past the size limit."),
    415: (
        "unsupported_media_type",
        "`Content-Type` or `Content-Encoding` is not one that fits.",
    ),
    417: ("expectation_failed", "`Expect` asks for something other than `100-continue`."),
    422: ("invalid_request", "The request does not fit its schema. See `errors`."),
    429: (
        "too_many_requests",
        "The rate limit is reached; or else the code is `search_busy`.",
    ),
    431: ("headers_too_large", "The headers are past the size limit."),
    500: ("internal_error", "The service failed. This is a fault of ours."),
    501: ("not_implemented", "The body has a transfer coding other than `chunked`."),
    503: ("service_unavailable", "The service cannot do this just now. See `Retry-After`."),
}


class Problem(Struct, omit_defaults=True):
    """An error that is not a refusal by the rules."""

    title: str
    status: int
    code: Annotated[str, doc("Stable: branch on this.")]
    detail: Annotated[str, doc("What to change. Its wording may change.")]
    errors: Annotated[list[Fault] | None, doc("Everything that is wrong, by place.")] = None


class Conflict(Refusal, kw_only=True):
    """A refusal as a problem document."""

    type: Annotated[str, doc(f"Always `{REFUSED}`.")]
    title: str
    status: int


def problem(
    status: int, detail: str, errors: list[Fault] | None = None, code: str | None = None
) -> Response:
    phrase = HTTPStatus(status).phrase
    if code is None:
        code = PROBLEMS[status][0] if status in PROBLEMS else phrase.lower().replace(" ", "_")
    return _response(Problem(phrase, status, code, detail, errors))


def _response(body: Problem | Conflict) -> Response:
    return Response(msgspec.json.encode(body), body.status, NO_STORE, content_type=PROBLEM_JSON)


def unauthorized(detail: str, error: str | None = None) -> Unauthorized:
    challenge = {"realm": "session"} | ({"error": error} if error else {})
    return Unauthorized(detail, www_authenticate=WWWAuthenticate("Bearer", dict(challenge)))


@dataclass(frozen=True)
class Meaning:
    """What an error of the domain is in HTTP. It may add `retry_after` and `errors` of its own."""

    status: int
    detail: str | None = None  # the error's own message if None
    code: str | None = None  # the status's usual one if None
    headers: Mapping[str, str] = field(default_factory=dict)


# An error takes the meaning of its nearest class. A module of routes may add its own.
MEANINGS: dict[type[Exception], Meaning] = {
    domain.InvalidToken: Meaning(
        401, headers={"WWW-Authenticate": 'Bearer realm="session", error="invalid_token"'}
    ),
    domain.Forbidden: Meaning(403),
    domain.NotFound: Meaning(404),
    domain.SessionError: Meaning(503, headers={"Retry-After": "1"}),
    SearchBusy: Meaning(429, code="search_busy"),
    Damaged: Meaning(500, code="damaged_session"),
    StoreDown: Meaning(
        503,
        "The session store is not answering. Send the request again.",
        headers={"Retry-After": "1"},
    ),
    StoreFull: Meaning(503, headers={"Retry-After": "60"}),
    TooManyWaiters: Meaning(
        503,
        "Too many clients are waiting. Try again, or leave out `wait`.",
        headers={"Retry-After": "1"},
    ),
}


def _where_to_go(error: HTTPException) -> str:
    if methods := set(getattr(error, "valid_methods", ())) - {"HEAD", "OPTIONS"}:
        return f"This route takes {' or '.join(sorted(methods))}."
    return "There is no such route. /v1/games lists the games, and /openapi.json every route."


def answer_errors_as_problems(app: Flask) -> None:
    @app.errorhandler(Refused)
    def refused(error: Refused) -> Response:
        fields = msgspec.structs.asdict(error.refusal)
        response = _response(Conflict(type=REFUSED, title="Refused", status=409, **fields))
        response.headers.update(getattr(error, "headers", {}))  # its language, if it has one
        return response

    @app.errorhandler(MalformedJson)
    def malformed(error: MalformedJson) -> Response:
        return problem(400, f"The body cannot be read as JSON. {error}")

    @app.errorhandler(ValidationError)
    def invalid(error: ValidationError) -> Response:
        faults = faults_of(error)
        return problem(422, summarise(faults), faults)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> Response:
        unrouted = error is request.routing_exception
        detail = _where_to_go(error) if unrouted else error.description or ""
        response = problem(error.code or 500, detail)
        response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
        return response

    complained_at = float("-inf")

    @app.errorhandler(Exception)
    def other(error: Exception) -> Response:
        nonlocal complained_at
        meaning = next((MEANINGS[kind] for kind in type(error).__mro__ if kind in MEANINGS), None)
        if meaning is None:
            log.exception("A request failed")
            return problem(500, PROBLEMS[500][1])
        store_failed = isinstance(error, StoreDown) or meaning.status == 500
        if store_failed and monotonic() > complained_at + COMPLAIN_EVERY_SECONDS:
            complained_at = monotonic()
            log.error("The session store failed. %s", error)
        detail = meaning.detail or str(error) or PROBLEMS[meaning.status][1]
        response = problem(meaning.status, detail, getattr(error, "errors", None), meaning.code)
        response.headers.update(meaning.headers)
        if seconds := getattr(error, "retry_after", None):
            response.retry_after = seconds
        return response
