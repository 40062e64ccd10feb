"""A press that was meant for one question never answers the next."""

import pytest
from playwright.sync_api import expect

from tests.slow.playground.screen import CHAOS, MOLES

# In the page, so that a busy machine cannot make the second press late. It lands on whatever the
# next question shows, as soon as that is there, which is the worst that a real one could do.
PRESS_WHAT_COMES = """([selector, key]) => {
    window.wasPressed = false;
    const before = new Set(document.querySelectorAll(selector));
    const watcher = new MutationObserver(() => {
        const target = [...document.querySelectorAll(selector)].find((one) => !before.has(one));
        if (!target || target.closest("[aria-busy]")) return;
        watcher.disconnect();
        const press = { key, bubbles: true, cancelable: true };
        const event = key ? new KeyboardEvent("keydown", press) : new MouseEvent("click", press);
        target.dispatchEvent(event);
        window.wasPressed = true;
    });
    watcher.observe(document.body, { childList: true, subtree: true, attributes: true });
}"""


def twice(screen, gesture, second, key=None):
    screen.settle()
    screen.page.evaluate(PRESS_WHAT_COMES, [second, key])
    gesture()
    screen.page.wait_for_function("() => window.wasPressed")
    screen.settle()


def test_a_second_click_does_not_consent_to_a_trade_or_roll_for_the_next_player(screen, state_of):
    state = state_of("a-fair-swap")
    del state["decision"], state["trades_asked"]
    screen.paste(state)
    screen.offer("offer_trade").click()
    screen.tick("You give", "Broadsword")
    twice(screen, screen.page.locator("[data-key=confirm]").click, "[data-action=accept]")
    expect(screen.question).to_contain_text("offers a trade")
    twice(screen, screen.offer("accept").click, "[data-action=roll]")
    expect(screen.offer("roll")).to_be_visible()
    assert len(screen.save()["moves"]) == 2


def test_a_second_click_neither_confirms_a_battle_nor_rolls_the_defenders_die(screen, state_of):
    screen.paste(state_of("at-the-gates", table=True))
    twice(screen, screen.button("Attack Ashford").click, "[data-key=confirm]")
    expect(screen.dialog).to_have_count(0)
    screen.press("Attack Ashford")
    twice(screen, screen.dialog.get_by_role("button", name="6").click, ".faces button")
    expect(screen.dialog).to_contain_text("rolls for the defence")
    screen.forgive("409")


@pytest.mark.parametrize("key", [None, "Enter"])
def test_a_second_press_neither_puts_the_marker_nor_shows_the_next_hand(screen, key):
    screen.start(MOLES, "Hot-seat", "presses")
    screen.press("show my hand")
    expect(screen.lit.first).to_be_attached()
    twice(screen, screen.lit.first.click, ".spot.lit:not(:has(.dot))", key)
    expect(screen.question).to_contain_text("Finish your turn")
    twice(screen, screen.offer("end_turn").click, ".hand-over button")
    expect(screen.page.locator(".mole-card")).to_have_count(0)
    assert len(screen.save()["moves"]) == 2


def test_a_real_double_click_and_a_key_held_down_make_one_move_each(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.move(screen.offer("pass").dblclick)
    screen.settle()
    screen.offer("roll").focus()
    screen.move(lambda: screen.page.keyboard.down("Enter"))
    for _ in range(3):
        screen.settle()
        screen.page.keyboard.down("Enter")
    assert [move["action"]["type"] for move in screen.save()["moves"]] == ["pass", "roll"]


def test_forgetting_asks_first_and_forgets_one(screen):
    for name in ("first-turn", "market-day"):
        screen.scenario(CHAOS, name)
    screen.home()
    twice(screen, screen.button("Forget").first.click, "dialog .primary")
    expect(screen.dialog).to_contain_text("It is not finished")
    assert len(screen.saves()) == 2
    twice(screen, screen.dialog.get_by_role("button", name="Forget").click, ".saves li button")
    expect(screen.dialog).to_have_count(0)
    assert len(screen.saves()) == 1
