import time
from itertools import count

import pytest
import requests

from tablejudge.api.middleware import rate_limit
from tablejudge.api.middleware.rate_limit import LocalLimit, SharedLimit
from tablejudge.settings import Settings
from tablejudge.storage.redis.connecting import redis_client
from tests.operations.helpers import BASE, MOVE, app_with, bearer, client_of_each_worker, log_of
from tests.support.redis import running_redis
from tests.support.server import free_port, running_server, wait_until

SESSION = f"{BASE}/sessions/none"


def limited(referees, **settings):
    return app_with(referees, rate_limit="1/day", **settings).test_client()


def test_past_the_limit_is_429_on_every_route_but_the_open_ones(referees):
    client = limited(referees, cors_origins="*")
    assert client.options("/v1/games").status_code == 200
    assert client.get("/v1/games").status_code == 200
    answer = client.post(f"{BASE}/apply", json=MOVE, headers={"Origin": "https://example.com"})
    assert (answer.status_code, answer.json["code"]) == (429, "too_many_requests")
    assert 86_000 < int(answer.headers["Retry-After"]) <= 86_400
    assert answer.access_control_allow_origin == "*"
    assert client.get(SESSION, headers=bearer("made-up")).status_code == 429
    assert client.post(f"{SESSION}/join", json={}).status_code == 429
    assert {client.get(path).status_code for path in ("/healthz", "/metrics", "/docs")} == {200}


def test_each_key_has_an_allowance_and_wrong_keys_count_by_address(referees):
    client = limited(referees, api_keys="one,two")
    keys = ["guess", "another", "one", "one", "two"]
    statuses = [client.get("/v1/games", headers=bearer(key)).status_code for key in keys]
    assert statuses == [401, 429, 200, 429, 200]


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same_client"),
    [
        (0, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1", "192.0.2.2", False),
        (1, "192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", True),
        (2, "192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", False),
        (1, "192.0.2.1:4000", "192.0.2.1:4001", True),
        (1, "2001:db8::1", "[2001:db8::2]:4000", True),
        (1, "2001:db8::1", "2001:db8:0:1::1", False),
        (1, "::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        (1, "no:such:address", "no:such:address", True),
    ],
)
def test_forwarded_addresses_are_trusted_only_as_told(
    referees, proxies, first, second, same_client
):
    client = limited(referees, trusted_proxies=proxies)
    assert client.get("/v1/games", headers={"X-Forwarded-For": first}).status_code == 200
    answer = client.get("/v1/games", headers={"X-Forwarded-For": second})
    assert answer.status_code == (429 if same_client else 200)


@pytest.mark.parametrize("shared", [False, True])
def test_a_client_that_waits_as_told_gets_through(tmp_path, monkeypatch, shared):
    monkeypatch.setattr(rate_limit, "PATIENCE", 60)
    with running_redis(tmp_path) as redis:
        store = redis_client(Settings(redis_url=redis.url))
        limit = SharedLimit(1, 2, lambda: store) if shared else LocalLimit(1, 2)
        time.sleep(wait_until(lambda: limit.wait_for("client"), "the limit"))
        assert limit.wait_for("client") == 0
        assert bool(store.keys("tablejudge:rate:*")) is shared


def test_the_limit_is_shared_through_a_cluster(tmp_path, monkeypatch):
    monkeypatch.setattr(rate_limit, "PATIENCE", 60)
    config = f"cluster-enabled yes\ncluster-port {free_port()}\ncluster-announce-ip 127.0.0.1"
    with running_redis(tmp_path, config=config) as node:
        node.client.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
        wait_until(lambda: node.client.cluster("INFO")["cluster_state"] == "ok", "the cluster")
        assert_shared(Settings(redis_url=node.url, redis_cluster=True))


def test_the_limit_is_shared_through_sentinel(tmp_path, monkeypatch):
    monkeypatch.setattr(rate_limit, "PATIENCE", 60)
    with running_redis(tmp_path) as master:
        config = f"sentinel monitor games 127.0.0.1 {master.port} 1"
        with running_redis(tmp_path, "--sentinel", config=config) as sentinel:
            address = f"127.0.0.1:{sentinel.port}"
            assert_shared(Settings(redis_url="redis://games", redis_sentinels=address))


def assert_shared(settings):
    one, other = (SharedLimit(1, 600, lambda: redis_client(settings)) for _ in range(2))
    assert one.wait_for("client") == 0
    assert 500 < other.wait_for("client") <= 600


def test_a_redis_that_failed_is_left_alone_for_a_while(monkeypatch):
    monkeypatch.setattr(rate_limit, "REST", 600)
    attempts = []

    def connect():
        attempts.append(1)
        raise ConnectionRefusedError

    limit = SharedLimit(2, 600, connect)
    assert [bool(limit.wait_for("client")) for _ in range(3)] == [False, False, True]
    assert len(attempts) == 1


def test_workers_share_the_limit_through_redis_and_outlive_it(tmp_path):
    addresses = (f"10.0.{n // 250}.{n % 250}" for n in count())

    def statuses(*clients):
        """Of one move through each of these, all from one new address."""
        headers = {"X-Forwarded-For": next(addresses)}
        url = f"{server.url}{BASE}/apply"
        return [c.post(url, json=MOVE, headers=headers, timeout=60).status_code for c in clients]

    def store():
        answer = requests.get(f"{server.url}/readyz", timeout=60)
        assert (answer.status_code, answer.json()["store"]["name"]) == (200, "redis")
        return answer.json()["store"]["status"]

    with running_redis(tmp_path) as redis:
        redis.kill()
        settings = {"redis_url": redis.url, "rate_limit": "1/day", "trusted_proxies": 1}
        with (
            running_server(tmp_path, workers=2, **settings) as server,
            client_of_each_worker(server) as (first, second),
        ):
            assert store() == "down"
            assert statuses(first, second, first, second) == [200, 200, 429, 429]

            redis.start()
            wait_until(lambda: time.sleep(0.3) or statuses(first, second) == [200, 429], "sharing")
            wait_until(lambda: store() == "ok", "the store")

            with redis.frozen():
                assert statuses(first, second, first, second) == [200, 200, 429, 429]
                assert store() == "down"
        assert "shared through Redis again" in " ".join(line["message"] for line in log_of(server))
