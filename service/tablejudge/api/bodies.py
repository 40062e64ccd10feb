"""Reads a request's body within the limits."""

from typing import Any
from wsgiref.types import WSGIEnvironment

from gunicorn.http.errors import ParseException
from marshmallow import ValidationError
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout, UnsupportedMediaType

from tablejudge.api.operations import JSON
from tablejudge.parsing.json_text import MalformedJson, check_nesting, parse_json
from tablejudge.parsing.validation import Form

MAX_BODY = 2 * 1024 * 1024
TOO_LARGE = f"A body may have at most {MAX_BODY:,} bytes."
BROKEN = "It broke off, or its chunks are malformed."


def read_body(environ: WSGIEnvironment, form: Form) -> dict[str, Any]:
    data = parse_json(_bytes_of(environ))
    try:
        return form.read(data)
    except ValidationError:
        check_nesting(data)
        raise


def _bytes_of(environ: WSGIEnvironment) -> bytes:
    content_type = environ.get("CONTENT_TYPE", "")
    if content_type != JSON and content_type.partition(";")[0].strip().lower() != JSON:
        raise UnsupportedMediaType(f"Send the body with the header Content-Type: {JSON}.")
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if length > MAX_BODY:
        raise RequestEntityTooLarge(TOO_LARGE)
    try:
        body: bytes = environ["wsgi.input"].read(length or _unstated(environ))
    except TimeoutError:
        raise RequestTimeout("The body did not arrive in time.") from None
    except (OSError, ParseException):
        raise MalformedJson(BROKEN) from None
    if len(body) > MAX_BODY:
        raise RequestEntityTooLarge(TOO_LARGE)
    if len(body) < length:
        raise MalformedJson(BROKEN)
    return body


def _unstated(environ: WSGIEnvironment) -> int:
    # A chunked body states no length, so only one byte more shows that it is too long.
    return MAX_BODY + 1 if environ.get("wsgi.input_terminated") else 0
