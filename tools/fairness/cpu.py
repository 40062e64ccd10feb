"""The CPU time of costly requests and files, and the longest that each runs without giving way."""

import gc
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any, NamedTuple

import yaml

from tablejudge.conformance.reading import read_cases
from tablejudge.engine.cooperation import on_yield
from tablejudge.games import GAMES
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.packs import referees_for
from tablejudge.server.wiring import build_app
from tablejudge.server.worker import YOUNG_OBJECTS
from tablejudge.settings import Settings
from tablejudge.uploads import MAX_KIB
from tools.fairness.bodies import encoded, floods, grown, repeated_yaml


class Cost(NamedTuple):
    seconds: float
    unbroken: float  # the longest stretch without giving way. An upload has a thread of its own.
    outcome: object
    what: str


def cost_of(what: str, work: Callable[[], object]) -> Cost:
    last, longest, next_look = process_time(), 0.0, 0.0

    def gave_way() -> None:
        nonlocal last, longest, next_look
        if perf_counter() > next_look:  # reading the CPU clock each time would swell the figures
            now = process_time()
            last, longest, next_look = now, max(longest, now - last), perf_counter() + 0.002

    on_yield(gave_way)
    began = process_time()
    outcome = work()
    return Cost(process_time() - began, max(longest, process_time() - last), outcome, what)


def costs(rounds: int, seed: int) -> Iterator[tuple[str, Cost]]:
    """Each with the kind of input that it belongs to."""
    stream, referees = Random(seed), referees_for(GAMES)
    with tempfile.TemporaryDirectory() as folder:
        client = build_app(referees, Settings(data_dir=folder)).test_client()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS)

        def post(path: str, what: str, body: bytes) -> Cost:
            send = partial(client.post, path, data=body, content_type="application/json")
            return cost_of(f"{path}: {what}", lambda: send().status_code)

        for referee in referees:
            base = f"/v1/games/{referee.game.id}"
            names = [each["name"] for each in client.get(f"{base}/scenarios").json["scenarios"]]
            states = [client.get(f"{base}/scenarios/{name}").json["state"] for name in names]
            for what, body in floods(states[0]):
                yield "invalid bodies", post(f"{base}/replay", what, body)
            files = sorted((referee.game.folder / "packs").glob("*.yaml"))
            packs = [_loaded(path) | {"name": "grown"} for path in files]
            cases = [_loaded(path) for path in (referee.game.folder / "cases").glob("*.yaml")]
            for turn in range(rounds):
                spoil = turn % 3 == 0
                what, body = grown({"state": stream.choice(states)}, stream, 2**21, spoil)
                yield "grown states", post(f"{base}/inspect", what, body)
                # A pack that is accepted grows on from there, towards all its limits at once.
                which = turn // 3 % len(packs)
                what, body = grown(packs[which], stream, MAX_KIB * 1024, spoil)
                yield "grown packs", (upload := post(f"{base}/packs", what, body))
                if upload.outcome == 201:
                    packs[which] = json.loads(body)
                yield "odd YAML", post(f"{base}/packs", *repeated_yaml(stream, MAX_KIB * 1024))
                what, body = grown(stream.choice(cases), stream, 2**18, spoil)
                (path := Path(folder, "cases.yaml")).write_bytes(body)
                yield "case files", cost_of(what, partial(_read, path, referee))
            for pack in packs:
                uploaded = client.post(f"{base}/packs", data=encoded(pack)).json["pack"]
                for players in reversed(referee.game.players):  # the most that the pack seats
                    setup = {"players": players, "pack": uploaded, "seed": "grown"}
                    if "legal" in (step := client.post(f"{base}/new", json=setup).json):
                        break
                for move in range(rounds * 4):
                    if not step["legal"]:
                        break
                    position, what = {"state": step["state"]}, f"{uploaded}, move {move}"
                    played = position | {"action": stream.choice(step["legal"])["action"]}
                    asked = {"suggest": position | {"bot": "greedy"}, "explain": played}
                    if move % 50 == 0:
                        asked["render?format=png"] = position
                    for route, request in (asked | {"apply?include=label": played}).items():
                        yield "games on those", post(f"{base}/{route}", what, encoded(request))
                    step = client.post(f"{base}/apply", json=played).json


def _loaded(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _read(path: Path, referee: Any) -> str:
    with suppress(BadDocument):
        read_cases([path], {referee.game.id: referee})
        return "read"
    return "refused"
