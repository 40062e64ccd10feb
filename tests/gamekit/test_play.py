"""Refereeing in process, and what a game gets without writing it."""

import pytest

from tablejudge.gamekit import Play, Refused, Resign
from tests.gamekit.examples import HIGH_CARD, PIG, example
from tests.packs.kit import OWN

pig, high_card = example(PIG), example(HIGH_CARD)


def test_a_game_at_a_table():
    play = Play(pig.Pig, 2, table=True)
    assert [refusal.code for refusal in play.refusals(pig.Hold(0))] == ["empty_pot"]
    with pytest.raises(Refused) as stop:
        play.apply(pig.Roll(0))
    assert stop.value.refusal.needs.kind == "die"
    assert play.apply(pig.Roll(0), dice=[5])[0].text == "Seat 0 rolls a 5. The pot is 5."
    play.apply({"type": "hold", "seat": 0})
    assert (play.to_act, play.view().players[0].score) == (1, 5)
    assert play.apply(Resign(1))[-1].text == "The game is won by Seat 0."
    assert (play.outcome.winners, play.outcome.reason) == ([0], "last_standing")


def test_bad_input_names_its_cause():
    with pytest.raises(ValueError, match="from 2 to 6"):
        Play(pig.Pig, 9)
    with pytest.raises(ValueError, match="Did you mean 'roll'"):
        Play(pig.Pig, 2).apply({"type": "rol", "seat": 0})
    with pytest.raises(ValueError, match="Did you mean 'mole-king'"):
        Play("moleking", 2)


def test_any_number_can_be_corrected_if_the_state_asks_for_it():
    correction = {"type": "adjust", "seat": 0, "target": 1, "set": {"score": 100}, "note": "{x}"}
    assert Play(pig.Pig, 2).refusals(correction)[0].code == "adjust_not_allowed"
    play = Play(pig.Pig, 2, options={"allow_adjust": True})
    assert play.refusals(correction | {"set": {"turn": 5}})[0].code == "impossible_adjustment"
    assert play.refusals(correction | {"target": 5})[0].code == "not_playing"
    assert play.apply(correction)[0].text == "Seat 0 corrects Seat 1: score 100. Note: {x}"
    assert play.outcome.winners == [1]


def test_hands_are_hidden_in_views_and_events():
    play = Play(high_card.HighCard, 2, seed="secret")
    hands = [player.hand for player in play.state.players]
    assert [player.hand for player in play.view(1).players] == [["?"] * 5, hands[1]]
    assert [player.hand for player in play.view().players] == [["?"] * 5] * 2
    assert [event.cards for event in play.events(1) if hasattr(event, "cards")] == [hands[1]]
    assert not hasattr(play.view(1), "seed")


def test_dice_have_any_number_of_sides():
    prizes = {Play(high_card.HighCard, 2, seed=str(seed)).state.prize for seed in range(100)}
    assert prizes == set(range(1, 13))
    two_dice = example(
        PIG,
        '"pot", ',
        '"pot", sides=4 if player.pot else 20, ',
        "    turn_rule",
        "    die_sides = 20\n    turn_rule",
    )
    play = Play(two_dice.Pig, 2, table=True)
    with pytest.raises(Refused) as stop:
        play.apply(two_dice.Roll(0))
    assert stop.value.refusal.needs.sides == 20
    play.apply(two_dice.Roll(0), dice=[19])
    with pytest.raises(Refused, match="has 4 sides, so it cannot show 5"):
        play.apply(two_dice.Roll(0), dice=[5])
    with pytest.raises(ValueError, match="from 1 to 20"):
        play.apply(two_dice.Roll(0), dice=[21])


def test_search_takes_a_sure_win():
    state = Play(high_card.HighCard, 2, seed="a", first_seat=1).state
    mine, theirs = state.players
    mine.hand, theirs.hand, theirs.bid, state.turn = ["c01", "c24"], ["c05"], "c09", 0
    state.prize = 12
    mine.score = 1
    assert Play(high_card.HighCard, state=state).suggest("search").card == "c24"


def test_an_installed_game_with_a_pack_file():
    play = Play("mole-king", 2, seed="a", pack=OWN / "burrows.yaml")
    while play.to_act is not None:
        play.apply(play.suggest("greedy"))
    assert (play.state.pack, play.outcome.reason) == ("terriers@1", "most_moles")
