"""Runs real Redis processes on free loopback ports."""

import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.programs import need, need_apart
from tests.support.server import free_port, wait_until

SLOTS = 16384


def redis_server():
    return need("redis-server", apt=["redis-server"], brew=["redis"], conda=["redis-server"])


def other_server(name):
    """The oldest Redis that the docs name, or Valkey."""
    package = {"oldest": "redis-server=6.2", "valkey": "valkey-server"}[name]
    return need_apart(package.partition("=")[0], package)


class RedisProcess:
    """One redis-server. `access` holds what a client needs besides the address."""

    def __init__(self, folder, arguments=(), config="", program=None, address=None, **access):
        host, self.port = address or ("127.0.0.1", free_port())
        tls = access.get("ssl", False)
        self.url = f"{'rediss' if tls else 'redis'}://{host}:{self.port}"
        self.folder = folder / f"redis-{host}-{self.port}"
        self.folder.mkdir()
        ports = f"port 0\ntls-port {self.port}" if tls else f"port {self.port}"
        (self.folder / "redis.conf").write_text(f"bind {host}\n{ports}\n{config}\n")
        saving = [] if "--sentinel" in arguments else ["--save", ""]
        self.command = [program or redis_server(), "redis.conf", *saving, *arguments]
        self.client = redis.Redis(
            host, self.port, protocol=2, retry=Retry(NoBackoff(), 0), **access
        )

    def start(self):
        log = self.folder / "redis.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, stdout=output, stderr=subprocess.STDOUT
            )

        def answers():
            assert self.process.poll() is None, log.read_text()
            with suppress(redis.ConnectionError, redis.TimeoutError):
                return self.client.ping()

        wait_until(answers, "Redis")

    def kill(self):
        self.process.kill()
        self.process.wait(60)

    @contextmanager
    def frozen(self):
        """Redis takes connections and answers nothing."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def down(self):
        self.kill()
        try:
            yield
        finally:
            self.start()


@contextmanager
def running_redis(folder, *arguments, config="", **access):
    server = RedisProcess(folder, arguments, config, **access)
    try:
        server.start()
        yield server
    finally:
        server.client.close()
        server.kill()


def certificate(folder):
    """A new self-signed certificate for 127.0.0.1, and the lines that make Redis use it."""
    openssl = need("openssl", apt=["openssl"], brew=["openssl"], conda=["openssl"])
    folder.mkdir(exist_ok=True)
    cert, key = folder / "redis.crt", folder / "redis.key"
    request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=tablejudge-test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    command = [openssl, *request.split(), *names, "-keyout", key, "-out", cert]
    subprocess.run(command, check=True, capture_output=True)
    files = f'tls-cert-file "{cert}"\ntls-key-file "{key}"\ntls-ca-cert-file "{cert}"\n'
    return cert, files + "tls-auth-clients no\ntls-replication yes\ntls-cluster yes\n"


def secured(folder, password):
    """For TLS and a password: the keywords of `running_redis`, and the service's settings."""
    cert, config = certificate(folder)
    config += f'requirepass "{password}"\nmasterauth "{password}"\n'
    access = {"config": config, "ssl": True, "ssl_ca_certs": str(cert), "password": password}
    return access, {"redis_ca_file": str(cert), "redis_password": password}


@contextmanager
def running_node(folder, **access):
    """A node for a Cluster, which knows no other yet."""
    bus = free_port()
    flags = ["--cluster-enabled", "yes", "--cluster-port", str(bus)]
    flags += ["--appendonly", "yes", "--appendfsync", "always"]
    with running_redis(folder, *flags, **access) as node:
        node.bus = bus
        yield node


def meet(node, other):
    node.client.execute_command("CLUSTER MEET", "127.0.0.1", other.port, other.bus)


def move_slot(slot, source, target, meanwhile=lambda: None):
    """`meanwhile` runs when the keys have moved and the slot has not."""
    source_id, target_id = (node.client.cluster("MYID") for node in (source, target))
    target.client.cluster("SETSLOT", slot, "IMPORTING", source_id)
    source.client.cluster("SETSLOT", slot, "MIGRATING", target_id)
    if keys := source.client.cluster("GETKEYSINSLOT", slot, 1000):
        source.client.migrate("127.0.0.1", target.port, keys, 0, 30_000)
    meanwhile()
    target.client.cluster("SETSLOT", slot, "NODE", target_id)
    try:
        source.client.cluster("SETSLOT", slot, "NODE", target_id)
    except redis.ResponseError as error:
        # A node that hears of losing its last slot becomes a replica at once.
        if "only with masters" not in str(error):
            raise


@contextmanager
def running_cluster(folder, **access):
    """Three primaries that share the slots."""
    with ExitStack() as stack:
        nodes = [stack.enter_context(running_node(folder, **access)) for _ in range(3)]
        for number, node in enumerate(nodes):
            slots = range(number * SLOTS // 3, (number + 1) * SLOTS // 3)
            node.client.execute_command("CLUSTER ADDSLOTS", *slots)
        for node in nodes[1:]:
            meet(node, nodes[0])

        def formed():
            return all(n.client.cluster("INFO")["cluster_state"] == "ok" for n in nodes)

        wait_until(formed, "the cluster")
        yield nodes


@dataclass
class Watched:
    """A primary, its replica and three sentinels."""

    primary: RedisProcess
    replica: RedisProcess
    sentinels: list[RedisProcess]
    settings: dict

    def replicated(self):
        """Wait until the replica has every write made so far."""
        sent = self.primary.client.info("replication")["master_repl_offset"]

        def caught_up():
            info = self.replica.client.info("replication")
            return info["master_link_status"] == "up" and info["slave_repl_offset"] >= sent

        wait_until(caught_up, "the replica")


@contextmanager
def running_sentinels(folder, sentinel_password=None, config="", **access):
    name = "Table-Judge"
    with ExitStack() as stack:

        def node(*flags):
            flags += ("--repl-diskless-sync-delay", "0")
            return stack.enter_context(running_redis(folder, *flags, config=config, **access))

        primary = node()
        replica = node("--replicaof", "127.0.0.1", str(primary.port))
        watched = Watched(primary, replica, [], {})
        watched.replicated()
        lines = [line for line in config.splitlines() if line.startswith("tls-")]
        lines += [
            f"sentinel monitor {name} 127.0.0.1 {primary.port} 2",
            f"sentinel down-after-milliseconds {name} 3000",
            f"sentinel failover-timeout {name} 10000",
        ]
        if password := access.get("password"):
            lines.append(f'sentinel auth-pass {name} "{password}"')
        if sentinel_password:
            lines.append(f'requirepass "{sentinel_password}"')
        own = access | {"config": "\n".join(lines), "password": sentinel_password}
        for _ in range(3):
            watched.sentinels.append(
                stack.enter_context(running_redis(folder, "--sentinel", **own))
            )

        def acquainted():
            states = [sentinel.client.sentinel_master(name) for sentinel in watched.sentinels]
            return all((s["num-other-sentinels"], s["num-slaves"]) == (2, 1) for s in states)

        wait_until(acquainted, "the sentinels to meet")
        watched.settings = {
            "redis_url": f"{primary.url.partition(':')[0]}://{name}",
            "redis_sentinels": ", ".join(f"127.0.0.1:{s.port}" for s in watched.sentinels),
        } | ({"redis_sentinel_password": sentinel_password} if sentinel_password else {})
        yield watched
