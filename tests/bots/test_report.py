"""The arithmetic of a simulation, against figures worked out by hand."""

from dataclasses import replace
from io import StringIO

import pytest
from rich.console import Console

from tablejudge.engine.wire import Outcome
from tablejudge.games.chaos_kingdoms.state import Options
from tablejudge.simulation.playing import Plan, Result
from tablejudge.simulation.report import Standing, report_of
from tablejudge.simulation.statistics import Spread
from tablejudge.simulation.terminal import show

PLAN = Plan(range(2, 5), 4, ("a", "b"), False, "[/seed]", "standard@1", Options(), 200)


def result(heroes, outcome, rounds):
    seats = [{"seat": str(seat), "hero": hero} for seat, hero in enumerate(heroes)]
    return Result(0, seats, outcome, rounds, 10 * rounds, None)


@pytest.fixture
def report(referees):
    results = [
        result(["x", "y"], Outcome([0], "shrines"), 10),
        result(["y", "x", "z", "z"], Outcome([1, 2], "shrines"), 20),
        result(["x", "[bold]"], Outcome([], "round_limit"), 30),
        result(["x", "y"], None, 200),
    ]
    return report_of(referees["chaos-kingdoms"].game, PLAN, results)


def test_a_shared_win_is_split_and_a_game_without_a_winner_is_owed_to_nobody(report):
    # x is owed 1/2 + 1/4, with a variance of 1/4 + 3/16; z is owed 2/4, with a variance of 1/4.
    assert report.wins["hero"] == [
        Standing("[bold]", 1, 0, 0, None, None),
        Standing("x", 4, 1.5, 0.75, 2.0, 1.729),
        Standing("y", 3, 0, 0.75, 0.0, 1.729),
        Standing("z", 2, 0.5, 0.5, 1.0, 1.96),
    ]


def test_reasons_and_lengths(report):
    shares = {ending.reason: ending.share for ending in report.reasons}
    assert shares == {
        "tesseract": 0,
        "shrines": 0.5,
        "last_standing": 0,
        "round_limit": 0.25,
        "card": 0,
    }
    assert (report.games, report.finished) == (4, 3)
    assert report.length["all"].rounds == Spread(10, 20, 65.0, 200, 200)
    assert report.length["2"].moves == Spread(100, 300, 800.0, 2000, 2000)


def test_the_tables_show_names_as_they_are(report):
    console = Console(file=StringIO(), width=400)
    show(report, console)
    rows = [line.split() for line in console.file.getvalue().splitlines()]
    assert rows[0][-2:] == ["seed", "[/seed]"]
    assert ["x", "4", "1.5", "37.5%", "0.8", "2.00", "1.73"] in rows
    assert ["[bold]", "1", "0", "0.0%", "0.0"] in rows
    assert ["(stopped", "unfinished)", "1", "25.0%"] in rows


def test_games_take_the_numbers_of_players_in_turn_and_bots_fill_the_table():
    assert ["".join(PLAN.seating(n)) for n in range(4)] == ["ab", "aba", "abab", "ab"]


def test_rotation_brings_each_bot_to_each_seat_at_every_size_of_table():
    plan = replace(PLAN, players=range(2, 4), rotate=True)
    seatings = ["".join(plan.seating(number)) for number in range(6)]
    assert seatings == ["ab", "aba", "ba", "aab", "ab", "baa"]


def test_a_hero_that_bots_cannot_play_is_not_starred_as_weak(referees):
    results = [result(["x", "y"], Outcome([1], "shrines"), 10)] * 20
    console = Console(file=StringIO(), width=400)
    show(report_of(referees["chaos-kingdoms"].game, PLAN, results, ["x"]), console)
    rows = [line.split() for line in console.file.getvalue().splitlines()]
    assert ["x", "(manual)", "20", "0", "0.0%", "10.0", "0.00", "0.44"] in rows
    assert ["y", "20", "20", "100.0%", "10.0", "*", "2.00", "0.44"] in rows
