"""Turns what a handler returns into a status, headers and a body."""

import gzip
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response
from werkzeug.http import parse_accept_header, parse_etags

from tablejudge.api.operations import EVENT_STREAM, JSON, NO_STORE, Operation, Reply

SMALLEST_PACKED = 1024  # bytes; anything less travels in one packet as it is
STATUS_LINES = {status.value: f"{status.value} {status.phrase.upper()}" for status in HTTPStatus}

_encode = msgspec.json.Encoder().encode


class Answer(NamedTuple):
    status: str
    headers: list[tuple[str, str]]
    body: Iterable[bytes]

    def for_flask(self) -> Response:
        response = Response(self.body, self.status)
        response.headers.clear()
        response.headers.extend(self.headers)
        return response


def answer_of(operation: Operation, reply: Reply, environ: WSGIEnvironment) -> Answer:
    value, media_type = reply.answer, reply.media_type or operation.media_type
    status = STATUS_LINES[reply.status or operation.status]
    headers = {**NO_STORE, **reply.headers} if operation.is_private else reply.headers
    if operation.answer is None:
        return Answer(status, [*headers.items()], [])
    if media_type == EVENT_STREAM:
        unbuffered = ("X-Accel-Buffering", "no")  # or nginx holds the events back
        return Answer(status, [("Content-Type", media_type), unbuffered, *headers.items()], value)
    if type(value) is not bytes:
        value = _encode(value) if media_type == JSON else value.encode()
    if operation.immutable:
        return cacheable(value, media_type, environ, headers)
    return _whole(status, value, media_type, headers)


def _whole(status: str, body: bytes, media_type: str, headers: Mapping[str, str]) -> Answer:
    described = [("Content-Type", media_type), ("Content-Length", str(len(body)))]
    return Answer(status, [*described, *headers.items()], [body])


def cacheable(
    body: bytes, media_type: str, environ: WSGIEnvironment, headers: Mapping[str, str] = {}
) -> Answer:
    """An answer that holds no secret: 304 if the client has it already, and gzip if it asks."""
    tag = _tag(body)
    # Weak, since it stands for both codings.
    caching = {"ETag": f'W/"{tag}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    caching |= headers
    if parse_etags(environ.get("HTTP_IF_NONE_MATCH")).contains_weak(tag):
        return Answer(STATUS_LINES[304], [*caching.items()], [])
    codings = parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING"))
    if len(body) >= SMALLEST_PACKED and codings["gzip"]:
        body, caching["Content-Encoding"] = _packed(body), "gzip"
    return _whole(STATUS_LINES[200], body, media_type, caching)


def _tag(body: bytes) -> str:
    return sha256(body).hexdigest()[:32]  # by content, so that every replica agrees


@lru_cache(maxsize=16)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=3, mtime=0)
