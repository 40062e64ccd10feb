"""What is worked out in a quicker way comes to the same as in the plain one."""

import hmac
from random import Random

import pytest

from tablejudge.engine.chance import draw
from tablejudge.engine.referee import Setup
from tablejudge.games.chaos_kingdoms.actions import AskPermission
from tablejudge.games.chaos_kingdoms.rules.permission import AskPermissionRule
from tablejudge.games.chaos_kingdoms.rules.position import fixed_item_limit, fixed_standing
from tablejudge.games.chaos_kingdoms.rules.standing import flies, standing
from tablejudge.games.mole_king.board import SIZES, Board, showing_under
from tablejudge.games.mole_king.state import Section


def bot_positions(referee, setup, moves):
    match, stream = referee.begin(setup), Random(0)
    for _ in range(moves):
        if referee.to_act(match) is None:
            return
        yield match
        referee.play(match, referee.suggest(match, "greedy", stream))


@pytest.mark.parametrize("seed", ["a", "é" * 32, "é" * 33, "x" * 63, "x" * 64, "x" * 65, "x" * 256])
def test_a_draw_is_hmac_sha256_for_a_seed_of_any_length(seed):
    for number in (0, 7, 2**31 - 1):
        digest = hmac.digest(seed.encode(), f"draw:{number}".encode(), "sha256")
        assert draw(seed, number, 2**256) == int.from_bytes(digest)


@pytest.mark.parametrize("pack", ["standard", "wilds"])
def test_the_shortcuts_of_chaos_kingdoms_agree_with_the_whole_rules(referees, pack):
    referee, asking, asked = referees["chaos-kingdoms"], AskPermissionRule(), 0
    for match in bot_positions(referee, Setup(4, "quick", pack=pack), 300):
        for player in match.state.players:
            assert fixed_item_limit(match, player) == fixed_standing(match, player).item_limit
            assert flies(match, player) == standing(match, player).flies
        if match.state.phase in asking.phases:
            seat, cities = match.state.turn, match.pack.cities
            listed = [city for o in asking.offers(match, seat) for city in o.choices[0].one_of]
            assert listed == [c for c in cities if asking.allows(match, AskPermission(seat, c))]
            asked += len(listed)
    assert asked


@pytest.mark.parametrize("players", [2, 4])
def test_what_a_mole_card_would_cover_is_what_the_whole_board_shows_there(referees, players):
    stream = Random(players)
    for match in bot_positions(referees["mole-king"], Setup(players, "quick"), 80):
        pack, placed = match.pack, match.state.placed
        board = Board(pack, placed)
        showing = {board.section(bit): moles for bit, moles in board.showing().items()}
        near = stream.choice(list(showing))
        at = Section(near.x - stream.randrange(3), near.y - stream.randrange(3))
        width, height = size = stream.choice(SIZES)
        under = [Section(at.x + x, at.y + y) for x in range(width) for y in range(height)]
        expected = [showing[section] for section in under if section in showing]
        assert sorted(showing_under(pack, placed, at, size)) == sorted(expected)
