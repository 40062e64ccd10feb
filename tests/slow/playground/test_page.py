"""What the playground does for any game, and the API docs."""

import json
import subprocess

import pytest
import requests
from playwright.sync_api import expect

from tests.drawings.odd_packs import MARKUP, write_odd_packs
from tests.slow.playground.screen import CHAOS, MOLES
from tests.support.programs import need
from tests.support.server import environment, running_server


def test_a_reload_resumes_the_game_and_so_does_the_first_page(screen):
    screen.scenario(CHAOS, "first-turn")
    screen.move(screen.offer("roll").click)
    asked, lit = screen.question.text_content(), screen.lit.count()
    screen.page.reload()
    expect(screen.question).to_have_text(asked)
    screen.page.get_by_role("link", name="Games").click()
    screen.page.get_by_role("link", name=CHAOS).click()
    expect(screen.lit).to_have_count(lit)
    expect(screen.events("rolled")).to_have_count(1)


def test_the_copied_curl_command_gets_the_same_answer(screen):
    need("curl", apt=["curl"])
    screen.start(CHAOS, "Hot-seat", 'it\'s "$HOME" `pwd` \\ é')
    with screen.page.expect_response("**/apply?*") as answer:
        screen.confirm()
    expect(screen.traffic).to_contain_text("POST /v1/games/chaos-kingdoms/apply")
    expect(screen.traffic).to_contain_text('type: "character_chosen"')
    screen.press("Copy as curl")
    expect(screen.page.get_by_role("button", name="Copied")).to_be_visible()
    command = screen.page.evaluate("navigator.clipboard.readText()")
    direct = environment() | {"no_proxy": "127.0.0.1"}
    ran = subprocess.run(["sh", "-c", command], capture_output=True, env=direct, timeout=60)
    assert json.loads(ran.stdout) == answer.value.json()


@pytest.mark.long
def test_a_record_from_a_file_is_stepped_through(screen, tmp_path):
    setup = {"players": 2, "seed": "steps"}
    api, moves = f"{screen.url}/v1/games/mole-king", []
    step = requests.post(f"{api}/new", json=setup, timeout=60).json()
    for _ in range(3):
        moves.append({"action": step["legal"][0]["action"]})
        body = {"state": step["state"], **moves[-1]}
        step = requests.post(f"{api}/apply", json=body, timeout=60).json()
    file = tmp_path / "record.json"
    file.write_text(json.dumps({"game": "mole-king", "setup": setup, "moves": moves}), "utf-16")

    screen.page.goto(screen.url)
    screen.press("Paste or open")
    screen.page.get_by_label("Or a file").set_input_files(file)
    expect(screen.page.get_by_label("JSON")).not_to_have_value("")
    screen.press("Load")
    for button, move, cards in (("Next", 1, 1), ("Last", 3, 2), ("Back", 2, 1), ("First", 0, 0)):
        screen.press(button)
        expect(screen.page.get_by_text(f"Move {move} of 3")).to_be_visible()
        expect(screen.events("card_placed")).to_have_count(cards)


@pytest.mark.parametrize(
    ("text", "complaint"), [("{oops", "Malformed json"), ("null", "one of: chaos-kingdoms")]
)
def test_a_bad_paste_is_explained_and_kept(screen, text, complaint):
    screen.paste(text)
    expect(screen.notice).to_contain_text(complaint)
    expect(screen.page.get_by_label("JSON")).to_have_value(text)


def test_an_impossible_state_is_refused_with_its_faults(screen):
    header = {"game": "mole-king", "format": 1, "rules": 1, "pack": "standard@1"}
    screen.paste(header | {"players": [{"seat": 0, "gold": 7}, {"seat": 1}]})
    expect(screen.notice).to_contain_text("/state/players/0/gold")
    screen.forgive("409")


def test_a_game_without_a_presentation_is_played_in_plain_forms(screen):
    screen.page.route("**/mole-king/presentation.js", lambda route: route.fulfill(status=404))
    screen.lobby(MOLES, "Play against a bot")
    screen.page.get_by_role("group", name="Rotation").get_by_label("270").check()
    assert screen.confirm()["rotation"] == 270
    screen.forgive("404")
    screen.forgive("plain forms")


def test_a_bad_value_that_is_folded_away_is_shown(screen):
    screen.lobby(MOLES, "Hot-seat")
    screen.fill_in(Cards_in_a_hand="0")
    screen.dialog.get_by_text("House rules").click()
    screen.press("Start")
    expect(screen.dialog.get_by_label("Cards in a hand")).to_be_focused()


@pytest.mark.long
def test_a_failed_step_through_a_record_does_not_count(screen):
    screen.scenario(CHAOS, "first-turn")
    screen.move(screen.offer("roll").click)
    screen.move(screen.lit.first.click)
    screen.press("Review")
    expect(screen.page.get_by_text("Move 0 of 2")).to_be_visible()
    screen.page.route("**/replay", lambda route: route.fulfill(status=400), times=1)
    screen.press("Next")
    expect(screen.notice).to_contain_text("HTTP 400")
    screen.press("Next")
    expect(screen.page.get_by_text("Move 1 of 2")).to_be_visible()
    screen.forgive("400")


def test_a_service_with_keys_asks_for_one(new_screen, tmp_path):
    with running_server(tmp_path, api_keys="sesame-sesame-sesame") as keyed:
        screen = new_screen(keyed.url)
        screen.page.goto(keyed.url)
        screen.press("Enter a key")
        for key in ("barley", "sesame-sesame-sesame"):
            screen.page.locator("dialog[open] input").fill(key)
            screen.press("Use this key")
            if key == "barley":
                expect(screen.notice).to_have_text("That key was refused.")
        screen.scenario(CHAOS, "first-turn")
        screen.page.reload()
        screen.move(screen.offer("roll").click)
        assert "sesame" not in screen.page.content()
        screen.forgive("401")


def test_an_odd_pack_is_playable_and_its_text_stays_text(new_screen, tmp_path):
    (packs := tmp_path / "packs").mkdir()
    write_odd_packs(packs)
    with running_server(tmp_path, packs_dir=packs) as own:
        phone = new_screen(own.url, phone=True)
        phone.start(CHAOS, "Hot-seat", "odd", Pack="odd@1")
        phone.confirm()
        phone.move(phone.lit.first.tap)
        for part in (".question", ".players", ".log"):
            expect(phone.page.locator(part)).to_contain_text(MARKUP)
        expect(phone.page.locator("main script, main img")).to_have_count(0)
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360

        screen = new_screen(own.url)
        screen.start(MOLES, "More bots", "odd", Pack="odd@1")
        for _ in range(2):
            screen.press("Turn the card")
            screen.mole_turn()


def test_the_api_docs_work_offline(screen):
    # Swagger UI draws only the operations that are near the window.
    screen.page.set_viewport_size({"width": 1000, "height": 5000})
    screen.page.goto(f"{screen.url}/docs")
    operation = screen.page.locator(".opblock", has_text="/v1/games/chaos-kingdoms/new")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Execute").click()
    answer = operation.locator(".live-responses-table .response")
    expect(answer.locator(".response-col_status")).to_have_text("200")
    expect(answer).to_contain_text('"to_act"')
