"""How a turn, a round and the game end."""

from tablejudge.engine.turns import TurnStarted, begins_round
from tablejudge.engine.wire import MAX_INT, Outcome
from tablejudge.games.chaos_kingdoms.actions import Pass
from tablejudge.games.chaos_kingdoms.constants import PIECES, SHRINES_TO_WIN
from tablejudge.games.chaos_kingdoms.events.turns import GameOver, Passed
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    clockwise,
    shrines_of,
)
from tablejudge.games.chaos_kingdoms.state import State

WINS = ("tesseract", "shrines", "last_standing")


def win(state: State) -> Outcome | None:
    """CK-1.7, CK-1.8: all 4 pieces, a fifth shrine or the last one alive, in that order."""
    living = [player for player in state.players if player.lives]
    for player in living:
        if len(player.pieces) == len(PIECES):
            return Outcome([player.seat], "tesseract")
    if len(state.cities) >= SHRINES_TO_WIN:
        owners = [claim.owner for claim in state.cities if claim.shrine]
        for player in living if len(owners) >= SHRINES_TO_WIN else ():
            if shrines_of(state, player) >= SHRINES_TO_WIN:
                return Outcome([player.seat], "shrines")
    return Outcome([living[0].seat], "last_standing") if len(living) == 1 else None


def outcome_of(state: State) -> Outcome:
    """How a game that is over ended. CK-1.8: without a win, it is the draw at the round limit."""
    return win(state) or Outcome([], "round_limit")


def end_game(match: Match) -> None:
    state = match.state
    _forget_turn(state)
    state.phase = "over"
    outcome = outcome_of(state)
    match.events.append(GameOver(outcome.winners, outcome.reason))


def spend_action(state: State, visited: str | None = None) -> None:
    """CK-2.1: a turn has a single action. A retaliation comes after it, and costs none."""
    if state.phase == "action":
        state.phase = "end"
        state.players[state.turn].last_visit = visited


def end_turn(match: Match) -> None:
    """CK-1.1, CK-1.8: play goes clockwise, and a round begins at or past the first seat."""
    state = match.state
    seats = len(state.players)
    following = clockwise(state, (state.turn + 1) % seats)[0].seat
    if begins_round(state.turn, following, state.first_seat, seats):
        if state.round == state.options.round_limit:
            end_game(match)
            return
        state.round = min(state.round + 1, MAX_INT)
    begin_turn(match, following)


def begin_turn(match: Match, seat: int) -> None:
    state = match.state
    _forget_turn(state)
    state.turn, state.phase = seat, "start"
    match.events.append(TurnStarted(seat, state.round))


def _forget_turn(state: State) -> None:
    state.roll, state.equipped = None, False
    state.activated, state.permissions, state.trades_asked = [], [], []


class PassRule(Rule[Pass]):
    """CK-2.6: acting is not compulsory."""

    action = Pass
    phases = ("action",)

    def perform(self, match: Match, action: Pass) -> None:
        spend_action(match.state)
        match.events.append(Passed(action.seat))
