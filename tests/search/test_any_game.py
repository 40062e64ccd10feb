"""`search` in games that lend it nothing."""

import sys
from random import Random

import pytest

from tablejudge.bots import PLANNERS
from tablejudge.bots.hints import MOST_CANDIDATES, Effort, SearchHints
from tablejudge.engine.offers import Choice, Offer, covers, some_of
from tablejudge.engine.referee import Setup
from tablejudge.games.chaos_kingdoms.actions import Sell
from tests.search.games import GOAL, Guess, Guessing, Hold, Pig, Roll, referee_of


class Brief(SearchHints):
    def effort(self, known, seat):
        return Effort(steps=400)


def position(game, **fields):
    referee = referee_of(game, PLANNERS)
    match = referee.begin(Setup(2, "seed", first_seat=0))
    for name, value in fields.items():
        setattr(match.state, name, value)
    return referee, match


@pytest.fixture
def yields(monkeypatch):
    calls = []
    monkeypatch.setattr(
        sys.modules["tablejudge.bots.search"], "cooperative_yield", lambda: calls.append(None)
    )
    return calls


@pytest.mark.parametrize(("pot", "best"), [(GOAL, Hold(0)), (2, Roll(0))])
def test_it_holds_to_win_and_rolls_on_when_behind(pot, best):
    referee, match = position(Pig(), pot=pot, players=[0, GOAL - 1])
    assert referee.suggest(match, "search") == best


def test_it_beats_random_at_pig(games=30):
    game = Pig()
    game.search_hints = Brief()
    referee, wins = referee_of(game, PLANNERS), 0
    for number in range(games):
        match, stream, own = referee.begin(Setup(2, f"pig-{number}")), Random(number), number % 2
        while (seat := referee.to_act(match)) is not None:
            referee.play(
                match, referee.suggest(match, "search" if seat == own else "random", stream)
            )
        wins += game.outcome(match).winners == [own]
    assert wins >= 0.7 * games


def test_it_gives_way_at_every_step_and_takes_no_more_than_its_effort(yields):
    referee, match = position(Pig())
    referee.suggest(match, "search")
    assert len(yields) == pytest.approx(SearchHints().effort(match, 0).steps, abs=1)


def test_it_takes_fewer_steps_in_a_huge_state(yields):
    referee, match = position(Pig(), notes="x" * 40_000)
    referee.suggest(match, "search")
    assert 0 < len(yields) < 60


def test_a_game_without_an_end_cannot_hold_it_up():
    class Endless(Pig):
        def outcome(self, match):
            return None

    referee, match = position(Endless())
    assert referee.suggest(match, "search") == Roll(0)


def test_it_does_not_read_a_secret_that_the_game_forgot_to_hide():
    guesses = []
    for secret in range(6):
        referee, match = position(Guessing(), secret=secret)
        guesses.append(referee.suggest(match, "search", Random(0)))
    assert guesses == [guesses[0]] * 6


def test_a_lent_valuation_decides_where_trials_stop_early():
    class Timid(Brief):
        def is_far_enough(self, known, match, seat):
            return True

        def value(self, match, seat):
            return match.state.players[seat] / GOAL

    game = Pig()
    game.search_hints = Timid()
    referee, match = position(game, pot=2, players=[0, GOAL - 1])
    assert referee.suggest(match, "search") == Hold(0)


def test_few_actions_are_all_tried_and_many_are_sampled():
    def candidates(offer):
        return SearchHints().candidates(None, None, [offer], Random(0))

    assert candidates(Offer(Guess(0, 1), [Choice("number", [1, 2])])) == [Guess(0, 1), Guess(0, 2)]
    wide = Offer(Guess(0, 1), [Choice("number", list(range(10_000)))])
    for offer in (wide, Offer(Sell(0, ["a"]), [some_of("cards", list("abcdefgh"), 1)])):
        tried = candidates(offer)
        assert MOST_CANDIDATES / 2 < len(tried) <= MOST_CANDIDATES
        assert all(covers(offer, action) for action in tried)
