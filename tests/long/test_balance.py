"""The balance that docs/guides/simulate.md reports, at full size and by the same commands."""

import json
import subprocess

import pytest

from tests.support.server import TABLEJUDGE, environment


def simulate(flags):
    command = [*TABLEJUDGE, "simulate", *flags.split(), "--seed", "balance", "--json"]
    return json.loads(subprocess.check_output(command, env=environment()))


def test_greedy_wins_nine_games_in_ten_against_random(referee):
    report = simulate(f"{referee.game.id} --players 2 --games 200 --bots greedy,random --rotate")
    greedy = next(bot for bot in report["wins"]["bot"] if bot["name"] == "greedy")
    assert greedy["wins"] >= 0.9 * report["games"]


@pytest.mark.parametrize("pack", ["standard", "wilds"])
def test_a_pack_of_chaos_kingdoms_is_balanced(pack):
    flags = "--players 2-6 --games 1000 --option setup=random"
    report = simulate(f"chaos-kingdoms --pack {pack} {flags}")
    assert report["max_rounds"] == 200
    assert report["finished"] >= 980
    games = {ending["reason"]: ending["games"] for ending in report["reasons"]}
    assert min(games["tesseract"], games["shrines"], games["last_standing"]) >= 20
    characters = report["wins"]["hero"] + report["wins"]["faction"]
    assert len(characters) >= 12
    assert [character for character in characters if character["ratio"] > 2] == []
