import msgspec
import pytest
from playwright.sync_api import expect, sync_playwright

from tablejudge.registry.rulebooks import scenarios_of
from tests.slow.playground.screen import MOLES, PATIENCE, Screen
from tests.support.programs import need
from tests.support.server import running_server

# The browser can look up no name, so it reaches nothing but the server under test.
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
]
DESK = {"viewport": {"width": 1400, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def test_server(tmp_path_factory):
    """In test mode, so that a test can move a session's clock."""
    with running_server(tmp_path_factory.mktemp("playground"), flags=["--test"]) as running:
        yield running


# By module, because Playwright keeps an event loop running that other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    program = need("chromium", apt=["chromium"])
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def new_screen(browser, test_server):
    """Makes browsers that share no storage. The test fails if any of them logs an error."""
    screens = []

    def make(url=test_server.url, phone=False, beside=None, **options):
        """With `beside`, it is another tab of that screen's browser."""
        options = {"permissions": ["clipboard-read", "clipboard-write"], **options}
        size = PHONE if phone else DESK
        context = beside.page.context if beside else browser.new_context(**size | options)
        screens.append(Screen(context, url))
        return screens[-1]

    yield make
    errors = [error for screen in screens for error in screen.errors]
    for screen in screens:
        screen.page.context.close()
    assert errors == []


@pytest.fixture
def screen(new_screen):
    return new_screen()


@pytest.fixture
def pair(new_screen):
    """Ann and Ben in a session of Mole King that Ann hosts, with the one to act first."""
    ann, ben = new_screen(), new_screen()
    ann.host(MOLES, "Ann")
    ben.accept(ann.link("Invitation for seat 1"), "Ben")
    for screen in (ann, ben):
        expect(screen.page.locator(".mole-card")).to_have_count(4)
    return Pair(ann, ben)


class Pair:
    def __init__(self, host, guest):
        self.host, self.guest = host, guest
        self.first, self.second = (host, guest) if host.lit.count() else (guest, host)


@pytest.fixture
def state_of(referees):
    """The state of a scenario of Chaos Kingdoms. At a `table` it has no seed."""

    def state(name, table=False):
        found = msgspec.to_builtins(scenarios_of(referees["chaos-kingdoms"].game)[name].state)
        return {key: value for key, value in found.items() if not (table and key == "seed")}

    return state
