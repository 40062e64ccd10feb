"""Races and crashes under gunicorn: several workers on SQLite, and two servers on one Redis."""

import os
import signal
import socket
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.sessions.online import CHAOS, MOLES, Online, over_http, persistent, personal_token
from tests.sessions.peeking import watch_whole_game
from tests.sessions.trouble import games_going_on, workers_of
from tests.support.redis import running_redis
from tests.support.server import ROOT, running_server

CLIENTS = 50


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def servers(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    with ExitStack() as stack:
        count, settings = 1, {"access_log": "all", "log_level": "debug"}
        if request.param == "redis":
            count, settings["redis_url"] = 2, stack.enter_context(running_redis(folder)).url
        yield [stack.enter_context(running_server(folder, 2, **settings)) for _ in range(count)]


@pytest.fixture
def call(servers):
    return persistent(over_http(*servers))


def race(send, requests):
    gate = threading.Barrier(len(requests))

    def client(request):
        gate.wait(60)
        return send(request)

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(client, requests))


def test_a_crowd_creates_one_session_fills_each_seat_once_and_makes_one_rematch(call):
    asked = {"players": 3, "public": True, "host_token": personal_token()}
    request = ("POST", f"/v1/games/{MOLES}/sessions", None, asked, {"Idempotency-Key": "once"})
    created = race(lambda request: call(*request).ok, [request] * 8)
    assert created == created[:1] * 8
    game = Online(call, join=False, created=created[0])
    joins = race(game.sit, [personal_token() for _ in range(12)])
    assert sorted(reply.json["seat"] for reply in joins if reply.status == 200) == [0, 1, 2]
    assert {reply.problem for reply in joins if reply.status != 200} == {(409, "seat_taken")}
    game.close()
    again, *others = race(game.rematch, [0, 1, 2] * 3)
    assert {other.id for other in others} == {again.id}
    assert (again.version, again.get().ok["status"]) == (4, "playing")
    listed = call("GET", "/v1/sessions", game.host).ok["sessions"]
    assert [summary["id"] for summary in listed] == [again.id, game.id]


def test_of_undos_and_moves_at_one_version_one_lands(call):
    game = Online(call, first_seat=0, undo="safe")
    game.play(1)
    undo = ("/undo", game.tokens[0], {"version": 4})
    move = ("/actions", game.tokens[0], {"version": 4, "action": {"type": "end_turn", "seat": 0}})
    replies = race(lambda request: game.post(*request), [undo, move] * 8)
    answers = Counter(reply.json.get("code", reply.json.get("repeated")) for reply in replies)
    assert (answers, game.version) == ({False: 1, True: 7, "stale_version": 8}, 5)


def test_of_fifty_different_actions_one_lands_and_the_rest_are_told(call):
    game = Online(call)
    asked = game.asked()
    offer = asked["legal"][0]
    choices = {choice["field"]: choice["one_of"] for choice in offer["choices"]}
    actions = [
        offer["action"] | {"at": at, "rotation": rotation}
        for at in choices["at"]
        for rotation in choices["rotation"]
    ][:CLIENTS]
    replies = race(lambda action: game.act(asked["version"], action), actions)
    (winner,) = [n for n, reply in enumerate(replies) if reply.status == 200]
    assert not replies.pop(winner).ok["repeated"]
    told = Counter((*reply.problem, reply.json["version"]) for reply in replies)
    assert told == {(409, "stale_version", asked["version"] + 1): CLIENTS - 1}
    game.close()
    assert game.replayed_record()["moves"] == [{"action": actions[winner], "by": "player"}]


def test_fifty_copies_of_one_action_land_once_and_all_succeed(call):
    game = Online(call)
    answers = race(lambda move: game.act(*move).ok, [game.next_move()] * CLIENTS)
    assert Counter(answer["repeated"] for answer in answers) == {False: 1, True: CLIENTS - 1}
    assert answers[0]["events"]
    assert all(answer["events"] == answers[0]["events"] for answer in answers)
    game.close()
    assert len(game.replayed_record()["moves"]) == 1


