"""Chaos Kingdoms in a real browser."""

import json
from typing import get_args

import pytest
from playwright.sync_api import expect

from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.actions import Action
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.registry.rulebooks import scenarios_of
from tests.slow.playground.screen import CHAOS

KINDS = sorted({type_of(action) for action in get_args(Action)} - {"resign", "adjust"})


def go_towards(screen, target):
    """Clicks the lit hex nearest to `target`, and returns it."""
    keys = screen.lit.evaluate_all("spots => spots.map((spot) => spot.dataset.spot)")
    at = min((Hex(*map(int, key.split(","))) for key in keys), key=lambda at: distance(at, target))
    screen.move(screen.spot(f"{at.q},{at.r}").click)
    return at


def test_setup_a_battle_and_a_retaliation(screen):
    screen.start(CHAOS, "Hot-seat", "duel")
    at = {}
    for hero, faction in (("Knight", "Iron Legion"), ("Thief", "Sky Clans")):
        screen.tick("Hero", hero)
        screen.tick("Faction", faction)
        seat = screen.confirm()["seat"]
        at[seat] = go_towards(screen, Hex(-4, 4))
        screen.move(screen.lit.first.click)
    for _ in range(2):
        screen.move(screen.lit.last.click)
    expect(screen.events("jabberwocky_placed")).to_have_count(4)

    for _ in range(20):
        seat = 1 - seat
        if screen.offer("roll").count():
            screen.move(screen.offer("roll").click)
        at[seat] = go_towards(screen, at[1 - seat])
        if screen.offer("attack_player").count():
            break
        screen.move(screen.offer("pass").click)

    screen.spot(f"{at[1 - seat].q},{at[1 - seat].r}").click()
    expect(screen.page.locator(".odds")).to_contain_text("% to win")
    with screen.page.expect_response("**/apply?*") as answer:
        assert screen.confirm() == {"type": "attack_player", "seat": seat, "target": 1 - seat}
    battle = next(event for event in answer.value.json()["events"] if event["type"] == "battle")
    dice = screen.page.locator(".battle .die")
    for die, side in zip(dice.all(), ("attacker", "defender"), strict=True):
        expect(die).to_have_accessible_name(f"Die: {battle['rolls'][-1][side]}")
    expect(screen.page.locator(".battle .winner")).to_contain_text(battle[battle["winner"]]["name"])

    expect(screen.question).to_contain_text("Strike back")
    screen.offer("attack_player").click()
    assert screen.confirm() == {"type": "attack_player", "seat": 1 - seat, "target": seat}
    expect(screen.events("battle")).to_have_count(2)
    expect(screen.question).to_contain_text("Your turn")


@pytest.fixture(scope="module")
def offering(referees):
    """For each type of action, the first scenario that offers it."""
    referee = referees["chaos-kingdoms"]
    return {
        type_of(offer.action): name
        for name, scenario in reversed(scenarios_of(referee.game).items())
        for offer in referee.offers(referee.load_state(scenario.state))
    }


@pytest.mark.long
def test_every_kind_of_decision_can_be_made_by_clicking(screen, offering):
    assert sorted(offering) == KINDS
    for kind, name in offering.items():
        screen.scenario(CHAOS, name)
        if screen.button("show my hand").count():
            screen.press("show my hand")
            expect(screen.page.locator(".hand-over")).to_have_count(0)

        def decide(kind=kind):
            if screen.offer(kind).count():
                screen.offer(kind).first.click()
            if (confirm := screen.page.locator("[data-key=confirm]")).count():
                while confirm.is_disabled():
                    screen.page.locator(".answers [type=checkbox]:not(:checked)").first.click()
                confirm.click()
            elif screen.page.get_by_text("Pick a lit spot").count():
                screen.lit.last.click()

        assert screen.move(decide)["type"] == kind


def test_a_trade_is_put_together_shown_and_accepted(screen, state_of):
    state = state_of("a-fair-swap")
    del state["decision"], state["trades_asked"]
    screen.paste(state)
    screen.offer("offer_trade").click()
    expect(screen.page.locator(".answers [type=checkbox]:checked")).to_have_count(0)
    expect(screen.page.locator("[data-key=confirm]")).to_be_disabled()
    screen.tick("You give", "Broadsword")
    screen.tick("You get", "Haste")
    offered = screen.confirm()
    assert (offered["give"], offered["take"]) == (["broadsword"], ["haste"])
    expect(screen.question).to_contain_text("You getBroadsword")
    screen.move(screen.offer("accept").click)
    expect(screen.page.locator(".player").last).to_contain_text("Broadsword item+2 attack")


