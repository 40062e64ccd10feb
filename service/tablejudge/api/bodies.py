"""Reads a request's body within the limits."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any
from wsgiref.types import WSGIEnvironment

from gunicorn.http.errors import ParseException
from marshmallow import ValidationError
from werkzeug import exceptions as http

from tablejudge.api.operations import JSON, MAX_BODY, Operation, RawBody
from tablejudge.parsing.json_text import MalformedJson, check_nesting, parse_json

BROKEN = "It broke off, or its chunks are malformed or too many."
LARGE = 64 * 1024  # bytes; a state is smaller, a long record larger
MAX_VALUES = 250_000  # a record of 10,000 moves has about 90,000
MAX_LARGE_RUNNING = 2
MAX_LARGE_WAITING = 16
SAYING_NOTHING = (b"", b"{}", b"[]", b"null")  # an optional body, under any Content-Type
_AT_ONCE = nullcontext()


class LargeBodies:
    """Lets only a few be worked on at once. Parsed, each may take twenty times its size."""

    def __init__(self) -> None:
        self._running = threading.BoundedSemaphore(MAX_LARGE_RUNNING)
        self._admitted = threading.BoundedSemaphore(MAX_LARGE_RUNNING + MAX_LARGE_WAITING)

    def turn_for(self, body: bytes) -> AbstractContextManager[None]:
        return self._turn() if len(body) > LARGE else _AT_ONCE

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise http.ServiceUnavailable("Too many large requests are waiting.", retry_after=1)
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()


def body_bytes(operation: Operation, environ: WSGIEnvironment) -> bytes:
    """The body as it was before any compression."""
    if isinstance(operation.body, RawBody):
        return _unpacked(environ, operation.body.max_bytes)
    content_type = environ.get("CONTENT_TYPE", "")
    if content_type == JSON or content_type.partition(";")[0].strip().lower() == JSON:
        return _unpacked(environ, MAX_BODY)
    if operation.body_optional and _unpacked(environ, MAX_BODY).strip() in SAYING_NOTHING:
        return b""
    raise http.UnsupportedMediaType(f"Send the body with the header Content-Type: {JSON}.")


def body_fields(operation: Operation, body: bytes) -> dict[str, Any]:
    """The body as the handler's keywords."""
    form = operation.body
    if form is None or isinstance(form, RawBody):
        return {"body": body}
    # Parsing cannot pause, so what would take it long is counted first: roughly, but at once.
    if len(body) > MAX_VALUES and sum(map(body.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise http.RequestEntityTooLarge(f"A body may hold at most {MAX_VALUES:,} values.")
    data = {} if operation.body_optional and body.strip() in SAYING_NOTHING else parse_json(body)
    try:
        return form.read(data)
    except ValidationError:
        check_nesting(data)
        raise


def _unpacked(environ: WSGIEnvironment, limit: int) -> bytes:
    coding = environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    # `utf-8` is no coding, but some clients put their charset here, and mean no harm by it.
    if coding in ("", "identity", "utf-8", "utf8"):
        return _read(environ, limit)
    if coding not in ("gzip", "x-gzip", "deflate"):
        raise UnknownCoding("The only values of Content-Encoding understood are gzip and deflate.")
    unpacker = zlib.decompressobj(wbits=32 + zlib.MAX_WBITS)  # by the header of either
    try:
        body = unpacker.decompress(_read(environ, limit), limit + 1)
    except zlib.error:
        raise MalformedJson(f"Content-Encoding says {coding}, but it is not.") from None
    if len(body) > limit:
        raise http.RequestEntityTooLarge(f"Unpacked, a body may have at most {limit:,} bytes.")
    if not unpacker.eof or unpacker.unused_data:
        raise MalformedJson(f"It must be one whole {coding} stream, with nothing after it.")
    return body


class UnknownCoding(http.UnsupportedMediaType):
    def get_headers(self, *args: Any, **kwargs: Any) -> list[tuple[str, str]]:
        return [("Accept-Encoding", "gzip, deflate")]  # RFC 9110, 12.5.3


def _read(environ: WSGIEnvironment, limit: int) -> bytes:
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if length > limit:
        raise _too_large(limit)
    # A chunked body states no length, so only one byte more shows that it is too long.
    unstated = limit + 1 if environ.get("wsgi.input_terminated") else 0
    try:
        body: bytes = environ["wsgi.input"].read(length or unstated)
    except TimeoutError:
        raise http.RequestTimeout("The body did not arrive in time.") from None
    except (OSError, ParseException):
        raise MalformedJson(BROKEN) from None
    if len(body) > limit:
        raise _too_large(limit)
    if len(body) < length:
        raise MalformedJson(BROKEN)
    return body


def _too_large(limit: int) -> http.RequestEntityTooLarge:
    return http.RequestEntityTooLarge(f"A body may have at most {limit:,} bytes.")
