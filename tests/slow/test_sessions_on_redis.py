"""Lobbies, lists, rematches, tables and the packed log, under Sentinel and on a Cluster."""

import pytest

from tests.sessions.conftest import call, lose_next_answer, overtake, service  # noqa: F401
from tests.sessions.service import service_with
from tests.sessions.test_handover import *  # noqa: F403
from tests.sessions.test_lobby import *  # noqa: F403
from tests.sessions.test_log import *  # noqa: F403
from tests.sessions.test_people import *  # noqa: F403
from tests.sessions.test_rematch import *  # noqa: F403
from tests.sessions.test_table import *  # noqa: F403
from tests.sessions.test_undo import *  # noqa: F403
from tests.support.redis import running_cluster, running_sentinels


@pytest.fixture(scope="module", params=["cluster", "sentinel"])
def lasting_service(request, referees, tmp_path_factory):
    folder = tmp_path_factory.mktemp("redis")
    is_cluster = request.param == "cluster"
    with (running_cluster if is_cluster else running_sentinels)(folder) as redis:
        if is_cluster:
            settings = {"redis_url": redis[0].url, "redis_cluster": True}
        else:
            settings = redis.settings | {"redis_min_replicas": 1}
        with service_with(referees, **settings) as lasting:
            yield lasting
