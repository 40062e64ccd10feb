"""A Cluster of three primaries, each with one replica."""

import random
from pathlib import Path

from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOTS

from tools.soak.network import PORT, Node
from tools.soak.replicated import CONFIG, Faults, Replicated, eventually

CLUSTER_CONFIG = """
cluster-enabled yes
cluster-node-timeout 2000
cluster-replica-validity-factor 0
cluster-allow-replica-migration no
"""
MOVED_AT_ONCE = 40


class AsCluster(Replicated):
    def __init__(self, folder: Path, program: str, stream: random.Random) -> None:
        super().__init__(folder, program, stream)
        self.servers = [self.add_node(n, CONFIG + CLUSTER_CONFIG) for n in range(30, 36)]
        primaries, replicas = self.servers[:3], self.servers[3:]
        for n, node in enumerate(primaries):
            node.ask("CLUSTER", "ADDSLOTS", *range(n * SLOTS // 3, (n + 1) * SLOTS // 3))
        for node in self.servers[1:]:
            node.ask("CLUSTER", "MEET", primaries[0].host, PORT)
        for primary, replica in zip(primaries, replicas, strict=True):
            self._attach(replica, primary)
        self.settings = {"redis_url": f"redis://{primaries[0].host}", "redis_cluster": True}

    def _attach(self, replica: Node, primary: Node) -> None:
        eventually(lambda: replica.ask("CLUSTER", "REPLICATE", _id(primary)), "the nodes to meet")

    def is_healthy(self) -> bool:
        primaries = self.primaries()
        followers = [sum(node.follows(primary) for node in self.servers) for primary in primaries]
        return followers == [1, 1, 1] and all(map(_sees_all_well, self.servers))

    def faults(self) -> Faults:
        return {"resharding": self.resharding} | super().faults()

    def planned_failover(self) -> None:
        _, replicas = self.any_primary()
        eventually(
            lambda: replicas[0].is_primary() or not replicas[0].ask("CLUSTER", "FAILOVER"),
            "a failover",
        )

    def resharding(self) -> None:
        """Move the slots of a node's most recently used keys to another."""
        source, target = self.stream.sample(self.primaries(), 2)
        keys = list(source.client.scan_iter(count=1000))
        keys.sort(key=lambda key: source.client.object("IDLETIME", key) or 0)
        for slot in {source.ask("CLUSTER", "KEYSLOT", key) for key in keys[:MOVED_AT_ONCE]}:
            target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", _id(source))
            source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", _id(target))
            while inside := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 100):
                source.client.migrate(target.host, PORT, inside, 0, 30_000)
            for node in (target, source):
                node.ask("CLUSTER", "SETSLOT", slot, "NODE", _id(target))


def _id(node: Node) -> bytes:
    return node.ask("CLUSTER", "MYID")


def _sees_all_well(node: Node) -> bool:
    members = node.ask("CLUSTER", "NODES").decode()
    is_up = b"cluster_state:ok" in node.ask("CLUSTER", "INFO")
    return is_up and "fail" not in members and members.count("slave") == 3
