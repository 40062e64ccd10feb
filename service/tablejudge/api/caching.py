"""Answers that seldom change and hold no secret: an ETag for each, and gzip for who asks."""

import gzip
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256

from flask import Response, request

SMALLEST_PACKED = 1024  # bytes; anything less travels in one packet as it is


def cacheable(body: bytes, media_type: str, headers: Mapping[str, str] = {}) -> Response:
    """The answer to the current request, or 304 if the client has it already."""
    response = Response(content_type=media_type)
    response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding", **headers})
    # By content, so that every replica agrees. Weak, as it stands for both codings.
    tag = sha256(body).hexdigest()[:32]
    response.set_etag(tag, weak=True)
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
    elif len(body) >= SMALLEST_PACKED and request.accept_encodings["gzip"]:
        response.content_encoding = "gzip"
        response.set_data(_packed(body))
    else:
        response.set_data(body)
    return response


@lru_cache(maxsize=32)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=4, mtime=0)
