"""The race against boardgame.io: the server's CPU time for a move that six seats hear."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import msgspec

from tablejudge.engine.referee import Referee
from tests.support.programs import need
from tests.support.redis import running_redis
from tests.support.server import free_port, wait_until
from tools.bench.load import CORES, pinned_server, worker_pid
from tools.bench.material import play
from tools.bench.measures import Bench, Row

GAMES, SEATS = 16, 6
SKIPPED, MOVES = 100, 150  # of each game: the opening is left out
PEER = "boardgame.io"
TARGET = 0.7


class Round(msgspec.Struct):
    """What `peer/players.js` prints."""

    seconds: float
    cpu_seconds: list[float]  # of the server, and of Redis if there is one
    latencies_ms: list[float]
    bytes_heard: int

    @property
    def cpu_ms(self) -> float:
        return 1e3 * sum(self.cpu_seconds) / len(self.latencies_ms)


@dataclass
class Runner:
    server: str
    url: str
    pids: list[int]


def race_games(referee: Referee) -> list[dict[str, Any]]:
    """Stretches from the middle of games that `greedy` bots played."""
    stream, games = Random(0), []
    for number in range(10 * GAMES):
        setup = {"players": SEATS, "seed": f"race-{number}"}
        game = play(referee, setup, lambda m: referee.suggest(m, "greedy", stream), SKIPPED + MOVES)
        # Every seat must still play at the start, or it would get no invite.
        if len(game.actions) == SKIPPED + MOVES:
            games.append({"state": game.states[SKIPPED], "actions": game.actions[SKIPPED:]})
        if len(games) == GAMES:
            return games
    raise AssertionError(f"Too few games last {SKIPPED + MOVES} moves")


def installed_peer(folder: Path) -> Path:
    peer = Path(shutil.copytree(Path(__file__).with_name("peer"), folder / "peer"))
    npm = need("npm", apt=["npm"], brew=["node"])
    quiet = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
    subprocess.run([npm, "install", *quiet], cwd=peer, check=True)
    return peer


@contextmanager
def running_peer(peer: Path) -> Iterator[Runner]:
    port = free_port()
    command = ["taskset", "-c", str(CORES[0]), "node", "server.js", str(port)]
    process = subprocess.Popen(command, cwd=peer, env=os.environ | {"NODE_ENV": "production"})

    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(listening, PEER)
        yield Runner(PEER, f"http://127.0.0.1:{port}", [process.pid])
    finally:
        process.terminate()
        process.wait(60)


def run_round(peer: Path, runner: Runner, games: list[dict[str, Any]]) -> Round:
    plan = msgspec.json.encode(vars(runner) | {"seats": SEATS, "games": games})
    printed = subprocess.check_output(["node", "players.js"], cwd=peer, input=plan, timeout=300)
    return msgspec.json.decode(printed, type=Round)


def race(bench: Bench) -> Iterator[Row]:
    referee = next(referee for referee in bench.referees if SEATS in referee.game.players)
    games, peer = race_games(referee), installed_peer(bench.folder)
    path = f"/v1/games/{referee.game.id}/sessions"
    with ExitStack() as stack:
        redis = stack.enter_context(running_redis(bench.new_folder(), "--appendonly", "yes"))
        on_sqlite = stack.enter_context(pinned_server(bench.new_folder()))
        on_redis = stack.enter_context(pinned_server(bench.new_folder(), redis_url=redis.url))
        runners = {
            PEER: stack.enter_context(running_peer(peer)),
            "SQLite": Runner("tablejudge", on_sqlite.url + path, [worker_pid(on_sqlite)]),
            "Redis": Runner(
                "tablejudge", on_redis.url + path, [worker_pid(on_redis), redis.process.pid]
            ),
        }
        for runner in runners.values():  # Node compiles its hot code in the first round
            run_round(peer, runner, games)
        rounds: dict[str, list[Round]] = {name: [] for name in runners}
        for number in range(bench.rounds):
            for name in list(runners)[:: -1 if number % 2 else 1]:
                rounds[name].append(run_round(peer, runners[name], games))
    yield _ratio_row("SQLite", rounds, TARGET)
    yield _ratio_row("Redis", rounds, None)
    for name, each in rounds.items():
        yield _latency_row(name, each)


def _ratio_row(store: str, rounds: dict[str, list[Round]], target: float | None) -> Row:
    ours, theirs = rounds[store], rounds[PEER]
    ratios = [peer.cpu_ms / own.cpu_ms for own, peer in zip(ours, theirs, strict=True)]
    own_ms, peer_ms = (median(one.cpu_ms for one in each) for each in (ours, theirs))
    detail = f"{own_ms:.2f} ms a move against {peer_ms:.2f} ms"
    if store == "Redis":
        in_redis = median(one.cpu_ms * one.cpu_seconds[1] / sum(one.cpu_seconds) for one in ours)
        detail += f", with {in_redis:.2f} ms in Redis itself"
    return Row(
        f"online moves for each second of server CPU, {store}",
        f"{median(ratios):.2f} of {PEER}",
        f"≥ {target}" if target else "",
        median(ratios) >= (target or 0),
        f"{detail}; rounds {min(ratios):.2f} to {max(ratios):.2f}",
    )


def _latency_row(name: str, rounds: list[Round]) -> Row:
    latencies = [latency for one in rounds for latency in one.latencies_ms]
    rate = len(latencies) / sum(one.seconds for one in rounds)
    size = sum(one.bytes_heard for one in rounds) / len(latencies) / SEATS
    return Row(
        f"from sending a move until all {SEATS} seats have it, {name}",
        f"median {median(latencies):.1f} ms",
        "",
        True,
        f"p99 {quantiles(latencies, n=100)[-1]:.1f} ms, at {rate:,.0f} moves a second;"
        f" {size / 1e3:.1f} KB to each seat",
    )
