"""Turns declared operations into Flask routes, and takes a shortcut to them where it can."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from tablejudge.api.answers import Answer, answer_of
from tablejudge.api.bodies import LargeBodies, body_bytes, body_fields
from tablejudge.api.metrics import Metrics
from tablejudge.api.middleware.guards import Guard, Guards
from tablejudge.api.middleware.observing import RULE
from tablejudge.api.operations import Operation, Reply
from tablejudge.api.parameters import HeaderReader, QueryReader, bearer_of, read_path
from tablejudge.api.problems import unauthorized


class View:
    """One operation, from the request to the answer."""

    def __init__(
        self, operation: Operation, guard: Guard | None, metrics: Metrics, large: LargeBodies
    ) -> None:
        self.operation = operation
        self._guard, self._large = guard, large
        self._handler = metrics.counting_verdicts(operation)
        self._readers = list(_readers(operation))

    def answer(self, environ: WSGIEnvironment, path: dict[str, str]) -> Answer:
        operation = self.operation
        if self._guard:
            self._guard(environ, path)
        arguments: dict[str, Any] = read_path(operation, path)
        for read in self._readers:
            arguments |= read(environ)
        if operation.body:
            body = body_bytes(operation, environ)
            with self._large.turn_for(body):
                reply = self._handler(**arguments, **body_fields(operation, body))
        else:
            reply = self._handler(**arguments)
        return answer_of(operation, reply if type(reply) is Reply else Reply(reply), environ)

    def __call__(self, **path: str) -> Response:
        return self.answer(request.environ, path).for_flask()


def _readers(operation: Operation) -> Iterator[Callable[[WSGIEnvironment], dict[str, Any]]]:
    """What turns the query and the headers into the handler's keywords."""
    if operation.query:
        yield QueryReader(operation.query, operation.strict_query)
    if operation.headers:
        yield HeaderReader(operation.headers)
    if operation.takes_bearer:
        yield partial(_read_bearer, required=operation.access == "token")


def _read_bearer(environ: WSGIEnvironment, required: bool) -> dict[str, Any]:
    bearer = bearer_of(environ)
    if required and not bearer:
        raise unauthorized("Send your token as `Authorization: Bearer TOKEN`.")
    return {"bearer": bearer}


def add_routes(
    app: Flask, operations: Iterable[Operation], guards: Guards, metrics: Metrics
) -> None:
    large = LargeBodies()
    for operation in operations:
        rule = operation.served_path.replace("{", "<").replace("}", ">")
        view = View(operation, guards.of(operation), metrics, large)
        app.add_url_rule(rule, operation.id, view, methods=[operation.method])


def with_shortcut(app: Flask, has_cors: bool) -> WSGIApplication:
    """The application, once all its routes are added.

    Flask's request context and response object cost about 90 µs, a quarter of an `apply`, and
    no operation needs them. So Flask is left the errors, the pages, CORS, HEAD and OPTIONS.
    """
    through_flask = app.wsgi_app
    match = lru_cache(maxsize=1024)(partial(app.url_map.bind("").match, return_rule=True))

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method, address = environ["REQUEST_METHOD"], environ["PATH_INFO"]
        try:
            rule, path = match(address, method)
        except HTTPException:
            return through_flask(environ, start_response)
        environ[RULE], view = rule, app.view_functions[rule.endpoint]
        if (
            type(view) is not View
            or method != view.operation.method
            or (has_cors and "HTTP_ORIGIN" in environ)
            or not address.isascii()
        ):
            return through_flask(environ, start_response)
        try:
            status, headers, body = view.answer(environ, dict(path))
        except Exception as error:
            with app.request_context(environ):
                problem = app.finalize_request(app.handle_user_exception(error))
                return problem(environ, start_response)
        start_response(status, headers)
        return body

    return application
