"""The store suite on each way of reaching Redis, and what happens when the way is wrong."""

from contextlib import ExitStack
from urllib.parse import quote

import pytest

from tablejudge.server.wiring import open_sessions
from tablejudge.settings import Settings
from tests.sessions.online import MOLES
from tests.sessions.service import service_with
from tests.storage.test_blobs import *  # noqa: F403
from tests.storage.test_indexes import *  # noqa: F403
from tests.storage.test_store import *  # noqa: F403
from tests.storage.workers import store, worker  # noqa: F401
from tests.support.redis import (
    certificate,
    running_cluster,
    running_redis,
    running_sentinels,
    secured,
)

PASSWORD = "p@ss/word: #1"
WAYS = ["cluster", "secured cluster", "sentinel", "secured sentinel", "secured", "user", "socket"]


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
            yield settings | stack.enter_context(running_sentinels(folder, own, **access)).settings
        elif way == "user":
            # The rights that docs/guides/online.md asks for, a password in the URL, and a database.
            redis = stack.enter_context(running_redis(folder))
            rights = "~tablejudge:* &tablejudge:* +@all -@dangerous"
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
        assert open_sessions(Settings(**settings)).ping()
