"""The examples of docs/guides/bots.md and simulate.md."""

import json
import re
import shlex

from click.testing import CliRunner

from tablejudge.cli.main import main
from tablejudge.engine.referee import Setup
from tablejudge.engine.wire import type_of
from tablejudge.registry.packs import referees_for
from tests.docs.test_examples import EXCHANGE, is_excerpt
from tests.gamekit.examples import PIG, example
from tests.support.server import ROOT

BOTS = (ROOT / "docs/guides/bots.md").read_text("utf-8")
SIMULATE = (ROOT / "docs/guides/simulate.md").read_text("utf-8")


def test_the_request_gets_the_answer_shown(client):
    [(path, request, shown)] = EXCHANGE.findall(BOTS)
    assert is_excerpt(json.loads(shown), client.post(path, json=json.loads(request)).json)


def test_the_first_simulation_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    block = re.search(r"```sh\n(.*?)```", SIMULATE, re.S)[1].replace("\\\n", "")
    export, _, simulate = (shlex.split(line)[1:] for line in block.splitlines())
    assert CliRunner().invoke(main, export).exit_code == 0
    pack = tmp_path / "mine.yaml"
    edited = pack.read_text().replace("name: standard", "name: mine")
    pack.write_text(edited.replace("copies: 3", "copies: 1"))
    ran = CliRunner().invoke(main, [*simulate, "--games", "30", "--jobs", "1"])
    assert "diagonal: copies from 3 to 1" in ran.stdout
    assert re.search(r"What really changed.*rounds", (tmp_path / "report.html").read_text(), re.S)


def test_with_the_hints_for_pig_it_rolls_on_a_small_pot_and_holds_a_large_one():
    hints = re.search(r"```python\n(.*?)class Pig\(", BOTS, re.S)[1]
    lent = '    search_hints = PigHints()\n    id = "pig"'
    game = example(PIG, "class Pig(", f"{hints}class Pig(", '    id = "pig"', lent).Pig()
    [referee] = referees_for([game])
    match = referee.begin(Setup(2, "seed", first_seat=0))
    for pot, action in ((4, "roll"), (50, "hold")):
        match.state.players[0].pot = pot
        assert type_of(referee.suggest(match, "search")) == action
