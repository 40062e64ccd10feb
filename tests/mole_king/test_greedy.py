import pytest

from tests.mole_king.playing import MK, at_a_table, finished, laid


@pytest.mark.parametrize("pack", ["standard", "drill"])
def test_it_beats_random_nine_times_in_ten(moles, pack, games=40):
    wins = 0
    for game in range(games):
        seat = game % 2
        bots = ["greedy" if other == seat else "random" for other in range(2)]
        match = finished(moles, bots, f"duel-{game}", pack=pack)
        wins += moles.game.outcome(match).winners == [seat]
    assert wins >= 0.9 * games


def suggested(client, state):
    return client.post(f"{MK}/suggest", json={"state": state, "bot": "greedy"}).json["action"]


def test_it_buries_the_most_moles_with_a_card_it_can_spare(client):
    action = suggested(client, at_a_table(laid("red-full", 2, 0), turn=1))
    assert action["at"] == {"x": 2, "y": 0}
    assert action["card"].startswith("blue-single")


def test_it_lays_its_best_card_in_the_endgame(moles, client):
    reds = [laid(card, 0, 0) for card in moles.packs.find("standard").decks[0]]
    assert suggested(client, at_a_table(*reds, turn=1))["card"] == "blue-full"


def test_it_skips_the_payment_that_would_leave_one_card_for_its_last_turn(client):
    first, second = laid("red-pair-1", 0, 0), laid("red-pair-2", 2, 0)
    assert suggested(client, at_a_table(first, phase="finish"))["type"] == "end_turn"
    assert suggested(client, at_a_table(first, second, phase="finish"))["type"] == "pay"


def test_it_skips_no_payment_once_a_rival_may_end_the_game(moles, client):
    blues = [laid(card, 0, 0) for card in moles.packs.find("standard").decks[1][:13]]
    state = at_a_table(*blues, laid("red-pair-1", 0, 0), phase="finish")
    assert suggested(client, state)["type"] == "pay"


def test_it_keeps_its_best_card_while_it_is_sure_of_another_turn(moles, client):
    """Red can run out on its next turn, which is in this round only if blue went first."""
    reds = [laid(card, 0, 0) for card in moles.packs.find("standard").decks[0][:13]]
    assert suggested(client, at_a_table(*reds, turn=1))["card"].startswith("blue-single")
    assert suggested(client, at_a_table(*reds, turn=1, first_seat=1))["card"] == "blue-full"


def test_it_guards_its_mole(client):
    first, second = laid("red-pair-1", 0, 0), laid("red-single-1", 2, 0, 180)
    action = suggested(client, at_a_table(first, second, phase="finish", paid=True))
    assert action == {"type": "end_turn", "seat": 0, "marker": {"x": 3, "y": 1}}
