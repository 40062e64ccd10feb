"""The measures of `make bench`. Each yields rows: what was measured, the figure and its target."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from statistics import median

import msgspec
import requests

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Setup
from tools.bench.load import Paired, answers_to, floor_runner, worker_megabytes, wrk
from tools.bench.material import bot_games, longest_record, mid_game_moves

RICH_PACK = "chaos-kingdoms", "wilds"
STEPS_A_SECOND = {"chaos-kingdoms": 12_000, "mole-king": 5_000}


@dataclass
class Row:
    measure: str
    result: str
    target: str
    met: bool
    detail: str


@dataclass
class Bench:
    referees: list
    folder: Path
    server: object
    floor: object
    rounds: int
    seconds: int
    _games: dict = field(default_factory=dict)

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    def games(self, referee):
        if referee not in self._games:
            self._games[referee] = bot_games(referee)
        return self._games[referee]

    def calls(self, referee, route):
        path = f"/v1/games/{referee.game.id}/{route}"
        return [(path, "", body) for body in mid_game_moves(self.games(referee))]

    def floor_for(self, calls):
        return floor_runner(self.floor, calls, answers_to(self.server, calls), self.seconds)

    @cached_property
    def long_replay(self):
        game, record = longest_record(self.referees, 10_000)
        return f"{self.server.url}/v1/games/{game}/replay", record


def ratio_row(measure, paired, target, against="the floor"):
    ratios, (own, floor) = paired.ratios(), paired.rates()
    detail = (
        f"{own:,.0f} against {floor:,.0f} a second; rounds {min(ratios):.2f} to {max(ratios):.2f}"
    )
    ratio = median(ratios)
    return Row(measure, f"{ratio:.2f} of {against}", f"≥ {target}", ratio >= target, detail)


def stateless(bench):
    for route, target in (("apply", 0.7), ("validate", 0.6)):
        for referee in bench.referees:
            calls, name = bench.calls(referee, route), referee.game.name
            paired = Paired.of(
                lambda calls=calls: wrk(bench.server, calls, bench.seconds),
                bench.floor_for(calls),
                bench.rounds,
            )
            yield ratio_row(f"`{route}`, {name}", paired, target)
            if route == "apply":
                tail = median(run.p99_ms / run.median_ms for run in paired.service)
                p99, p50 = (
                    median(getattr(r, of) for r in paired.service) for of in ("p99_ms", "median_ms")
                )
                detail = f"{p99:.1f} ms against {p50:.1f} ms"
                measure = f"p99 of `apply` at 16 connections, {name}"
                yield Row(measure, f"{tail:.1f} × the median", "≤ 3", tail <= 3, detail)


def rich_pack(bench):
    game, pack = RICH_PACK
    referee = next(referee for referee in bench.referees if referee.game.id == game)
    standard = bench.calls(referee, "apply")
    bodies = mid_game_moves(bot_games(referee, pack=pack))
    rich = [(path, "", body) for (path, _, _), body in zip(standard, bodies, strict=True)]
    paired = Paired.of(
        lambda: wrk(bench.server, rich, bench.seconds),
        lambda: wrk(bench.server, standard, bench.seconds),
        bench.rounds,
    )
    yield ratio_row(f"`apply` on the pack `{pack}`", paired, 0.8, "`standard`")


def replays(bench):
    for referee in bench.referees:
        games = bench.games(referee)
        calls = [(f"/v1/games/{referee.game.id}/replay", "", game.record) for game in games]
        length = sum(len(game.actions) for game in games) / len(games)
        # Enough connections to keep the worker busy, and few to leave half done at the end.
        paired = Paired.of(
            lambda calls=calls: wrk(bench.server, calls, bench.seconds, connections=4),
            bench.floor_for(bench.calls(referee, "apply")),
            bench.rounds,
        )
        moves = median(paired.ratios()) * length
        detail = f"{paired.rates()[0] * length:,.0f} moves a second, in games of {length:.0f}"
        result = f"{moves:.1f} moves a floor request"
        yield Row(f"`replay`, {referee.game.name}", result, "≥ 15", moves >= 15, detail)


def _random_play(referee, seconds):
    stream, steps, began = Random(0), 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        match = referee.begin(Setup(stream.choice(referee.game.players), str(stream.random())))
        while offers := referee.offers(match):
            referee.play(match, any_of(stream.choice(offers), stream))
            steps += 1
    return steps / (time.perf_counter() - began)


def in_process(bench):
    for referee in bench.referees:
        run_floor = bench.floor_for(bench.calls(referee, "apply"))
        rounds = [(_random_play(referee, 1), run_floor().rate) for _ in range(bench.rounds)]
        steps, floor = map(median, zip(*rounds, strict=True))
        target = STEPS_A_SECOND[referee.game.id]
        yield Row(
            f"random play in process, {referee.game.name}",
            f"{steps:,.0f} steps a second",
            f"≥ {target:,}",
            steps >= target,
            f"the floor: {floor:,.0f} requests a second",
        )


def _seconds_to_post(url, body):
    began = time.perf_counter()
    headers = {"Content-Type": "application/json"}
    requests.post(url, data=body, headers=headers, timeout=60).raise_for_status()
    return time.perf_counter() - began


def long_replays(bench):
    url, record = bench.long_replay
    whole = msgspec.json.encode(record)
    tenth = msgspec.json.encode(record | {"moves": record["moves"][:1000]})
    times = [(_seconds_to_post(url, whole), _seconds_to_post(url, tenth)) for _ in range(21)]
    growth = median(long / short for long, short in times)
    detail = "{:.0f} ms against {:.1f} ms".format(
        *(1e3 * median(t) for t in zip(*times, strict=True))
    )
    measure = "a replay of 10,000 moves against one of 1,000"
    yield Row(measure, f"{growth:.1f} × the time", "≤ 11", growth <= 11, detail)

    calls, runs = bench.calls(bench.referees[0], "validate"), []
    with ThreadPoolExecutor(1) as pool:
        for _ in range(bench.rounds):
            small = pool.submit(wrk, bench.server, calls, bench.seconds, connections=4)
            while not small.done():
                _seconds_to_post(url, whole)
            runs.append(small.result())
    p99 = median(run.p99_ms for run in runs)
    detail = f"`validate` at 4 connections; median {median(r.median_ms for r in runs):.1f} ms"
    measure = "small requests beside 10,000-move replays"
    yield Row(measure, f"p99 {p99:.1f} ms", "< 50", p99 < 50, detail)


def memory(bench):
    at_rest = worker_megabytes(bench.server)
    yield Row("a worker at rest", f"{at_rest:.0f} MB", "< 100", at_rest < 100, "once it answers")
    calls = [call for referee in bench.referees for call in bench.calls(referee, "apply")]
    wrk(bench.server, calls, 5)
    readings, sent = [worker_megabytes(bench.server)], 0
    while sent < 150_000:
        sent += wrk(bench.server, calls, 5).requests
        readings.append(worker_megabytes(bench.server))
    met = max(readings) < 100 and readings[-1] - readings[0] < 1
    detail = f"{readings[0]:.1f} MB before {sent:,} requests, {readings[-1]:.1f} MB after"
    yield Row("a worker under load", f"{max(readings):.0f} MB", "< 100, flat", met, detail)
