"""Clients that stall, send too much or speak bad HTTP, against real gunicorn."""

import select
import socket
import time
from contextlib import ExitStack

import pytest
import requests

from tablejudge.api.operations import MAX_BODY
from tests.operations.helpers import BASE, BODY, answer_on, connect, head, log_of
from tests.support.server import running_server, wait_until

TIMEOUT = 3


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("strict"), request_timeout=TIMEOUT) as server:
        yield server
    assert not [line for line in log_of(server) if line["level"] == "error"]


def test_stalled_clients_are_dropped_and_an_idle_one_is_kept(strict):
    beginnings = [head()[:30], head() + BODY[:10], head(length=None) + b"ff\r\n{"]
    with ExitStack() as stack:
        idle, second, silent, *stalled = (stack.enter_context(connect(strict)) for _ in range(6))
        for connection in (idle, second):
            connection.sendall(head() + BODY)
            assert answer_on(connection).status == 200
        second.sendall(head()[:30])
        for connection, beginning in zip(stalled, beginnings, strict=True):
            connection.sendall(beginning)
        for connection in (second, *stalled):
            answer = answer_on(connection)
            assert (answer.status, answer.json["code"]) == (408, "request_timeout")
            assert answer.headers["Connection"] == "close"
            assert connection.recv(1) == b""
        assert silent.recv(1) == b""
        idle.sendall(head() + BODY)
        assert answer_on(idle).status == 200


def test_trickling_does_not_put_the_deadline_off(strict):
    with connect(strict) as connection:
        connection.sendall(head())
        for byte in BODY[:150]:
            if select.select([connection], [], [], 0.2)[0]:
                break
            connection.sendall(bytes([byte]))
        else:
            pytest.fail("The client was never dropped")
        assert answer_on(connection).status == 408


def test_a_client_that_does_not_take_its_answers_is_dropped(strict):
    def dropped():
        try:
            connection.sendall(b"G")
        except ConnectionError:
            return True
        return False

    with connect(strict) as connection:
        large = b"GET /static/swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n"
        connection.sendall(large * 100)
        wait_until(dropped, "the client to be dropped")


def test_stalled_clients_hold_up_nobody(server):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(server)) for _ in range(100)]
        for connection in stalled:
            connection.sendall(head() + BODY[:10])
        assert requests.get(f"{server.url}/healthz", timeout=60).ok
        stalled[0].sendall(BODY[10:])
        assert answer_on(stalled[0]).status == 200


@pytest.mark.parametrize("keeping", ["keep-alive", "close"])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_far_too_large_gets_its_413(server, keeping, chunked):
    pieces = [b" " * MAX_BODY] * 8
    answer = requests.post(
        f"{server.url}{BASE}/apply",
        data=iter(pieces) if chunked else b"".join(pieces),
        headers={"Content-Type": "application/json", "Connection": keeping},
        timeout=60,
    )
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_an_unread_body_is_not_taken_for_the_next_request(server):
    inner = b"GET /v1/games HTTP/1.1\r\nHost: test\r\n\r\n"
    with connect(server) as connection:
        connection.sendall(head(length=len(inner)).replace(b"/json", b"/xml") + inner)
        assert answer_on(connection).status == 415
        connection.sendall(head() + BODY)
        assert "state" in answer_on(connection).json


def test_requests_sent_together_are_all_answered(server):
    with connect(server) as connection:
        connection.sendall(head() + BODY + head("Connection: close") + BODY)
        assert connection.makefile("rb").read().count(b"HTTP/1.1 200 OK") == 2


def test_a_body_that_arrives_in_pieces_is_read_whole(server):
    with connect(server) as connection:
        connection.sendall(head(length=None))
        for piece in (BODY[:100], BODY[100:], b""):
            time.sleep(0.02)
            connection.sendall(b"%x\r\n%s\r\n" % (len(piece), piece))
        assert answer_on(connection).status == 200


def test_a_body_cut_short_is_not_acted_on(server):
    with connect(server) as connection:
        connection.sendall(head(length=len(BODY) + 1) + BODY)
        connection.shutdown(socket.SHUT_WR)
        assert answer_on(connection).json["code"] == "malformed_json"


BAD_HTTP = {
    "long line": (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n", 414, "uri_too_long"),
    "long header": (head("Cookie: " + "a" * 900_000), 431, "headers_too_large"),
    "large headers": (head(*["A: " + "b" * 8000] * 10), 431, "headers_too_large"),
    "many headers": (head(*["A: b"] * 101), 431, "headers_too_large"),
    "no HTTP": (b"hello\r\n\r\n", 400, "malformed_request"),
    "bad header": (head("no colon"), 400, "malformed_request"),
    "bad length": (head(length="ten"), 400, "malformed_request"),
    "bad expectation": (head("Expect: more"), 417, "expectation_failed"),
    "bad coding": (head("Transfer-Encoding: rot13"), 501, "not_implemented"),
    "bad chunk": (head(length=None) + b"zz\r\n", 400, "malformed_json"),
    "bad trailer": (head(length=None) + b"0\r\nno colon\r\n\r\n", 400, "malformed_json"),
}


@pytest.mark.parametrize("name", BAD_HTTP)
def test_bad_http_gets_a_problem_document(server, name):
    sent, status, code = BAD_HTTP[name]
    with connect(server) as connection:
        connection.sendall(sent)
        answer = answer_on(connection)
        assert connection.recv(1) == b""
    assert (answer.status, answer.json["status"], answer.json["code"]) == (status, status, code)
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.headers["X-Request-Id"]
    assert answer.headers["Date"].endswith(" GMT")


def test_a_refused_head_gets_no_body(server):
    with connect(server) as connection:
        connection.sendall(b"HEAD /healthz HTTP/1.1\r\nno colon\r\n\r\n")
        answer = connection.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 400 ")
    assert answer.endswith(b"\r\n\r\n")


def test_head_has_the_length_of_get_and_no_body(client):
    whole, headers_only = client.get("/healthz"), client.head("/healthz")
    assert (headers_only.data, headers_only.content_length) == (b"", len(whole.data))
