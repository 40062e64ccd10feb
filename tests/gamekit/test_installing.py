"""Games that other packages bring, through the real command."""

import json
import os
import subprocess

import pytest
import requests
from openapi_spec_validator import OpenAPIV31SpecValidator

from tablejudge.gamekit.schema_names import TAKEN
from tests.gamekit.examples import HIGH_CARD, MARKET, PIG, declare
from tests.packs.kit import OWN
from tests.support.server import TABLEJUDGE, environment, running_server


def path_with(*folders):
    return os.pathsep.join(
        map(str, [*folders, PIG.parents[1], HIGH_CARD.parents[1], MARKET.parents[1]])
    )


def tablejudge(folder, *arguments, **settings):
    variables = environment(data_dir=folder, **settings) | {"PYTHONPATH": path_with(folder)}
    command = [*TABLEJUDGE, *arguments]
    return subprocess.run(
        command, env=variables, cwd=folder, capture_output=True, text=True, timeout=120
    )


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ({"pig": "no_such_module:Pig"}, "package other (no_such_module:Pig) cannot be loaded"),
        ({"pig": "tablejudge_pig:GOAL"}, "must name a subclass of tablejudge.gamekit.Game"),
        ({"hog": "tablejudge_pig:Pig"}, "Its `id` is 'pig'"),
        ({"mole_king": "tablejudge_pig:Pig"}, "tablejudge and other each bring a game 'mole-king'"),
    ],
    ids=["missing", "no game", "other id", "doubled"],
)
def test_a_broken_or_doubled_game_stops_the_start(tmp_path, games, expected):
    declare(tmp_path, "other", **games)
    run = tablejudge(tmp_path, "serve", "--port", "0")
    assert run.returncode == 2
    assert expected in run.stderr and "Traceback" not in run.stderr


def test_a_game_that_cannot_be_set_up_stops_the_start(tmp_path):
    (tmp_path / "hog.py").write_text(
        PIG.read_text()
        + """
    def set_up(self, match):
        match.events.append(Rolled(0, 1, self.who))
"""
    )
    declare(tmp_path, "other", pig="hog:Pig")
    run = tablejudge(tmp_path, "serve", "--port", "0")
    assert run.returncode == 2
    assert "The game 'pig' cannot be set up" in run.stderr and "no attribute 'who'" in run.stderr


def test_simulate_plays_it_in_several_processes(tmp_path):
    declare(tmp_path, "other", market="tablejudge_market:Market")
    command = ["simulate", "market", "--games", "4", "--seed", "a", "--jobs"]
    one, two = (tablejudge(tmp_path, *command, jobs) for jobs in "12")
    assert (one.returncode, two.returncode) == (0, 0), two.stderr
    assert "Wins by seat" in two.stdout and two.stdout == one.stdout


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    declare(folder, "examples", pig="tablejudge_pig:Pig", high_card="tablejudge_high_card:HighCard")
    declare(folder, "broken", left_out="no_such_module:Game")
    command = ["env", f"PYTHONPATH={path_with(folder)}", *TABLEJUDGE]
    settings = {"games": "pig, high-card,mole-king", "packs_dir": OWN}
    with running_server(folder, command=command, **settings) as server:
        yield server.url


def test_the_setting_chooses_the_games(served):
    games = requests.get(f"{served}/v1/games", timeout=30).json()["games"]
    assert [game["id"] for game in games] == ["pig", "high-card", "mole-king"]


def test_a_game_with_only_rules_gets_every_stateless_route(served):
    def post(route, **body):
        answer = requests.post(f"{served}/v1/games/pig/{route}", json=body, timeout=30)
        assert answer.status_code == 200, answer.text
        return answer

    step = post("new?include=label,notation", players=2, seed="a", first_seat=0).json()
    state, [offer] = step["state"], step["legal"]
    assert (offer["label"], offer["notation"]) == ("Roll", "roll")
    assert post("parse", state=state, text="ROLL").json()["action"] == offer["action"]
    assert post("suggest", state=state, bot="search").json()["action"] == offer["action"]
    assert "&lt;Red&gt;: score 0" in post("render", state=state, names=["<Red>"]).text
    assert post("render?format=png", state=state).content.startswith(b"\x89PNG")
    for path in ("", "/rules?lang=de", "/packs/standard/file", "/scenarios/start"):
        assert requests.get(f"{served}/v1/games/pig{path}", timeout=30).status_code == 200
    [blocker] = post("explain", state=state, action={"type": "hold", "seat": 0}).json()["blockers"]
    assert blocker["rule_text"].startswith("When your pot is not empty")


def test_it_gets_sessions_with_undo_corrections_bots_and_clocks(served):
    sessions = f"{served}/v1/games/pig/sessions"

    def post(url, bearer=None, **body):
        headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
        answer = requests.post(url, json=body, headers=headers, timeout=30)
        assert answer.ok, answer.text
        return answer.json()

    table = post(sessions, players=2, table=True)
    url, host = f"{sessions}/{table['id']}", table["host_token"]
    roll = {"type": "roll", "seat": 0}
    rolled = post(f"{url}/actions", host, version=1, action=roll, chance={"dice": [4]})
    assert rolled["view"]["players"][0]["pot"] == 4
    undone = post(f"{url}/undo", host, version=rolled["version"])
    assert undone["view"]["players"][0] == {"seat": 0, "resigned": False, "score": 0, "pot": 0}
    adjust = {"type": "adjust", "seat": 0, "set": {"score": 100}}
    won = post(f"{url}/actions", host, version=undone["version"], action=adjust)
    assert won["outcome"] == {"winners": [0], "reason": "won"}

    clock = {"turn_seconds": 1, "on_timeout": "resign"}
    bots = [{"seat": 1, "bot": "search"}]
    timed = post(sessions, players=2, first_seat=1, bots=bots, clock=clock)
    url = f"{sessions}/{timed['id']}"
    token = post(f"{url}/join", invite=timed["seats"][0]["invite"])["token"]
    headers = {"Authorization": f"Bearer {token}", "Accept": "text/event-stream"}
    assert '"winners":[1]' in requests.get(f"{url}/events", headers=headers, timeout=60).text


def test_the_contract_describes_it(served):
    document = requests.get(f"{served}/openapi.json", timeout=60).json()
    OpenAPIV31SpecValidator(document).validate()
    schemas = document["components"]["schemas"]
    assert schemas["PigRolled"]["properties"].keys() >= {"seat", "die", "pot", "text"}
    shared = {name for name in schemas if not name.startswith(("Pig", "HighCard", "MoleKing"))}
    assert {name for name in shared if not name.endswith("Request")} <= set(TAKEN.split())
    assert '"maximum": 12' in json.dumps(schemas["HighCardTableChance"])
