import pytest

from tests.storage.workers import store, worker  # noqa: F401
from tests.support.redis import running_redis


@pytest.fixture(scope="session")
def plain_redis(tmp_path_factory):
    with running_redis(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture(params=["sqlite", "redis"])
def store_settings(request, tmp_path):
    """The settings that select each store in turn."""
    if request.param == "redis":
        return {"redis_url": request.getfixturevalue("plain_redis").url}
    return {"data_dir": str(tmp_path)}
