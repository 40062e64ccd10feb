"""`python -m tools.listing [COUNT ...]` measures the CPU time of a page of each list.

It fills SQLite, and then a Redis of its own, with that many public sessions of one host.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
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
REPEATS = 100


def milliseconds(page: Callable[[], Any], cpu_seconds: Callable[[], float]) -> float:
    began = cpu_seconds()
    for _ in range(REPEATS):
        assert len(page().sessions) == listing.PAGE
    return 1000 * (cpu_seconds() - began) / REPEATS


def with_redis(client: Any) -> float:
    """The CPU time of this process and of the Redis server."""
    used = client.info("cpu")
    return float(time.process_time() + used["used_cpu_user"] + used["used_cpu_sys"])


def measure(settings: Settings, counts: Sequence[int], cpu_seconds: Callable[[], float]) -> None:
    context = open_sessions(settings)
    service = SessionService(referees_for(GAMES[:1])[0], context)
    repository, store = service.repository, context.store
    model = repository.load(service.create(players=4, public=True, host_token=HOST).id)
    head, (entry,) = model.head, store.entries(model.id, 1, 1)
    head.salt, stored = model.id, 1  # so that its copies take the same token
    for count in counts:
        for number in range(stored, count):
            id, head.created_at = f"{number:032x}", model.now - number
            store.create(id, encode(head), entry, put=indexes.hints_of(id, head))
        stored = count
        near_the_end = indexes.hints_of(id, head)[0]
        cursor = near_the_end._replace(score=near_the_end.score - 2 * listing.PAGE).cursor
        pages = [
            partial(listing.lobby, repository),
            partial(listing.lobby, repository, cursor=cursor),
            partial(listing.sessions_of, repository, HOST),
        ]
        times = " | ".join(f"{milliseconds(page, cpu_seconds):.1f} ms" for page in pages)
        print(f"| {store.name} | {count:,} | {times} |", flush=True)
    store.close()


def main(counts: Sequence[int]) -> None:
    print("| store | sessions | lobby, first page | lobby, near the end | my sessions |")
    with tempfile.TemporaryDirectory() as folder:
        measure(Settings(data_dir=folder), counts, time.process_time)
        with running_redis(Path(folder)) as redis:
            measure(Settings(redis_url=redis.url), counts, partial(with_redis, redis.client))


if __name__ == "__main__":
    main(sorted(map(int, sys.argv[1:])) or [1000, 10_000, 100_000])
