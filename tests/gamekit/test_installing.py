"""Games that other packages bring, through the real command."""

import os
import subprocess

import pytest
import requests

from tests.gamekit.examples import HIGH_CARD, PIG, declare
from tests.packs.kit import OWN
from tests.support.server import TABLEJUDGE, environment, running_server


def path_with(*folders):
    return os.pathsep.join(map(str, [*folders, PIG.parents[1], HIGH_CARD.parents[1]]))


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
        PIG.read_text().replace("{seat} rolls", "{who} rolls")
        + """
    def set_up(self, match):
        match.events.append(Rolled(0, 1, 0))
"""
    )
    declare(tmp_path, "other", pig="hog:Pig")
    run = tablejudge(tmp_path, "serve", "--port", "0")
    assert run.returncode == 2
    assert "The game 'pig' cannot be set up" in run.stderr and "no attribute 'who'" in run.stderr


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
