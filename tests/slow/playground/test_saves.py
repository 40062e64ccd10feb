"""The browser loses no game. saves-*.json is what a release stored in Chromium: never edit it."""

import json
from pathlib import Path

import requests
from playwright.sync_api import expect

from tests.slow.playground.screen import CHAOS, MOLES
from tests.support.released import released_command
from tests.support.server import running_server

RELEASED = json.loads(Path(__file__).with_name("saves-0.1.0.json").read_text())
# A tab that sleeps misses the news of other tabs.
ASLEEP = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def put(screen, stored):
    screen.home()
    screen.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    screen.page.goto("about:blank")


def stored_as(save):
    return {f"tablejudge.game.{save['key']}": json.dumps(save)}


def released_save(name):
    return json.loads(RELEASED["localStorage"][f"tablejudge.game.{RELEASED['keys'][name]}"])


def open_save(screen, name):
    screen.page.goto(f"{screen.url}/#play/{RELEASED['keys'][name]}")


def test_games_that_0_1_0_saved_on_this_screen_play_on(screen):
    put(screen, RELEASED["localStorage"])
    screen.home()
    expect(screen.my_games).to_have_count(6)
    expect(screen.my_games.filter(has_text="no longer open to you")).to_have_count(1)
    screen.errors[:] = [error for error in screen.errors if "404" not in error]  # that session

    gestures = {
        "hot-seat": lambda: (screen.press("show my hand"), screen.lit.first.click()),
        "bots": lambda: screen.lit.first.click(),
        "scenario": lambda: screen.offer("roll").click(),
        "real-dice": lambda: screen.lit.first.click(),
    }
    for name, gesture in gestures.items():
        screen.home()
        open_save(screen, name)
        screen.move(gesture)
        before, after = released_save(name), screen.save()
        assert after["moves"][:-1] == before["moves"]
        assert after["log"][: len(before["log"])] == before["log"]
        assert (after["start"], after["state"]["rules"]) == (before["start"], 1)

    open_save(screen, "review")
    expect(screen.page.get_by_text("Move 1 of")).to_be_visible()
    screen.press("Next")
    expect(screen.page.get_by_text("Move 2 of")).to_be_visible()


def test_games_that_0_2_0_saved_on_this_screen_play_on(screen):
    released = json.loads(Path(__file__).with_name("saves-0.2.0.json").read_text())
    put(screen, released["localStorage"])
    gestures = {
        "hot-seat": lambda: (screen.press("show my hand"), screen.lit.first.click()),
        "bots": lambda: screen.lit.first.click(),
        "card-question": lambda: screen.lit.first.click(),
        "real-dice": lambda: (screen.offer("roll").click(), screen.press("3")),
    }
    for name, gesture in gestures.items():
        key = released["keys"][name]
        screen.home()
        screen.page.goto(f"{screen.url}/#play/{key}")
        screen.move(gesture)
        before = json.loads(released["localStorage"][f"tablejudge.game.{key}"])
        after = screen.save()
        assert after["moves"][:-1] == before["moves"]
        assert (after["start"], after.get("names")) == (before["start"], before.get("names"))
    screen.forgive("409")  # which asks for the real die


def test_a_session_that_0_1_0_hosted_plays_on(new_screen, tmp_path):
    with running_server(tmp_path, command=released_command(tmp_path)) as old:
        screen = new_screen(old.url)
        screen.lobby(MOLES, "Online")
        screen.press("Start")
        invitation = screen.link("Invitation for seat 1").removeprefix(old.url)
        stored = screen.page.evaluate("({...localStorage})")
        address = screen.page.url.removeprefix(old.url)
        screen.page.goto("about:blank")

    with running_server(tmp_path) as new:
        host, guest = new_screen(new.url), new_screen(new.url)
        put(host, stored)
        host.home()
        expect(host.my_games).to_contain_text(["waiting for players"])
        expect(host.button("Forget")).to_have_count(0)
        host.page.goto(new.url + address)
        assert host.link("Invitation for seat 1") == new.url + invitation
        guest.accept(new.url + invitation, "Ben")
        mover = [host, guest][host.request("", method="GET")["to_act"]]
        mover.mole_turn()
        host.press("End session")
        host.press("End it")
        expect(guest.outcome).to_contain_text("Nobody wins")
        for screen in (host, guest):
            screen.page.goto("about:blank")


