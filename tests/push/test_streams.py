"""A session's events as server-sent events, from a real server."""

import json
from contextlib import ExitStack

import pytest

from tests.push.listeners import Stream
from tests.sessions.online import Online
from tests.support.server import wait_until


@pytest.fixture
def listen(served):
    with ExitStack() as stack:

        def listen(game, token=None, query="", **headers):
            path = f"{game.path}/events{query}"
            return stack.enter_context(
                Stream(served.port, path, token or game.spectator, **headers)
            )

        yield listen


def events_in(pages):
    return [event for page in pages for event in page["events"]]


def test_a_message_is_what_a_poll_would_answer(call, listen):
    game = Online(call, title="One\u2028line")
    stream = listen(game, game.tokens[0], "?after=3&lang=de")
    assert stream.answer.headers["Content-Type"] == "text/event-stream"
    assert stream.answer.headers["Cache-Control"] == "no-store"
    assert next(stream)["events"] == []
    game.play(1)
    fields, polled = stream.message(), game.get("/events?after=3&lang=de", game.tokens[0]).ok
    assert fields["id"] == "4"
    assert json.loads(fields["data"]) | {"now": 0} == polled | {"now": 0}


def test_each_token_hears_each_of_its_events_once_and_the_stream_ends_with_the_game(call, listen):
    game = Online(call)
    streams = {token: listen(game, token) for token in (*game.tokens.values(), game.spectator)}
    game.play(12)
    game.close()
    heard = {token: list(stream) for token, stream in streams.items()}
    for token, pages in heard.items():
        assert events_in(pages) == game.events(token)
        assert pages[-1]["status"] == "over"
        assert {event.get("private_to") for event in events_in(pages)} <= {None, pages[0]["you"]}
        assert pages[-1]["view"] == game.get(token=token).ok["view"]
    assert len({json.dumps(events_in(pages)) for pages in heard.values()}) == 3


def test_a_reconnect_goes_on_after_the_last_id(call, listen):
    game = Online(call)
    first = next(listen(game, query="?after=1"))
    game.play(3)
    game.close()
    rest = listen(game, query="?after=1", Last_Event_ID=first["next_after"])
    assert events_in([first, *rest]) == game.events(after=1)


def test_a_long_history_comes_in_pages(call, listen):
    game = Online(call, join=False)
    for _ in range(110):
        assert game.post("/seats/0/invite", game.host).ok
    game.close()
    pages = list(listen(game))
    assert pages[0]["next_after"] == 100
    assert events_in(pages) == game.events()


def test_a_stream_keeps_bots_going_that_wait_for_a_request(call, listen):
    game = Online(call, bots=[{"seat": seat, "bot": "random"} for seat in (0, 1)])
    assert list(listen(game))[-1]["status"] == "over"


def test_a_stream_wakes_at_the_deadline_of_a_decision(call, listen):
    game = Online(call, decision_seconds=1)
    events = (event for page in listen(game) for event in page["events"])
    assert any(event["type"] == "timed_out" for event in events)


def test_a_stream_ends_when_its_token_is_voided_and_tells_no_more(call, listen):
    game = Online(call)
    stream = listen(game, game.tokens[0])
    next(stream)
    assert game.post("/seats/0/invite", game.host).ok
    assert list(stream) == []


def test_a_stream_ends_when_its_session_is_erased(call, listen):
    game = Online(call)
    stream = listen(game)
    next(stream)
    game.delete(game.host)
    assert list(stream) == []


def test_a_refusal_is_a_problem_and_no_stream(call, served):
    game = Online(call)
    for path, token, headers, status in [
        (game.path, "not-a-token", {}, 401),
        (game.path.replace(game.id, "0" * 32), game.host, {}, 404),
        (game.path, game.host, {"Last_Event_ID": 99}, 409),
        (game.path, game.host, {"Last_Event_ID": "latest"}, 422),
    ]:
        answer = Stream(served.port, f"{path}/events", token, **headers).answer
        assert json.load(answer)["status"] == answer.status == status


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [
        ("*/*", "application/json"),
        ("application/json, text/event-stream, application/problem+json", "application/json"),
        ("text/event-stream;q=0", "application/json"),
        ("text/event-stream, application/problem+json", "text/event-stream"),
        ("text/event-stream, */*;q=0.1", "text/event-stream"),
    ],
)
def test_only_a_client_that_prefers_a_stream_gets_one(call, listen, accept, media_type):
    assert listen(Online(call), Accept=accept).answer.headers["Content-Type"] == media_type


def test_a_stream_counts_as_a_waiter_until_its_reader_has_gone(call, served, metric):
    game = Online(call)
    wait_until(lambda: metric("tablejudge_waiters") == 0, "earlier streams to end")
    with Stream(served.port, f"{game.path}/events", game.host):
        assert metric("tablejudge_waiters") == 1
    wait_until(lambda: metric("tablejudge_waiters") == 0, "the stream to end", seconds=10)
