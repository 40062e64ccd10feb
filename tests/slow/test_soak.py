"""The short form of `make soak`."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.namespaces import need_namespaces
from tests.support.programs import need
from tests.support.redis import other_server, redis_server
from tests.support.server import ROOT
from tools.soak.network import OWN

ON_BOTH = ["planned-failover", "lagging-replicas", "killed-worker"]
FAULTS = {"sentinel": [*ON_BOTH, "partition"], "cluster": [*ON_BOTH, "resharding"]}


def soak(kind, faults, *flags):
    need_namespaces(*OWN)
    need("ip", apt=["iproute2"])
    size = ["--moves", "100", "--games", "6", "--pause", "0.5", "--faults", str(len(faults))]
    command = [sys.executable, "-m", "tools.soak", "--on", kind, "--only", *faults, *size, *flags]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=900)


@pytest.mark.parametrize(
    ("kind", "server"),
    [
        ("sentinel", "oldest"),
        ("cluster", "valkey"),
        pytest.param("sentinel", "valkey", marks=pytest.mark.long),
        pytest.param("cluster", "oldest", marks=pytest.mark.long),
    ],
)
def test_no_acknowledged_move_is_lost_or_doubled(kind, server):
    done = soak(kind, FAULTS[kind], "--server", other_server(server))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "4 faults: 0 lost sessions, 0 lost moves, 0 doubled moves" in done.stdout


@pytest.mark.long
def test_a_primary_that_is_cut_off_with_one_of_two_replicas_loses_moves_unless_both_confirm():
    flags = ["sentinel", ["partition-with-a-replica"], "--server", redis_server()]
    careful = soak(*flags, "--min-replicas", "2")
    assert careful.returncode == 0, careful.stdout + careful.stderr
    hasty = soak(*flags, "--min-replicas", "1")
    assert hasty.returncode == 1
    assert re.search(r" [1-9]\d* lost moves", hasty.stdout), hasty.stdout + hasty.stderr
    shutil.rmtree(re.search(r"The logs are in (\S+)\.", hasty.stderr)[1])
