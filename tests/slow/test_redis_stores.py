"""The store suite on each way of reaching Redis, and what happens when the way is wrong."""

import re
from contextlib import ExitStack
from urllib.parse import quote

import pytest

from tests.sessions.online import MOLES
from tests.sessions.service import service_with
from tests.storage.test_blobs import *  # noqa: F403
from tests.storage.test_indexes import *  # noqa: F403
from tests.storage.test_store import *  # noqa: F403
from tests.storage.workers import opened, store, worker  # noqa: F401
from tests.support.redis import (
    certificate,
    other_server,
    running_cluster,
    running_redis,
    running_sentinels,
    secured,
)
from tests.support.server import ROOT

PASSWORD = "p@ss/word: #1"
WAYS = ["cluster", "secured cluster", "sentinel", "secured sentinel", "secured", "socket"]
WAYS += ["user", "oldest user", "valkey user"]


@pytest.fixture(scope="module", params=WAYS)
def store_settings(request, tmp_path_factory):
    folder, way = tmp_path_factory.mktemp("redis"), request.param
    access, settings = secured(folder, PASSWORD) if "secured" in way else ({}, {})
    with ExitStack() as stack:
        if "cluster" in way:
            nodes = stack.enter_context(running_cluster(folder, **access))
            yield settings | {"redis_url": nodes[0].url, "redis_cluster": True}
        elif "sentinel" in way:
            own = "the sentinels' own" if access else None
            watched = stack.enter_context(running_sentinels(folder, own, **access))
            yield settings | watched.settings | {"redis_min_replicas": int(bool(access))}
        elif "user" in way:
            # The rights that the docs ask for, a password in the URL, and a database.
            program = None if way == "user" else other_server(way.split()[0])
            redis = stack.enter_context(running_redis(folder, program=program))
            manual = (ROOT / "docs/operating/stores.md").read_text()
            (rights,) = re.findall(r"^ACL SETUSER tablejudge on >\S+ (.*)", manual, re.MULTILINE)
            redis.client.execute_command("ACL SETUSER judge on", f">{PASSWORD}", *rights.split())
            redis.client.execute_command("ACL SETUSER default off")
            yield {"redis_url": f"redis://judge:{quote(PASSWORD, '')}@127.0.0.1:{redis.port}/3"}
        elif way == "socket":
            redis = stack.enter_context(running_redis(folder, "--unixsocket", "s"))
            yield {"redis_url": f"unix://{redis.folder}/s"}
        else:
            yield settings | {"redis_url": stack.enter_context(running_redis(folder, **access)).url}


def test_a_wrong_password_or_certificate_is_a_503_with_its_cause_in_the_log(
    referees, tmp_path, caplog
):
    access, settings = secured(tmp_path, PASSWORD)
    with running_redis(tmp_path, **access) as redis:
        settings["redis_url"] = redis.url
        for wrong, cause in [
            ({"redis_password": "not the password"}, "AuthenticationError"),
            ({"redis_password": None}, "AuthenticationError"),
            ({"redis_ca_file": None}, "CERTIFICATE_VERIFY_FAILED"),
            ({"redis_ca_file": str(certificate(tmp_path / "other")[0])}, "CERTIFICATE_VERIFY"),
            ({"redis_url": f"rediss://localhost:{redis.port}"}, "Hostname mismatch"),
        ]:
            caplog.clear()
            with service_with(referees, **settings | wrong) as service:
                reply = service.call("POST", f"/v1/games/{MOLES}/sessions", None, {"players": 2})
            assert reply.status == 503
            assert cause in caplog.text
            assert "not the password" not in caplog.text + reply.text
        with opened(**settings) as right:
            assert right.state() == "ok"
