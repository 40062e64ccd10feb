"""Builds the Flask application for the referees and the store that it is handed."""

import threading
from collections.abc import Sequence
from functools import cache

import msgspec
from flask import Flask, Response, request
from werkzeug.middleware.proxy_fix import ProxyFix

from tablejudge.api.answers import cacheable
from tablejudge.api.background import Background
from tablejudge.api.metrics import Metrics
from tablejudge.api.middleware.cors import allow_origins
from tablejudge.api.middleware.guards import Guards
from tablejudge.api.middleware.observing import observed
from tablejudge.api.openapi.document import openapi_document
from tablejudge.api.operations import JSON, Webhook
from tablejudge.api.problems import answer_errors_as_problems
from tablejudge.api.routes import all_operations
from tablejudge.api.routes.pages import add_pages
from tablejudge.api.routing import add_routes, with_shortcut
from tablejudge.engine.referee import Referee
from tablejudge.sessions.context import SessionContext
from tablejudge.settings import Settings, listed


def create_app(
    referees: Sequence[Referee],
    settings: Settings,
    sessions: SessionContext,
    *,
    test: bool = False,
    metrics: Metrics | None = None,
    background: Sequence[Background] = (),
    webhooks: Sequence[Webhook] = (),
) -> Flask:
    app = Flask("tablejudge", static_folder=None)
    app.url_map.merge_slashes = False  # a redirect would be the one error that is no problem
    answer_errors_as_problems(app)
    metrics = metrics or Metrics()
    sessions.on_waiting = metrics.waiters.set
    app.extensions["background"] = [Background(stop=sessions.release_waiters), *background]

    operations = all_operations(referees, settings, sessions, metrics, test)
    served = [operation for operation in operations if test or not operation.test_only]
    add_routes(app, served, Guards(settings), metrics)

    building = threading.Lock()
    document = cache(lambda: msgspec.json.encode(openapi_document(operations, webhooks)))

    @app.get("/openapi.json")
    def openapi() -> Response:
        with building:  # it takes a second, which the first callers must not each spend
            body = document()
        return cacheable(body, JSON, request.environ).for_flask()

    add_pages(app, referees)

    if origins := listed(settings.cors_origins):
        allow_origins(app, origins)
    application = observed(with_shortcut(app, bool(origins)), metrics, settings.access_log)
    if settings.trusted_proxies:
        application = ProxyFix(application, x_for=settings.trusted_proxies, x_proto=0)
    app.wsgi_app = application  # type: ignore[method-assign, assignment]
    return app
