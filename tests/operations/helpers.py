"""What the operations tests share: a move to send, raw connections, and the server's log."""

import json
import os
import re
import signal
import socket
from contextlib import contextmanager
from http.client import HTTPResponse

import msgspec
import requests
from prometheus_client.parser import text_string_to_metric_families

from tablejudge.games import GAMES
from tablejudge.registry.rulebooks import scenarios_of
from tablejudge.server.wiring import build_app
from tablejudge.settings import Settings
from tests.support.server import wait_until

GAME = GAMES[0].id
BASE = f"/v1/games/{GAME}"
_scenario = msgspec.to_builtins(next(iter(scenarios_of(GAMES[0]).values())))
MOVE = {"state": _scenario["state"], "action": _scenario["action"]}
OUT_OF_TURN = MOVE | {"action": MOVE["action"] | {"seat": 1}}
BODY = json.dumps(MOVE).encode()


def app_with(referees, **settings):
    return build_app([referees[GAME]], Settings(**settings))


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def head(*headers, length=len(BODY)):  # noqa: B008
    """The request line and headers of an `apply`."""
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    lines = [f"POST {BASE}/apply HTTP/1.1", "Host: test", "Content-Type: application/json"]
    return "\r\n".join([*lines, framing, *headers, "", ""]).encode()


def answer_on(connection):
    """The next answer, with its body decoded as `json`."""
    answer = HTTPResponse(connection)
    answer.begin()
    answer.json = json.loads(answer.read())
    return answer


def log_of(server):
    """Every whole line so far. One that is not JSON fails the test."""
    return [json.loads(line) for line in server.log.read_text().split("\n")[:-1]]


def workers_of(server, count):
    """The process ids of the first `count` workers that were started."""

    def started():
        pids = re.findall(r"Booting worker with pid: (\d+)", server.log.read_text())
        return len(pids) >= count and list(map(int, pids))

    return wait_until(started, "the workers")


@contextmanager
def paused(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


@contextmanager
def client_of_each_worker(server):
    """Two clients, whose kept connections go to the first worker and to the second."""
    with requests.Session() as first, requests.Session() as second:
        for client, other in zip((second, first), workers_of(server, 2), strict=True):
            with paused(other):
                client.get(f"{server.url}/healthz", timeout=60)
        yield first, second


def total(text, name, **labels):
    """The sum of a metric's samples that have these labels."""
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == f"tablejudge_{name}" and labels.items() <= sample.labels.items()
    )


def new_session(server):
    """The path of a session that nobody has joined, and its spectator's token."""
    created = requests.post(f"{server.url}{BASE}/sessions", json={"players": 2}, timeout=60).json()
    return f"{BASE}/sessions/{created['id']}", created["spectator_token"]


def start_waiting(connection, path, token):
    lines = f"GET {path}/events?after=1&wait=55 HTTP/1.1\r\nAuthorization: Bearer {token}\r\n"
    connection.sendall(f"{lines}Host: test\r\n\r\n".encode())


def wait_for_waiters(server, count):
    def waiters():
        return total(requests.get(f"{server.url}/metrics", timeout=60).text, "waiters")

    wait_until(lambda: waiters() == count, f"{count} waiters")
