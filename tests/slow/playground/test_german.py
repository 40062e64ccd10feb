"""The page in German."""

import re

import pytest
from playwright.sync_api import expect

from tests.slow.playground.messages import CORE, FOLDERS, german_in, used_in
from tests.slow.playground.screen import CHAOS


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_message_has_one_translation_with_the_same_placeholders(folder):
    shared = set() if folder == CORE else set(german_in(CORE))
    german = german_in(folder)
    assert set(german) == set(used_in(folder)) - shared
    for english, translated in german.items():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", translated)), english


def test_the_browsers_language_comes_first_and_a_switch_rewords_the_log(new_screen):
    screen = new_screen(locale="de-AT")
    screen.lobby(CHAOS, "Szenario")
    screen.page.get_by_role("listbox").select_option("first-turn")
    screen.press("Laden")
    screen.move(lambda: screen.press("Würfeln"))
    expect(screen.page.locator("html")).to_have_attribute("lang", "de")
    expect(screen.question).to_contain_text("Ziehe bis zu")
    expect(screen.events("rolled")).to_contain_text("würfelt")
    expect(screen.page.locator(".players")).to_contain_text("Ritter")

    screen.page.get_by_label("Sprache").select_option("en")
    expect(screen.events("rolled")).to_contain_text("The Knight rolls")
    expect(screen.question).to_contain_text("Move up to")
