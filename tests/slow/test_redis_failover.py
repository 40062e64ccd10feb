"""Play through the loss of a primary behind Sentinel, and of a node of a Cluster."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from redis import ConnectionError
from redis.crc import key_slot

from tablejudge.storage.redis.listener import key_of
from tablejudge.storage.store import StoreDown
from tests.sessions.online import Online, over_http, persistent
from tests.sessions.trouble import games_going_on
from tests.storage.workers import new, opened, waiting_for
from tests.support.redis import (
    meet,
    move_slot,
    running_cluster,
    running_node,
    running_sentinels,
    secured,
)
from tests.support.server import running_server, wait_until


def refuses_promptly(call, game):
    before = time.monotonic()
    return call("GET", game.path, game.host).status == 503 and time.monotonic() - before < 2


@pytest.mark.parametrize("loss", ["killed", "frozen"])
def test_play_goes_on_through_a_sentinel_failover(tmp_path, loss):
    access, settings = secured(tmp_path, "a password")
    with (
        running_sentinels(tmp_path, "another password", **access) as redis,
        running_server(tmp_path, 2, **settings | redis.settings) as server,
    ):
        call = over_http(server)
        idle = Online(persistent(call))
        with ThreadPoolExecutor() as pool, games_going_on(call) as play_on:
            parked = pool.submit(idle.get, "/events?after=3&wait=55")
            play_on(settle=True)
            redis.replicated()  # what the replica lacks is lost, as the next test shows
            redis.sentinels[0].kill()
            if loss == "killed":
                redis.primary.kill()
                play_on()
            else:
                with redis.primary.frozen():
                    play_on()
                    redis.primary.kill()
            assert redis.replica.client.info("replication")["role"] == "master"
            idle.play(1)
            assert parked.result(90).ok["version"] in (3, 4)


def test_a_failover_loses_whole_writes_that_the_replica_lacked_and_clients_are_told(tmp_path):
    with running_sentinels(tmp_path) as redis, running_server(tmp_path, **redis.settings) as server:
        game = Online(persistent(over_http(server)))
        game.play(2)
        kept = game.asked()
        redis.replicated()
        redis.replica.client.config_set("masterauth", "wrong, so that it cannot reconnect")
        redis.primary.client.client_kill_filter(_type="replica")
        game.play(2)
        ahead = game.version
        game.post("/seats/0/invite", game.host)
        unreplicated = Online(game.call)
        redis.primary.kill()

        told = game.get(f"/events?after={ahead}&wait=55")
        assert (*told.problem, told.json["version"]) == (409, "stale_version", kept["version"])
        assert unreplicated.get().status == 404
        assert game.get(token=game.tokens[0]).status == 200  # the voiding was lost too
        assert [game.asked()[key] for key in ("view", "digest")] == [kept["view"], kept["digest"]]
        game.play(1)
        game.close()
        assert len(game.replayed_record()["moves"]) == 3


def test_play_goes_on_when_a_node_of_a_cluster_hangs_or_restarts_or_a_slot_moves(tmp_path):
    with running_cluster(tmp_path) as nodes:
        settings = {"redis_url": nodes[0].url, "redis_cluster": True}
        with running_server(tmp_path, 2, **settings) as server:
            call = over_http(server)
            game = Online(persistent(call))
            key = key_of(game.id)
            (home,) = [node for node in nodes if node.client.dbsize()]
            with home.frozen():
                wait_until(lambda: refuses_promptly(call, game), "a prompt refusal")
            game.play(1)

            target = next(node for node in nodes if node is not home)
            slot = home.client.cluster("KEYSLOT", key)
            move_slot(slot, home, target, meanwhile=lambda: game.play(1))
            game.play(1)
            assert (game.version, target.client.dbsize()) == (6, 1)

            with games_going_on(call, 6) as play_on:
                for node in nodes:
                    play_on()
                    node.kill()
                    node.start()
                play_on()


def test_a_planned_failover_is_followed_and_loses_no_session(tmp_path):
    with (
        running_sentinels(tmp_path) as redis,
        opened(**redis.settings, redis_min_replicas=1) as careful,
        opened(**redis.settings) as hasty,
    ):
        confirmed, unconfirmed = [new(careful)], [new(hasty)]
        redis.sentinels[-1].client.sentinel_failover("Table-Judge")

        def is_created_on_the_new_primary():
            is_promoted = False
            with suppress(ConnectionError):  # a promotion closes the replica's connections
                is_promoted = redis.replica.client.info("replication")["role"] == "master"
            with suppress(StoreDown):
                confirmed.append(new(careful))
            with suppress(StoreDown):
                id = new(hasty)
                if is_promoted:  # before that, a slow replica may lack it
                    unconfirmed.append(id)
                return is_promoted

        wait_until(is_created_on_the_new_primary, "a write after the failover")
        assert all(redis.replica.client.exists(key_of(id)) for id in confirmed + unconfirmed)


def test_sessions_and_waiters_follow_slots_to_a_new_node_and_back_when_it_is_removed(tmp_path):
    with running_cluster(tmp_path) as nodes, running_node(tmp_path) as extra:
        for node in nodes:
            meet(extra, node)
        wait_until(
            lambda: (
                all(len(n.client.cluster("NODES")) == 4 for n in (*nodes, extra))
                and not any("handshake" in str(n.client.cluster("NODES")) for n in (*nodes, extra))
                and extra.client.cluster("INFO")["cluster_state"] == "ok"
            ),
            "the new node",
        )
        settings = {"redis_url": nodes[0].url, "redis_cluster": True}
        with opened(**settings) as writer, opened(**settings) as listener:
            id = new(writer)
            with waiting_for(listener, id) as waiters:

                def is_heard():
                    changed = waiters.changed(id)
                    assert writer.swap(id, b"head 1", b"head 1", [b"entry"])
                    return changed.wait(20)

                def write_and_read():
                    assert is_heard()
                    assert listener.head(id) == b"head 1"

                # The session moves, and so does the slot that decides where the worker listens.
                (echo,) = [c for n in nodes for c in n.client.pubsub_channels("*:echo:*")]
                slots = {key_slot(key_of(id).encode()), key_slot(echo)}
                homes = {slot: nodes[min((3 * slot + 2) // 16384, 2)] for slot in slots}
                for slot, home in homes.items():
                    move_slot(slot, home, extra, meanwhile=write_and_read)
                wait_until(lambda: extra.client.pubsub_numsub(key_of(id))[0][1], "the listener")
                write_and_read()

                for slot, home in homes.items():
                    move_slot(slot, extra, home)
                extra_id = extra.client.cluster("MYID")
                for node in nodes:  # as `redis-cli --cluster del-node` does
                    node.client.cluster("FORGET", extra_id)
                extra.client.cluster("RESET", "SOFT")
                write_and_read()
                wait_until(lambda: not extra.client.pubsub_channels(), "the listener to leave")
                write_and_read()
