import pytest
import requests

from tests.push.listeners import SECRET, running_receiver
from tests.sessions.online import over_http
from tests.support.server import running_server


@pytest.fixture(scope="session")
def receiver():
    with running_receiver() as receiver:
        yield receiver


@pytest.fixture(scope="session")
def served(receiver, tmp_path_factory):
    """A real server in test mode, with a webhook."""
    webhook = {"webhook_url": receiver.url, "webhook_secret": SECRET}
    with running_server(tmp_path_factory.mktemp("push"), flags=["--test"], **webhook) as server:
        yield server


@pytest.fixture
def call(served):
    return over_http(served)


@pytest.fixture
def metric(served):
    def metric(name):
        lines = requests.get(f"{served.url}/metrics", timeout=60).text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))

    return metric