def test_a_second_tab_follows_and_one_that_slept_overwrites_nothing(screen, new_screen):
    screen.scenario(CHAOS, "first-turn")
    awake, asleep = new_screen(beside=screen), new_screen(beside=screen)
    asleep.page.add_init_script(ASLEEP)
    for tab in (awake, asleep):
        tab.page.goto(screen.page.url)
        expect(tab.offer("roll")).to_be_visible()
    screen.move(screen.offer("roll").click)
    screen.move(screen.lit.first.click)
    expect(awake.events("moved")).to_have_count(1)

    asleep.offer("roll").click()
    expect(asleep.notice).to_contain_text("moved on in another tab")
    expect(asleep.events("moved")).to_have_count(1)
    assert [move["action"]["type"] for move in screen.save()["moves"]] == ["roll", "move"]


def test_a_second_host_tab_keeps_the_new_invitation(screen, new_screen):
    screen.host(MOLES, "Ann", Players="3")
    asleep = new_screen(beside=screen)
    asleep.page.add_init_script(ASLEEP)
    asleep.page.goto(screen.page.url)
    voided = asleep.link("Invitation for seat 1")
    links = []
    for tab, number in ((screen, 1), (asleep, 2)):
        row = tab.page.get_by_role("group", name=f"Seat {number}")
        row.get_by_role("button", name="Invite anew").click()
        with tab.page.expect_response("**/invite") as answer:
            tab.press("Invite")
        invite = answer.value.json()["invite"]
        links.append(f"{voided.rpartition('/')[0]}/{invite}")
        expect(row.get_by_role("textbox")).to_have_value(links[-1])

    screen.page.reload()
    assert [screen.link(f"Invitation for seat {number}") for number in (1, 2)] == links
    save = screen.save()
    address = f"{screen.url}/v1/games/mole-king/sessions/{save['id']}/join"
    body = {"invite": voided.rpartition("/")[2]}
    assert requests.post(address, json=body, timeout=60).status_code == 403


def test_only_finished_games_make_room(screen):
    unfinished = [released_save("bots") | {"key": f"open{n}", "time": n} for n in range(25)]
    reviews = [released_save("review") | {"key": f"done{n}", "time": 99 + n} for n in range(25)]
    put(screen, {k: v for save in unfinished + reviews for k, v in stored_as(save).items()})
    screen.scenario(CHAOS, "first-turn")
    kept = {save["key"] for save in screen.saves()}
    assert {save["key"] for save in unfinished + reviews[6:]} <= kept
    assert len(kept) == 25 + 19 + 1

    screen.page.evaluate(FILL_STORAGE)
    screen.move(screen.offer("roll").click)
    assert len(screen.save()["moves"]) == 1
    assert {save["key"] for save in unfinished} <= {save["key"] for save in screen.saves()} < kept


FILL_STORAGE = """() => {
    for (let size = 2 ** 23, count = 0; size >= 1; size /= 2) {
        try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch {}
    }
}"""


def test_a_row_says_who_plays_and_how_far_and_a_live_seat_cannot_be_forgotten(screen):
    screen.host(MOLES, "Ann")
    screen.start(MOLES, "More bots", "pay", Players="2", Name_for_seat_0="Zoë")
    screen.move(screen.lit.first.click)
    moves = len(screen.save()["moves"])
    screen.home()
    local, online = (screen.my_games.filter(has_text=kind) for kind in ("this screen", "Online"))
    expect(local).to_contain_text(f"Zoë and Blue (greedy bot) · Round 1, {moves} move")
    expect(local.get_by_role("button", name="Forget")).to_be_visible()
    expect(online).to_contain_text("Ann · waiting for players")
    expect(online.get_by_role("button", name="Forget")).to_have_count(0)
