"""Release 0.1.0 and this version, side by side on one Redis."""

import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablejudge.sessions.verifying import verify_record
from tests.sessions.online import CHAOS, MOLES, Online, bots, over_http, personal_token
from tests.support.redis import running_redis
from tests.support.released import released_command
from tests.support.server import environment, running_server

UNSUPPORTED = (409, "unsupported_format")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("upgrade")


@pytest.fixture(scope="module")
def redis(folder):
    with running_redis(folder) as redis:
        yield redis


@pytest.fixture(scope="module")
def old(folder, redis):
    with running_server(folder, command=released_command(folder), redis_url=redis.url) as server:
        yield over_http(server)


@pytest.fixture(scope="module")
def new(folder, redis):
    with running_server(folder, redis_url=redis.url) as server:
        yield over_http(server)


def through(call, game):
    """The same session and tokens, at another server."""
    same = Online(call, game.game, join=False, created=game.created)
    same.tokens = game.tokens
    return same


def stored(redis, game):
    (key,) = redis.client.keys(f"*{game.id}*")
    return redis.client.lrange(key, 0, -1)


def holds_all_of(part, whole):
    """Whether an answer has everything that the earlier release's had."""
    if isinstance(part, dict):
        return all(key in whole and holds_all_of(part[key], whole[key]) for key in part)
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(holds_all_of, part, whole))
    return part == whole


@pytest.mark.parametrize("id", [MOLES, CHAOS])
def test_reading_changes_nothing_and_the_first_write_upgrades(old, new, redis, id):
    game = Online(old, id, players=3, decision_seconds=3600)
    game.play(7)
    here, before = through(new, game), stored(redis, game)
    for token in (game.host, *game.tokens.values()):
        was, now = (server.get("/events", token).ok for server in (game, here))
        assert holds_all_of(was | {"now": now["now"]}, now)
    assert stored(redis, game) == before
    retried = game.next_move()
    game.act(*retried)
    assert here.act(*retried).ok["repeated"]

    deadline, events = game.get().ok["deadline"], game.events()
    idle = (game.get().ok["to_act"] + 1) % 3
    assert here.hand_over(idle).ok["deadline"] == deadline
    assert here.events()[:-1] == events
    upgraded = stored(redis, game)
    for method, path, body in game.routes():
        reply = old(method, path, game.host, body)
        assert reply.problem == UNSUPPORTED or reply.status in (404, 405)  # a route that it lacks
    assert game.join(game.invites[0]).problem == UNSUPPORTED
    assert stored(redis, game) == upgraded


def test_an_old_session_plays_on_to_a_record_that_the_old_release_verifies(old, new, folder):
    game = Online(old, CHAOS, bots=bots(1))
    game.play(70)
    events, digest = game.events(), game.get().ok["digest"]
    here = through(new, game)
    here.play(20)
    here.close()
    assert here.events()[: len(events)] == events
    (folder / "record.json").write_text(json.dumps(here.replayed_record()))
    command = [*released_command(folder), "verify", "record.json", "--digest", digest]
    subprocess.run(command, cwd=folder, env=environment(), check=True, capture_output=True)
    again = here.rematch(0)
    again.play(2)
    assert again.get().ok["status"] == "playing"


def test_a_session_that_the_old_release_finished_has_a_rematch(old, new):
    game = Online(old)
    game.resign(0)
    here = through(new, game)
    here.rematch(0)
    assert here.rematch(1).get().ok["status"] == "playing"
    assert here.replayed_record()["outcome"]["winners"] == [1]


def test_the_old_release_leaves_a_new_session_alone(old, new, redis):
    game = Online(new, join=False, public=True, title="New", host_token=personal_token())
    there, before = through(old, game), stored(redis, game)
    assert there.join(game.invites[0]).problem == there.delete(game.host).problem == UNSUPPORTED
    assert stored(redis, game) == before


def test_every_move_sent_to_both_at_once_is_made_once(old, new, referees):
    stream = random.Random(1)
    with ThreadPoolExecutor(2) as pool:
        for _ in range(20):
            game, made = Online(old, CHAOS), []
            here = through(new, game)
            for _ in range(6):
                asked = here.asked()
                move = asked["version"], stream.choice(asked["legal"])["action"]
                sent = [pool.submit(server.act, *move) for server in stream.sample([game, here], 2)]
                replies = [future.result() for future in sent]
                assert all(r.status == 200 or r.problem == UNSUPPORTED for r in replies)
                assert [r.json.get("repeated") for r in replies].count(False) == 1
                made.append(move[1])
            here.close()
            record = here.replayed_record()
            assert [move["action"] for move in record["moves"]] == made
            assert verify_record(referees, record, game.created["commitment"])
