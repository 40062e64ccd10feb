"""What every store must do. The slow tests run this on a Cluster, through Sentinels and in TLS."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tablejudge.storage.store import StoreFull
from tests.storage.workers import new, waiting_for
from tests.support.server import wait_until


def test_a_store_answers_and_can_be_written(store):
    store.ping()
    assert store.state() == "ok"


def test_a_create_leaves_a_session_that_is_there_alone_but_takes_the_id_of_an_erased_one(store):
    id = new(store)
    assert not store.create(id, b"other head", b"other entry")
    assert (store.head(id), store.entries(id, 1, 9)) == (b"head 1", [b"entry 1"])
    assert store.confirm(id, b"head 1")
    store.erase(id)
    assert store.create(id, b"head 2", b"first", b"second")
    assert store.heads([id, "unknown", id]) == [b"head 2", None, b"head 2"]
    assert store.entries(id, 1, 9) == [b"first", b"second"]


def test_a_swap_can_add_nothing_or_cut_the_log_first(store):
    id = new(store)
    assert store.swap(id, b"head 1", b"head 2", [])
    assert store.swap(id, b"head 2", b"head 3", [b"two", b"three"])
    assert not store.swap(id, b"head 2", b"late", [b"late"], keep=0)
    assert store.swap(id, b"head 3", b"head 4", [b"two and three"], keep=1)
    assert store.entries(id, 1, 9) == [b"entry 1", b"two and three"]
    assert store.swap(id, b"head 4", b"head 5", [b"all"], keep=0)
    assert store.swap(id, b"head 5", b"head 6", [b"more"], keep=7)
    assert (store.head(id), store.entries(id, 1, 9)) == (b"head 6", [b"all", b"more"])


def test_each_write_may_have_a_lifetime_of_its_own(worker):
    store = worker(session_ttl=1)
    lasting, shortened, brief = new(store, lifetime=600), new(store, lifetime=600), new(store)
    assert store.swap(shortened, b"head 1", b"head 2", [], lifetime=0.05)
    wait_until(lambda: store.heads([shortened, brief]) == [None, None], "the expiry")
    assert store.head(lasting) == b"head 1"


def test_what_one_worker_stores_another_reads(worker, store):
    ids, other = [new(store) for _ in range(20)], worker()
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
    id, stores = new(store), [worker() for _ in range(4)]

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
    brief = worker(session_ttl=1)
    shortened, before = new(store), time.monotonic()
    untouched = new(brief)
    assert brief.swap(shortened, b"head 1", b"head 2", [b"entry 2"])
    wait_until(lambda: not store.head(shortened) and not store.head(untouched), "the expiry")
    assert time.monotonic() - before > 0.95
    assert not store.swap(shortened, b"head 2", b"head 3", [b"entry 3"])
    wait_until(lambda: new(store) and not store.entries(shortened, 1, 9), "the log to go")


WRITES = {
    "swap": lambda store, id, wake: store.swap(id, b"head 1", b"head 2", [b"e"], wake=wake),
    "head alone": lambda store, id, wake: store.swap(id, b"head 1", b"head 2", [], wake=wake),
    "cut": lambda store, id, wake: store.swap(id, b"head 1", b"head 2", [], keep=0, wake=wake),
    "erase": lambda store, id, wake: store.erase(id, wake=wake),
    "notify": lambda store, id, wake: store.notify([id, *wake]),
}


def test_every_write_wakes_the_waiters_of_another_worker_for_its_session_and_keys(worker, store):
    ids = [new(store) for _ in WRITES]  # enough to lie on several nodes of a Cluster
    person = f"token:{ids[0]}"
    with waiting_for(worker(), person, *ids) as waiters:
        for id, (name, write) in zip(ids, WRITES.items(), strict=True):
            changes = [waiters.changed(id), waiters.changed(person)]
            write(store, id, ["another key", person])
            assert all(changed.wait(30) for changed in changes), name
        changed = waiters.changed(person)
        new(store, wake=[person])
        assert changed.wait(30)


def test_a_worker_wakes_its_own_waiters_at_once_and_only_once(worker, store):
    id, later = new(store), new(store)
    with waiting_for(store, id, later) as waiters:
        changed, heard_later = waiters.changed(id), waiters.changed(later)
        store.swap(id, b"head 1", b"head 2", [b"entry 2"])
        assert changed.is_set()
        again = waiters.changed(id)
        worker().erase(later)
        assert heard_later.wait(30)
        assert not again.is_set()


def test_a_waiter_learns_which_sessions_woke_its_key_or_that_it_cannot_know(worker, store):
    person, listening = f"token:{secrets.token_hex()}", worker()
    with waiting_for(listening, person) as waiters:
        since, unknown = waiters.causes(person, None)
        assert (unknown, waiters.causes(person, since)) == (None, (since, set()))
        ids = {new(writer, wake=[person]) for writer in (store, listening, store)}
        wait_until(lambda: waiters.causes(person, since) == (since + 3, ids), "the causes")
        store.notify([person])
        wait_until(lambda: waiters.causes(person, since) == (since + 4, None), "the notice")
        id = new(listening, wake=[person])
        assert waiters.causes(person, since + 4) == (since + 5, {id})
        assert waiters.causes(person, since + 3) == (since + 5, None)


def fill(store):
    ids = []
    with suppress(StoreFull):
        while len(ids) < 5000:
            ids.append(new(store))
    return ids


def test_the_cap_holds_in_a_race_and_frees_the_places_of_the_erased_and_expired(worker, tmp_path):
    def capped(**settings):
        return worker(max_sessions=5, data_dir=str(tmp_path), **settings)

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
    assert not store.create(ids[0], b"a retry", b"is not refused for the cap")
    for id in ids:
        store.erase(id)
