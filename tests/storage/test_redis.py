"""Redis with replicas, behind a name that moves, and with too few rights."""

import logging
import socket
import time
from contextlib import suppress

import pytest

from tablejudge.storage.redis import listener, topology
from tablejudge.storage.store import Hint, StoreDown, StoreUnwritable
from tests.storage.workers import new, opened, waiting_for
from tests.support.redis import running_redis
from tests.support.server import wait_until

NAME = "primary.test"


@pytest.fixture
def pair(tmp_path):
    """A primary and its replica, on one port of two loopback addresses."""
    with running_redis(tmp_path, "--repl-diskless-sync-delay", "0") as primary:
        following = ["--replicaof", "127.0.0.1", str(primary.port)]
        with running_redis(tmp_path, *following, address=("127.0.0.2", primary.port)) as replica:
            wait_until(lambda: primary.client.set("any", 1) and primary.client.wait(1, 100), "sync")
            yield primary, replica


def succeeds(write):
    with suppress(StoreDown):
        return write()


def test_no_write_is_confirmed_until_a_replica_has_it_and_reads_go_on(pair, caplog):
    primary, replica = pair
    with opened(redis_url=primary.url, redis_min_replicas=1) as store:
        id = wait_until(lambda: succeeds(lambda: new(store)), "a create")
        assert replica.client.exists(listener.key_of(id))
        with replica.frozen():
            with pytest.raises(StoreUnwritable, match="0 of 1 replicas"):
                store.swap(id, b"head 1", b"head 2", [b"entry 2"])
            assert store.head(id) == b"head 2"
            # Another worker, with a connection that has written nothing, gets the retry.
            with opened(redis_url=primary.url, redis_min_replicas=1) as other:
                with pytest.raises(StoreUnwritable):
                    other.confirm(id, b"head 2")
                with pytest.raises(StoreUnwritable):
                    other.create(id, b"head 1", b"entry 1")
                assert other.state() == "unwritable"
        assert wait_until(lambda: succeeds(lambda: store.confirm(id, b"head 2")), "the replica")
        assert not store.confirm(id, b"head 1")
    assert caplog.messages.count("The store cannot be written") == 1


@pytest.mark.parametrize("old_primary", ["becomes a replica", "stays writable"])
def test_a_name_that_moves_to_a_new_primary_is_followed(pair, monkeypatch, old_primary):
    (primary, replica), points_at, resolve = pair, ["127.0.0.1"], socket.getaddrinfo
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, *more, **named: resolve(
            points_at[0] if host == NAME else host, *more, **named
        ),
    )
    monkeypatch.setattr(topology, "RESOLVE_SECONDS", 0.05 if "writable" in old_primary else 1e9)
    monkeypatch.setattr(listener, "ECHO_SECONDS", 0.1)
    monkeypatch.setattr(listener, "SILENCE_SECONDS", 1.0)
    url = f"redis://{NAME}:{primary.port}"
    with opened(redis_url=url) as store, opened(redis_url=url) as other:
        new(store)
        with waiting_for(other, "key") as waiters:
            replica.client.replicaof("NO", "ONE")
            points_at[0] = "127.0.0.2"
            if old_primary == "becomes a replica":
                primary.client.replicaof("127.0.0.2", primary.port)
            wait_until(lambda: replica.client.exists(listener.key_of(new(store))), "a new write")
            changed = waiters.changed("key")
            store.notify(["key"])
            assert changed.wait(20)


def test_a_user_without_channels_gets_one_clear_line_and_waiters_still_wake(tmp_path, caplog):
    with running_redis(tmp_path) as redis:
        redis.client.execute_command("ACL SETUSER default resetchannels")
        with opened(redis_url=redis.url) as store, store.waiters.entered("key", store.watch):
            new(store)
            for _ in range(3):
                assert store.waiters.changed("key").wait(20)
    # On a busy machine a connection may also be lost, which has a line of its own.
    lines = [record.message for record in caplog.records if record.levelno >= logging.WARNING]
    assert sum("&tablejudge:*" in line for line in lines) == 1
    assert len(lines) == len(set(lines))


def test_a_connection_that_redis_has_closed_costs_no_request(plain_redis):
    with opened(redis_url=plain_redis.url) as store:
        id = new(store)
        plain_redis.client.client_kill_filter(_type="normal")
        time.sleep(0.15)
        assert store.head(id) == b"head 1"


def test_an_index_that_nobody_reads_does_not_grow_and_expires(plain_redis, monkeypatch):
    start = time.time()
    with opened(redis_url=plain_redis.url) as store:
        for minute in range(300):
            monkeypatch.setattr(time, "time", lambda minute=minute: start + 60 * minute)
            store.indexes.put([Hint("unread", f"{minute}", minute, time.time() + 600, 1)])
    assert 10 <= plain_redis.client.zcard("tablejudge:index:unread") < 40
    assert 0 < plain_redis.client.ttl("tablejudge:index:unread") <= 600
