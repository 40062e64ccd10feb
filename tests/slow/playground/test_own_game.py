"""House rules, a pack's file, and games that bring no presentation."""

import os

import pytest
from playwright.sync_api import expect

from tablejudge.api.routes.pages import WEB
from tests.gamekit.examples import HIGH_CARD, PIG, declare
from tests.slow.playground.screen import MOLES
from tests.support.server import TABLEJUDGE, running_server

PACK = (WEB.parent / "games/mole_king/packs/short.yaml").read_text("utf-8")
OWN = PACK.replace("name: short", "name: ours")
DROP = """(zone, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "ours.yaml"));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_dropped_pack_shows_its_errors_by_line_and_then_plays(screen, new_screen, tmp_path):
    screen.lobby(MOLES, "Your own game")
    screen.dialog.locator(".drop").evaluate(DROP, OWN + "\nsurprise: 1\n")
    errors = screen.notice.get_by_role("listitem")
    expect(errors).to_contain_text([f"Line {len(OWN.splitlines()) + 2} "])
    expect(errors).to_contain_text(["surprise"])
    screen.forgive("422")
    screen.press("Start")
    expect(screen.dialog.locator("[type=file]")).to_be_focused()

    (file := tmp_path / "ours.yaml").write_text(OWN, "utf-16")
    screen.dialog.locator("[type=file]").set_input_files(file)
    expect(screen.dialog).to_contain_text("ours.yaml is ready to play")
    screen.fill_in(Cards_in_a_hand="2", Gold_at="7", Seat_1="search")
    screen.press("Start")
    expect(screen.page.locator(".hand button")).to_have_count(2)
    expect(screen.page.locator(".player").first).to_contain_text("7 gold")
    expect(screen.page.locator(".player").last).to_contain_text("search bot")
    assert screen.save()["state"]["pack"].startswith("ours")

    stored, address = screen.page.evaluate("({...localStorage})"), screen.page.url
    with running_server(tmp_path) as without_the_pack:
        later = new_screen(without_the_pack.url)
        later.home()
        later.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        later.page.goto(address.replace(screen.url, later.url))
        later.move(later.lit.first.click)
        later.page.goto("about:blank")
        later.forgive("404")


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    declare(folder, "examples", pig="tablejudge_pig:Pig", high_card="tablejudge_high_card:HighCard")
    path = os.pathsep.join(map(str, [folder, PIG.parents[1], HIGH_CARD.parents[1]]))
    command = ["env", f"PYTHONPATH={path}", *TABLEJUDGE]
    with running_server(folder, command=command, games="pig,high-card") as server:
        yield server.url


def test_pig_is_played_and_corrected_in_plain_forms(new_screen, examples):
    screen = new_screen(examples)
    screen.start("Pig", "At a table", Name_for_seat_0="Ann")
    screen.press("Start playing")
    screen.press("Correct")
    screen.fill_in(Score="95")
    screen.move(lambda: screen.press("Correct"))
    for face in (2, 3):
        screen.offer("roll").click()
        expect(screen.dialog).to_contain_text("Ann rolls a die")
        screen.move(lambda face=face: screen.press(str(face)))
    expect(screen.outcome).to_contain_text("Ann wins")
    screen.forgive("409")

    screen.start("Pig", "Hot-seat", "no secrets, so no hand-over")
    for _ in range(3):
        screen.move(screen.page.locator(".offers button").first.click)
    expect(screen.button("Save record")).to_be_visible()
    screen.lobby("Pig", "Play against a bot")
    screen.move(screen.offer("roll").click)


@pytest.mark.long
def test_a_game_with_hidden_hands_gets_a_hand_over_unasked(new_screen, examples):
    screen = new_screen(examples)
    screen.start("High Card", "Hot-seat", "hands")
    for _ in range(2):
        expect(screen.button("show my hand")).to_be_visible()
        hands = [player["hand"] for player in screen.save()["state"]["players"]]
        assert [card for hand in hands for card in hand if card in screen.page.content()] == []
        screen.press("show my hand")
        bid = screen.confirm()
        assert bid["card"] in hands[bid["seat"]]
