"""Turns declared operations into Flask routes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Flask, Request, Response, request
from flask.sessions import NullSession, SessionInterface, SessionMixin
from werkzeug.routing import MapAdapter

from tablejudge.api.bodies import LargeBodies, body_bytes, body_fields
from tablejudge.api.caching import cacheable
from tablejudge.api.metrics import Metrics
from tablejudge.api.middleware.guards import Guard, Guards
from tablejudge.api.operations import EVENT_STREAM, JSON, NO_STORE, Operation, Reply
from tablejudge.api.parameters import HeaderReader, QueryReader, bearer_of
from tablejudge.api.problems import unauthorized

_encode = msgspec.json.Encoder().encode


class NoCookies(SessionInterface):
    """Flask's cookie sessions, switched off."""

    _none = NullSession()  # it cannot be changed, so all requests may share it

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._none

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        pass


class Application(Flask):
    """Flask without the work, on each request, for what the service does not use."""

    session_interface = NoCookies()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return None
        # No route depends on the host and no answer names it, so `Host` is left unparsed.
        return MapAdapter(self.url_map, "localhost", "/", "", "http", request.path, request.method)


class Answer(Response):
    """A response whose body is ready and which needs none of werkzeug's last corrections."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else self.response


def add_routes(
    app: Flask, operations: Iterable[Operation], guards: Guards, metrics: Metrics
) -> None:
    large = LargeBodies()
    for operation in operations:
        rule = operation.served_path.replace("{", "<").replace("}", ">")
        view = _view(operation, guards.of(operation), metrics.counting_verdicts(operation), large)
        app.add_url_rule(rule, operation.id, view, methods=[operation.method])


def _view(
    operation: Operation, guard: Guard | None, handler: Callable[..., Any], large: LargeBodies
) -> Callable[..., Response]:
    readers = list(_readers(operation))
    private = NO_STORE if operation.is_private else {}

    def view(**arguments: Any) -> Response:
        environ = request.environ
        if guard:
            guard(environ, arguments)
        for read in readers:
            arguments |= read(environ)
        if operation.body:
            body = body_bytes(operation, environ)
            with large.turn_for(body):
                arguments |= body_fields(operation, body)
                reply = handler(**arguments)
        else:
            reply = handler(**arguments)
        return _response(operation, reply if type(reply) is Reply else Reply(reply), private)

    return view


def _readers(operation: Operation) -> Iterator[Callable[[WSGIEnvironment], dict[str, Any]]]:
    """What turns the query and the headers into the handler's keywords."""
    if operation.query:
        # Routes that had no query in 0.1.0 ignored any, such as a cache buster.
        lenient = "wait" not in operation.query.fields
        yield QueryReader(operation.query, lenient=lenient)
    if operation.headers:
        yield HeaderReader(operation.headers)
    if operation.takes_bearer:
        yield partial(_read_bearer, required=operation.access == "token")


def _read_bearer(environ: WSGIEnvironment, required: bool) -> dict[str, Any]:
    bearer = bearer_of(environ)
    if required and not bearer:
        raise unauthorized("Send your token as `Authorization: Bearer TOKEN`.")
    return {"bearer": bearer}


def _response(operation: Operation, reply: Reply, private: dict[str, str]) -> Response:
    answer, headers = reply.answer, {**private, **reply.headers}
    status, media_type = reply.status or operation.status, reply.media_type or operation.media_type
    if operation.answer is None:
        return Response(status=status, headers=headers)
    if media_type == EVENT_STREAM:
        unbuffered = {"X-Accel-Buffering": "no", **headers}  # nginx would hold the events back
        return Response(answer, status, unbuffered, content_type=media_type)
    if type(answer) is not bytes:
        answer = _encode(answer) if media_type == JSON else answer.encode()
    if operation.immutable:
        return cacheable(answer, media_type, headers)
    return Answer(answer, status, headers, content_type=media_type)
