"""Runs schemathesis, with all its checks, on a part of the routes of a running server."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tablejudge.games import GAMES
from tests.contract.checked import document, operations
from tests.support.server import ROOT, environment, running_server

PREFIXES = {game.id: game.id.replace("-", "_") + "_" for game in GAMES}
ENDLESS = "stream_my_sessions"  # tests/push follows it


def _part_of(name, operation):
    """None for a twin of routes that name their game: their schemas say more."""
    kind = "sessions" if "/sessions" in operation["path"] else "stateless"
    for game, prefix in PREFIXES.items():
        if name.startswith(prefix):
            return f"{game} {kind}"
        if prefix + name in operations(document()):
            return None
    return None if name == ENDLESS else f"shared {kind}"


PARTS = [f"{owner} {kind}" for owner in (*PREFIXES, "shared") for kind in ("stateless", "sessions")]


def run_schemathesis(folder, part, phases, seed=1, config=""):
    """Returns how often each status was answered to a valid request, by phase and operation."""
    chosen = {name for name, o in operations(document()).items() if _part_of(name, o) == part}
    (folder / "schemathesis.toml").write_text(config)
    (folder / "part.json").write_text(json.dumps(_only(chosen)))
    tally = folder / f"tally-{seed}"
    command = [Path(sys.executable).with_name("schemathesis"), "run", "part.json"]
    command += ["--phases", phases, "--seed", str(seed), "--no-color"]
    # feeding.py has the first again, with one exception. The second repeats a walk's request with
    # a wrong token, when the walk may have erased the session; the other phases run it.
    excluded = "negative_data_rejection" + (",ignored_auth" if phases == "stateful" else "")
    command += ["--checks", "all", "--exclude-checks", excluded]
    # Health checks and timeouts judge the machine's speed, not the service.
    command += ["--suppress-health-check", "all", "--request-timeout", "120"]
    command += ["--generation-database", "none"]
    hooks = {"SCHEMATHESIS_HOOKS": "tests.contract.feeding", "PYTHONPATH": str(ROOT)}
    variables = environment() | hooks | {"TALLY": str(tally), "GAMES": " ".join(PREFIXES)}
    with running_server(folder, flags=["--test"]) as server:
        command += ["--url", server.url]
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    calls = [line.split() for line in tally.read_text().splitlines()]
    assert phases == "stateful" or {name for _, name, _ in calls} == chosen, done.stdout
    prefix = PREFIXES.get(part.split()[0], "")
    return Counter((phase, name.removeprefix(prefix), int(status)) for phase, name, status in calls)


def _only(chosen):
    paths = {
        path: {method: o for method, o in methods.items() if o["operationId"] in chosen}
        for path, methods in document()["paths"].items()
    }
    return document() | {"paths": {path: methods for path, methods in paths.items() if methods}}


def share_accepted(statuses, operation):
    """Of the valid requests for an operation, outside the stateful phase."""
    counts = Counter()
    for (phase, name, status), count in statuses.items():
        if name == operation and phase != "stateful":
            counts[status < 300] += count
    return counts[True] / counts.total()


def assert_the_rules_were_reached(statuses, part, share):
    reached = {"stateless": "apply", "sessions": "act"}
    reached_if_shared = {"stateless": "explain", "sessions": "explain_in_session"}
    owner, kind = part.split()
    operation = (reached_if_shared if owner == "shared" else reached)[kind]
    assert share_accepted(statuses, operation) >= share
