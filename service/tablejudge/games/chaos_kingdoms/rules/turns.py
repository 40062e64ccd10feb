"""How a turn, a round and the game end."""

from tablejudge.engine.turns import TurnStarted, begins_round
from tablejudge.engine.wire import MAX_INT, Outcome
from tablejudge.games.chaos_kingdoms.ability_state import Applied, Pending
from tablejudge.games.chaos_kingdoms.actions import Pass
from tablejudge.games.chaos_kingdoms.constants import MOST_ACTIONS, PIECES
from tablejudge.games.chaos_kingdoms.events.abilities import TurnMissed
from tablejudge.games.chaos_kingdoms.events.turns import GameOver, Passed
from tablejudge.games.chaos_kingdoms.rules.modifiers import forbidder, total
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    clockwise,
    next_living,
)
from tablejudge.games.chaos_kingdoms.rules.triggers import expire, notify, refresh
from tablejudge.games.chaos_kingdoms.state import RetaliateDecision

WINS = ("tesseract", "shrines", "last_standing")


def _barred(match: Match) -> list[int]:
    """CK-9.1: the seats that a card forbids to win by the tesseract or by shrines."""
    state = match.state
    if state.phase == "over" or "win" not in match.pack.abilities.forbidden:
        return state.barred
    return [player.seat for player in state.players if forbidder(match, player, "win")]


def win(match: Match) -> Outcome | None:
    """CK-1.7, CK-1.8: all 4 pieces, enough shrines or the last one alive, in that order."""
    state = match.state
    if state.winners:  # CK-9.11
        return Outcome(state.winners, "card")
    living, shrines = [], []  # by seat, in plain loops: this runs after every step of a move
    for player in state.players:
        if player.lives:
            if (
                player.pieces
                and len(player.pieces) == len(PIECES)
                and player.seat not in _barred(match)
            ):
                return Outcome([player.seat], "tesseract")
            living.append(player.seat)
    for claim in state.cities:
        if claim.shrine:
            shrines.append(claim.owner)
    if len(shrines) >= (needed := state.options.shrines_to_win):
        for seat in living:
            if shrines.count(seat) >= needed and seat not in _barred(match):
                return Outcome([seat], "shrines")
    return Outcome(living, "last_standing") if len(living) == 1 else None


def outcome_of(match: Match) -> Outcome:
    """How a game that is over ended. CK-1.8: without a win, it is the draw at the round limit."""
    return win(match) or Outcome([], "round_limit")


def end_game(match: Match) -> None:
    state = match.state
    state.barred = _barred(match)
    _forget_turn(match)
    state.phase, state.pending, state.chain = "over", [], 0
    state.extra_turn, state.more_turns = None, 0
    outcome = outcome_of(match)
    match.events.append(GameOver(outcome.winners, outcome.reason))


def counts_actions(match: Match) -> bool:
    """Whether a turn can have more than one action. Only then does the state count them."""
    return match.state.options.actions_per_turn > 1 or "actions" in match.pack.abilities.groups


def actions_left(match: Match) -> int:
    """CK-2.1, where actions are counted."""
    state = match.state
    player = state.players[state.turn]
    if state.passed or not player.lives:
        return 0
    allowed = state.options.actions_per_turn + total(match, player, "actions")
    return max(max(1, min(allowed, MOST_ACTIONS)) - state.actions_taken, 0)


def spend_action(match: Match, visited: str | None = None) -> None:
    """CK-2.1. A retaliation comes after the action, and costs none."""
    state = match.state
    if isinstance(state.decision, RetaliateDecision):
        state.decision = None
        return
    state.phase = "end"
    if counts_actions(match):
        state.actions_taken += 1
        state.visited = visited or state.visited
    else:
        state.players[state.turn].last_visit = visited


def give_up_turn(match: Match) -> None:
    """The rest of the turn is not played."""
    state = match.state
    if counts_actions(match):
        state.passed = True
    elif state.phase != "end":
        state.players[state.turn].last_visit = None
    state.phase, state.roll = "end", None


def end_turn(match: Match) -> None:
    """The next action of the turn; or else what its end sets off, and then the next turn."""
    state = match.state
    if counts_actions(match):
        state.actions_taken = state.actions_taken or 1  # a state by hand may leave the first out
        if actions_left(match):
            state.phase = "action"
            return
    notify(match, "turn_end", state.players[state.turn])
    if state.pending:
        state.pending.append(Pending(rule="next_turn", seat=state.turn))
    else:
        next_turn(match)


def next_turn(match: Match, step: Pending | None = None) -> None:
    """CK-1.1, CK-1.8: play goes clockwise, and a round begins at or past the first seat."""
    state = match.state
    seats, last = len(state.players), state.players[state.turn]
    if counts_actions(match) and last.lives:
        last.last_visit = state.visited
    again = (state.extra_turn == "next" or state.more_turns > 0) and last.lives > 0
    state.more_turns = state.more_turns - (state.extra_turn != "next") if again else 0
    state.extra_turn = "now" if again else None
    following = last.seat if again else next_living(state, last.seat)
    if state.applied:
        _expire_at_turn_end(match, following)
    way = -1 if state.reversed else 1
    if not again and begins_round(way * last.seat, way * following, way * state.first_seat, seats):
        if state.round == state.options.round_limit:
            end_game(match)
            return
        _begin_round(match)
    begin_turn(match, following)


def _expire_at_turn_end(match: Match, following: int) -> None:
    """CK-9.6. What lasts until a dead player's next turn ends when play passes their seat."""
    state = match.state
    seats, last, way = len(state.players), state.turn, -1 if state.reversed else 1
    steps = way * (following - last) % seats
    reached = {(last + way * step) % seats for step in range(1, steps + 1)}

    def is_due(applied: Applied) -> bool:
        if applied.until == "your_next_turn":
            return applied.owner in (*reached, following)
        own_turn = applied.until in ("turn_end", "next_turn_end") and applied.seat == last
        return own_turn or applied.until == "this_turn_end"

    expire(match, is_due)


def _begin_round(match: Match) -> None:
    state = match.state
    state.round = min(state.round + 1, MAX_INT)
    if match.pack.abilities.scripted:
        expire(match, lambda applied: applied.until == "round_end")
        refresh(match, "round")
        for player in clockwise(state, state.first_seat):
            notify(match, "round_start", player)


def begin_turn(match: Match, seat: int) -> None:
    state = match.state
    player = state.players[seat]
    _forget_turn(match)
    state.turn, state.phase = seat, "start"
    if player.missed_turns:  # CK-9.6: it sets nothing off, but counts as a turn
        player.missed_turns -= 1
        match.events.append(TurnMissed(seat))
        give_up_turn(match)
        state.pending.append(Pending(rule="next_turn", seat=seat))
        return
    for applied in state.applied:
        applied.waiting &= applied.seat != seat
    match.events.append(TurnStarted(seat, state.round))
    notify(match, "turn_start", player)


def _forget_turn(match: Match) -> None:
    state = match.state
    state.roll, state.equipped = None, False
    state.activated, state.permissions, state.trades_asked = [], [], []
    state.actions_taken, state.passed, state.visited, state.happened = 0, False, None, []
    refresh(match, "turn", "battle")


class PassRule(Rule[Pass]):
    """CK-2.6: acting is not compulsory. Passing gives up all the actions that are left."""

    action = Pass
    phases = ("action",)

    def perform(self, match: Match, action: Pass) -> None:
        acted = match.state.actions_taken
        give_up_turn(match)
        match.events.append(Passed(action.seat))
        if not acted:
            notify(match, "passed", match.state.players[action.seat])
