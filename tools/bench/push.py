"""What streams and deadlines cost, in large numbers."""

import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from statistics import median, quantiles
from typing import Any

import requests
from msgspec.structs import replace

from tablejudge.sessions.indexes import hints_of
from tablejudge.sessions.stored import encode, read_head
from tablejudge.settings import Settings
from tablejudge.storage.opening import open_store
from tablejudge.storage.store import Store
from tablejudge.storage.subscriptions import Waiters
from tests.sessions.online import Online
from tools.bench.load import cpu_seconds, worker_megabytes, worker_pid
from tools.bench.measures import Bench, Row
from tools.bench.sessions import STORES, serving

STREAMS, STREAMS_A_SESSION = 10_000, 4
IDLE_SESSIONS, IDLE_SECONDS = 100_000, 10
DUE_TOGETHER, TURN_SECONDS = 1000, 10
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
    game = bench.referees[0].game.id
    for kind, name in STORES.items():
        with serving(kind) as (server, call), closing(_store_of(server)) as store:
            pids = [worker_pid(server)]
            original = Online(call, game, clock={"turn_seconds": DAY})
            one = _idle_percent(pids, IDLE_SECONDS)
            _copies(store, original, IDLE_SESSIONS)
            time.sleep(1)
            many = _idle_percent(pids, IDLE_SECONDS)
            yield Row(
                f"an idle worker with {IDLE_SESSIONS:,} distant deadlines, {name}",
                f"{many:.2f}% of a core",
                "< 1",
                many < 1,
                f"{one:.2f}% with one",
            )
            yield _due_together(bench, server, call, store, name)


def _store_of(server: Any) -> Store:
    return open_store(Settings(data_dir=str(server.log.parent), **server.settings), Waiters(0))


def _copies(store: Store, original: Online, count: int) -> list[Online]:
    """Copies of a real session, with its tokens and its deadline. That is quicker than requests."""
    stored = store.head(original.id)
    assert stored
    head = replace(read_head(original.id, stored), salt=original.id)
    log, copies = store.entries(original.id, 1, head.version), []
    for _ in range(count):
        id = secrets.token_hex(16)
        store.create(id, encode(head), *log, put=hints_of(id, head))
        created = original.created | {"id": id}
        copies.append(Online(original.call, original.game, join=False, created=created))
    return copies


def _due_together(bench: Bench, server: Any, call: Any, store: Store, name: str) -> Row:
    """Each session loses a whole turn in the middle of a game."""
    referee = bench.referees[0]
    states = bench.games(referee)[2].states
    state = next(s for s in states[len(states) // 2 :] if s.get("phase", "start") == "start")
    original = Online(call, referee.game.id, state=state, clock={"turn_seconds": TURN_SECONDS})
    seen = original.get().ok
    sessions, deadline = _copies(store, original, DUE_TOGETHER), seen["deadline"]
    bystander, latencies = Online(call, referee.game.id), []
    time.sleep(deadline - time.time())  # which raises if the copies took too long
    while _played(server) <= DUE_TOGETHER:
        assert time.time() < deadline + 60, "The deadlines did not fire"
        for _ in range(20):
            began = time.perf_counter()
            assert bystander.get().ok
            latencies.append(1e3 * (time.perf_counter() - began))
            time.sleep(0.005)
    lateness = []
    for session in sessions:
        events = session.events(after=seen["version"])
        times = [event["time"] - deadline for event in events if event["type"] == "timed_out"]
        (late,) = [late for late in times if late < times[0] + TURN_SECONDS]
        lateness.append(late)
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