def test_a_discard_takes_exactly_the_number_asked(screen):
    screen.scenario(CHAOS, "one-item-too-many")
    expect(screen.page.locator(".answers")).not_to_contain_text("XP")
    screen.tick("Cards", "War Hammer")
    screen.tick("Cards", "Longbow")
    expect(screen.page.locator("[data-key=confirm]")).to_be_disabled()
    screen.page.get_by_label("War Hammer").uncheck()
    assert screen.confirm()["cards"] == ["longbow"]


def test_the_odds_follow_the_boosts(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.press("Attack Ashford")
    odds = screen.page.locator(".odds")
    expect(odds).to_contain_text("68% to winAttack 6 against 5: 21 in 31")
    screen.tick("Boosts", "Fireball")
    expect(odds).to_contain_text("Attack 9 against 5")
    assert screen.confirm()["boosts"] == ["fireball"]


def test_an_illegal_click_shows_the_refusal_and_its_rule(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.page.get_by_role("button", name="Mistfall").click()
    expect(screen.notice).to_contain_text("CK-8.6 A city is attacked from")
    expect(screen.traffic).to_contain_text("/explain")


def test_only_the_card_that_was_ticked_is_sold(screen):
    screen.scenario(CHAOS, "market-day")
    screen.offer("sell").click()
    last = screen.page.locator(".answers [type=checkbox]").last
    card = json.loads(last.get_attribute("value"))
    last.check()
    assert screen.confirm()["cards"] == [card]


def test_a_defender_sees_their_own_odds_and_a_boost_raises_them(screen):
    screen.scenario(CHAOS, "under-attack")
    chance = screen.page.locator(".odds b")
    expect(chance).to_have_text("9%")
    screen.page.locator(".answers [type=checkbox]").first.check()
    expect(chance).not_to_have_text("9%")
    assert int(chance.inner_text().rstrip("%")) > 9


def test_a_jabberwocky_is_known_by_the_attack_that_the_board_shows(screen):
    screen.scenario(CHAOS, "one-move-from-the-tesseract")
    label = screen.offer("attack_jabberwocky").locator("span").inner_text()
    screen.offer("attack_jabberwocky").click()
    attack = label.removeprefix("Attack Jabberwocky ")
    expect(screen.page.locator(".odds")).to_contain_text(f"against {attack}:")

    screen.scenario(CHAOS, "placing-a-jabberwocky")
    screen.page.locator(".answers .option").last.click()
    name = screen.page.locator(".answers .option").last.inner_text()
    screen.move(screen.lit.first.click)
    expect(screen.events("jabberwocky_placed")).to_contain_text(name)


def test_a_hero_travels_along_the_path_of_the_move(screen):
    screen.scenario(CHAOS, "on-the-riverbank")
    screen.page.evaluate(NOTE_ANIMATIONS)
    with screen.page.expect_response("**/apply?*") as answer:
        screen.move(screen.lit.last.click)
    path = next(e["path"] for e in answer.value.json()["events"] if e["type"] == "moved")
    assert len(path) > 1
    assert len(screen.page.locator(".trail").get_attribute("points").split()) == len(path) + 1
    assert screen.page.evaluate("animated") == [["#seat-0", len(path) + 1]]


NOTE_ANIMATIONS = """() => {
    window.animated = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        animated.push([this.querySelector("use").getAttribute("href"), frames.length]);
        return animate.call(this, frames, timing);
    };
}"""


def test_resigning_ends_a_game_of_two(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.resign()
    expect(screen.outcome).to_contain_text("The Ranger wins")
    expect(screen.outcome).to_contain_text(screen.events("game_over").inner_text())


def test_on_a_phone_hexes_are_large_enough_to_tap(new_screen):
    phone = new_screen(phone=True)
    phone.scenario(CHAOS, "on-the-riverbank")
    middle = phone.lit.nth(phone.lit.count() // 2)
    expect(middle).to_be_in_viewport()
    expect(phone.question).to_be_in_viewport()
    assert middle.bounding_box()["width"] >= 30
    assert phone.move(middle.tap)["type"] == "move"
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
