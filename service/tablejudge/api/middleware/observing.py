"""Gives each request an id, counts it and logs it.

This wraps the WSGI application, because Flask's hooks would cost several times as much.
"""

import logging
import re
from functools import cache
from http import HTTPMethod
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tablejudge.api.logs import request_id
from tablejudge.api.metrics import Metrics

REQUEST_ID = "X-Request-Id"
RULE = "tablejudge.rule"  # in the environ: the route that the request matched
HARMLESS_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
METHODS = frozenset(method.value for method in HTTPMethod)

log = logging.getLogger("tablejudge.access")


def new_request_id() -> str:
    return f"{getrandbits(96):024x}"  # unique is enough: it guards nothing


@cache
def _route(rule: str) -> str:
    """A rule of Flask's as OpenAPI spells it."""
    return re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule)


def observed(inner: WSGIApplication, metrics: Metrics, access_log: str) -> WSGIApplication:
    # A 409 is a verdict, not a fault.
    errors = set(range(400, 600)) - {409}
    logged = set(map(str, {"all": range(600), "errors": errors, "off": ()}[access_log]))

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        started = perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        identifier = given if given and HARMLESS_ID.fullmatch(given) else new_request_id()

        def start(status_line: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            seconds, status = perf_counter() - started, status_line[:3]
            # The route's pattern stands in for the path, which is the client's text.
            route = _route(environ[RULE].rule) if RULE in environ else "unmatched"
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in METHODS else "other"
            metrics.count_request(route, method, status, seconds)
            if status in logged:
                log_request(method, route, int(status), environ.get("REMOTE_ADDR"), seconds)
            headers.append((REQUEST_ID, identifier))
            return start_response(status_line, headers, exc_info)

        previous = request_id.set(identifier)
        try:
            return inner(environ, start)
        finally:
            request_id.reset(previous)

    return application


def log_request(method: str, route: str, status: int, client: str | None, seconds: float) -> None:
    fields: dict[str, Any] = {"method": method, "route": route, "status": status, "client": client}
    fields["duration_ms"] = round(seconds * 1000, 2)
    level = logging.WARNING if status >= 500 else logging.INFO
    log.log(level, "%s %s %s", method, route, status, extra=fields)
