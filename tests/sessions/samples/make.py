"""`python -m tests.sessions.samples.make` adds samples of the current stored format.

Samples stand for sessions that a release has left in someone's store, so none is ever rewritten.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.sessions.stored import FORMAT
from tablejudge.storage.sqlite import FILE_NAME
from tests.sessions.online import Online
from tests.sessions.service import service_with
from tests.support.redis import running_redis

FOLDER = Path(__file__).parent / f"format-{FORMAT}"
NOW = 1_800_000_000.0


def sessions_of_each_kind(service, game):
    def online(**request):
        service.now = NOW
        return Online(service.call, game, **request)

    waiting = online(join=False)
    waiting.tokens[0] = waiting.join(waiting.invites[0]).ok["token"]
    yield "waiting", waiting

    playing = online(players=3, bots=[{"seat": 2, "bot": "random"}], decision_seconds=60)
    playing.play(6)
    service.now += 60
    playing.play(2)
    invite = playing.post("/seats/0/invite", playing.host).ok["invite"]
    playing.tokens[0] = playing.join(invite).ok["token"]
    playing.asked()
    yield "playing", playing

    state = service.call("POST", f"/v1/games/{game}/new", None, {"players": 2, "seed": "sample"})
    closed = online(state=state.ok["state"])
    closed.play(2)
    closed.close()
    yield "closed", closed

    finished = online()
    finished.act(3, {"type": "resign", "seat": 1})
    yield "finished", finished

    clock = {"turn_seconds": 60, "reserve_seconds": 600}
    packed = online(clock=clock, undo="anyone", host_token=f"tjp_{game:-<32}", names=["Ann"])
    packed.play(6)
    packed.post("/undo", packed.host)
    packed.play(14)
    packed.close()
    yield "packed", packed

    table = online(table=True)
    table.play(2)
    yield "table", table


def fill(referees, **settings):
    """The same sessions in any store, and what their holders know of them."""
    with service_with(referees, session_ttl=2**31 - 1, **settings) as service:
        numbers, known = count(1), {}
        service.sessions.random_hex = lambda size: f"{next(numbers):0{2 * size}x}"
        for game in referees:
            for kind, online in sessions_of_each_kind(service, game):
                seen = online.get("/events", online.tokens[0]).ok
                known[f"{game} {kind}"] = {
                    "now": service.now,
                    "created": online.created,
                    "tokens": online.tokens,
                    "seen": {k: seen[k] for k in ("version", "status", "to_act", "digest")},
                    "events": [event["type"] for event in seen["events"]],
                }
        return known


def main():
    FOLDER.mkdir()
    referees = {referee.game.id: referee for referee in referees_for(GAMES)}
    with tempfile.TemporaryDirectory() as name, running_redis(Path(name)) as redis:
        known = fill(referees, data_dir=name)
        assert fill(referees, redis_url=redis.url) == known
        with closing(sqlite3.connect(Path(name, FILE_NAME))) as db:
            db.execute("VACUUM INTO ?", (str(FOLDER / FILE_NAME),))
        lists = {
            key.decode(): [
                value.decode(errors="surrogateescape") for value in redis.client.lrange(key, 0, -1)
            ]
            for key in sorted(redis.client.keys("*:session:*"))
        }
    for file, content in (("known.json", known), ("redis.json", lists)):
        (FOLDER / file).write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
