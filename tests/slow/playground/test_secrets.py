"""What the person at a screen may see of a game whose whole state is in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.slow.playground.screen import MOLES

SEED = "the-secret-seed"
UNFOLD = """async () => {
    for (let fold; (fold = document.querySelector(".exchange details:not([open])")); ) {
        fold.open = true;
        await new Promise((done) => fold.addEventListener("toggle", done));
    }
    return document.body.innerHTML;
}"""


def secrets_shown(screen):
    """The colours of the unplayed cards in the page, with every request unfolded, and the seed."""
    pages = [screen.page.evaluate(UNFOLD)]
    for exchange in screen.page.locator(".exchanges button").all():
        if "standard@1" not in exchange.inner_text():  # the pack lists every card
            exchange.click()
            pages.append(screen.page.evaluate(UNFOLD))
            screen.press(re.compile("Copy as curl|Copied"))
            pages.append(screen.page.evaluate("navigator.clipboard.readText()"))
    placed = " ".join(screen.events("card_placed").all_inner_texts())
    found = re.findall(rf"(?:red|blue|green)-[a-z]+(?:-\d)?|{SEED}", " ".join(pages))
    return {secret.partition("-")[0] for secret in found if secret not in placed}


def test_a_shared_screen_shows_a_hand_only_while_its_player_has_the_screen(screen):
    screen.start(MOLES, "Hot-seat", SEED, Players="3", Seat_2="greedy")
    for _ in range(2):
        hand_over = screen.button("show my hand")
        expect(hand_over).to_be_visible()
        assert secrets_shown(screen) == set()
        colour = "red" if "Red" in hand_over.inner_text() else "blue"
        hand_over.click()
        expect(screen.page.locator(".hand button")).to_have_count(4)
        assert secrets_shown(screen) == {colour}
        if colour == "blue":
            screen.page.route("**/suggest", lambda route: None)  # holds the bot back
        screen.mole_turn()
        if colour == "blue":
            expect(screen.question).to_contain_text("greedy bot")
            expect(screen.page.locator(".mole-card")).to_have_count(0)
            assert secrets_shown(screen) == set()
            screen.page.unroute("**/suggest")
            screen.page.reload()
    for tool in ("Save record", "Undo"):
        expect(screen.button(tool)).to_have_count(0)


@pytest.mark.long
def test_a_bots_cards_stay_hidden_until_the_end_also_in_review(screen):
    screen.start(MOLES, "More bots", SEED, Players="2")
    screen.mole_turn()
    expect(screen.page.locator(".hand button")).to_have_count(4)
    assert secrets_shown(screen) == {"red"}
    game = screen.page.url
    screen.press("Review")
    screen.press("Last")
    expect(screen.events("cards_drawn").first).to_be_visible()
    assert secrets_shown(screen) == set()

    screen.page.goto(game)
    screen.resign()
    assert screen.record()["state"]["seed"] == SEED
