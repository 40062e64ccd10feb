import pytest

from tablejudge.storage.store import StoreDown
from tests.sessions.service import service_with
from tests.support.redis import running_redis


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with running_redis(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture(scope="session", params=["sqlite", "redis"])
def store_settings(request, tmp_path_factory):
    """The settings that select each store in turn."""
    if request.param == "redis":
        return {"redis_url": request.getfixturevalue("shared_redis").url}
    return {"data_dir": str(tmp_path_factory.mktemp("sqlite"))}


@pytest.fixture(scope="session")
def lasting_service(referees, store_settings):
    with service_with(referees, **store_settings) as service:
        yield service


@pytest.fixture
def service(lasting_service):
    lasting_service.now = None
    return lasting_service


@pytest.fixture
def call(service):
    return service.call


@pytest.fixture
def overtake(service, monkeypatch):
    """Makes a race: `overtake(other)` runs `other` just before the store's next write."""
    store = service.sessions.store

    def overtake(other, write="swap"):
        real = getattr(store, write)

        def overtaken(*arguments, **options):
            monkeypatch.setattr(store, write, real)
            other()
            return real(*arguments, **options)

        monkeypatch.setattr(store, write, overtaken)

    return overtake


@pytest.fixture
def lose_next_answer(service, monkeypatch):
    """The store makes the next write, and its answer never arrives."""
    store = service.sessions.store

    def lose(write="swap"):
        real = getattr(store, write)

        def lossy(*arguments, **options):
            monkeypatch.setattr(store, write, real)
            assert real(*arguments, **options)
            raise StoreDown("The answer was lost.")

        monkeypatch.setattr(store, write, lossy)

    return lose
