"""Server-sent events, as bytes."""

from collections.abc import Generator

HEARTBEAT_SECONDS = 15  # proxies close a connection that is silent for 60 s, and some for 30
HEARTBEAT = b":\n\n"
READY = b""  # what a stream yields first, once nothing can refuse it any more

Stream = Generator[bytes, None, None]


def started(stream: Stream) -> Stream:
    """Run a stream up to `READY`, so that a refusal is raised before any answer is sent."""
    next(stream)
    return stream


def message(json: bytes, *, id: int | None = None, event: bytes | None = None) -> bytes:
    """Compact JSON has no line break, so it is one `data` line."""
    if id is not None:
        return b"id: %d\ndata: %b\n\n" % (id, json)
    return (b"event: %b\n" % event if event else b"") + b"data: %b\n\n" % json
