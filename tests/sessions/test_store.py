"""What every store must do. The slow tests run this on a Cluster, through Sentinels and in TLS."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from tablejudge.server.wiring import open_sessions
from tablejudge.settings import Settings
from tablejudge.storage.store import StoreFull
from tests.support.server import wait_until


@pytest.fixture
def worker(store_settings):
    """Opens the store as one more worker would."""
    with ExitStack() as stack:

        def worker(**settings):
            sessions = open_sessions(Settings(**store_settings | settings))
            stack.callback(sessions.store.close)
            return sessions

        yield worker


@pytest.fixture
def store(worker):
    return worker().store


def new(store):
    id = secrets.token_hex(16)
    store.create(id, b"head 1", b"entry 1")
    return id


def test_a_store_answers_a_ping(worker):
    assert worker().ping() is True


def test_what_one_worker_stores_another_reads(worker, store):
    ids, other = [new(store) for _ in range(20)], worker().store
    assert [other.head(id) for id in ids] == [b"head 1"] * 20
    assert [other.entries(id, 1, 1) for id in ids] == [[b"entry 1"]] * 20


def test_a_session_that_was_never_stored_is_not_there(store):
    assert store.head("unknown") is None
    assert store.entries("unknown", 1, 5) == []
    assert not store.swap("unknown", b"", b"head", [b"entry"])
    assert store.head("unknown") is None


def test_a_swap_replaces_the_head_and_adds_to_the_log(store):
    id = new(store)
    assert store.swap(id, b"head 1", b"head 3", [b"entry 2", b"entry 3"])
    assert store.swap(id, b"head 3", b"head \xff\0", [b"entry \xff\0"])
    assert store.head(id) == b"head \xff\0"
    assert store.entries(id, 2, 3) == [b"entry 2", b"entry 3"]
    assert store.entries(id, 4, 9) == [b"entry \xff\0"]


def test_a_swap_from_another_head_changes_nothing(store):
    id = new(store)
    assert not store.swap(id, b"head 1 of a lost history", b"head 2", [b"entry 2"])
    assert (store.head(id), store.entries(id, 1, 9)) == (b"head 1", [b"entry 1"])


def test_of_racing_swaps_exactly_one_wins(worker, store):
    id, stores = new(store), [worker().store for _ in range(4)]

    def swap(n):
        return stores[n % 4].swap(id, b"head 1", b"head by %d" % n, [b"entry by %d" % n])

    with ThreadPoolExecutor(16) as pool:
        won = list(pool.map(swap, range(16)))
    assert won.count(True) == 1
    assert store.head(id) == b"head by %d" % won.index(True)
    assert store.entries(id, 2, 20) == [b"entry by %d" % won.index(True)]


def test_each_of_many_requests_at_once_gets_its_own_answer(store):
    def count_up(client):
        id, head = new(store), b"head 1"
        for number in range(20):
            old, head = head, b"head %d of client %d" % (number, client)
            assert store.swap(id, old, head, [head])
            assert not store.swap(id, old, b"late", [b"late"])
            assert [store.head(id)] == store.entries(id, number + 2, 99) == [head]

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(count_up, range(12)))


def test_erasing_leaves_nothing_and_spares_the_rest(store):
    id, other = new(store), new(store)
    store.erase(id)
    store.erase(id)
    assert (store.head(id), store.entries(id, 1, 9)) == (None, [])
    assert not store.swap(id, b"head 1", b"head 2", [b"entry 2"])
    assert store.head(other) == b"head 1"


def test_a_session_expires_after_its_last_write_and_reading_does_not_renew_it(worker, store):
    brief = worker(session_ttl=1).store
    shortened, before = new(store), time.monotonic()
    untouched = new(brief)
    assert brief.swap(shortened, b"head 1", b"head 2", [b"entry 2"])
    wait_until(lambda: not store.head(shortened) and not store.head(untouched), "the expiry")
    assert time.monotonic() - before > 0.95
    assert not store.swap(shortened, b"head 2", b"head 3", [b"entry 3"])
    wait_until(lambda: new(store) and not store.entries(shortened, 1, 9), "the log to go")


@pytest.mark.parametrize("write", ["swap", "erase"])
def test_a_write_by_one_worker_wakes_the_waiters_of_another(worker, store, write):
    listening = worker()
    waiters = listening.waiters
    ids = [new(store) for _ in range(6)]  # enough to lie on several nodes of a Cluster
    with ExitStack() as stack:
        for id in ids:
            stack.enter_context(waiters.entered(id, listening.store.watch))
        # The bells ring as the store starts to listen, which is not the ring that is tested.
        wait_until(lambda: not any(waiters.changed(id).wait(0.1) for id in ids), "quiet")
        for id in ids:
            changed = waiters.changed(id)
            store.erase(id) if write == "erase" else store.swap(id, b"head 1", b"head 2", [b"e"])
            assert changed.wait(30)


def fill(store):
    ids = []
    with suppress(StoreFull):
        while len(ids) < 5000:
            ids.append(new(store))
    return ids


def test_the_cap_holds_in_a_race_and_frees_the_places_of_the_erased_and_expired(worker, tmp_path):
    def capped(**settings):
        return worker(max_sessions=5, data_dir=str(tmp_path), **settings).store

    store = capped()
    with ThreadPoolExecutor(4) as pool:
        ids = [id for made in pool.map(fill, [capped() for _ in range(4)]) for id in made]
    assert len(ids) == 5

    store.erase(ids.pop())
    store.erase(ids.pop())
    brief = capped(session_ttl=2)
    renewed = new(brief)
    assert store.swap(renewed, b"head 1", b"head 2", [b"entry 2"])
    expiring = new(brief)
    wait_until(lambda: not store.head(expiring), "the expiry")
    ids += [renewed, *wait_until(lambda: fill(store), "a free place")]
    assert len(ids) == 5
    assert not fill(store)
    for id in ids:
        store.erase(id)
