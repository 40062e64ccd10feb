"""The main promises in Firefox, which Playwright cannot drive as Debian ships it."""

import json

import pytest
import requests
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.slow.playground.screen import PATIENCE
from tests.slow.playground.test_presses import PRESS_WHAT_COMES
from tests.support.programs import need
from tests.support.server import running_server

KEY = "sesame-sesame-sesame"
# The first move's answer is lost, and the second try hangs until the page gives it up.
SPOIL_MOVES = """
    const real = fetch;
    let tries = 0;
    window.fetch = async (url, options) => {
        if (!url.pathname.endsWith("/actions") || ++tries > 2) return real(url, options);
        if (tries === 1) throw new TypeError(`Lost: ${(await real(url, options)).status}`);
        return new Promise((_, reject) => options.signal.addEventListener("abort", reject));
    };
    const later = setTimeout;
    window.setTimeout = (work, time) => later(work, tries < 3 && time === 20000 ? 2000 : time);
"""


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE / 1000, 0.1, [WebDriverException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def count(self, selector, expected):
        self.until(lambda: len(self.all(selector)) == expected)

    def click(self, selector):
        self.until(lambda: self.all(selector) and not self.all("[data-guarded], [aria-busy]"))
        self.all(selector)[0].click()

    def moves(self):
        key = self.driver.current_url.rpartition("/")[2]
        save = self.driver.execute_script(f"return localStorage['tablejudge.game.{key}']")
        return [move["action"]["type"] for move in json.loads(save)["moves"]]


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", apt=["firefox-esr"])
    options.add_argument("-headless")
    # It looks up no name, so it reaches nothing but the server under test.
    preferences = {"network.dns.disabled": True, "network.proxy.type": 0}
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(need("geckodriver", conda=["geckodriver"]))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1400, 900)
        yield Firefox(driver)


def test_a_double_press_makes_one_move_and_a_second_tab_follows(firefox, test_server):
    driver = firefox.driver
    driver.get(test_server.url)
    firefox.click("[aria-label='Mole King'] .quickly button")
    firefox.count(".hand button", 4)
    first, address, before = driver.current_window_handle, driver.current_url, firefox.moves()
    driver.switch_to.new_window("tab")
    driver.get(address)
    firefox.count(".hand button", 4)

    driver.execute_script(f"({PRESS_WHAT_COMES})(['[data-action=end_turn]', null])")
    firefox.click(".spot.lit .reach")
    firefox.until(lambda: driver.execute_script("return window.wasPressed"))
    driver.close()
    driver.switch_to.window(first)
    firefox.click("[data-action=pay]")
    firefox.count(".hand button", 3)
    assert firefox.moves() == [*before, "place", "pay"]


def test_a_guest_without_a_key_plays_through_lost_and_hung_answers(firefox, tmp_path):
    with running_server(tmp_path, api_keys=KEY) as keyed:
        sessions = f"{keyed.url}/v1/games/mole-king/sessions"

        def post(route, token, **body):
            headers = {"Authorization": f"Bearer {token}"}
            answer = requests.post(sessions + route, json=body, headers=headers, timeout=90)
            assert answer.ok, answer.text
            return answer.json()

        created = post("", KEY, players=2, first_seat=0)
        session, (own, other) = created["id"], (seat["invite"] for seat in created["seats"])
        firefox.driver.get(f"{keyed.url}/#join/mole-king/{session}/{own}")
        firefox.click("form .primary")
        firefox.count(".table.gathering", 1)
        post(f"/{session}/join", KEY, invite=other)
        firefox.count(".hand button", 4)

        firefox.driver.execute_script(SPOIL_MOVES)
        firefox.click(".spot.lit .reach")
        firefox.click("[data-action=end_turn]")
        firefox.count(".question .waiting", 1)
        assert len(firefox.all("[data-event=card_placed]")) == 1
        assert firefox.all("dialog, .notice, .connection > *") == []
        firefox.driver.get("about:blank")
