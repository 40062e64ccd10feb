"""One person's browser, and what they do in it."""

import json
import os
import re
from pathlib import Path

import requests
from playwright.sync_api import expect

CHAOS, MOLES = "Chaos Kingdoms", "Mole King"
PATIENCE = int(os.environ.get("PLAYGROUND_PATIENCE", 90_000))  # milliseconds

MOVE = re.compile(r"/(apply|actions)(\?|$)")


class Screen:
    def __init__(self, context, url):
        self.url = url
        self.errors = []  # a test that provokes one takes it out
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", self._note_message)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda alert: self.errors.append(f"alert: {alert.message}"))
        page.on("request", self._note_request)
        self.question = page.locator(".question")
        self.lit = page.locator(".spot.lit")
        self.notice = page.get_by_role("alert")
        self.outcome = page.locator(".outcome")
        self.traffic = page.locator(".exchange")
        self.dialog = page.locator("dialog[open]")
        self.banner = page.locator(".connection")
        self.my_games = page.get_by_role("region", name="My games").get_by_role("listitem")

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.errors.append(f"A request left the service: {request.url}")

    def forgive(self, text):
        """Chromium logs every failed request. This one was meant."""
        assert any(text in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if text not in error]

    def button(self, name):
        """Of the open dialog, or else of the page. The API panel's are named after routes."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name).and_(self.page.locator(":not(.exchanges *)"))

    def press(self, name):
        self.button(name).click()

    def settle(self):
        """Waits for the moment in which a new question ignores presses. A click waits by itself."""
        busy = "[data-guarded], body:not(:has(dialog[open])) .answers[aria-busy]"
        expect(self.page.locator(busy)).to_have_count(0)

    def key(self, *keys):
        for key in keys:
            self.settle()
            self.page.keyboard.press(key)

    def tick(self, group, name):
        self.page.get_by_role("group", name=group).get_by_label(name).check()

    def home(self):
        self.page.goto(f"{self.url}/#")
        expect(self.page.locator(".lobby > header")).to_be_visible()

    def lobby(self, game, button):
        self.home()
        self.page.get_by_role("region", name=game).get_by_role("button", name=button).click()

    def fill_in(self, **fields):
        """The open dialog's controls, by label, with `_` for a space."""
        self.dialog.evaluate("d => d.querySelectorAll('details').forEach((f) => (f.open = true))")
        for label, value in fields.items():
            control = self.dialog.get_by_label(re.compile(f"^{label.replace('_', ' ')}")).first
            if value is True:
                control.check()
            elif control.evaluate("control => control.matches('select')"):
                control.select_option(value)
            else:
                control.fill(value)

    def start(self, game, mode, seed=None, **fields):
        self.lobby(game, mode)
        self.fill_in(**fields, **({"Seed": seed} if seed else {}))
        self._enter("Start")

    def host(self, game, name, **fields):
        self.start(game, "Online", Your_name=name, **fields)

    def link(self, name):
        return self.page.get_by_role("textbox", name=name, include_hidden=True).input_value()

    def accept(self, invitation, name):
        self.page.goto(invitation)
        self.page.get_by_label("Your name").fill(name)
        self._enter("Join")

    def saves(self):
        stored = self.page.evaluate("({...localStorage})")
        return [json.loads(text) for key, text in stored.items() if ".game." in key]

    def save(self):
        """That of the game on the screen."""
        return next(save for save in self.saves() if self.page.url.endswith(save["key"]))

    def request(self, route, body=None, method="POST"):
        """Calls the session on the screen with its token, behind the page's back."""
        save = self.save()
        address = f"{self.url}/v1/games/{save['game']}/sessions/{save['id']}{route}"
        headers = {"Authorization": f"Bearer {save['token']}"}
        answer = requests.request(method, address, json=body, headers=headers, timeout=90)
        assert answer.ok, answer.text
        return answer.json()

    def resign(self):
        self.press("Resign")
        expect(self.dialog).to_be_visible()
        self.move(lambda: self.press("Resign"))

    def scenario(self, game, name):
        self.lobby(game, "Scenario")
        self.page.get_by_role("listbox").select_option(name)
        self._enter("Load")

    def paste(self, text, **fields):
        self.home()
        self.press("Paste or open")
        self.page.get_by_label("JSON").fill(text if isinstance(text, str) else json.dumps(text))
        self.fill_in(**fields)
        self.press("Load")

    def _enter(self, verb):
        self.press(verb)
        expect(self.page.locator(".player").first).to_be_attached()

    def spot(self, key):
        return self.page.locator(f'[data-spot="{key}"]')

    def offer(self, kind):
        return self.page.locator(f".offers [data-action={kind}]")

    def events(self, kind):
        return self.page.locator(f".log [data-event={kind}]")

    def move(self, gesture):
        """Makes a move by `gesture`, waits until it is drawn, and returns the action sent."""
        with self.page.expect_response(lambda r: MOVE.search(r.url) and r.status != 409) as sent:
            gesture()
        assert sent.value.ok, sent.value.text()
        expect(self.page.locator(".answers")).not_to_have_attribute("aria-busy", "true")
        return sent.value.request.post_data_json["action"]

    def confirm(self):
        return self.move(self.page.locator("[data-key=confirm]").click)

    def mole_turn(self):
        self.move(self.lit.first.click)
        self.move(self.offer("end_turn").click)

    def record(self):
        with self.page.expect_download() as saved:
            self.press("Save record")
        return json.loads(Path(saved.value.path()).read_text())
