"""Plays many games on real Redis servers while they and the workers fail, and counts what is lost.

Needs Linux with `unshare`, `nsenter` and `ip`. Exits 1 if anything acknowledged is lost or doubled.
"""

import argparse
import math
import os
import random
import shutil
import signal
import sys
import tempfile
import threading
import time
from dataclasses import asdict
from itertools import cycle, islice
from pathlib import Path

from tests.support.server import Server, running_server, wait_until
from tools.soak.cluster import AsCluster
from tools.soak.network import enter_own_namespaces
from tools.soak.players import Ledger, Table, check
from tools.soak.replicated import Faults, Replicated, eventually
from tools.soak.sentinel import UnderSentinel

KINDS = {"sentinel": UnderSentinel, "cluster": AsCluster}
WORKERS = 2


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    add = parser.add_argument
    add("--on", choices=KINDS, nargs="+", default=list(KINDS), help="they share moves and faults")
    add("--moves", type=int, default=100_000, help="acknowledged moves to reach")
    add("--faults", type=int, default=50, help="faults to cause, of each kind in turn")
    add("--only", nargs="+", metavar="FAULT", help="the kinds of fault, as the output names them")
    add("--games", type=int, default=24, help="games at once")
    add("--pause", type=float, default=0.2, help="seconds between the moves of one game")
    add("--min-replicas", type=int, default=1, help="TABLEJUDGE_REDIS_MIN_REPLICAS")
    add("--server", default="redis-server", help="the program to run, such as valkey-server")
    add("--seed", type=int, default=0, help="chooses the nodes that fail")
    options = parser.parse_args()
    if not (server := shutil.which(options.server)):
        parser.error(f"{options.server} is not installed.")
    options.server = str(Path(server).absolute())
    return options


def kill_a_worker(server: Server, stream: random.Random) -> None:
    master = server.process.pid

    def workers() -> list[str]:
        return Path(f"/proc/{master}/task/{master}/children").read_text().split()

    victim = stream.choice(workers())
    os.kill(int(victim), signal.SIGKILL)
    wait_until(lambda: victim not in workers() and len(workers()) == WORKERS, "a new worker")


def chosen_faults(redis: Replicated, server: Server, only: list[str] | None) -> Faults:
    usual = redis.faults() | {"killed-worker": lambda: kill_a_worker(server, redis.stream)}
    known = usual | redis.faults_that_lose_moves()
    if unknown := set(only or ()) - set(known):
        sys.exit(f"No such fault here: {', '.join(unknown)}. There are {', '.join(known)}.")
    return {name: known[name] for name in only or usual}


def cause_faults(redis: Replicated, faults: Faults, ledger: Ledger, count: int, moves: int) -> None:
    def play_on(goal: float) -> None:
        goal = max(goal, ledger.moves + 20)
        while (made := ledger.moves) < goal:
            eventually(lambda made=made: ledger.moves > made, "another move")

    play_on(moves / (count + 1))
    for number, name in enumerate(islice(cycle(faults), count), 1):
        eventually(redis.is_healthy, "Redis to be well")
        ledger.longest_wait, surprises = 0.0, len(ledger.surprises)
        faults[name]()
        eventually(redis.is_healthy, f"Redis to recover from {name}")
        time.sleep(0.5)
        play_on(moves * (number + 1) / (count + 1))
        print(
            f"{number:3}  {name:27} {ledger.moves:7,} moves so far;"
            f" longest wait {ledger.longest_wait:4.1f} s;"
            f" {len(ledger.surprises) - surprises} wrong answers",
            flush=True,
        )


def soak(kind: str, folder: Path, options: argparse.Namespace) -> bool:
    """Whether everything held."""
    print(f"{kind}, with {options.min_replicas} as the least number of replicas", flush=True)
    redis = KINDS[kind](folder, options.server, random.Random(options.seed))
    eventually(redis.is_healthy, "Redis to start")
    moves, count = (math.ceil(n / len(options.on)) for n in (options.moves, options.faults))
    ledger, stop = Ledger(), threading.Event()
    settings = redis.settings | {"redis_min_replicas": options.min_replicas}
    with running_server(folder, WORKERS, **settings) as server:
        faults = chosen_faults(redis, server, options.only)
        tables = [
            Table(server.port, ledger, options.pause, with_spectator=number % 4 == 0)
            for number in range(options.games)
        ]
        threads = [threading.Thread(target=t.play_until, args=(stop,), daemon=True) for t in tables]
        for thread in threads:
            thread.start()
        cause_faults(redis, faults, ledger, count, moves)
        if not all(thread.is_alive() for thread in threads):
            sys.exit("A client has crashed.")
        stop.set()
        for thread in threads:
            thread.join()
        findings = asdict(check(server.port, ledger.games)) | {
            "wrong_answers": len(ledger.surprises)
        }
    for node in redis.nodes:
        node.remove()
    for surprise in ledger.surprises[:5]:
        print(surprise)
    print(
        f"{ledger.moves:,} acknowledged moves ({ledger.repeated} as repeated)"
        f" in {len(ledger.games):,} games, and {count} faults:",
        ", ".join(f"{number} {name.replace('_', ' ')}" for name, number in findings.items()),
    )
    return not any(findings.values())


def main() -> None:
    options = arguments()
    enter_own_namespaces()
    folder = Path(tempfile.mkdtemp(prefix="tablejudge-soak-"))
    held = [soak(kind, folder, options) for kind in options.on]
    if not all(held):
        sys.exit(f"The logs are in {folder}.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
