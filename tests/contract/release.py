"""Keeps today's contract for later releases to be tested against.

`python -m tests.contract.release` writes released/<version>/: openapi.yaml, and for each game
some requests with their answers, and its standard pack as a workbook.
"""

import gzip
import json
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path
from random import Random

from tablejudge.engine.chance import TableChance
from tablejudge.engine.referee import Setup
from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.server.wiring import build_app
from tablejudge.settings import Settings
from tests.play.driver import advance, choose, encode
from tests.support.server import ROOT, TABLEJUDGE

RELEASED = Path(__file__).with_name("released")
# Not promised: wording, and how offers are grouped.
UNPROMISED = ("text", "flavour", "description", "detail", "legal")


def promised(data):
    if isinstance(data, dict):
        return {key: promised(value) for key, value in data.items() if key not in UNPROMISED}
    return [promised(value) for value in data] if isinstance(data, list) else data


def a_record(referee, setup):
    stream, match, moves = Random(str(setup)), referee.begin(Setup(**setup)), []
    while referee.to_act(match) is not None:
        action = choose(referee, match, stream, resigning=0.001)
        chance = TableChance()
        match, _ = advance(referee, match.state, action, stream, chance)
        moves.append({"action": action} | ({"chance": chance} if chance != TableChance() else {}))
    return json.loads(encode({"setup": setup, "moves": moves}))


def requests_of(referee, client):
    game = referee.game
    path = f"/v1/games/{game.id}"
    for id, pack in referee.packs.by_id.items():
        yield f"{path}/packs/{id}", None
        most = min(game.players[-1], getattr(pack, "most_players", game.players[-1]))
        for setup in (
            {"players": game.players[0], "table": True},
            {"players": most, "seed": f"released {id}"},
        ):
            setup |= {"pack": id, "rules": game.revisions[-1]}
            yield f"{path}/replay", a_record(referee, setup)
    for summary in client.get(f"{path}/scenarios?revision={referee.game.revisions[-1]}").json[
        "scenarios"
    ]:
        scenario = client.get(f"{path}/scenarios/{summary['name']}").json
        yield f"{path}/inspect", {"state": scenario["state"], "viewer": 0}
        if "action" in scenario:
            yield f"{path}/apply", {"state": scenario["state"], "action": scenario["action"]}


def send(client, path, body):
    response = client.get(path) if body is None else client.post(path, json=body)
    assert response.status_code == 200, response.json
    return response.json


def main():
    folder = RELEASED / version("tablejudge")
    folder.mkdir(parents=True)  # a release is never written twice
    shutil.copy(ROOT / "openapi.yaml", folder)
    referees = referees_for(GAMES)
    client = build_app(referees, Settings()).test_client()
    for referee in referees:
        lines = (
            encode({"path": path, "body": body, "answer": promised(send(client, path, body))})
            for path, body in requests_of(referee, client)
        )
        packed = gzip.compress(b"\n".join(lines), mtime=0)
        (folder / f"{referee.game.id}.jsonl.gz").write_bytes(packed)
        workbook = folder / f"{referee.game.id}.xlsx"
        subprocess.run([*TABLEJUDGE, "pack", "export", referee.game.id, "-o", workbook], check=True)


if __name__ == "__main__":
    main()
