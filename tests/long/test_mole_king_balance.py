"""The balance of revision 2 that docs/guides/simulate.md reports, by the same command."""

import pytest

from tests.long.test_balance import simulate


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seat_wins_near_its_share(players):
    report = simulate(f"mole-king --rules 2 --players {players} --games 1000")
    ratios = [seat["ratio"] for seat in report["wins"]["seat"]]
    assert len(ratios) == players
    assert all(0.7 <= ratio <= 1.3 for ratio in ratios), ratios
