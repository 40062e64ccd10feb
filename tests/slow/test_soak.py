"""The short form of `make soak`."""

import re
import subprocess
import sys

import pytest

from tests.support.namespaces import need_namespaces
from tests.support.programs import need
from tests.support.redis import other_server, redis_server
from tests.support.server import ROOT
from tools.soak.network import OWN

ON_BOTH = ["planned-failover", "lagging-replicas", "killed-worker"]
FAULTS = {"sentinel": [*ON_BOTH, "partition-with-a-replica"], "cluster": [*ON_BOTH, "resharding"]}


def soak(kind, faults, *flags):
    need_namespaces(*OWN)
    need("ip", apt=["iproute2"])
    size = ["--moves", "200", "--games", "6", "--pause", "0.3", "--faults", str(len(faults))]
    command = [sys.executable, "-m", "tools.soak", "--on", kind, "--only", *faults, *size, *flags]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=900)


@pytest.mark.parametrize("kind", FAULTS)
@pytest.mark.parametrize("server", ["oldest", "valkey"])
def test_no_acknowledged_move_is_lost_or_doubled(kind, server):
    done = soak(kind, FAULTS[kind], "--server", other_server(server))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "4 faults: 0 lost sessions, 0 lost moves, 0 doubled moves" in done.stdout


def test_nor_through_a_partition_of_a_cluster():
    done = soak("cluster", ["partition"], "--server", redis_server())
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_soak_finds_the_moves_that_are_lost_without_waiting_for_replicas():
    done = soak("sentinel", ["partition"], "--server", redis_server(), "--min-replicas", "0")
    assert done.returncode == 1
    assert re.search(r" [1-9]\d* lost moves", done.stdout), done.stdout + done.stderr
