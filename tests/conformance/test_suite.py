"""The shipped cases: that they pass, and that they leave nothing out."""

import ast
import re
from collections import Counter
from typing import get_args

import pytest

from tablejudge.cli.conform import in_process
from tablejudge.conformance.report import explain
from tablejudge.conformance.runner import run_case
from tablejudge.engine.refusals import COMMON_CODES, DICE_CODES
from tablejudge.engine.wire import type_of
from tablejudge.registry.rulebooks import rulebook_of
from tests.conformance.support import shipped
from tests.support.server import ROOT

FEWEST = {"chaos-kingdoms": 150, "mole-king": 40}


def rule_cases(referee):
    """The cases that were worked out from the rulebook, which recorded games were not."""
    return [
        filed.case
        for filed in shipped()
        if filed.game == referee.game.id and filed.document.path.parent.name != "games"
    ]


def provoked(cases):
    return {step.refused["code"] for case in cases for step in case.steps if step.refused}


@pytest.fixture(scope="module")
def transport(referees):
    return in_process(referees)


@pytest.mark.parametrize("filed", shipped(), ids=lambda filed: filed.case.id)
def test_case(referees, transport, filed):
    if failure := run_case(filed.game, filed.case, transport):
        rules = {rule.id: rule.text for rule in rulebook_of(referees[filed.game].game).rules}
        pytest.fail(explain(filed, failure, rules, request=True), pytrace=False)


def test_there_are_enough_cases(referee):
    assert len(rule_cases(referee)) >= FEWEST.get(referee.game.id, 1)


def test_the_docs_count_the_cases(referee):
    own = sum(filed.game == referee.game.id for filed in shipped())
    counts = len(rule_cases(referee)), own - len(rule_cases(referee))
    page = (ROOT / "docs/reference/conformance.md").read_text("utf-8")
    assert f"| {referee.game.name} | {counts[0]} | {counts[1]} |" in page


def test_every_rule_has_a_case(referee):
    named = {rule for case in rule_cases(referee) for rule in case.rules}
    assert named == {rule.id for rule in rulebook_of(referee.game).rules}


def test_every_code_of_a_rulebook_is_provoked(referee):
    listed = {refusal.code for refusal in rulebook_of(referee.game).refusals}
    assert provoked(rule_cases(referee)) - COMMON_CODES.keys() == listed


def test_every_common_code_is_provoked():
    assert COMMON_CODES.keys() - provoked(filed.case for filed in shipped()) == set()


def test_every_action_is_done_and_every_event_expected(referee):
    steps = [step for case in rule_cases(referee) for step in case.steps]
    done = {step.do["type"] for step in steps if step.do and not step.refused}
    expected = {event["type"] for step in steps for event in step.events or ()}
    assert done == set(map(type_of, get_args(referee.game.shapes.action)))
    assert expected == set(map(type_of, get_args(referee.game.shapes.event)))


def test_no_two_cases_have_one_title(referee):
    titles = Counter(case.title for case in rule_cases(referee))
    assert [title for title, count in titles.items() if count > 1] == []


def test_every_built_in_pack_has_a_whole_recorded_game(referee):
    recorded = {
        filed.case.setup["pack"]
        for filed in shipped()
        if filed.game == referee.game.id
        and filed.document.path.parent.name == "games"
        and filed.case.steps[-1].outcome
    }
    assert recorded == set(referee.packs.by_id)


def codes_in(source):
    """The codes that a module refuses with."""
    firsts = [
        node.args[0] if node.args else next(k.value for k in node.keywords if k.arg == "code")
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Refusal", "RefusalKind", "refused")
    ]
    return {first.value for first in firsts if isinstance(first, ast.Constant)}


def test_the_source_uses_exactly_the_codes_that_are_listed(referee):
    def used(folder):
        return set().union(*(codes_in(path.read_text("utf-8")) for path in folder.rglob("*.py")))

    listed = {refusal.code for refusal in rulebook_of(referee.game).refusals}
    assert used(referee.game.folder) - COMMON_CODES.keys() == listed
    assert used(ROOT / "service/tablejudge/engine") == {*COMMON_CODES, *DICE_CODES}


def test_the_source_and_the_docs_cite_only_rules_that_exist(referee):
    listed = {rule.id for rule in rulebook_of(referee.game).rules}
    citation = re.compile(rf"\b{min(listed).partition('-')[0]}-\d+\.\d+")
    paths = [*(ROOT / "service").rglob("*.py"), *referee.game.folder.glob("*.yaml")]
    paths += [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    cited = {rule: path for path in paths for rule in citation.findall(path.read_text("utf-8"))}
    assert {rule: path for rule, path in cited.items() if rule not in listed} == {}
    assert cited
