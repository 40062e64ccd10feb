"""No client can take a worker's memory, its waiters' places or much of its time."""

import json
import select
import sys
import threading
import time
from contextlib import ExitStack, suppress

import gevent.event
import gevent.socket
import pytest
import requests
from werkzeug.exceptions import ServiceUnavailable

from tablejudge.api import bodies
from tablejudge.api.operations import MAX_BODY
from tablejudge.engine.refusals import MAX_FAULTS
from tablejudge.parsing import validation
from tablejudge.server.connection import MAX_CHUNKS, MAX_HELD, ClientGone, Connection, MemoryBudget
from tests.operations.helpers import (
    BASE,
    BODY,
    MOVE,
    answer_on,
    app_with,
    bearer,
    connect,
    head,
    new_session,
    start_waiting,
    total,
    wait_for_waiters,
)
from tests.support.server import running_server, wait_until

FIT = MAX_HELD // MAX_BODY


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    """A server on which no deadline does what a test expects of a limit."""
    with running_server(tmp_path_factory.mktemp("patient"), request_timeout=600) as server:
        yield server


def test_past_the_budget_the_oldest_unfinished_bodies_go(patient):
    padded = BODY.ljust(MAX_BODY)
    with ExitStack() as stack:
        small = stack.enter_context(connect(patient))
        small.sendall(head() + BODY[:-1])
        large = [stack.enter_context(connect(patient)) for _ in range(FIT + 8)]
        for connection in large:
            connection.sendall(head(length=MAX_BODY) + padded[:-1])
        wait_until(lambda: len(select.select(large, [], [], 0)[0]) >= 8, "the refusals")
        refusal = answer_on(large[0])
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
        for connection, last in ((small, BODY[-1:]), (large[-1], b" ")):
            connection.sendall(last)
            assert answer_on(connection).status == 200


def test_a_poll_whose_client_has_gone_is_let_go(patient):
    session = new_session(patient)
    with ExitStack() as stack:
        staying, *leaving = (stack.enter_context(connect(patient)) for _ in range(21))
        for connection in (staying, *leaving):
            start_waiting(connection, *session)
        wait_for_waiters(patient, 21)
        staying.sendall(b"GET /healthz")  # the next request is no sign of leaving
        for connection in leaving:
            connection.close()

        def waiters():
            return total(requests.get(f"{patient.url}/metrics", timeout=60).text, "waiters")

        wait_until(lambda: waiters() == 1, "the places", seconds=30)  # well before `wait` ends


def test_a_body_in_countless_chunks_is_refused(patient):
    with connect(patient) as connection:
        with suppress(ConnectionError):
            connection.sendall(head(length=None) + b"1\r\n \r\n" * (MAX_CHUNKS + 1))
        assert "too many" in answer_on(connection).json["detail"]


def test_errors_are_capped_over_the_whole_body(client, monkeypatch):
    guesses = []
    monkeypatch.setattr(validation, "did_you_mean", lambda *args: guesses.append(args) or "")
    pile = {"items": [{f"key{number}": 1 for number in range(100)}] * 40}
    answer = client.post(f"{BASE}/inspect", json={"state": MOVE["state"] | {"piles": [pile] * 40}})
    assert len(answer.json["errors"]) == MAX_FAULTS
    assert 0 < len(guesses) <= 2 * MAX_FAULTS


def test_a_body_of_too_many_values_is_refused_unparsed(client):
    body = json.dumps({"state": [[]] * bodies.MAX_VALUES})
    answer = client.post(f"{BASE}/inspect", data=body, content_type="application/json")
    assert (answer.status_code, "250,000 values" in answer.json["detail"]) == (413, True)


def test_large_bodies_take_turns_and_small_ones_need_none(monkeypatch):
    monkeypatch.setattr(bodies, "MAX_LARGE_RUNNING", 1)
    monkeypatch.setattr(bodies, "MAX_LARGE_WAITING", 1)
    turns, large, outcomes = bodies.LargeBodies(), bytes(bodies.LARGE + 1), []

    def work():
        try:
            with turns.turn_for(large):
                outcomes.append("ran")
        except ServiceUnavailable:
            outcomes.append("refused")

    threads = [threading.Thread(target=work) for _ in range(2)]
    with turns.turn_for(large), turns.turn_for(b"small"):
        for thread in threads:
            thread.start()
        assert wait_until(lambda: outcomes, "a refusal") == ["refused"]
    for thread in threads:
        thread.join()
    assert outcomes == ["refused", "ran"]


def test_a_seat_has_its_own_allowance(referees, tmp_path):
    client = app_with(referees, rate_limit="5/day", data_dir=str(tmp_path)).test_client()
    created = client.post(f"{BASE}/sessions", json={"state": MOVE["state"]}).json
    path = f"{BASE}/sessions/{created['id']}"
    mover, other = (
        bearer(client.post(f"{path}/join", json={"invite": seat["invite"]}).json["token"])
        for seat in created["seats"]
    )
    version = client.get(path, headers=mover).json["version"]

    def statuses(headers, count):
        return [client.get(path, headers=headers).status_code for _ in range(count)]

    assert statuses(bearer(created["spectator_token"]), 2) == [200, 429]
    assert statuses(bearer("made-up"), 1) == [429]
    assert statuses(other, 6) == [*[200] * 5, 429]
    move = {"version": version, "action": MOVE["action"]}
    assert client.post(f"{path}/actions", json=move, headers=mover).status_code == 200


def test_workers_serve_when_the_metrics_files_cannot_be_written(tmp_path):
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000));"
        "from tablejudge.cli.main import main; main()"
    )
    with running_server(tmp_path, command=[sys.executable, "-c", limited]) as server:
        assert requests.post(f"{server.url}{BASE}/apply", json=MOVE, timeout=60).ok
        assert total(requests.get(f"{server.url}/metrics", timeout=60).text, "verdicts_total") == 1
    assert "count only the worker that answers" in server.log.read_text()


def test_one_timer_ends_each_of_a_streams_waits_in_its_own_time():
    ours, theirs = gevent.socket.socketpair()
    connection, event = Connection(ours, 60, MemoryBudget()), gevent.event.Event()
    gevent.spawn(event.set)
    assert connection.idle_until(event, 0.01)
    event.clear()
    for seconds in (0.05, 0, 0.02):
        began = time.monotonic()
        assert not connection.idle_until(event, seconds)
        assert time.monotonic() - began >= seconds
    gevent.spawn(theirs.close)
    with pytest.raises(ClientGone):
        connection.idle_until(event, 60)
    connection.end()
    ours.close()
