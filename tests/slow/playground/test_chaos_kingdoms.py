"""Chaos Kingdoms in a real browser."""

from typing import get_args

import msgspec
import pytest
from playwright.sync_api import expect

from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.actions import Action
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.registry.rulebooks import scenarios_of
from tests.slow.playground.screen import CHAOS

KINDS = sorted({type_of(action) for action in get_args(Action)} - {"resign"})


@pytest.fixture
def state_of(referees):
    game = referees["chaos-kingdoms"].game
    return lambda name: msgspec.to_builtins(scenarios_of(game)[name].state)


def go_towards(screen, target):
    """Clicks the lit hex nearest to `target`, and returns it."""
    keys = screen.lit.evaluate_all("spots => spots.map((spot) => spot.dataset.spot)")
    at = min((Hex(*map(int, key.split(","))) for key in keys), key=lambda at: distance(at, target))
    screen.move(screen.spot(f"{at.q},{at.r}").click)
    return at


def tick(screen, group, name):
    screen.page.get_by_role("group", name=group).get_by_label(name).check()


def test_setup_a_battle_and_a_retaliation(screen):
    screen.start(CHAOS, "Hot-seat", "duel")
    at = {}
    for hero, faction in (("Knight", "Iron Legion"), ("Thief", "Sky Clans")):
        tick(screen, "Hero", hero)
        tick(screen, "Faction", faction)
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
    with screen.page.expect_response("**/apply") as answer:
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
    """For each type of action, a scenario that offers it."""
    referee = referees["chaos-kingdoms"]
    return {
        type_of(offer.action): name
        for name, scenario in scenarios_of(referee.game).items()
        for offer in referee.offers(referee.load_state(scenario.state))
    }


def test_every_kind_of_decision_can_be_made_by_clicking(screen, offering):
    assert sorted(offering) == KINDS
    for kind, name in offering.items():
        screen.scenario(CHAOS, name)

        def decide(kind=kind):
            if screen.offer(kind).count():
                screen.offer(kind).first.click()
            if screen.page.locator("[data-key=confirm]").count():
                screen.page.locator("[data-key=confirm]").click()
            elif screen.page.get_by_text("Pick a lit spot").count():
                screen.lit.last.click()

        assert screen.move(decide)["type"] == kind


def test_a_trade_is_put_together_shown_and_accepted(screen, state_of):
    state = state_of("a-fair-swap")
    del state["decision"], state["trades_asked"]
    screen.paste(state)
    screen.offer("offer_trade").click()
    screen.page.get_by_role("group", name="You give").get_by_label("Broadsword").uncheck()
    expect(screen.page.locator("[data-key=confirm]")).to_be_disabled()
    tick(screen, "You give", "Broadsword")
    tick(screen, "You get", "Haste")
    offered = screen.confirm()
    assert (offered["give"], offered["take"]) == (["broadsword"], ["haste"])
    expect(screen.question).to_contain_text("You getBroadsword")
    screen.move(screen.offer("accept").click)
    expect(screen.page.locator(".player").last).to_contain_text("Broadsword item+2 attack")


def test_a_discard_takes_exactly_the_number_asked(screen):
    screen.scenario(CHAOS, "one-item-too-many")
    tick(screen, "Cards", "Longbow")
    expect(screen.page.locator("[data-key=confirm]")).to_be_disabled()
    screen.page.get_by_label("War Hammer").uncheck()
    assert screen.confirm()["cards"] == ["longbow"]


def test_the_odds_follow_the_boosts(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.press("Attack Ashford")
    odds = screen.page.locator(".odds")
    expect(odds).to_contain_text("68% to winAttack 6 against 5: 21 in 31")
    tick(screen, "Boosts", "Fireball")
    expect(odds).to_contain_text("Attack 9 against 5")
    assert screen.confirm()["boosts"] == ["fireball"]


def test_an_illegal_click_shows_the_refusal_and_its_rule(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.page.get_by_role("button", name="Mistfall").click()
    expect(screen.notice).to_contain_text("Out of range")
    expect(screen.notice).to_contain_text("CK-8.6 A city is attacked from")
    expect(screen.traffic).to_contain_text('code: "out_of_range"')


def test_a_table_game_asks_for_the_dice(screen, state_of):
    state = state_of("at-the-gates")
    del state["seed"]
    screen.paste(state)
    screen.press("Attack Ashford")
    screen.press("Attack Ashford")
    for side, face in (("Attacker", "6"), ("Defender", "1")):
        screen.page.get_by_role("dialog", name=side).get_by_role("button", name=face).click()
    expect(screen.events("battle")).to_contain_text("(6 + 6) beats")
    screen.forgive("409")


def test_resigning_ends_a_game_of_two(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.press("Resign")
    screen.move(screen.page.get_by_role("dialog").get_by_role("button", name="Resign").click)
    expect(screen.outcome).to_contain_text("The Ranger wins")


def test_on_a_phone_hexes_are_large_enough_to_tap(new_screen):
    phone = new_screen(phone=True)
    phone.scenario(CHAOS, "on-the-riverbank")
    middle = phone.lit.nth(phone.lit.count() // 2)
    expect(middle).to_be_in_viewport()
    expect(phone.question).to_be_in_viewport()
    assert middle.bounding_box()["width"] >= 30
    assert phone.move(middle.tap)["type"] == "move"
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
