"""The public API may grow, but nothing in surface.txt may ever change or go."""

import ast
import inspect
import re
from functools import reduce
from pathlib import Path

import pytest

from tablejudge import gamekit
from tablejudge.engine.chance import Chance
from tests.gamekit.examples import HIGH_CARD, MARKET, PIG, THREE
from tests.support.server import ROOT

SURFACE = Path(__file__).with_name("surface.txt").read_text().splitlines()
NAMES = vars(gamekit) | {"chance": Chance}  # `match.chance` needs no import


def described(path):
    """A member as surface.txt spells it: its name, and its parameters if it takes any."""
    first, *rest = path.split(".")
    owner = NAMES[first]
    if rest and any(rest[0] in getattr(c, "__annotations__", {}) for c in owner.__mro__):
        return path
    member = reduce(getattr, rest, owner)
    if not (inspect.isfunction(member) or (inspect.isclass(member) and not rest)):
        return path
    parameters = inspect.signature(member).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return path + re.sub(r"<.*?>|Options\(.*?\)", "…", str(inspect.Signature(bare)))


def test_nothing_has_changed():
    assert [described(line.partition("(")[0]) for line in SURFACE] == SURFACE


def test_it_lists_every_name_and_the_reference_has_each():
    paths = [line.partition("(")[0].split(".") for line in SURFACE]
    assert {path[0] for path in paths} == {*gamekit.__all__, "chance"}
    page = (ROOT / "docs/reference/gamekit.md").read_text("utf-8")
    assert [path for path in paths if not re.search(rf"[`.]{path[-1]}[`(]", page)] == []


@pytest.mark.parametrize("example", [PIG, HIGH_CARD, MARKET, THREE], ids=lambda p: p.parent.name)
def test_the_examples_import_nothing_else(example):
    nodes = ast.walk(ast.parse(example.read_text()))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert [line for line in imports if "tablejudge" in line] == [
        "from tablejudge import gamekit as kit"
    ]


def test_pig_is_short_and_is_the_code_of_its_guide():
    source = PIG.read_text()
    assert len(source.splitlines()) <= 80
    guide = (ROOT / "docs/guides/new-game.md").read_text("utf-8").partition("## Test it")[0]
    assert "\n\n".join(re.findall(r"```python\n(.*?)```", guide, re.S)) == source
