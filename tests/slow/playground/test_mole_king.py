"""Mole King in a real browser."""

import re

import pytest
import requests
from playwright.sync_api import expect

from tests.slow.playground.screen import MOLES


@pytest.mark.long
def test_a_whole_game_against_a_bot_one_click_from_the_first_page(screen):
    screen.lobby(MOLES, "Play against a bot")
    for _ in range(16):
        expect(screen.page.locator(".outcome, .hand button").first).to_be_visible()
        if screen.outcome.is_visible():
            break
        screen.mole_turn()
    expect(screen.outcome).to_contain_text(screen.events("game_over").inner_text())

    record = screen.record()
    end = requests.post(f"{screen.url}/v1/games/mole-king/replay", json=record, timeout=60).json()
    assert {move["by"] for move in record["moves"]} == {"player", "bot"}
    winners = " and ".join(("Red", "Blue")[seat] for seat in end["outcome"]["winners"])
    expect(screen.outcome.get_by_role("heading")).to_have_text(re.compile(f"^{winners} (win|sh)"))
    for player, shown in zip(
        end["view"]["players"], screen.page.locator(".score").all(), strict=True
    ):
        expect(shown).to_have_text(re.compile(f"^{player['score']} mole"))


def test_a_turned_card_lands_as_it_was_previewed(screen):
    screen.start(MOLES, "More bots", "turning", Players="2", Pack="drill@1")
    screen.page.locator(".hand button").nth(1).click()
    screen.press("Turn the card")
    screen.lit.last.hover()

    def sections(selector):
        uses = screen.page.locator(f"{selector} use[href^='#mk-section']")
        return set(map(tuple, uses.evaluate_all(WHERE_ON_THE_BOARD)))

    previewed = sections(".preview")
    screen.page.route("**/suggest", lambda route: None)  # holds the bot back
    assert screen.move(screen.lit.last.click)["rotation"] == 90
    assert len({figure for figure, _, _ in previewed}) > 1
    assert previewed <= sections("[data-part=board] >")


WHERE_ON_THE_BOARD = """uses => uses.map((use) => {
    const toBoard = use.ownerSVGElement.getScreenCTM().inverse().multiply(use.getScreenCTM());
    const at = new DOMPoint(use.x.baseVal.value, use.y.baseVal.value).matrixTransform(toBoard);
    return [use.getAttribute("href"), Math.round(at.x), Math.round(at.y)];
})"""


def test_an_illegal_placement_shows_the_refusal_and_its_rule(screen):
    screen.start(MOLES, "Hot-seat", "corner")
    screen.press("show my hand")
    screen.spot("2,2").click()
    rules = requests.get(f"{screen.url}/v1/games/mole-king/rules", timeout=60).json()["rules"]
    expect(screen.notice).to_contain_text("neither cover a section nor share an edge")
    rule = next(rule["text"] for rule in rules if rule["id"] == "MK-2.3")
    expect(screen.notice).to_contain_text(rule)


def test_paying_and_marking(screen):
    screen.start(MOLES, "More bots", "pay", Players="2")
    screen.move(screen.lit.first.click)
    assert screen.move(lambda: screen.press("Pay in gold"))["token"] == "gold"
    at = screen.move(screen.lit.first.click)["at"]
    expect(screen.lit).to_have_count(4)
    assert screen.move(screen.lit.first.click)["marker"] == at


def test_a_turn_by_keyboard_alone(screen):
    keys = screen.page.keyboard
    screen.page.goto(screen.url)
    start = screen.page.get_by_role("region", name=MOLES).get_by_text("Play against a bot")
    expect(start).to_be_visible()
    for _ in range(20):
        if start.evaluate("button => button === document.activeElement"):
            break
        keys.press("Tab")
    screen.key("Enter")

    cursor = screen.page.locator(".spot:focus")
    expect(screen.page.locator(".spot.lit:focus")).to_be_attached()
    x, y = map(int, cursor.get_attribute("data-spot").split(","))
    keys.press("ArrowRight")
    expect(cursor).to_have_attribute("data-spot", f"{x + 1},{y}")
    for key in ("ArrowLeft", "3", "r", "r"):
        keys.press(key)
    card = screen.page.locator(".hand button").nth(2).get_attribute("title")
    placed = screen.move(lambda: screen.key("Enter"))
    assert (placed["card"], placed["at"], placed["rotation"]) == (card, {"x": x, "y": y}, 180)

    for _ in range(screen.page.locator(".offers button").count() - 1):
        keys.press("Tab")
    assert screen.move(lambda: screen.key("Enter")) == {"type": "end_turn", "seat": 0}


def test_r_still_turns_the_card_after_a_dialog(screen):
    screen.start(MOLES, "More bots", "pay", Players="2")
    expect(screen.lit.first).to_be_attached()
    screen.press("Rules")
    expect(screen.dialog).to_contain_text("MK-2.3")
    expect(screen.dialog).not_to_contain_text("`")
    screen.key("r", "Escape", "r")
    expect(screen.button("Turn the card")).to_contain_text("90°")


def test_on_a_phone_the_first_tap_previews_and_the_second_places(new_screen):
    phone = new_screen(phone=True)
    phone.start(MOLES, "Hot-seat", "phone")
    phone.press("show my hand")
    phone.spot("1,1").tap()
    expect(phone.page.locator(".preview .card-edge")).to_be_visible()
    expect(phone.page.get_by_role("button", name="Turn the card")).to_be_in_viewport()
    assert phone.move(phone.spot("1,1").tap)["at"] == {"x": 1, "y": 1}
    expect(phone.events("card_placed")).to_have_count(1)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
