"""Reads a request's body within the limits."""

from typing import Any
from wsgiref.types import WSGIEnvironment

from gunicorn.http.errors import ParseException
from marshmallow import ValidationError
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout, UnsupportedMediaType

from tablejudge.api.operations import JSON, MAX_BODY
from tablejudge.parsing.json_text import MalformedJson, check_nesting, parse_json
from tablejudge.parsing.validation import Form

BROKEN = "It broke off, or its chunks are malformed."


def read_body(environ: WSGIEnvironment, form: Form, optional: bool) -> dict[str, Any]:
    content_type = environ.get("CONTENT_TYPE", "")
    is_json = content_type == JSON or content_type.partition(";")[0].strip().lower() == JSON
    raw = _bytes_of(environ, MAX_BODY) if is_json or optional else b""
    if optional and not raw.strip():
        return form.read({})
    if not is_json:
        raise UnsupportedMediaType(f"Send the body with the header Content-Type: {JSON}.")
    data = parse_json(raw)
    try:
        return form.read(data)
    except ValidationError:
        check_nesting(data)
        raise


def read_file(environ: WSGIEnvironment, limit: int) -> dict[str, Any]:
    return {"body": _bytes_of(environ, limit)}


def _bytes_of(environ: WSGIEnvironment, limit: int) -> bytes:
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if length > limit:
        raise _too_large(limit)
    # A chunked body states no length, so only one byte more shows that it is too long.
    unstated = limit + 1 if environ.get("wsgi.input_terminated") else 0
    try:
        body: bytes = environ["wsgi.input"].read(length or unstated)
    except TimeoutError:
        raise RequestTimeout("The body did not arrive in time.") from None
    except (OSError, ParseException):
        raise MalformedJson(BROKEN) from None
    if len(body) > limit:
        raise _too_large(limit)
    if len(body) < length:
        raise MalformedJson(BROKEN)
    return body


def _too_large(limit: int) -> RequestEntityTooLarge:
    return RequestEntityTooLarge(f"A body may have at most {limit:,} bytes.")
