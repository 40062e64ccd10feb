"""Hands one parsed request to the WSGI application, and writes its answer.

gunicorn's own version writes the head and the body apart, which costs a second system call and
a second packet, and cannot serve a path that lacks `SCRIPT_NAME`, such as a probe's.
"""

import os
import sys
from collections.abc import Iterable
from email.utils import formatdate
from functools import lru_cache
from time import time
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tablejudge.server.connection import READ_SIZE, Connection

WITHOUT_BODY = ("204", "304")
Headers = list[tuple[str, str]]


def base_environ(address: Any) -> WSGIEnvironment:
    """What all the requests of a worker have in common."""
    return {
        "SCRIPT_NAME": os.environ.get("SCRIPT_NAME", "").rstrip("/"),
        "SERVER_NAME": address[0],
        "SERVER_PORT": str(address[1]),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.input_terminated": True,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }


def environ_of(request: Any, base: WSGIEnvironment, client: str) -> WSGIEnvironment:
    path, prefix = unquote(request.path, "latin-1"), base["SCRIPT_NAME"]
    if prefix and f"{path}/".startswith(f"{prefix}/"):
        path = path[len(prefix) :]
    environ = base | {
        "REQUEST_METHOD": request.method,
        "PATH_INFO": path,
        "QUERY_STRING": request.query,
        "SERVER_PROTOCOL": "HTTP/1.1" if request.version >= (1, 1) else "HTTP/1.0",
        "REMOTE_ADDR": client,
        "wsgi.input": request.body,
    }
    for name, value in request.headers:  # gunicorn has dropped any name with an underscore
        key = name.replace("-", "_")
        if key in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            environ[key] = value
        else:
            key = f"HTTP_{key}"
            environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return formatdate(second, usegmt=True)


def head_of(status: str, headers: Headers, closing: bool) -> bytes:
    lines = "".join([f"{name}: {value}\r\n" for name, value in headers])
    if not lines.count("\n") == lines.count("\r") == len(headers):
        raise ValueError("A header has a line break in it")
    keeping = "close" if closing else "keep-alive"
    head = f"HTTP/1.1 {status}\r\nDate: {_date(int(time()))}\r\nConnection: {keeping}\r\n"
    return f"{head}{lines}\r\n".encode("latin-1")


class Exchange:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._request = connection, connection.request
        self._status = ""
        self._headers: Headers = []
        self.has_answered = False

    def run(self, application: WSGIApplication, environ: WSGIEnvironment) -> None:
        if self._request._expected_100_continue:
            self._connection.send(b"HTTP/1.1 100 Continue\r\n\r\n")
        body = application(environ, self._start)
        try:
            if self._request.method == "HEAD" or self._status.startswith(WITHOUT_BODY):
                self._send_whole(b"")
            elif any(name == "Content-Length" for name, _ in self._headers):
                self._send_whole(b"".join(body))
            else:
                self._stream(body)
        finally:
            if hasattr(body, "close"):
                body.close()

    def _start(self, status: str, headers: Headers, exc_info: Any = None) -> Any:
        self._status, self._headers = status, headers

    def _send_whole(self, body: bytes) -> None:
        head = head_of(self._status, self._headers, self._request.should_close())
        self.has_answered = True
        for piece in [head + body] if len(body) <= READ_SIZE else [head, body]:
            self._connection.send(piece)

    def _stream(self, pieces: Iterable[bytes]) -> None:
        send, chunked = self._connection.send, self._request.version >= (1, 1)
        if chunked:
            self._headers.append(("Transfer-Encoding", "chunked"))
        else:
            self._request.force_close()
        self._send_whole(b"")
        for piece in pieces:
            if piece:
                send(b"%x\r\n%b\r\n" % (len(piece), piece) if chunked else piece)
        if chunked:
            send(b"0\r\n\r\n")
