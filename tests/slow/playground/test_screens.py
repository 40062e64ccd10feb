"""Every screen passes axe and fits, on a phone and a desktop, in light and dark."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.slow.playground.screen import CHAOS, MOLES
from tools.javascript.checks import node_modules

# axe is slow on the hundreds of shapes of a drawing, which are one picture to a reader.
AXE = """async (onlyColours) => {
    const context = { exclude: ["[data-part=board] > :not(:has(.spot))", ".spot ~ .spot ~ .spot"] };
    const rules = onlyColours && { runOnly: ["color-contrast", "link-in-text-block"] };
    const { violations } = await axe.run(context, { resultTypes: ["violations"], ...rules });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}"""


def tour(screen, guest, state_of):
    """Goes through the screens, and yields the name of each."""
    screen.lobby(MOLES, "Your own game")
    screen.dialog.locator("[type=file]").set_input_files(
        {"name": "bad.yaml", "mimeType": "text/yaml", "buffer": b"game: mole-king\nname: [\n"}
    )
    expect(screen.notice).to_be_visible()
    screen.forgive("422")
    yield "own-game"
    screen.press("Cancel")
    screen.host(MOLES, "Ann", Clock="2 minutes a turn, 10 in reserve", Pack="short@1")
    yield "waiting"
    game, invitation = screen.page.url, screen.link("Invitation for seat 1")
    screen.page.goto(invitation)
    yield "invitation"
    guest.accept(invitation, "Ben")
    screen.page.goto(game)
    if screen.request("", method="GET")["to_act"] == 1:
        guest.mole_turn()
    expect(screen.lit.first).to_be_attached()
    yield "playing-online"
    screen.home()
    expect(screen.my_games).to_contain_text(["Your turn"])
    yield "first-page"
    screen.page.goto(game)
    guest.resign()
    expect(screen.outcome).to_be_visible()
    yield "over"
    screen.press("Review")
    screen.press("Last")
    expect(screen.outcome).to_be_visible()
    yield "review"

    screen.paste(state_of("at-the-gates", table=True) | {"options": {"allow_adjust": True}})
    screen.press("Correct")
    yield "correction"
    screen.press("Cancel")
    screen.settle()
    screen.button("Mistfall").dispatch_event("click")
    expect(screen.notice).to_be_visible()
    yield "refusal"
    screen.press("Attack Ashford")
    screen.page.locator("[data-key=explain]").click()
    expect(screen.dialog).to_contain_text("What would help")
    yield "explanation"
    screen.press("Close")
    screen.page.locator("[data-key=confirm]").click()
    expect(screen.dialog).to_contain_text("for the attack")
    yield "dice"
    screen.press("6")
    expect(screen.dialog).to_contain_text("for the defence")
    screen.move(lambda: screen.press("1"))
    screen.forgive("409")
    yield "playing-after-a-battle"
    screen.start(CHAOS, "At a table")
    yield "table"


@pytest.mark.parametrize("size", ["phone", pytest.param("desktop", marks=pytest.mark.long)])
def test_every_screen_passes_axe_and_fits(new_screen, state_of, size):
    screen = new_screen(phone=size == "phone")
    page, axe = screen.page, (node_modules() / "axe-core/axe.min.js").read_text("utf-8")
    page.add_init_script(axe)
    faults = []
    for name in tour(screen, new_screen(), state_of):
        screen.settle()
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found = page.evaluate(AXE, scheme == "dark")
            faults += [f"{name}, {scheme}: {fault}" for fault in found]
            if folder := os.environ.get("PLAYGROUND_PICTURES"):
                page.screenshot(path=Path(folder, f"{size}-{scheme}-{name}.png"))
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
        if name.startswith("playing"):
            last_event = ".latest" if size == "phone" else ".log > :first-child"
            for part in (".board", last_event, ".decision"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
            expect(page.locator(last_event)).not_to_be_empty()
    assert faults == []
    page.evaluate("() => document.querySelector('main').append(document.createElement('button'))")
    assert page.evaluate(AXE, False)[0].startswith("button-name")  # so axe does look
