"""Turns declared operations into Flask routes."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Flask, Request, Response, request
from flask.sessions import NullSession, SessionInterface, SessionMixin
from werkzeug.routing import MapAdapter

from tablejudge.api.bodies import read_body
from tablejudge.api.metrics import Metrics
from tablejudge.api.middleware.guards import Guard, Guards
from tablejudge.api.openapi.document import operation_id
from tablejudge.api.operations import JSON, Operation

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
    for operation in operations:
        rule = operation.path.replace("{", "<").replace("}", ">")
        endpoint = operation_id(operation.referee, operation.name)
        view = _view(operation, guards.of(operation), metrics.counting_verdicts(operation))
        app.add_url_rule(rule, endpoint, view, methods=[operation.method])


def _view(
    operation: Operation, guard: Guard | None, handler: Callable[..., Any]
) -> Callable[..., Response]:
    query, form, status = operation.query, operation.body, operation.status
    media_type = operation.media_type
    # A session's answers hold tokens and hands, and go stale with the next move.
    headers = [("Cache-Control", "no-store")] if "/sessions" in operation.path else None
    encode = _encode if media_type == JSON else str.encode

    def view(**arguments: Any) -> Response:
        environ = request.environ
        if guard:
            guard(environ)
        if query:
            arguments |= query.read(request.args.to_dict())
        if form:
            arguments |= read_body(environ, form)
        answer = handler(**arguments)
        if operation.answer is None:
            return Response(status=status)
        return Answer(encode(answer), status, headers, content_type=media_type)

    return view
