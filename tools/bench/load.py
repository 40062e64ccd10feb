"""Drives wrk against servers on loopback: each server on one core, all else on the others."""

import json
import os
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import msgspec
import requests

from tests.support.programs import need
from tests.support.server import ROOT, TABLEJUDGE, running_server

CORES = sorted(os.sched_getaffinity(0))
FLOOR = ["env", f"PYTHONPATH={ROOT}", TABLEJUDGE[0], "-m", "tools.bench.floor"]
CONNECTIONS = 16


@dataclass
class Run:
    requests: int
    seconds: float
    failed: int
    median_ms: float
    p99_ms: float

    @property
    def rate(self):
        return self.requests / self.seconds


def leave_the_first_core_to_servers():
    os.sched_setaffinity(0, CORES[1:] or CORES)


@contextmanager
def pinned_server(folder, command=TABLEJUDGE, **settings):
    pinned = ["taskset", "-c", str(CORES[0]), *command]
    with running_server(folder, workers=1, command=pinned, **settings) as server:
        yield server


def wrk(server, calls, seconds, connections=CONNECTIONS):
    """Send `calls`, each a path, a token and a body, round and round. All must succeed."""
    listing = server.log.with_suffix(".requests")
    lines = (
        f"{path}\t{token}\t".encode() + msgspec.json.encode(body) for path, token, body in calls
    )
    listing.write_bytes(b"\n".join(lines))
    script = Path(__file__).with_name("requests.lua")
    flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", "-s", script]
    program = need("wrk", apt=["wrk"], brew=["wrk"])
    output = subprocess.check_output([program, *flags, server.url, "--", listing], text=True)
    run = Run(**json.loads(output.splitlines()[-1]))
    assert run.requests and not run.failed, output
    return run


def answers_to(server, calls):
    with requests.Session() as http:
        responses = [
            http.post(server.url + path, json=body, headers=bearer(token), timeout=60)
            for path, token, body in calls
        ]
    assert all(response.ok for response in responses)
    return [response.json() for response in responses]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def floor_runner(floor, calls, answers, seconds):
    """A function that runs the floor on the same bodies, with the service's answers."""

    def run():
        requests.put(f"{floor.url}/floor", json=answers, timeout=60).raise_for_status()
        return wrk(floor, [("/floor", token, body) for _, token, body in calls], seconds)

    return run


@dataclass
class Paired:
    """Runs of the service, each beside a run of the floor."""

    service: list
    floor: list

    @classmethod
    def of(cls, run_service, run_floor, rounds):
        paired = cls([], [])
        for number in range(rounds):
            sides = [(paired.service, run_service), (paired.floor, run_floor)]
            for runs, run in sides[:: -1 if number % 2 else 1]:
                runs.append(run())
        return paired

    def ratios(self):
        return [own.rate / floor.rate for own, floor in zip(self.service, self.floor, strict=True)]

    def rates(self):
        return tuple(median(run.rate for run in runs) for runs in (self.service, self.floor))


def worker_pid(server):
    pid = server.process.pid
    (worker,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return int(worker)


def worker_megabytes(server):
    status = Path(f"/proc/{worker_pid(server)}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
