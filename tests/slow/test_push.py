"""Deadlines, streams and webhooks across workers, replicas, restarts and nginx."""

import os
import signal
import socket
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import pytest
import requests

from tests.push.listeners import SECRET, Stream, personal_token, running_receiver
from tests.sessions.online import CHAOS, Online, over_http
from tests.slow.test_nginx import running_nginx
from tests.support.redis import running_cluster, running_redis, running_sentinels
from tests.support.server import free_port, running_server, wait_until

RESIGNING = {"turn_seconds": 2, "on_timeout": "resign"}


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    """The settings that select a store."""
    if request.param == "sqlite":
        yield {}
    elif request.param == "redis":
        with running_redis(tmp_path) as redis:
            yield {"redis_url": redis.url}
    elif request.param == "cluster":
        with running_cluster(tmp_path) as nodes:
            yield {"redis_url": nodes[0].url, "redis_cluster": True}
    else:
        with running_sentinels(tmp_path) as watched:
            yield watched.settings


def hooked(url):
    return {"webhook_url": url, "webhook_secret": SECRET}


def types(deliveries):
    return [each.message["type"].removeprefix("session.") for each in deliveries]


@pytest.mark.parametrize(
    "store",
    ["sqlite", "redis", "cluster", pytest.param("sentinel", marks=pytest.mark.long)],
    indirect=True,
)
def test_replicas_fire_each_deadline_once_and_all_streams_hear_it(store, tmp_path):
    with ExitStack() as stack:
        receiver, token = stack.enter_context(running_receiver()), personal_token()
        settings = store | hooked(receiver.url)
        servers = [stack.enter_context(running_server(tmp_path, n, **settings)) for n in (2, 1)]
        summaries = stack.enter_context(Stream(servers[1].port, "/v1/events", token))
        call = over_http(*servers)
        games = [Online(call, clock=RESIGNING, host_token=token) for _ in range(20)]
        over = set()
        while len(over) < len(games):  # this stream plays no move itself
            if (summary := next(summaries))["status"] == "over":
                over.add(summary["id"])
        lateness = []
        for game in games:
            deliveries = receiver.of(game.id, 4)
            assert types(deliveries) == ["started", "turn", "timed_out", "over"]
            (timeout,) = [event for event in game.events() if event["type"] == "timed_out"]
            lateness.append(timeout["time"] - deliveries[1].message["data"]["deadline"])
        assert min(lateness) >= 0
        assert median(lateness) < 1

        game = Online(call)
        path = f"{game.path}/events"
        streams = [stack.enter_context(Stream(s.port, path, game.tokens[0])) for s in servers * 2]
        game.play(20)
        game.close()
        for stream in streams:
            assert [event for page in stream for event in page["events"]] == game.events(
                game.tokens[0]
            )
    assert not any('"error"' in server.log.read_text() for server in servers)


def test_deadlines_and_webhooks_survive_a_kill(store, tmp_path):
    port = free_port()
    settings = store | hooked(f"http://127.0.0.1:{port}/hooks")
    with running_server(tmp_path, **settings) as server:
        game = Online(over_http(server), clock=RESIGNING)
        wait_until(lambda: "did not take" in server.log.read_text(), "a failed delivery")
        pid = server.process.pid
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        for each in (pid, *map(int, workers)):
            os.kill(each, signal.SIGKILL)
        assert f":{port}" not in server.log.read_text()
    with running_receiver(port) as receiver, running_server(tmp_path, **settings):
        assert sorted(types(receiver.of(game.id, 4))) == ["over", "started", "timed_out", "turn"]


def test_streams_end_cleanly_on_sigterm_and_resume_on_the_next_server(store, tmp_path):
    token = personal_token()
    with running_server(tmp_path, **store) as server:
        game = Online(over_http(server), host_token=token)
        with (
            Stream(server.port, f"{game.path}/events", token) as events,
            Stream(server.port, "/v1/events", token) as summaries,
        ):
            first = next(events)
            server.process.terminate()
            # A read raises unless the last chunk arrives.
            assert b"data" not in events.answer.read()
            assert game.id.encode() in summaries.answer.read()
        assert server.process.wait(60) == 0
        assert "unfinished" not in server.log.read_text()
    with running_server(tmp_path, **store) as server:
        game.call = over_http(server)
        game.play(2)
        game.close()
        with Stream(server.port, f"{game.path}/events", token, Last_Event_ID=3) as events:
            assert [e for page in (first, *events) for e in page["events"]] == game.events()


def test_nginx_passes_each_message_on_at_once(tmp_path):
    with running_server(tmp_path) as server, running_nginx(tmp_path, f"{server.url}/") as url:
        game = Online(over_http(server))
        with Stream(urlsplit(url).port, f"/tj{game.path}/events?after=3", game.host) as stream:
            versions = [next(stream)["next_after"]]
            for _ in range(3):
                game.play(1)
                versions.append(next(stream)["next_after"])
        assert versions == [3, 4, 5, 6]
        wait_until(lambda: waiters(server) == 0, "nginx to pass the hang-up on", seconds=10)


def waiters(server):
    lines = requests.get(f"{server.url}/metrics", timeout=60).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith("tablejudge_waiters"))


def test_a_reader_that_takes_nothing_is_let_go_and_delays_nobody(tmp_path):
    with running_server(tmp_path, request_timeout=2) as server, socket.socket() as stuck:
        game = Online(over_http(server), CHAOS, players=6, join=False)
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(("127.0.0.1", server.port))
        stuck.sendall(
            f"GET {game.path}/events HTTP/1.1\r\nHost: test\r\nAccept: text/event-stream\r\n"
            f"Authorization: Bearer {game.host}\r\n\r\n".encode()
        )
        with Stream(server.port, f"{game.path}/events", game.host) as reading:
            wait_until(lambda: waiters(server) == 2, "both streams")
            for version in range(1, 150):
                assert next(reading)["next_after"] == version
                assert game.post("/seats/0/invite", game.host).ok
            wait_until(lambda: waiters(server) == 1, "the stuck reader to be let go")
