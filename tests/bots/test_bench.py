"""What `simulate` tells a designer: `--rules`, `--cards`, `--compare` and `--html`."""

import json
import re
from html.parser import HTMLParser
from random import Random

import pytest

from tablejudge.bots.facts import CardFact, CardInfo, Death, Figure
from tablejudge.engine.wire import Outcome
from tablejudge.simulation.cards import CardTally, Cause
from tablejudge.simulation.comparing import ChangeTally
from tablejudge.simulation.playing import Result
from tablejudge.simulation.statistics import beyond_luck, margin_of
from tests.bots.test_simulate import report, run
from tests.support.server import ROOT

MOLES = """\
game: mole-king
name: mine
version: 1
start: . . / . .
cards:
  - {id: plain, copies: 2, face: M . / . .}
  - {id: best, face: M M / . .}
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def game(winner, *facts, seats=2):
    outcome = None if winner is None else Outcome([winner], "won")
    return Result(0, [{"seat": str(seat)} for seat in range(seats)], outcome, 1, 1, None, facts)


def test_a_holder_counts_once_and_only_in_a_game_that_was_won():
    tally = CardTally([CardInfo(card, card.title(), "item") for card in ("axe", "bow", "cap")])
    axe, used = CardFact("drawn", 0, "axe"), CardFact("used", 0, "axe")
    tally.add(game(0, axe, used, used, CardFact("held", 1, "bow"), Death(1, "troll")))
    tally.add(game(0, axe, CardFact("held", 1, "axe"), Figure(1, "score", 7), seats=4))
    tally.add(game(None, axe, Death(0, "troll"), Death(1, "plague")))
    made = tally.report()
    axe, bow, cap = made.cards
    assert (axe.drawn, axe.used, axe.holders, axe.win_rate) == (3, 2, 3, 0.6667)
    # The four holders won 2 games and were owed 1.5. Those of the axe were owed 1 in 3 seats.
    assert axe.usual_rate == pytest.approx(2 / 1.5 / 3, abs=1e-4)
    assert (bow.drawn, bow.win_rate, cap.holders, cap.win_rate) == (0, 0, 0, None)
    assert made.deaths == [Cause("troll", 2, 0.6667), Cause("plague", 1, 0.3333)]
    assert made.figures["score"]["1"].mean == 7


def test_margins_are_the_textbook_ones():
    assert margin_of(50, 100) == pytest.approx(0.0962, abs=1e-4)
    assert margin_of(3, 3) > 0.3
    assert beyond_luck([0.1, -2.8, 2.3, 1.0]) == {1}  # 2.3 would pass if it were tested alone
    assert beyond_luck([2.3]) == {0}


def compared(stream, games, edge):
    """Two runs of coin tosses with 40 cards, where seat 0 has an `edge` in the second."""
    tally = ChangeTally()
    for _ in range(games):
        pair = []
        for chance in (0.5, 0.5 + edge):
            cards = [CardFact("drawn", stream.randrange(2), str(n)) for n in range(40)]
            pair.append(game(int(stream.random() > chance), *stream.sample(cards, 20)))
        tally.add(*pair)
    return [change.figure for change in tally.report("other", []).changes if change.real]


def test_luck_is_seldom_called_a_change_and_a_change_is_found():
    stream = Random(0)
    assert sum(bool(compared(stream, 100, edge=0)) for _ in range(10)) <= 1
    assert sorted(compared(stream, 100, edge=0.4)) == ["wins of seat 0", "wins of seat 1"]


def test_rules_picks_the_revision_and_records_pin_it(client, tmp_path):
    made = report("mole-king", "--players 2 --games 1 --rules 2 --records", tmp_path)
    assert (made["rules"], made["options"]["silver_supply"]) == (2, 16)
    record = json.loads((tmp_path / "00000.json").read_bytes())
    assert client.post("/v1/games/mole-king/replay", json=record).json["state"]["rules"] == 2
    default = report("mole-king", "--games 1 --pack short")
    assert (default["rules"], default["options"]["marker_guards"]) == (1, "section")


def test_cards_counts_copies_together_and_gives_the_scores(write):
    flags = "--players 2 --games 5 --bots random --cards --option starting_gold=0 --pack"
    made = report("mole-king", flags, write("a.yaml", MOLES))["cards"]
    assert [(card["id"], card["drawn"], card["holders"]) for card in made["cards"]] == [
        ("plain", 20, 10),
        ("best", 10, 10),
    ]
    assert 0 < made["figures"]["score"]["all"]["max"] <= 4


def test_compare_names_the_edit_and_the_figure_that_it_moved(write):
    first, other = write("a.yaml", MOLES), write("b.yaml", MOLES.replace("M M /", "MMM MMM /"))
    flags = ["--players 2 --games 40 --seed s --cards --pack", first, "--compare"]
    made = report("mole-king", *flags, other)["comparison"]
    assert made["edits"] == ['cards: best: face from "M M / . ." to "MMM MMM / . ."']
    score = next(change for change in made["changes"] if change["figure"] == "score")
    assert score["real"] and score["other"] > score["first"] + score["margin"]
    same = run("mole-king", *flags, first).stdout
    assert "same contents" in same and "0 of 40 games had another winner" in same
    assert "None of" in same


def test_too_few_games_are_not_compared():
    assert "too few games" in run("mole-king", "--games 2 --pack short --compare short").stdout


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.attributes, self.text = set(), [], ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def test_the_page_has_charts_loads_nothing_and_keeps_text_as_text(tmp_path):
    seed, path = "<script>{{1+1}}</script>ü", tmp_path / "report.html"
    ran = run("mole-king", "--games 3 --pack short --cards --seed", seed, "--html", path)
    page = Tags(path.read_text("utf-8"))
    assert ran.exit_code == 0 and "Wins by seat" in ran.stdout
    assert seed in page.text and "Score, by seat" in page.text
    assert {"svg", "circle", "rect"} <= page.names
    assert page.names.isdisjoint({"script", "link", "img"})
    assert all(value[0] == "#" for name, value in page.attributes if name in ("href", "src"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--rules 3", "has rules 1 and 2, not 3"),
        ("--compare nothing", "'--compare'.*no pack 'nothing'"),
        ("--html no/such/folder/a.html", "cannot be written"),
        (f"--html {__file__}", "is no page"),
    ],
)
def test_a_bad_flag_is_refused_before_any_game(flags, words):
    ran = run("mole-king", f"--games 100000 {flags}")
    assert ran.exit_code == 2
    assert re.search(words, ran.stderr)


def test_cards_counts_the_uses_and_the_deaths_of_chaos_kingdoms():
    flags = "--players 3 --games 3 --pack wilds --seed s --cards --option max_lives=2"
    made = report("chaos-kingdoms", flags)["cards"]
    cards = made["cards"]
    assert sum(card["holders"] for card in cards if card["kind"] == "hero") == 9
    assert all(card["holders"] for card in cards if card["used"])
    assert any(card["used"] for card in cards if card["kind"] == "spell")
    assert sum(cause["share"] for cause in made["deaths"]) == pytest.approx(1, abs=0.001)


def test_manual_text_gets_a_warning(write):
    pack = (ROOT / "service/tablejudge/games/chaos_kingdoms/packs/standard.yaml").read_text("utf-8")
    pack = pack.replace("name: standard", "name: mine")
    pack = pack.replace("The Knight, attack: 3", "The Knight, manual: Slay a dragon.")
    pack = pack.replace("[{type: heal, amount: 2}]", "[{type: manual, text: Sing.}]")
    flags = "--players 6 --games 3 --max-rounds 1 --seed s --pack"
    assert report("chaos-kingdoms", flags, write("a.yaml", pack))["unplayable"] == [
        "knight",
        "healing-spring",
    ]
    shown = " ".join(run("chaos-kingdoms", flags, write("a.yaml", pack)).stdout.split())
    assert "Warning: bots cannot play the `manual` text of knight, healing-spring" in shown
