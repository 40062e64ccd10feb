import pytest

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.server.wiring import build_app
from tablejudge.settings import Settings
from tests.support.server import running_server


@pytest.fixture(scope="session")
def referees():
    return {referee.game.id: referee for referee in referees_for(GAMES)}


@pytest.fixture(scope="session", params=[game.id for game in GAMES])
def referee(request, referees):
    """Each game's referee in turn."""
    return referees[request.param]


@pytest.fixture(scope="session")
def client(referees, tmp_path_factory):
    """The application, in process."""
    settings = Settings(data_dir=str(tmp_path_factory.mktemp("client")))
    return build_app(list(referees.values()), settings).test_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real service, in its default settings."""
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running
