"""A real worker's memory under clients that stall, leave, or simply keep coming."""

import re
import resource
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from pathlib import Path

import requests

from tablejudge.api.operations import MAX_BODY
from tests.operations import helpers
from tests.operations.helpers import BASE, answer_on, connect, head
from tests.support.server import Server, wait_until


def megabytes(server: Server, field: str = "VmRSS") -> int:
    (pid,) = helpers.workers_of(server, 1)
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) // 1024


def cpu_seconds(server: Server) -> float:
    (pid,) = helpers.workers_of(server, 1)
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / 100


def unfinished_bodies(server: Server) -> Iterator[str]:
    with ExitStack() as stack:
        for _ in range(250):
            with suppress(ConnectionError):
                connection = stack.enter_context(connect(server))
                connection.sendall(head(length=MAX_BODY) + bytes(MAX_BODY - 1))
        time.sleep(2)
        yield f"250 bodies of 2 MiB less one byte: at most {megabytes(server, 'VmHWM')} MB"


def _wait_for(server: Server, count: int) -> None:
    def waiters() -> float:
        return helpers.total(requests.get(f"{server.url}/metrics", timeout=60).text, "waiters")

    wait_until(lambda: waiters() == count, f"{count} waiters", seconds=300)


def dropped_streams(server: Server, count: int = 10_000) -> Iterator[str]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    sessions = cycle([helpers.new_session(server) for _ in range(count // 10)])
    with ExitStack() as stack:
        for path, token in islice(sessions, count):
            headers = f"Host: test\r\nAuthorization: Bearer {token}\r\nAccept: text/event-stream"
            connection = stack.enter_context(connect(server))
            connection.sendall(f"GET {path}/events HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            connection.recv(1)
        _wait_for(server, count)
        yield f"{count:,} streams: {megabytes(server)} MB"
        began = cpu_seconds(server)
    _wait_for(server, 0)
    yield f"letting them go when they have left: {cpu_seconds(server) - began:.1f} s of CPU"


def mixed_requests(server: Server, count: int = 170_000) -> Iterator[str]:
    """Sound, refused and malformed requests, no two alike."""
    with connect(server) as connection:

        def send(method: str, path: str, body: bytes = b"", token: str = "none") -> dict[str, str]:
            lines = f"{method} {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\n"
            lines += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
            connection.sendall(lines.encode() + body)
            return dict(answer_on(connection).json)

        sizes = []
        for n in range(count // 10):
            send("POST", f"{BASE}/new?lang=x{n}", b'{"players": 3, "seed": "%d"}' % n)
            send("POST", "/v1/games/mole-king/new", b'{"players": 2, "names": ["%d"]}' % n)
            send("POST", f"{BASE}/apply?include=label", helpers.BODY)
            send("POST", f"{BASE}/validate", helpers.BODY.replace(b'"seat": 0', b'"seat": %d' % n))
            send("POST", f"{BASE}/new", b'{"players%d": 2}' % n)
            send("GET", f"{BASE}/packs/pack{n}")
            send("GET", f"/{n}")
            new = send("POST", f"{BASE}/sessions", b'{"players": 2}')
            send("GET", f"{BASE}/sessions/{new['id']}/events", token=new["host_token"])
            send("POST", f"{BASE}/sessions/{new['id']}/close", token=new["host_token"])
            if (n + 1) % (count // 100) == 0:
                sizes.append(megabytes(server))
        yield f"after each tenth of {count:,} mixed requests: {sizes} MB"
