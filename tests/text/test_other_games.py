"""A game that brings nothing but rules gets labels, notation, pictures and translation."""

from random import Random

import pytest

from tablejudge.drawing.png import png_of
from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Setup
from tablejudge.registry.messages import messages_of
from tablejudge.registry.packs import referees_for
from tablejudge.text.catalogues import load_languages
from tablejudge.text.guessing import parse
from tablejudge.text.labels import label_of
from tablejudge.text.notation import write
from tests.gamekit.examples import HIGH_CARD, PIG, THREE, example


@pytest.fixture(scope="module")
def others():
    games = [example(PIG).Pig(), example(HIGH_CARD).HighCard(), example(THREE).ThreeInARow()]
    return {referee.game.id: referee for referee in referees_for(games)}


@pytest.mark.parametrize("game", ["pig", "high-card"])
def test_a_whole_game_can_be_typed_and_drawn(others, game):
    referee, stream = others[game], Random(3)
    match = referee.begin(Setup(2, "typed"))
    while (seat := referee.to_act(match)) is not None:
        action = any_of(stream.choice(referee.offers(match)), stream)
        assert parse(referee, match, seat, write(action, referee.words(match)).upper()) == action
        referee.play(match, action)
    drawing = referee.render(match, 0, referee.reader(None, ["Zoë"]), coordinates=True)
    assert "Zoë" in drawing
    assert png_of(drawing, 200).startswith(b"\x89PNG")


def test_a_label_is_made_from_the_type_and_the_choices(others):
    referee = others["high-card"]
    match = referee.begin(Setup(2, "typed", first_seat=0))
    *most, last = match.state.players[0].hand
    label = label_of(referee.offers(match)[0], referee.words(match))
    assert label == f"Bid: {', '.join(most)} or {last}"
    assert parse(referee, match, 0, last).card == last


def test_a_square_that_has_no_hash_can_be_typed_loosely(others):
    referee = others["three-in-a-row"]
    match = referee.begin(Setup(2, "typed", first_seat=0))
    at = parse(referee, match, 0, "please place at 1 2").at
    assert (at.x, at.y) == (1, 2)


def test_a_correction_can_be_typed(others):
    referee = others["pig"]
    match = referee.begin(Setup(2, "s", options=referee.game.shapes.options(allow_adjust=True)))
    action = parse(
        referee, match, 0, 'adjust Bob score = 7 note="a, b"', referee.reader(None, ["", "Bob"])
    )
    assert write(action, referee.words(match)) == 'adjust target=1 score=7 note="a, b"'


def test_plain_english_is_translated_by_an_operators_catalogue(others, tmp_path):
    referee = others["pig"]
    french = {
        "Roll": "Lancer",
        "The pot is empty: roll first.": "Le pot est vide.",
        "{seat} rolls a {die}. The pot is {pot}.": "{seat} lance le dé.",
    }
    assert french.keys() <= {message.text for message in messages_of(referee)}
    entries = (f'msgid "{english}"\nmsgstr "{text}"\n' for english, text in french.items())
    (tmp_path / "fr.po").write_text("\n".join(entries), "utf-8")
    referee.languages = load_languages(referee.game, str(tmp_path))
    match, reader = referee.begin(Setup(2, "s", first_seat=0)), referee.reader("fr", ["Zoë"])
    words, hold = referee.words(match, reader), referee.game.action_rules[0].action(0)
    assert label_of(referee.offers(match)[0], words) == "Lancer"
    assert referee.verdict(match, hold, reader).refusal.detail == "Le pot est vide."
    events = referee.play(match, parse(referee, match, 0, "lancer", reader))
    assert words.events(events)[0].text == "Zoë lance le dé."
