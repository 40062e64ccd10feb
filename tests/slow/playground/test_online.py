"""Several browsers in one session. The page has no server but the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.slow.playground.screen import CHAOS, MOLES
from tests.support.server import running_server

CLOCK = "2 minutes a turn, 10 in reserve"


def seat(screen, number):
    panel = screen.page.locator(".seats")
    panel.evaluate("panel => (panel.open = true)")
    return panel.get_by_role("group", name=f"Seat {number}")


def play_out(screen):
    while not screen.outcome.is_visible():
        expect(screen.page.locator(".outcome, .hand button").first).to_be_visible()
        if not screen.outcome.is_visible():
            screen.mole_turn()


def test_from_the_lobby_to_a_bot_for_a_leaver_and_a_rematch(new_screen):
    ann, ben = new_screen(), new_screen()
    ann.host(MOLES, "Ann", List_it=True, Title="<b>Friday</b>", Pack="short@1")
    ben.home()
    listed = ben.page.get_by_role("listitem").filter(has_text="<b>Friday</b>")
    expect(listed).to_contain_text("Ann · 1 free seat")
    listed.get_by_role("button", name="Join").click()
    ben.fill_in(Your_name="Ben")
    ben.press("Join")
    for screen in (ann, ben):
        expect(screen.page.locator(".mole-card")).to_have_count(3)
        expect(screen.page.locator(".player bdi")).to_have_text(["Ann", "Ben"])
    assert ann.request("", method="GET")["rules"] == 2
    if not ann.lit.count():
        ben.mole_turn()

    ben.home()
    expect(ben.my_games).to_contain_text(["Ann and Ben"])
    expect(ben.my_games).not_to_contain_text(["Your turn"])
    ann.mole_turn()
    expect(ben.my_games).to_contain_text(["Your turn"])
    ben.scenario(CHAOS, "first-turn")
    ben.page.get_by_role("link", name="Your turn (1)").click()
    ben.my_games.first.get_by_role("link", name="Friday").click()

    expect(ben.lit.first).to_be_attached()
    seat(ben, 1).get_by_role("button", name="Let a bot play for me").click()
    expect(ann.page.locator(".player").last).to_contain_text("greedy bot")
    play_out(ann)
    expect(ben.outcome.get_by_role("heading")).to_have_text(
        ann.outcome.get_by_role("heading").inner_text()
    )

    first = ann.save()["id"]
    ann.press("Play again")
    expect(ann.outcome).to_have_count(0)
    ben.press("Join the rematch")
    for screen in (ann, ben):
        expect(screen.events("game_started")).to_have_count(1)
        expect(screen.page.locator(".player").last).not_to_contain_text("bot")
    assert ann.save()["id"] == ben.save()["id"] != first


def test_each_browser_sees_its_own_hand_alone(pair, new_screen):
    watcher = new_screen()
    watcher.page.goto(pair.host.link("Link for spectators"))
    pair.second.spot("0,0").click()
    expect(pair.second.notice).to_contain_text("turn")
    pair.first.mole_turn()
    pair.second.page.reload()
    pair.second.mole_turn()
    for screen, unseen in ((pair.host, "blue"), (pair.guest, "red"), (watcher, "red|blue")):
        expect(screen.events("card_placed")).to_have_count(2)
        placed = " ".join(screen.events("card_placed").all_inner_texts())
        shown = re.findall(rf"(?:{unseen})-[a-z]+(?:-\d)?", screen.page.content())
        assert [card for card in shown if card not in placed] == []
    expect(watcher.button("Resign")).to_have_count(0)

    pair.guest.resign()
    expect(watcher.outcome).to_contain_text("Ann wins")
    watcher.press("Review")
    watcher.press("Last")
    expect(watcher.page.get_by_text("Move 5 of 5")).to_be_visible()
    expect(watcher.outcome).to_contain_text("Ann wins")


def test_a_safe_move_is_taken_back_for_both(pair):
    pair.first.move(pair.first.lit.first.click)
    expect(pair.second.button("Undo")).to_have_count(0)
    pair.first.press("Undo")
    expect(pair.first.question).to_contain_text("Place a card")
    expect(pair.second.events("card_placed").locator("del")).to_have_count(1)


@pytest.mark.long
def test_an_invitation_works_once_until_the_host_invites_anew(new_screen):
    host, guest, latecomer = new_screen(), new_screen(), new_screen()
    host.host(MOLES, "Ann")
    expect(host.button("Resign")).to_have_count(0)
    expect(host.page.locator(".mole-card")).to_have_count(0)
    invitation = host.link("Invitation for seat 1")
    guest.accept(invitation, "Ben")
    assert invitation.split("/")[-1] not in guest.page.url
    guest.page.goto("about:blank")
    guest.page.goto(invitation)
    expect(guest.page.locator(".mole-card")).to_have_count(4)

    latecomer.page.goto(invitation)
    latecomer.press("Join")
    expect(latecomer.notice).to_contain_text("Invite used")
    latecomer.forgive("409")

    seat(host, 1).get_by_role("button", name="Invite anew").click()
    host.press("Invite")
    latecomer.accept(host.link("Invitation for seat 1"), "Cy")
    expect(latecomer.page.locator(".mole-card")).to_have_count(4)
    expect(guest.page.get_by_text("Your seat has passed to someone else")).to_be_visible()
    expect(guest.lit).to_have_count(0)
    expect(guest.button("Resign")).to_have_count(0)
    guest.forgive("401")


@pytest.mark.long
def test_a_host_who_opens_the_invitation_is_asked_first(new_screen):
    host = new_screen()
    host.host(MOLES, "Ann")
    tab = new_screen(beside=host)
    tab.page.goto(host.link("Invitation for seat 1"))
    expect(tab.page.get_by_text("This link is for another player")).to_be_visible()
    assert not host.request("", method="GET")["seats"][1]["joined"]
    tab.press("Play this seat too")
    expect(tab.page.locator(".player").last).to_contain_text("you")
    expect(host.page.locator(".player").first).to_contain_text("you")


@pytest.mark.long
def test_a_guest_leaves_and_a_bot_takes_the_empty_seat(new_screen):
    host, guest = new_screen(), new_screen()
    host.host(MOLES, "Ann", Players="3")
    guest.accept(host.link("Invitation for seat 1"), "Ben")
    expect(seat(host, 1)).to_contain_text("Ben")
    guest.press("Leave")
    expect(guest.page.locator(".games")).to_be_visible()
    expect(guest.my_games).to_have_count(0)
    expect(seat(host, 1).get_by_role("textbox")).to_be_visible()
    for number in (1, 2):
        seat(host, number).get_by_role("button", name="Let a bot play").click()
    expect(host.page.locator(".hand button")).to_have_count(4)
    guest.errors[:] = [error for error in guest.errors if "401" not in error]  # its last poll


@pytest.mark.long
def test_everyone_is_told_that_the_host_chose_the_seed(new_screen):
    host, guest = new_screen(), new_screen(phone=True)
    host.host(MOLES, "Ann", seed="known")
    guest.accept(host.link("Invitation for seat 1"), "Ben")
    for screen in (host, guest):
        expect(screen.page.get_by_text("can work out every hand")).to_be_visible()


@pytest.mark.long
def test_a_half_made_choice_outlasts_a_resignation_which_crosses_a_move(new_screen):
    screens = [new_screen() for _ in range(3)]
    screens[0].host(MOLES, "Ann", Players="3")
    for number in (1, 2):
        screens[number].accept(screens[0].link(f"Invitation for seat {number}"), f"P{number}")
    to_act = screens[0].request("", method="GET")["to_act"]
    mover, leaver = screens[to_act], screens[(to_act + 1) % 3]

    held = []
    leaver.page.route("**/actions*", lambda route: held.append(route), times=1)
    leaver.press("Resign")
    with leaver.page.expect_request("**/actions*"):
        leaver.press("Resign")
    mover.move(mover.lit.first.click)
    mover.move(lambda: mover.press("Pay in gold"))
    mover.page.locator(".hand button").nth(2).click()
    mover.press("Turn the card")
    expect(leaver.events("paid")).to_have_count(1)
    held[0].continue_()

    expect(mover.events("resigned")).to_have_count(1)
    expect(mover.page.locator(".hand button").nth(2)).to_have_attribute("aria-pressed", "true")
    expect(mover.button("Turn the card")).to_contain_text("90°")
    expect(leaver.button("Resign")).to_have_count(0)
    leaver.forgive("409")


def test_the_clock_stays_in_view_and_a_bot_stands_in_when_it_runs_out(new_screen):
    for phone in (False, True):
        screen = new_screen(phone=phone)
        screen.host(CHAOS, "Ann", Seat_1="greedy", Clock=CLOCK)
        clock = screen.page.get_by_role("timer")
        expect(clock).to_have_text(re.compile(r"^Your time 1[012]:\d\d"))
        for selector in ("[data-key=confirm]", ".traffic"):
            screen.page.locator(selector).scroll_into_view_if_needed()
            expect(clock).to_be_in_viewport(ratio=1)

    screen.press("Pause")
    expect(clock).to_have_text("Paused")
    screen.press("Go on")
    expect(clock).to_contain_text("Your time")
    screen.request("/test/clock", {"advance": 13 * 60})
    screen.press("Take my seat back")
    expect(screen.page.locator(".player").first).to_contain_text("you")
    screen.press("End session")
    screen.press("End it")
    expect(screen.outcome).to_contain_text("Nobody wins")


def test_guests_need_no_api_key(new_screen, tmp_path):
    with running_server(tmp_path, api_keys="sesame-sesame-sesame") as keyed:
        host, guest, watcher, stranger = (new_screen(keyed.url) for _ in range(4))
        host.home()
        host.press("Enter a key")
        host.dialog.locator("input").fill("sesame-sesame-sesame")
        host.press("Use this key")
        host.host(MOLES, "Ann", Players="3", List_it=True)
        guest.accept(host.link("Invitation for seat 1"), "Ben")
        watcher.page.goto(host.link("Link for spectators"))
        stranger.home()
        stranger.press("Join")
        stranger.press("Join")

        for screen in (guest, watcher, stranger):
            expect(screen.events("game_started")).to_have_count(1)
            screen.press("Rules")
            expect(screen.dialog).to_contain_text("MK-2.3")
            screen.press("Close")
        guest.resign()
        expect(watcher.events("resigned")).to_have_count(1)
        for screen in (host, guest, watcher, stranger):
            screen.page.goto("about:blank")
        host.forgive("401")
        stranger.forgive("401")
