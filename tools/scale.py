"""Measures what must not grow with the number of stored sessions: `python -m tools.scale`.

Every session waits in the lobby, belongs to one personal token and has a distant due time, so each
index is as long as the store. They are copies of one real session, since that is quicker.
"""

import argparse
import secrets
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.sessions import indexes
from tablejudge.sessions.stored import encode, read_head
from tests.sessions.online import MOLES, Online
from tests.sessions.service import Service, service_with
from tests.support.redis import running_cluster, running_redis
from tests.support.server import wait_until

ROUNDS = 101
PERSON = f"tjp_{secrets.token_hex(16)}"


def add_copies(service: Service, original: Online, count: int) -> None:
    store, ttl = service.sessions.store, service.sessions.ttl
    head, log = read_head(original.id, store.head(original.id)), store.entries(original.id, 1, 9)
    for _ in range(count):
        id, now = secrets.token_hex(16), round(time.time(), 3)
        copy = replace(head, salt=original.id, created_at=now, due_at=now + ttl / 2)
        store.create(id, encode(copy), *log, put=indexes.hints_of(id, copy))


def milliseconds(work: Callable[[], object]) -> float:
    """The quickest round, which other programs have disturbed least."""
    times = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return 1000 * min(times)


def measures(service: Service, original: Online) -> dict[str, float]:
    store = service.sessions.store
    # The lobby has the newest first, so the copies of the first 2 s are its end.
    head = store.head(original.id)
    created_at = read_head(original.id, head).created_at
    near_the_end = f"{round(-1000 * (created_at + 2))}_0"

    def page(path: str, token: str | None = None) -> Callable[[], None]:
        def ask() -> None:
            assert len(service.call("GET", path, token).ok["sessions"]) == 50

        return ask

    def create() -> Any:
        return Online(service.call, MOLES, join=False)

    return {
        "first page of the lobby": milliseconds(page("/v1/lobby")),
        "a page near its end": milliseconds(page(f"/v1/lobby?cursor={near_the_end}")),
        "a page of one token's sessions": milliseconds(page("/v1/sessions", PERSON)),
        "a create under `MAX_SESSIONS`": milliseconds(create),
        "the store's part of a move": milliseconds(
            lambda: store.swap(original.id, head, head, [b"{}"], keep=1)
        ),
        "a look for due moves": milliseconds(
            lambda: store.indexes.claim(indexes.DUE, time.time(), 10, 50)
        ),
    }


def settings_for(store: str, folder: Path, stack: ExitStack) -> dict[str, object]:
    if store == "redis":
        return {"redis_url": stack.enter_context(running_redis(folder)).url}
    if store == "replicated":
        primary = stack.enter_context(running_redis(folder, "--repl-diskless-sync-delay", "0"))
        stack.enter_context(running_redis(folder, "--replicaof", "127.0.0.1", str(primary.port)))
        wait_until(
            lambda: primary.client.set("any", 1) and primary.client.wait(1, 100), "a replica"
        )
        return {"redis_url": primary.url, "redis_min_replicas": 1}
    if store == "cluster":
        nodes = stack.enter_context(running_cluster(folder))
        for node in nodes:
            node.client.config_set("appendonly", "no")
        return {"redis_url": nodes[0].url, "redis_cluster": True}
    return {"data_dir": str(folder)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = ["sqlite", "redis", "replicated", "cluster"]
    parser.add_argument("--stores", nargs="+", choices=kinds, default=kinds[:2])
    parser.add_argument("--sizes", nargs="+", type=int, default=[10_000, 100_000])
    options = parser.parse_args()
    referees = {referee.game.id: referee for referee in referees_for(GAMES)}
    for store in options.stores:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            settings = settings_for(store, folder, stack)
            service = stack.enter_context(service_with(referees, max_sessions=10**7, **settings))
            original = Online(service.call, MOLES, join=False, public=True, host_token=PERSON)
            stored = 0
            for size in sorted(options.sizes):
                add_copies(service, original, size - stored)
                stored = size
                for name, ms in measures(service, original).items():
                    print(f"| {store} | {size:,} | {name} | {ms:.2f} ms |", flush=True)


if __name__ == "__main__":
    main()
