"""An author's mistakes are named when the game is loaded, and the kit's defaults do their part."""

import pytest

from tablejudge.gamekit import Play, Resign, end_turn
from tests.gamekit.examples import MARKET, THREE, example

MISTAKES = {
    "must be a tuple. One of": (THREE, "(PlaceRule(),)", "(PlaceRule())"),
    r"write PlaceRule\(\), not": (THREE, "(PlaceRule(),)", "(PlaceRule,)"),
    "sets `action`": (THREE, "    action = Place\n", ""),
    "PlaceRule must write `offers`": (THREE, "def offers", "def offer"),
    r"begin must take \(self, match, first_seat\)": (THREE, ", first_seat: int", ""),
    "2 to 4 players": (THREE, "range(2, 3)", "(2, 2)"),
    r'write \("roll",\)': (MARKET, '("roll",)', '("roll")'),
    "but the state's are": (MARKET, '    phases = ("roll",)\n', ""),
    "has {dice}, which is none": (MARKET, "{die}", "{dice}"),
    "have no `as_title`": (MARKET, "{good.name}", "{good.title}"),
    "Rolled cannot have a field `index`": (MARKET, "    die: int", "    die: int\n    index: int"),
    "State cannot have a field `draws`": (THREE, "    marks:", "    draws: int = 0\n    marks:"),
    "another event Resigned": (
        MARKET,
        "class Passed(",
        "class Resigned(",
        "Sold, Passed",
        "Sold, Resigned",
    ),
    "another shape called Step": (THREE, "\nBOARD = ", "\nSquare.__name__ = 'Step'\nBOARD = "),
    "another shape called Pass": (MARKET, "\ndef held", "\nPassed.__name__ = 'Pass'\ndef held"),
}


@pytest.mark.parametrize("expected", MISTAKES)
def test_a_mistake_is_named_at_once(expected):
    module = example(*MISTAKES[expected])
    with pytest.raises(TypeError, match=expected):
        (getattr(module, "Market", None) or module.ThreeInARow)()


def test_each_turn_begins_in_its_first_phase_also_after_a_resignation():
    market = example(MARKET)
    play = Play(market.Market, players=3, table=True)
    events = play.apply(market.Roll(seat=0), dice=[8], cards=["silk"])
    assert (events[-1].text, play.state.phase) == ("Seat 0 takes Fine Silk.", "sell")
    play.apply(Resign(seat=0))
    assert (play.to_act, play.state.phase) == (1, "roll")


def test_begin_turn_may_skip_a_player():
    class Skipping(example(MARKET).Market):
        folder = MARKET.parent

        def begin_turn(self, match):
            if match.state.turn == 1:
                end_turn(match)

    play = Play(Skipping, players=3, first_seat=1)
    assert play.to_act == 2


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [("id: salt", "id: silk", "used twice"), ("Wool", '"\\u202eWool"', "invisible character")],
)
def test_a_pack_is_checked_without_any_code(tmp_path, old, new, expected):
    text = MARKET.with_name("packs").joinpath("standard.yaml").read_text()
    (tmp_path / "own.yaml").write_text(text.replace("standard", "own").replace(old, new))
    with pytest.raises(ValueError, match=expected):
        Play(example(MARKET).Market, players=2, pack=tmp_path / "own.yaml")
