"""Play through the loss of a primary behind Sentinel, and of a node of a Cluster."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablejudge.storage.redis.listener import key_of
from tests.sessions.online import Online, over_http, persistent
from tests.sessions.trouble import games_going_on
from tests.support.redis import running_cluster, running_sentinels, secured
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
            home_id, target_id = (node.client.cluster("MYID") for node in (home, target))
            target.client.cluster("SETSLOT", slot, "IMPORTING", home_id)
            home.client.cluster("SETSLOT", slot, "MIGRATING", target_id)
            home.client.migrate("127.0.0.1", target.port, key, 0, 30_000)
            game.play(1)
            for node in (target, home):
                node.client.cluster("SETSLOT", slot, "NODE", target_id)
            game.play(1)
            assert (game.version, target.client.dbsize()) == (6, 1)

            with games_going_on(call, 6) as play_on:
                for node in nodes:
                    play_on()
                    node.kill()
                    node.start()
                play_on()
