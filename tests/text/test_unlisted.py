"""The notation of what no offer lists, and the labels of what cards ask."""

from random import Random

import msgspec
import pytest

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Setup
from tablejudge.text.guessing import parse
from tablejudge.text.labels import label_of
from tablejudge.text.notation import write
from tests.stateless.positions import at_the_gates


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("adjust Bob lives=3 xp=0", "adjust target=1 lives=3 xp=0"),
        ("correct at = Ashford", "adjust at=4,-8"),
        ("adjust add-cards=Fire Wand, mend", "adjust add-cards=fire-wand,mend"),
        (
            "adjust cities=(Ashford owner=Bob shrine=yes)",
            "adjust cities=(ashford owner=1 shrine=true)",
        ),
        ("adjust jabberwockies=(10 at=0,-5)", "adjust jabberwockies=(10 at=0,-5)"),
        ('adjust xp=1 note="a=b, (c)"', 'adjust xp=1 note="a=b, (c)"'),
        ("attack ashford attack-bonus=-2", "attack-city ashford attack-bonus=-2"),
        ("attack ashford defence bonus 3", "attack-city ashford defence-bonus=3"),
    ],
)
def test_corrections_and_bonuses_round_trip(referees, typed, line):
    referee = referees["chaos-kingdoms"]
    state = at_the_gates(options={"allow_adjust": True})
    state["jabberwockies"] = [{"jabberwocky": 4, "at": {"q": 6, "r": 0}}]
    match = referee.load_state(msgspec.convert(state, referee.game.shapes.state))
    action = parse(referee, match, 0, typed, referee.reader(None, ["Ann", "Bob"]))
    assert write(action, referee.words(match)) == line
    assert parse(referee, match, 0, line) == action


def test_a_correction_of_mole_king_round_trips(referees):
    referee = referees["mole-king"]
    match = referee.begin(Setup(2, "s", options=referee.game.shapes.options(allow_adjust=True)))
    action = parse(referee, match, 1, "adjust red gold=0 silver=5")
    assert (action.seat, action.target, action.set.gold, action.set.silver) == (1, 0, 0, 5)
    assert parse(referee, match, 1, write(action, referee.words(match))) == action


def test_every_kind_of_question_has_a_label_that_asks_it_and_an_answer_to_type(referees):
    referee, stream, kinds = referees["chaos-kingdoms"], Random(1), set()
    options = referee.game.shapes.options(setup="random")
    for seed in range(40):
        match = referee.begin(Setup(4, str(seed), pack="wilds", rules=2, options=options))
        for _ in range(600):
            if (prompt := referee.game.prompt(match)) is None:
                break
            offers = referee.offers(match)
            action = any_of(stream.choice(offers), stream)
            if prompt.phase == "choose":
                asked, words = referee.view(match, prompt.seat).decision, referee.words(match)
                assert asked.text in label_of(offers[0], words)
                assert parse(referee, match, prompt.seat, write(action, words)) == action
                kinds.add(asked.kind)
            referee.play(match, action)
        if len(kinds) == 7:
            break
    assert kinds == {"confirm", "option", "player", "cards", "hex", "number", "order"}
