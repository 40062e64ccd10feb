"""What Chaos Kingdoms lends to `search`.

A game is too long to play out, and in a quiet position a few turns of trials show only the dice.
So it prunes hard: to the one move that its valuation prefers, unless a player is near death.
"""

from math import tanh
from random import Random

from tablejudge.bots.hints import Effort, SearchHints
from tablejudge.engine.offers import Offer
from tablejudge.engine.referee import Referee
from tablejudge.engine.turns import place_in_round
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.actions import Attack
from tablejudge.games.chaos_kingdoms.bot.greedy import decide
from tablejudge.games.chaos_kingdoms.bot.tables import ATTACK
from tablejudge.games.chaos_kingdoms.bot.valuation import (
    DESPERATE,
    GOAL,
    WIN,
    Valuation,
    life_worth,
)
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.state import State
from tablejudge.games.chaos_kingdoms.view import PlayerView, view_of

STEPS = 200
TURNS = 4  # that a trial looks ahead
FIRST_PIECE = 2 * GOAL
CAUTION = 0.04


class Blocking(Valuation):
    """Knows that one piece shuts the tesseract to every rival, whichever win the seat aims at."""

    def pieces(self, count: int) -> float:
        worth = super().pieces(count)
        return max(worth, FIRST_PIECE) if count and not self.me.pieces else worth


class ChaosHints(SearchHints[State, ChaosPack]):
    def effort(self, known: Match, seat: int) -> Effort:
        return Effort(STEPS, caution=CAUTION)

    def candidates(
        self, referee: Referee, known: Match, offers: list[Offer], stream: Random
    ) -> list[Action]:
        """Where a life lost may decide the game: the best attack, and the best other move."""
        seat = offers[0].action.seat
        view = view_of(known, seat)
        valuation = Blocking(view, known.pack, seat)
        best = decide(valuation, offers, stream)
        other_kind = [o for o in offers if isinstance(o.action, Attack) != isinstance(best, Attack)]
        if other_kind and _is_critical(valuation):
            return [best, decide(valuation, other_kind, stream)]
        return [best]

    def playout(self, referee: Referee, match: Match, stream: Random) -> Action:
        offers = referee.offers(match)
        seat = offers[0].action.seat
        view = view_of(match, seat)
        return decide(Blocking(view, match.pack, seat), offers, stream)

    def is_far_enough(self, known: Match, match: Match, seat: int) -> bool:
        now, then = match.state, known.state
        turns = (now.round - then.round) * len(now.players) + _place(now) - _place(then)
        return turns >= TURNS

    def value(self, match: Match, seat: int) -> float:
        valuation = Valuation(view_of(match), match.pack, seat)
        if not (valuation.me.lives and valuation.rivals):
            return float(bool(valuation.me.lives))
        best_rival = max(_points(valuation, rival) for rival in valuation.rivals)
        return (1 + tanh((_points(valuation, valuation.me) - best_rival) / WIN)) / 2


def _place(state: State) -> int:
    return place_in_round(state.turn, state.first_seat, len(state.players))


def _is_critical(valuation: Valuation) -> bool:
    players = [valuation.me, *valuation.rivals]
    return any(player.lives <= DESPERATE for player in players)


def _points(valuation: Valuation, player: PlayerView) -> float:
    lives = sum(life_worth(life) for life in range(2, player.lives + 1))
    goals = GOAL * (len(player.pieces) + valuation.shrines[player.seat])
    blocking = (FIRST_PIECE - GOAL) * bool(player.pieces)
    spells = sum(valuation.pack.xp[spell] for spell in player.spells)
    return lives + goals + blocking + ATTACK * player.attack + player.xp + spells
