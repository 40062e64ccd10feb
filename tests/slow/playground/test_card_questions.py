"""Every kind of question that a card can ask has a form."""

import json
from random import Random
from typing import get_args, get_type_hints

import msgspec
import pytest
from playwright.sync_api import expect

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Setup
from tablejudge.games.chaos_kingdoms.view import ChooseDecision

KINDS = get_args(get_type_hints(ChooseDecision)["kind"])


def questions(referee):
    """The questions that cards ask in games of random moves, each with its state."""
    stream = Random(0)
    for number in range(200):
        match = referee.begin(Setup(3, f"questions {number}", pack="wilds", rules=2))
        for _ in range(600):
            if (seat := referee.to_act(match)) is None:
                break
            if isinstance(decision := referee.view(match, seat).decision, ChooseDecision):
                yield decision, msgspec.to_builtins(match.state)
            referee.play(match, any_of(stream.choice(referee.offers(match)), stream))


@pytest.fixture(scope="module")
def asking(referees):
    found = {}
    for decision, state in questions(referees["chaos-kingdoms"]):
        found.setdefault(decision.kind, (decision, state))
        if len(found) == len(KINDS):
            break
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_a_cards_question_is_asked_in_words_and_answered(screen, asking, kind):
    decision, state = asking[kind]
    screen.paste(state)
    if kind == "order":  # only the asked seat may see these cards
        expect(screen.page.locator(".answers [type=checkbox]")).to_have_count(0)
    expect(screen.page.locator(".answers > *")).to_be_visible()
    if screen.button("show my hand").count():
        screen.press("show my hand")
    expect(screen.question.get_by_role("heading")).to_have_text(decision.text)
    expect(screen.question.locator(".card-text")).to_be_visible()
    answers = screen.page.locator(".answers")
    expect(answers).not_to_contain_text("undefined")

    if kind == "confirm":
        assert screen.move(lambda: screen.press("Yes"))["type"] == "accept"
    elif kind == "hex":
        q, r = map(int, screen.lit.last.get_attribute("data-spot").split(","))
        assert screen.move(screen.lit.last.click)["at"] == {"q": q, "r": r}
    elif kind in ("cards", "order"):
        picked = []
        while not picked or screen.page.locator("[data-key=confirm]").is_disabled():
            box = answers.locator("[type=checkbox]:not(:checked)").last
            picked.append(json.loads(box.get_attribute("value")))
            box.click()
        assert screen.confirm()["cards"] == picked
    else:
        for option in decision.options:
            expect(answers).to_contain_text(option)
        if answers.locator("select").count():
            (value,) = answers.locator("select").select_option(index=1)
        else:
            value = answers.get_by_role("radio").last.get_attribute("value")
            answers.get_by_role("radio").last.check()
        field = {"player": "target"}.get(kind, kind)
        assert screen.confirm()[field] == json.loads(value)


def test_a_secret_note_is_shown_to_its_writer_alone(screen, state_of):
    state = state_of("first-turn") | {
        "pack": "workshop@1",
        "players": [
            {"seat": 0, "hero": "knight", "faction": "north", "at": {"q": 0, "r": 1}},
            {"seat": 1, "hero": "page", "faction": "south", "at": {"q": 1, "r": 0}},
        ],
        "jabberwockies": [],
        "discards": ["whisper"],
        "pending": [{"card": "whisper", "seat": 0, "step": [0]}],
    }
    screen.paste(state)
    screen.page.get_by_role("radio", name="tails").check()
    screen.confirm()
    expect(screen.page.locator(".player").nth(1)).to_contain_text("A secret note")
    expect(screen.events("note_written")).to_have_count(0)
    if screen.button("show my hand").count():
        screen.press("show my hand")
    expect(screen.page.locator("body")).not_to_contain_text("Note: tails")
    expect(screen.page.locator("body")).not_to_contain_text("option: 1")
    screen.page.get_by_role("radio", name="heads").check()
    screen.confirm()
    expect(screen.events("note_shown")).to_contain_text("“tails”")