def test_an_invite_seats_one_of_many_and_all_seats_can_join_at_once(call):
    game = Online(call, join=False, players=4)
    attempts = [(seat, f"the-token-of-client-{seat}-{n}") for seat in range(4) for n in range(5)]
    replies = race(lambda it: game.join(game.invites[it[0]], token=it[1]), attempts)
    assert [reply.ok["seat"] for reply in replies if reply.status == 200] == [0, 1, 2, 3]
    assert {reply.problem for reply in replies if reply.status != 200} == {(409, "invite_used")}
    assert game.version == 5


def test_requests_that_race_to_play_the_bots_make_one_game(call):
    bots = [{"seat": seat, "bot": "random"} for seat in range(2)]
    raced, alone = (Online(call, CHAOS, seed="raced", bots=bots) for _ in range(2))
    race(lambda _: raced.get().ok, range(10))
    final = raced.close().ok["version"]
    while alone.version < final:
        pass
    alone.close()
    moves = raced.replayed_record()["moves"]
    assert moves == alone.replayed_record()["moves"][: len(moves)] != []


def test_no_move_or_event_is_lost_or_doubled_when_workers_are_killed(servers):
    with games_going_on(over_http(*servers)) as play_on:
        for server in (servers * 2)[:2]:
            play_on()
            for worker in workers_of(server):
                os.kill(worker, signal.SIGKILL)
        play_on()


def test_a_client_that_keeps_hanging_up_sees_every_event_once(servers, call):
    game = Online(call)
    token, after, seen = game.tokens[0], 0, []
    for round in range(8):
        poll = f"/events?after={after}&wait=1"
        with socket.create_connection(("127.0.0.1", servers[0].port)) as dropped:
            headers = f"Host: test\r\nAuthorization: Bearer {token}\r\n\r\n"
            dropped.sendall(f"GET {game.path}{poll} HTTP/1.1\r\n{headers}".encode())
            game.play(1 + round % 3)
        page = game.get(poll, token).ok
        seen, after = seen + page["events"], page["next_after"]
    assert seen == game.events(token)


def test_over_whole_games_no_answer_holds_the_seed_or_a_card_of_another_hand(call):
    moles, chaos = Online(call, MOLES), Online(call, CHAOS, options={"round_limit": 3})
    assert watch_whole_game(moles) > 500
    watch_whole_game(chaos)
    assert "closed" not in [game.replayed_record()["outcome"]["reason"] for game in (moles, chaos)]


def test_no_route_gives_anything_without_a_token_of_its_session(call, referee):
    game, other = Online(call, referee.game.id), Online(call, referee.game.id)
    game.close()  # so that there is a record and a seed to give
    strangers = [None, "guess", "é", game.invites[0], game.id, other.host, other.tokens[0]]
    for method, path, body in game.routes():
        for token in strangers:
            reply = call(method, path, token, body)
            assert reply.problem == (401, "unauthorized"), (path, token)
            assert reply.headers["WWW-Authenticate"].startswith("Bearer")
            assert set(reply.json) == {"title", "status", "code", "detail"}
    assert game.version == 4


def test_the_log_holds_no_token_invite_seed_or_card(servers, call):
    game = Online(call)
    hand = game.asked()["view"]["hand"]
    game.play(3)
    game.act(1, {"type": "resign", "seat": 0})
    game.get(token=game.invites[0])
    seed = game.close().ok["seed"]
    secrets = [
        seed,
        game.host,
        game.spectator,
        *game.invites.values(),
        *game.tokens.values(),
        *hand,
    ]
    logs = "".join(server.log.read_text() for server in servers)
    assert "/actions" in logs
    assert not [secret for secret in secrets if secret in logs]


def test_the_example_client_plays_a_game_whose_record_verifies(servers, tmp_path):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    said = run(ROOT / "docs/examples/online_client.py", servers[0].url, MOLES)
    command = said.splitlines()[-1].split()
    assert command[:3] == ["tablejudge", "verify", "record.json"]
    assert "Not checked" not in run("-m", *command)


def test_sqlite_sessions_outlast_their_server_in_files_that_only_it_can_read(tmp_path):
    data = tmp_path / "new" / "data"
    with running_server(tmp_path, data_dir=data) as server:
        game = Online(over_http(server))
        game.play(3)
        before = game.events(game.tokens[0])
        assert {path.stat().st_mode & 0o077 for path in (data, *data.iterdir())} == {0}
    with running_server(tmp_path, data_dir=data) as server:
        game.call = over_http(server)
        assert game.events(game.tokens[0]) == before
        game.play(1)
