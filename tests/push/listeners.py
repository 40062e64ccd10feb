"""A reader of streams and a receiver of webhooks, both on loopback."""

import http.client
import json
import threading
import time
from base64 import b64encode
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_hex

from standardwebhooks import Webhook

from tests.support.server import wait_until

SECRET = "whsec_" + b64encode(b"a secret that only the tests use").decode()


def personal_token():
    return f"tjp_{token_hex(16)}"


class Stream:
    """Server-sent events from a port. Iterating gives each message's `data` until the end."""

    def __init__(self, port, path, token, **headers):
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        headers = {name.replace("_", "-"): str(value) for name, value in headers.items()}
        asked = {"Authorization": f"Bearer {token}", "Accept": "text/event-stream"}
        self._connection.request("GET", path, headers=asked | headers)
        self.answer = self._connection.getresponse()

    def message(self):
        """The next message's fields, where a comment has the name "". None at the end."""
        fields = {}
        while (line := self.answer.readline().decode()) != "\n":
            if not line:
                assert not fields, "The stream ended within a message"
                return None
            name, _, value = line.rstrip("\n").partition(":")
            fields[name] = value.removeprefix(" ")
        return fields

    def __iter__(self):
        return self

    def __next__(self):
        give_up_at = time.monotonic() + 60
        while fields := self.message():
            assert time.monotonic() < give_up_at, "The stream has only heartbeats"
            if "data" in fields:
                return json.loads(fields["data"])
        raise StopIteration

    def __enter__(self):
        assert self.answer.status == 200, self.answer.read()
        return self

    def __exit__(self, *error):
        self.answer.close()
        self._connection.close()


@dataclass
class Delivery:
    id: str
    text: str
    message: dict
    status: int


class Receiver(ThreadingHTTPServer):
    """Verifies each webhook with the Standard Webhooks library, and keeps it."""

    request_queue_size = 128

    def __init__(self, port):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hooks"
        self.deliveries, self.paths = [], set()
        self.answers = {}  # by session: a function from the message to the status

    def of(self, session, count=0, taken=True):
        """A session's deliveries, once there are so many."""

        def found():
            return [
                each
                for each in self.deliveries
                if each.message["data"]["id"] == session and (each.status < 300 or not taken)
            ]

        wait_until(lambda: len(found()) >= count, f"{count} webhooks")
        return found()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver = self.server
        receiver.paths.add(self.path)
        body = self.rfile.read(int(self.headers["Content-Length"]))
        message = Webhook(SECRET).verify(body, dict(self.headers))
        status = receiver.answers.get(message["data"]["id"], lambda _: 200)(message)
        delivery = Delivery(self.headers["webhook-id"], body.decode(), message, status)
        receiver.deliveries.append(delivery)
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", "0")
            self.end_headers()

    def do_GET(self):
        self.server.paths.add(self.path)
        self.send_error(404)

    def log_message(self, *arguments):
        pass


@contextmanager
def running_receiver(port=0):
    with Receiver(port) as receiver:
        threading.Thread(target=receiver.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.shutdown()
