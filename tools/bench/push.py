"""What streams and deadlines cost, in large numbers."""

import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median, quantiles
from typing import Any

import requests

from tests.sessions.online import Online
from tools.bench.load import cpu_seconds, worker_megabytes, worker_pid
from tools.bench.measures import Bench, Row
from tools.bench.sessions import STORES, serving

STREAMS, STREAMS_A_SESSION = 10_000, 4
IDLE_SESSIONS, IDLE_SECONDS = 100_000, 10
DUE_TOGETHER = 1000
DAY = 24 * 60 * 60
DELAYS = "tablejudge_due_move_delay_seconds"


def streams(bench: Bench) -> Iterator[Row]:
    game = bench.referees[0].game.id
    for store, name in STORES.items():
        with serving(store, max_waiters=STREAMS) as (server, call), ExitStack() as stack:
            sessions = [Online(call, game) for _ in range(STREAMS // STREAMS_A_SESSION)]
            before = worker_megabytes(server)
            readers = [
                [stack.enter_context(_stream(server, session)) for _ in range(STREAMS_A_SESSION)]
                for session in sessions
            ]
            for session, its_readers in zip(sessions, readers, strict=True):
                version = session.act(*session.next_move()).ok["version"]
                for reader in its_readers:
                    _read_to(reader, version)
            held, idle = worker_megabytes(server), _idle_percent([worker_pid(server)], 15)
        yield Row(
            f"a worker with {STREAMS:,} streams, {name}",
            f"{held:.0f} MB",
            "≤ 400",
            held <= 400,
            f"{before:.0f} MB before them; each has heard a move; {idle:.1f}% of a core when idle",
        )


def _stream(server: Any, session: Online) -> socket.socket:
    reader = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    reader.sendall(
        f"GET {session.path}/events?after=3 HTTP/1.1\r\nHost: bench\r\n"
        f"Authorization: Bearer {session.spectator}\r\nAccept: text/event-stream\r\n\r\n".encode()
    )
    _read_to(reader, 3)
    return reader


def _read_to(reader: socket.socket, version: int) -> None:
    received = b""
    while b"id: %d\n" % version not in received:
        received += (more := reader.recv(65536))
        assert more, received


def _idle_percent(pids: list[int], seconds: float) -> float:
    before = sum(map(cpu_seconds, pids))
    time.sleep(seconds)
    return 100 * (sum(map(cpu_seconds, pids)) - before) / seconds


def deadlines(bench: Bench) -> Iterator[Row]:
    for store, name in STORES.items():
        with serving(store, flags=["--test"]) as (server, call):
            pids = [worker_pid(server)]
            empty = _idle_percent(pids, IDLE_SECONDS)
            _fill(call, bench.referees[-1].game.id)
            full = _idle_percent(pids, IDLE_SECONDS)
            yield Row(
                f"an idle worker with {IDLE_SESSIONS:,} distant deadlines, {name}",
                f"{full:.2f}% of a core",
                "< 1",
                full < 1,
                f"{empty:.2f}% with none",
            )
            yield _due_together(bench, server, call, name)


def _fill(call: Any, game: str) -> None:
    """Sessions whose clocks run. A table session starts at once, and needs only one person."""
    for _ in range(IDLE_SESSIONS):
        session = Online(call, game, join=False, table=True, clock={"turn_seconds": DAY})
        assert session.join(session.invites[0]).ok
    assert session.get().ok["deadline"]


def _due_together(bench: Bench, server: Any, call: Any, name: str) -> Row:
    """Test mode sets the sessions' clocks so that their deadlines fall in the same moment."""
    game = bench.referees[-1].game.id
    sessions = [Online(call, game, clock={"turn_seconds": DAY}) for _ in range(DUE_TOGETHER)]
    ends = [session.get().ok["deadline"] for session in sessions]
    due_at = time.time() + DUE_TOGETHER * 0.005
    for session, deadline in zip(sessions, ends, strict=True):
        to = deadline - (due_at - time.time())
        assert session.post("/test/clock", session.host, {"to": to}).ok["to_act"] is not None
    assert time.time() < due_at, "The clocks were set too slowly"
    bystander, latencies = Online(call, game), []
    time.sleep(due_at - time.time())
    while _played(server) < DUE_TOGETHER:
        assert time.time() < due_at + 60, "The deadlines did not fire"
        for _ in range(10):
            began = time.perf_counter()
            assert bystander.get().ok
            latencies.append(1e3 * (time.perf_counter() - began))
            time.sleep(0.005)
    lateness = []
    for session, deadline in zip(sessions, ends, strict=True):
        (timeout,) = [event for event in session.events() if event["type"] == "timed_out"]
        lateness.append(timeout["time"] - deadline)
    p99 = quantiles(latencies, n=100, method="inclusive")[-1]
    return Row(
        f"requests while {DUE_TOGETHER:,} deadlines fall due together, {name}",
        f"p99 {p99:.1f} ms",
        "< 50",
        p99 < 50,
        f"median {median(latencies):.1f} ms; each fired once, half of them within"
        f" {median(lateness):.2f} s and all within {max(lateness):.2f} s",
    )


def _played(server: Any) -> float:
    lines = requests.get(f"{server.url}/metrics", timeout=60).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{DELAYS}_count"))
