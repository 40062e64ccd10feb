"""The service while its store is down, hanging, full or locked, and afterwards."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tablejudge.storage.redis.listener import key_of
from tablejudge.storage.sqlite import FILE_NAME
from tests.sessions.online import MOLES, Online, over_http, persistent
from tests.sessions.service import service_with
from tests.sessions.trouble import games_going_on
from tests.support.redis import running_redis
from tests.support.server import running_server, wait_until

CREATE = ("POST", f"/v1/games/{MOLES}/sessions", None, {"players": 2})


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outages")
    with running_redis(folder, "--appendonly", "yes", "--appendfsync", "always") as running:
        yield running


@pytest.fixture(scope="module")
def call(redis):
    with (
        running_server(redis.folder.parent, 2, redis_url=redis.url) as one,
        running_server(redis.folder.parent, 1, redis_url=redis.url) as other,
    ):
        yield over_http(one, other)


def subscribers(redis, game):
    return redis.client.pubsub_numsub(key_of(game.id))[0][1]


def test_no_move_or_event_is_lost_or_doubled_when_redis_is_killed(redis, call):
    with games_going_on(call) as play_on:
        for _ in range(3):
            play_on()
            redis.kill()
            redis.start()
        play_on()


@pytest.mark.parametrize("trouble", ["down", "frozen"])
def test_without_redis_sessions_answer_503_the_rest_carries_on_and_all_recovers(
    redis, call, trouble
):
    game = Online(persistent(call))
    move, poll = game.next_move(), "/events?after=3&wait=55"

    def seconds_to_refuse(request):
        before = time.monotonic()
        reply = call(*request)
        assert (*reply.problem, reply.headers["Retry-After"]) == (503, "service_unavailable", "1")
        return time.monotonic() - before

    requests = [(method, path, game.host, body) for method, path, body in game.routes()]
    requests += [CREATE, ("POST", f"{game.path}/join", None, {"invite": game.invites[0]})]
    with ThreadPoolExecutor(len(requests) + 1) as pool:
        parked = pool.submit(call, "GET", game.path + poll, game.host)
        wait_until(lambda: subscribers(redis, game), "the waiter")
        with getattr(redis, trouble)():
            # The best of several tries, since a busy machine can hold up any one request.
            wait_until(lambda: max(pool.map(seconds_to_refuse, requests)) < 2, "prompt refusals")
            assert call("POST", f"/v1/games/{MOLES}/new", None, {"players": 2}).status == 200
            assert parked.result(30).status == 503

        parked = pool.submit(game.get, poll)
        wait_until(lambda: subscribers(redis, game), "a subscription")
        assert game.act(*move).status == 200
        assert parked.result(30).ok["next_after"] == 4


def test_a_worker_has_one_subscription_and_its_waiters_outlast_the_loss_of_it(redis, call):
    games = [Online(persistent(call)) for _ in range(6)]
    with ThreadPoolExecutor(len(games)) as pool:
        polls = [pool.submit(game.get, "/events?after=3&wait=55") for game in games]
        wait_until(lambda: all(subscribers(redis, game) for game in games), "the waiters")
        assert redis.client.client_kill_filter(_type="pubsub") in (1, 2, 3)
        for game in games:
            game.play(1)
        assert [poll.result(30).ok["next_after"] for poll in polls] == [4] * len(games)
    wait_until(lambda: not redis.client.pubsub_channels(key_of("*")), "the channels to be given up")


def test_a_redis_out_of_memory_refuses_a_move_whole_and_can_be_relieved(redis, call):
    game, other = Online(persistent(call)), Online(persistent(call))
    move, stored = game.next_move(), redis.client.lrange(key_of(game.id), 0, -1)
    game.call = call
    redis.client.config_set("maxmemory", 1)
    try:
        assert game.act(*move).status == call(*CREATE).status == 503
        assert redis.client.lrange(key_of(game.id), 0, -1) == stored
        assert game.version == 3
        told = {"name": "redis", "status": "down", "fault": "unwritable"}
        assert call("GET", "/readyz").ok["store"] == told
        assert "\ntablejudge_store_writable 0.0\n" in call("GET", "/metrics").text
        assert other.delete(other.host).status == 204
    finally:
        redis.client.config_set("maxmemory", 0)
    assert "\ntablejudge_store_writable 1.0\n" in call("GET", "/metrics").text
    assert not game.act(*move).ok["repeated"]


def test_a_redis_that_refuses_scripts_does_not_put_the_session_in_the_log(
    referees, tmp_path, caplog
):
    with (
        running_redis(tmp_path, config='rename-command EVAL ""') as redis,
        service_with(referees, redis_url=redis.url) as service,
    ):
        assert service.call(*CREATE).status == 503
    assert "unknown command" in caplog.text
    assert "redis.call" not in caplog.text  # the first argument; the head would be the fifth


def test_a_locked_sqlite_file_refuses_writes_for_now_and_is_still_read(referees, tmp_path):
    with service_with(referees, data_dir=str(tmp_path)) as service:
        game = Online(service.call)
        move = game.next_move()
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert game.act(*move).status == 503
            assert game.version == 3
        assert not game.act(*move).ok["repeated"]


def test_a_data_folder_that_cannot_be_used_is_named_in_the_log(referees, tmp_path, caplog):
    blocked = tmp_path / "a file"
    blocked.touch()
    with service_with(referees, data_dir=str(blocked)) as service:
        assert service.call(*CREATE).status == 503
        assert service.call("GET", "/readyz").ok["store"]["fault"] == "unreachable"
        assert str(blocked) in caplog.text
        blocked.unlink()
        assert service.call(*CREATE).status == 201


def test_building_the_service_and_its_document_touches_no_store(referees, tmp_path):
    with service_with(referees, data_dir=str(tmp_path / "data")) as service:
        assert service.call("GET", "/openapi.json").status == 200
    assert not list(tmp_path.iterdir())
