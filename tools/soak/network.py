"""Redis servers, each in a network namespace of its own, joined by a bridge in the soak's.

Nothing here can reach the machine's own network, and it all goes when the soak ends.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.namespaces import unshare
from tests.support.server import wait_until

SUBNET = "10.77.0"
PORT = 6379
OWN = ["--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
INSIDE = "SOAK_IS_ISOLATED"


def enter_own_namespaces() -> None:
    """Start this program again inside them, and there make the bridge."""
    if INSIDE not in os.environ:
        os.environ[INSIDE] = "1"
        os.execvp("unshare", [*unshare(*OWN), sys.executable, *sys.orig_argv[1:]])
    if os.getpid() != 1:
        sys.exit(f"Unset {INSIDE}: the soak must make its own namespaces.")
    _ip([], "link set lo up", "link add hub type bridge", "link set hub up")
    _ip([], f"address add {SUBNET}.1/24 dev hub")


def _ip(entering: Sequence[str], *commands: str) -> None:
    script = "\n".join(commands) + "\n"
    subprocess.run([*entering, "ip", "-batch", "-"], input=script, text=True, check=True)


class Node:
    """One server or sentinel. Its namespace outlasts its process."""

    def __init__(self, number: int, folder: Path, command: list[str], config: str) -> None:
        self.host = f"{SUBNET}.{number}"
        self.client = redis.Redis(
            self.host, PORT, protocol=2, retry=Retry(NoBackoff(), 0), socket_timeout=30
        )
        self._command = command
        self._folder = folder / self.host
        self._folder.mkdir()
        own = f"bind {self.host}\nport {PORT}\nprotected-mode no\n"
        (self._folder / "redis.conf").write_text(own + config)
        self._holder = subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE)
        namespace = Path(f"/proc/{self._holder.pid}/ns/net")
        ours = Path("/proc/self/ns/net").readlink()
        wait_until(lambda: namespace.readlink() != ours, "a namespace")
        self._entering = ["nsenter", f"--net={namespace}"]
        link = f"link add to{number} type veth peer name eth0 netns {self._holder.pid}"
        _ip([], link, f"link set to{number} master hub up")
        _ip(self._entering, f"address add {self.host}/24 dev eth0", "link set eth0 up")
        self.start()

    def start(self) -> None:
        log = self._folder / "redis.log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [*self._entering, *self._command], cwd=self._folder, stdout=output, stderr=output
            )

        def answers() -> Any:
            assert self._process.poll() is None, log.read_text()
            with suppress(redis.ConnectionError, redis.TimeoutError):
                return self.client.ping()

        wait_until(answers, f"Redis at {self.host}", 180)

    def ask(self, *command: object) -> Any:
        return self.client.execute_command(*command)

    def replication(self) -> dict[str, Any]:
        return self.client.info("replication")

    def is_primary(self) -> bool:
        return self.replication()["role"] == "master"

    def follows(self, primary: "Node") -> bool:
        info = self.replication()
        return (info.get("master_host"), info.get("master_link_status")) == (primary.host, "up")

    @contextmanager
    def killed(self) -> Iterator[None]:
        self._process.kill()
        self._process.wait()
        yield
        self.start()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self._process.send_signal(signal.SIGSTOP)
        yield
        self._process.send_signal(signal.SIGCONT)

    @contextmanager
    def cut_from(self, hosts: Sequence[str]) -> Iterator[None]:
        _ip(self._entering, *(f"route add blackhole {host}" for host in hosts))
        yield
        _ip(self._entering, *(f"route delete blackhole {host}" for host in hosts))

    def remove(self) -> None:
        for process in (self._process, self._holder):
            process.kill()
            process.wait()


@contextmanager
def partition(some: Sequence[Node], others: Sequence[Node]) -> Iterator[None]:
    """No packet passes between the two groups. The workers still reach both."""
    with ExitStack() as stack:
        for near, far in ((some, others), (others, some)):
            for node in near:
                stack.enter_context(node.cut_from([other.host for other in far]))
        yield
