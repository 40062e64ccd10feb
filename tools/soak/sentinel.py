"""A primary, two replicas and three sentinels."""

import random
import time
from pathlib import Path

from tools.soak.network import PORT, Node, partition
from tools.soak.replicated import CONFIG, Faults, Replicated, eventually

SERVICE = "soak"


class UnderSentinel(Replicated):
    def __init__(self, folder: Path, program: str, stream: random.Random) -> None:
        super().__init__(folder, program, stream)
        primary = self.add_node(10, CONFIG)
        following = f"{CONFIG}replicaof {primary.host} {PORT}\n"
        replicas = [self.add_node(number, following) for number in (11, 12)]
        self.servers = [primary, *replicas]
        eventually(lambda: all(node.follows(primary) for node in replicas), "the replicas")
        watching = (
            f"sentinel monitor {SERVICE} {primary.host} {PORT} 2\n"
            f"sentinel down-after-milliseconds {SERVICE} 2000\n"
            f"sentinel failover-timeout {SERVICE} 5000\n"
        )
        self._sentinels = [self.add_node(n, watching, "--sentinel") for n in (20, 21, 22)]
        addresses = ",".join(f"{node.host}:{PORT}" for node in self._sentinels)
        self.settings = {"redis_url": f"redis://{SERVICE}", "redis_sentinels": addresses}

    def is_healthy(self) -> bool:
        primary, *more = self.primaries() or [None]
        if more or not primary:
            return False
        replicas = [node for node in self.servers if node is not primary]
        return all(node.follows(primary) for node in replicas) and all(
            self._sees_all_well(sentinel, primary) for sentinel in self._sentinels
        )

    def _sees_all_well(self, sentinel: Node, primary: Node) -> bool:
        seen = sentinel.client.sentinel_master(SERVICE)
        replicas = sentinel.client.sentinel_slaves(SERVICE)
        return (seen["ip"], seen["flags"], seen["num-other-sentinels"]) == (
            primary.host,
            "master",
            2,
        ) and [replica["flags"] for replica in replicas] == ["slave", "slave"]

    def faults(self) -> Faults:
        return super().faults() | {
            "one-lagging-replica": self.one_lagging_replica,
            "frozen-sentinel": self.frozen_sentinel,
        }

    def faults_that_lose_moves(self) -> Faults:
        return {"partition-with-a-replica": self.partition_with_a_replica}

    def planned_failover(self) -> None:
        _, replicas = self.any_primary()
        sentinel = self.stream.choice(self._sentinels)
        eventually(lambda: sentinel.ask("SENTINEL", "FAILOVER", SERVICE), "a sentinel to agree")
        self.await_promotion(replicas)

    def one_lagging_replica(self) -> None:
        primary, replicas = self.any_primary()
        self.die_ahead_of(primary, [self.stream.choice(replicas)], replicas)

    def partition_with_a_replica(self) -> None:
        """One replica goes on confirming writes, and the other is promoted without them."""
        primary, (near, far) = self.any_primary()
        with partition([primary, near], self.others(primary, near)):
            self.await_promotion([far])

    def frozen_sentinel(self) -> None:
        with self.stream.choice(self._sentinels).frozen():
            time.sleep(1.5)  # longer, and it would distrust its clock for half a minute
