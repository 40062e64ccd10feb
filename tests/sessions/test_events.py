"""Pages of events, and long polls."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import pytest

from tablejudge.sessions import feed
from tablejudge.storage import subscriptions
from tests.sessions.online import Online
from tests.sessions.service import service_with
from tests.support.server import wait_until


@pytest.fixture
def park():
    """Starts a long poll, and returns once it is asleep."""
    with ThreadPoolExecutor(8) as pool:

        def park(service, game, token=None, wait=55):
            before = service.sessions.waiting
            poll = pool.submit(game.get, f"/events?after={game.version}&wait={wait}", token)
            wait_until(lambda: service.sessions.waiting > before or poll.done(), "the waiter")
            return poll

        yield park


def test_pages_hold_whole_versions_and_together_every_event_once(call, monkeypatch):
    game = Online(call)
    game.play(12)
    whole = game.get("/events", game.tokens[0]).ok
    assert whole["next_after"] == whole["version"] == 15
    monkeypatch.setattr(feed, "VERSIONS_A_PAGE", 4)
    first = game.get("/events", game.tokens[0]).ok
    assert (first["next_after"], first["version"]) == (4, 15)
    assert first["events"] == [event for event in whole["events"] if event["version"] <= 4]
    assert game.events(game.tokens[0]) == whole["events"]


def test_version_and_index_name_the_same_event_for_every_viewer(call):
    game = Online(call)
    game.play(8)
    named = {}
    for token in (*game.tokens.values(), game.spectator):
        for event in game.events(token):
            assert named.setdefault((event["version"], event["index"]), event) == event
    for _, marks in groupby(sorted(named), lambda mark: mark[0]):
        indexes = [index for _, index in marks]
        assert indexes == list(range(len(indexes)))


def test_a_bad_query_is_refused(call):
    game = Online(call)
    for query in ("wait=56", "wait=-1", "after=x", "after=1.5", "since=1"):
        assert game.get(f"/events?{query}").problem == (422, "invalid_request")
    ahead = game.get("/events?after=4&wait=55")
    assert (*ahead.problem, ahead.json["version"]) == (409, "stale_version", 3)


def test_a_move_wakes_every_waiter_with_its_own_view(service, park):
    game = Online(service.call, first_seat=0)
    polls = [park(service, game, token) for token in (None, game.tokens[1])]
    moved = game.act(*game.next_move()).ok
    pages = [poll.result(30).ok for poll in polls]
    assert [(page["you"], page["next_after"]) for page in pages] == [(None, 4), (1, 4)]
    assert pages[0]["events"] == pages[1]["events"] == moved["events"]
    assert service.sessions.waiting == 0


def test_a_waiter_reads_the_store_only_when_it_has_cause(service, monkeypatch):
    game, store, reads = Online(service.call), service.sessions.store, []
    head = store.head
    monkeypatch.setattr(store, "head", lambda id: reads.append(id) or head(id))
    before = time.monotonic()
    page = game.get("/events?after=3&wait=2").ok
    assert time.monotonic() - before >= 2
    assert (page["events"], page["next_after"]) == ([], 3)
    assert len(reads) <= 5  # on arrival, as the store starts to listen, and at the end


def test_a_move_just_after_a_waiter_has_looked_is_not_missed(service, monkeypatch):
    game, store = Online(service.call), service.sessions.store
    head = store.head
    for look in (1, 2, 1):  # before it subscribes, before the store listens, and subscribed
        game = game if look == 1 else Online(service.call)
        move, looks = game.next_move(), []

        def overtaken(id, game=game, move=move, looks=looks, look=look):
            looks.append(head(id))
            if len(looks) == look:
                monkeypatch.setattr(store, "head", head)
                game.act(*move)
            return looks[-1]

        monkeypatch.setattr(store, "head", overtaken)
        before = time.monotonic()
        assert game.get(f"/events?after={move[0]}&wait=55").ok["events"]
        assert time.monotonic() - before < 30


def test_an_unused_subscription_is_given_up_and_works_again(service, park, monkeypatch):
    monkeypatch.setattr(subscriptions, "LINGER_SECONDS", 0)
    game = Online(service.call)
    for _ in range(2):
        poll = park(service, game)
        game.play(1)
        assert poll.result(30).ok["events"]
        wait_until(lambda: not service.sessions.waiters.watched(), "the subscription to end")


def test_a_waiter_wakes_at_the_deadline_and_plays_the_timeout(call):
    game = Online(call, decision_seconds=1)
    before = time.monotonic()
    assert game.get("/events?after=3&wait=55").ok["events"][0]["type"] == "timed_out"
    assert time.monotonic() - before < 30


def test_a_waiters_token_is_checked_again_when_it_wakes(service, park):
    game = Online(service.call)
    poll = park(service, game, game.tokens[0])
    game.post("/seats/0/invite", game.host)
    assert poll.result(30).problem == (401, "unauthorized")


def test_a_waiter_learns_that_its_session_is_erased(service, park):
    game = Online(service.call)
    poll = park(service, game)
    game.delete(game.host)
    assert poll.result(30).status == 404


def test_a_waiter_learns_that_its_session_has_expired(referees, store_settings, park):
    with service_with(referees, **store_settings, session_ttl=3) as service:
        assert park(service, Online(service.call, join=False)).result(30).status == 404


def test_nobody_waits_for_a_game_that_is_over(service, park):
    game = Online(service.call)
    game.close()
    assert park(service, game).result(30).ok["events"] == []


def test_waiters_are_capped_counted_and_released(referees, store_settings, park):
    with service_with(referees, **store_settings, max_waiters=2) as service:
        counts = []
        service.sessions.on_waiting = counts.append
        game = Online(service.call)
        polls = [park(service, game), park(service, game)]
        refused = game.get("/events?after=3&wait=55")
        assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
        assert game.get("/events?after=2&wait=55").ok["events"]
        assert game.get("/events?after=3").status == 200

        service.sessions.release_waiters()
        polls.append(park(service, game))
        assert [poll.result(30).ok["events"] for poll in polls] == [[]] * 3
        assert (max(counts), min(counts), service.sessions.waiting) == (2, 0, 0)
