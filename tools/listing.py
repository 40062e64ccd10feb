"""`python -m tools.listing [COUNT ...]` times a page of the lobby and of one token's sessions.

It fills SQLite, and then a Redis of its own, with that many public sessions of one host.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.server.wiring import open_sessions
from tablejudge.sessions import indexes, listing
from tablejudge.sessions.service import SessionService
from tablejudge.sessions.stored import encode
from tablejudge.settings import Settings
from tests.support.redis import running_redis

HOST = "tjp_" + "a-host-of-very-many-sessions-0123"
REPEATS = 41


def milliseconds(page: Callable[[], Any]) -> float:
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        assert len(page().sessions) == listing.PAGE
        times.append(time.perf_counter() - began)
    return 1000 * median(times)


def measure(settings: Settings, counts: Sequence[int]) -> None:
    context = open_sessions(settings)
    service = SessionService(referees_for(GAMES[:1])[0], context)
    repository, store = service.repository, context.store
    model = repository.load(service.create(players=4, public=True, host_token=HOST).id)
    head, (entry,) = model.head, store.entries(model.id, 1, 1)
    head.salt, stored = model.id, 1  # so that its copies take the same token
    for count in counts:
        for number in range(stored, count):
            id, head.created_at = f"{number:032x}", model.now - number
            store.create(id, encode(head), entry, put=indexes.hints_of(id, head, context.ttl))
        stored = count
        near_the_end = indexes.hints_of(id, head, context.ttl)[0]
        cursor = near_the_end._replace(score=near_the_end.score - 2 * listing.PAGE).cursor
        pages = [
            partial(listing.lobby, repository),
            partial(listing.lobby, repository, cursor=cursor),
            partial(listing.sessions_of, repository, HOST),
        ]
        times = " | ".join(f"{milliseconds(page):.1f} ms" for page in pages)
        print(f"| {store.name} | {count:,} | {times} |", flush=True)
    store.close()


def main(counts: Sequence[int]) -> None:
    print("| store | sessions | lobby, first page | lobby, near the end | my sessions |")
    with tempfile.TemporaryDirectory() as folder:
        measure(Settings(data_dir=folder), counts)
        with running_redis(Path(folder)) as redis:
            measure(Settings(redis_url=redis.url), counts)


if __name__ == "__main__":
    main(sorted(map(int, sys.argv[1:])) or [1000, 10_000, 100_000])
