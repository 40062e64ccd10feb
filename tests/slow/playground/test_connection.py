"""Answers that are lost, late or refused. The page's timers are moved on, not waited for."""

import re

from playwright.sync_api import expect

from tests.slow.playground.screen import CHAOS, MOLES
from tests.support.server import wait_until

ACTIONS = re.compile(r"/actions(\?|$)")


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_move_whose_answer_is_lost_is_made_once(pair):
    pair.first.page.route(ACTIONS, lose_the_answer, times=1)
    with pair.first.page.expect_response(ACTIONS) as again:
        pair.first.lit.first.click()
    assert again.value.json()["repeated"]
    for screen in (pair.first, pair.second):
        expect(screen.events("card_placed")).to_have_count(1)
    expect(pair.first.banner).to_be_empty()
    pair.first.forgive("ERR_FAILED")


def test_lost_answers_make_one_session_and_leave_a_link_that_works(screen, new_screen):
    screen.page.route("**/mole-king/sessions", lose_the_answer, times=1)
    screen.host(MOLES, "Ann")
    first = screen.link("Invitation for seat 1")
    screen.page.route("**/invite", lose_the_answer, times=1)
    screen.press("Invite anew")
    with screen.page.expect_response("**/invite"):
        screen.press("Invite")
    assert screen.link("Invitation for seat 1") != first
    new_screen().accept(screen.link("Invitation for seat 1"), "Ben")
    screen.home()
    expect(screen.my_games).to_contain_text(["Ann and Ben"])
    expect(screen.my_games).to_have_count(1)
    screen.forgive("ERR_FAILED")


def test_a_request_that_hangs_is_sent_again(screen):
    screen.page.clock.install()
    screen.scenario(CHAOS, "first-turn")
    screen.page.route("**/apply?*", lambda route: None, times=1)
    with screen.page.expect_request("**/apply?*"):
        screen.offer("roll").click()
    screen.page.clock.fast_forward(11_000)
    expect(screen.question).to_contain_text("Move up to")
    assert len(screen.save()["moves"]) == 1


def test_moves_come_by_stream_and_a_silent_stream_is_given_up(pair):
    first, second = pair.first, pair.second
    address = second.page.url
    second.page.goto("about:blank")  # so that the stream below is not the old page's
    with second.page.expect_response(lambda r: "event-stream" in r.headers.get("content-type", "")):
        second.page.goto(address)
    second.page.route("**/events?*", lambda route: None)  # only the open stream is left
    first.move(first.lit.first.click)
    expect(second.events("card_placed")).to_have_count(1)
    second.page.unroute("**/events?*")

    silent = []

    def hang_streams(route):
        is_stream = route.request.headers.get("accept") == "text/event-stream"
        silent.append(route) if is_stream else route.continue_()

    second.page.clock.install()
    second.page.route("**/events?*", hang_streams)
    second.page.reload()
    wait_until(lambda: second.page.title() and silent, "the stream")
    first.move(first.offer("end_turn").click)
    second.page.clock.fast_forward(21_000)
    expect(second.question).to_contain_text("Place a card")


def test_in_an_outage_the_board_stays_and_the_old_turn_is_dead(screen):
    screen.scenario(CHAOS, "first-turn")
    screen.page.route("**/render?*", lambda route: route.fulfill(status=503))
    screen.offer("roll").click()
    expect(screen.banner).to_contain_text("HTTP 503")
    screen.press("Try now")
    expect(screen.page.locator(".viewport > svg")).to_be_visible()
    screen.offer("roll").dispatch_event("click")

    screen.page.unroute("**/render?*")
    expect(screen.question).to_contain_text("Move up to")
    expect(screen.banner).to_be_empty()
    assert len(screen.save()["moves"]) == 1
    screen.forgive("503")


def test_after_an_error_the_old_turn_is_gone_and_trying_again_keeps_the_board(screen):
    screen.scenario(CHAOS, "first-turn")
    screen.page.route("**/render?*", lambda route: route.fulfill(status=400), times=2)
    screen.offer("roll").click()
    expect(screen.notice).to_contain_text("HTTP 400")
    expect(screen.offer("roll")).to_have_count(0)
    with screen.page.expect_response("**/render?*"):
        screen.press("Try again")
    expect(screen.page.locator(".viewport > svg")).to_be_visible()
    screen.press("Try again")
    expect(screen.question).to_contain_text("Move up to")
    expect(screen.notice).to_have_count(0)
    screen.forgive("400")
