import hmac
from itertools import count

import pytest

from tablejudge.engine.referee import Setup
from tests.mole_king.playing import plain, turns


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_draw_follows_from_the_seed_in_the_documented_order(moles, players):
    numbers = count()

    def pick(outcomes):
        digest = hmac.digest(b"dealt", f"draw:{next(numbers)}".encode(), "sha256")
        return int.from_bytes(digest) % outcomes

    def fill(seat):
        while decks[seat] and len(hands[seat]) < 4:
            hands[seat].append(decks[seat].pop(pick(len(decks[seat]))))

    cards = moles.packs.find("standard").served.cards
    decks = [sorted(card.id for card in cards if card.colour == seat) for seat in range(players)]
    hands, first_seat = [[] for _ in decks], pick(players)
    for seat in range(players):
        fill(seat)
    for match, action in turns(moles, ["random"] * players, "dealt"):
        assert [player.hand for player in match.state.players] == hands
        move = plain(action)
        if move["type"] == "place":
            hands[action.seat].remove(action.card)
        elif move["type"] == "end_turn":
            fill(action.seat)
    assert (match.state.first_seat, match.state.draws) == (first_seat, next(numbers))


@pytest.mark.parametrize("pack", ["standard", "drill"])
def test_a_table_follows_the_same_moves_without_being_told_the_hands(moles, pack):
    table = moles.begin(Setup(3, table=True, first_seat=1, pack=pack))
    for seeded, action in turns(
        moles, ["greedy", "random", "random"], "t", first_seat=1, pack=pack
    ):
        assert moles.view(table, None) == moles.view(seeded, None)
        assert table.events == [event for event in seeded.events if event.private_to is None]
        moles.play(table, action)
    assert moles.game.outcome(table) == moles.game.outcome(seeded)
    assert moles.game.outcome(table).reason == "most_moles"
