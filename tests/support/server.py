"""Runs `tablejudge serve` on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

ROOT = Path(__file__).parents[2]
TABLEJUDGE = [sys.executable, "-m", "tablejudge"]


@dataclass
class Server:
    url: str
    port: int
    process: subprocess.Popen
    log: Path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def environment(**settings):
    """This process's environment, with only the given settings: `packs_dir=...`."""
    clean = {k: v for k, v in os.environ.items() if not k.startswith("TABLEJUDGE_")}
    return clean | {f"TABLEJUDGE_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def running_server(folder, workers=1, command=TABLEJUDGE, flags=(), **settings):
    """A server that keeps its log and its data in `folder`."""
    port = free_port()
    log = folder / f"server-{port}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "serve", "--port", str(port), "--workers", str(workers), *flags],
            env=environment(**{"data_dir": folder} | settings),
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=output,
        )
    server = Server(f"http://127.0.0.1:{port}", port, process, log)

    def serving():
        assert process.poll() is None, log.read_text()
        try:
            return requests.get(f"{server.url}/healthz", timeout=30).ok
        except requests.ConnectionError:
            return False

    try:
        wait_until(serving, "the server")
        yield server
    finally:
        process.terminate()
        process.wait(60)
