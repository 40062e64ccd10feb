"""What `tablejudge serve` prints and warns of as it starts."""

import subprocess

import pytest
import requests

from tablejudge.server.master import warn_if_unguarded
from tablejudge.settings import Settings
from tests.support.server import TABLEJUDGE, environment


def test_it_prints_the_free_port_that_it_took_and_warns_of_test_mode(tmp_path):
    command = [*TABLEJUDGE, "serve", "--port", "0", "--workers", "2", "--test"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(data_dir=tmp_path), **pipes) as process:
        try:
            assert requests.get(f"{process.stdout.readline().strip()}/healthz", timeout=60).ok
        finally:
            process.terminate()
        more, log = process.communicate(timeout=60)
    assert more == ""
    assert "Test mode is on" in log


@pytest.mark.parametrize(
    ("host", "settings", "warned"),
    [
        ("0.0.0.0", {}, True),
        ("[::]", {}, True),
        ("127.0.0.1", {}, False),
        ("localhost", {}, False),
        ("0.0.0.0", {"api_keys": "key"}, False),
        ("0.0.0.0", {"rate_limit": "1/day"}, False),
        ("0.0.0.0", {"max_sessions": 1}, False),
    ],
)
def test_a_public_address_without_a_guard_gets_a_warning(caplog, host, settings, warned):
    warn_if_unguarded(host, Settings(**settings))
    assert ("may fill the store" in caplog.text) == warned
