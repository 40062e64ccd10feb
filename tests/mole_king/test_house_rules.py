"""The options, the revisions and decks of other sizes, where conformance cases cannot reach."""

from random import Random

import pytest

from tablejudge.engine.packs import PackSet
from tablejudge.engine.referee import Referee
from tablejudge.games.mole_king.options import Options
from tablejudge.registry.packs import PackLoader
from tablejudge.registry.rulebooks import rulebook_of
from tests.mole_king.playing import MK, at_a_table, laid, turns


def test_the_rulebook_quotes_the_values_in_force(moles):
    def texts(revision, **options):
        rulebook = rulebook_of(moles.game, revision, options=Options(**options))
        return {rule.id: rule.text for rule in rulebook.rules}

    house = texts(2, hand_size=5, starting_gold=2, silver_price=7, silver_supply=30)
    assert "2 gold and a marker, and draws 5 cards" in house["MK-1.1"]
    assert "1 gold or 7 silver" in house["MK-2.6"]
    assert "is 30 silver" in house["MK-2.5"] and "at most 9 silver" in house["MK-2.5"]
    first, second = texts(1), texts(2)
    assert [rule for rule in first if first[rule] != second[rule]] == ["MK-2.5", "MK-2.9", "MK-3.5"]


def test_a_refusal_quotes_the_price_in_force(client):
    state = at_a_table(laid("red-full", 2, 0), phase="finish", options={"silver_price": 7})
    action = {"type": "pay", "seat": 0, "token": "silver"}
    answer = client.post(f"{MK}/apply", json={"state": state, "action": action})
    assert "costs 7 silver" in answer.json["detail"]


def test_a_note_stays_text(client):
    state = at_a_table(options={"allow_adjust": True})
    action = {"type": "adjust", "seat": 1, "target": 0, "set": {"silver": 2}, "note": "{seat}\n<b>"}
    [event] = client.post(f"{MK}/apply", json={"state": state, "action": action}).json["events"]
    assert event["text"] == "Blue corrects Red to 1 gold and 2 silver: “{seat} <b>”"


@pytest.mark.parametrize("cards", [1, 2, 7, 60])
def test_any_deck_plays_to_its_end_under_any_options(moles, tmp_path, cards):
    head = "game: mole-king\nname: mine\nversion: 1\nstart: . .\n"
    (path := tmp_path / "a.yaml").write_text(
        f"{head}cards: [{{id: a, copies: {cards}, face: M N}}]"
    )
    packs, pack = PackSet(), PackLoader([moles.game]).add(path)[1]
    packs.by_id[pack.id] = pack
    referee, stream = Referee(moles.game, packs), Random(cards)
    for number in range(2 if cards == 60 else 8):
        options = Options(
            hand_size=stream.choice([1, 2, 4, 60]),
            starting_gold=stream.choice([0, 5]),
            silver_price=stream.choice([1, 9]),
            silver_supply=stream.choice([None, 0, 3]),
        )
        setup = {"pack": "mine", "rules": 1 + number % 2, "table": number % 4 > 1}
        for match, _ in turns(referee, ["random", "greedy"], "s", options=options, **setup):
            assert referee.game.check_state(match) == []
        assert referee.game.check_state(match) == []
        assert cards <= len(match.state.placed) <= 2 * cards
