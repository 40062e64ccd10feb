"""The faults that can befall any primary with replicas, under Sentinel or in a Cluster."""

import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import redis

from tests.support.server import wait_until
from tools.soak.network import Node, partition

PATIENCE_SECONDS = 300
LAG_SECONDS = 1.0
# As docs/operating/stores.md asks.
CONFIG = """
appendonly yes
appendfsync always
save ""
maxmemory-policy noeviction
repl-diskless-sync-delay 0
"""

Faults = dict[str, Callable[[], None]]


def eventually(condition: Callable[[], object], what: str) -> None:
    def holds() -> object:
        time.sleep(0.15)
        with suppress(redis.RedisError):
            return condition()

    wait_until(holds, what, PATIENCE_SECONDS)


class Replicated(ABC):
    """A fault returns once its cause is removed. `is_healthy` says when Redis has recovered."""

    settings: dict[str, object]

    def __init__(self, folder: Path, program: str, stream: random.Random) -> None:
        self.nodes: list[Node] = []
        self.servers: list[Node] = []  # the nodes that are not sentinels
        self.stream = stream
        self._folder = folder
        self._program = program

    @abstractmethod
    def is_healthy(self) -> bool: ...

    @abstractmethod
    def planned_failover(self) -> None: ...

    def faults(self) -> Faults:
        return {
            "planned-failover": self.planned_failover,
            "lagging-replicas": self.lagging_replicas,
            "partition": self.partition,
            "killed-primary": self.killed_primary,
            "frozen-primary": self.frozen_primary,
            "restarted-primary": self.restarted_primary,
            "killed-replica": self.killed_replica,
        }

    def faults_that_lose_moves(self) -> Faults:
        """These lose moves unless writes wait for every replica, and run only when named."""
        return {}

    def add_node(self, number: int, config: str, *flags: str) -> Node:
        node = Node(number, self._folder, [self._program, "redis.conf", *flags], config)
        self.nodes.append(node)
        return node

    def primaries(self) -> list[Node]:
        return [node for node in self.servers if node.is_primary()]

    def any_primary(self) -> tuple[Node, list[Node]]:
        """A primary and its replicas."""
        primary = self.stream.choice(self.primaries())
        return primary, [node for node in self.servers if node.follows(primary)]

    def others(self, *nodes: Node) -> list[Node]:
        return [node for node in self.nodes if node not in nodes]

    def await_promotion(self, replicas: list[Node]) -> None:
        eventually(lambda: any(node.is_primary() for node in replicas), "a failover")
        time.sleep(1)

    def killed_primary(self) -> None:
        primary, replicas = self.any_primary()
        with primary.killed():
            self.await_promotion(replicas)

    def frozen_primary(self) -> None:
        primary, replicas = self.any_primary()
        with primary.frozen():
            self.await_promotion(replicas)

    def restarted_primary(self) -> None:
        """It is back before anyone has noticed."""
        with self.any_primary()[0].killed():
            pass

    def killed_replica(self) -> None:
        with self.stream.choice(self.any_primary()[1]).killed():
            time.sleep(LAG_SECONDS)

    def lagging_replicas(self) -> None:
        """The primary dies while all its replicas are a second behind."""
        primary, replicas = self.any_primary()
        self.die_ahead_of(primary, replicas, replicas)

    def die_ahead_of(self, primary: Node, lagging: list[Node], replicas: list[Node]) -> None:
        with partition([primary], lagging):
            time.sleep(LAG_SECONDS)
            with primary.killed():
                self.await_promotion(replicas)

    def partition(self) -> None:
        """The workers still reach the primary, but no other node does."""
        primary, replicas = self.any_primary()
        with partition([primary], self.others(primary)):
            self.await_promotion(replicas)
