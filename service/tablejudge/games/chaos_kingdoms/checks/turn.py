"""Whether a state's phase and open decision agree with its position, each field being sound."""

from collections.abc import Iterator

from tablejudge.engine.refusals import Fault
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.constants import MOST_ACTIONS
from tablejudge.games.chaos_kingdoms.events.turns import WHY_LAPSED
from tablejudge.games.chaos_kingdoms.rules.flow import a_party_died, why_lapsed
from tablejudge.games.chaos_kingdoms.rules.pending import question
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_out,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.rules.setup import next_step
from tablejudge.games.chaos_kingdoms.rules.standing import next_to_discard
from tablejudge.games.chaos_kingdoms.rules.turns import counts_actions, win
from tablejudge.games.chaos_kingdoms.state import (
    Decision,
    DefendDecision,
    PermissionDecision,
    RetaliateDecision,
    State,
    TradeDecision,
)

# The phases of the turn in which a decision can be open. Every other follows the action.
OPEN_IN = {"permission": ("start", "action"), "trade": ("action",)}
ANYONES = ("fight", "take", "defend")  # an ability can bring these about for any player


def turn_faults(match: Match) -> Iterator[Fault]:
    state = match.state
    if not any(player.lives for player in state.players):
        yield Fault("/players", "Somebody must be alive: the last one has won (CK-1.7).")
        return
    if (state.roll is None) == (state.phase == "move"):
        yield Fault("/roll", "Give the die as `roll` in phase move, and leave it out in others.")
    if state.trades_asked and state.phase not in ("action", "end"):
        yield Fault("/trades_asked", "Trades are offered only after the move (CK-6.8).")
    if detail := _phase(match):
        yield Fault("/phase", detail)
    if state.decision and (detail := _decision(match, state.decision)):
        yield Fault("/decision", detail)
    if state.pending and state.phase in ("setup", "over"):
        yield Fault("/pending", f"Nothing is pending in phase {state.phase}.")
    elif state.pending and not (state.decision or next_to_discard(match) or question(match)):
        yield Fault("/pending/0", "This entry asks nothing, so it would have been done (CK-9.4).")
    if (state.actions_taken or state.passed or state.visited) and not counts_actions(match):
        yield Fault("/actions_taken", "Actions are counted only where a turn can have several.")
    elif state.phase == "action" and state.actions_taken >= MOST_ACTIONS:
        yield Fault("/actions_taken", f"No turn has more than {MOST_ACTIONS} actions (CK-9.7).")


def _phase(match: Match) -> str | None:
    state = match.state
    if state.barred and state.phase != "over":
        return "Only a game that is over has `barred`."
    won = win(match)
    if state.phase == "over":
        if not won and state.round != state.options.round_limit:
            return "Nobody has won and no round limit is reached, so the game is not over."
    elif won:
        return f"Seat {won.winners[0]} has won by {won.reason} (CK-1.7), so the phase is over."
    elif state.phase == "end":
        if not (state.decision or state.pending or next_to_discard(match)):
            return "Nothing is left to decide, so this is the next player's phase start."
    elif not state.players[state.turn].lives:
        return f"It cannot be the turn of seat {state.turn}, who is out."
    elif state.phase == "setup":
        return _setup(state, lives_vary="max_lives" in match.pack.abilities.groups)
    return None


def _setup(state: State, lives_vary: bool) -> str | None:
    if not next_step(state, state.players[state.turn]):
        return f"Seat {state.turn} has nothing left to set up (CK-1.2)."
    fresh = all(
        (lives_vary or player.lives in (0, state.options.max_lives))
        and not (player.xp or player.gold_attack or player.last_visit or player.missed_turns)
        for player in state.players
    )
    played = state.cities or state.activated or state.permissions or state.equipped or state.applied
    if not fresh or played or state.round != 1 or cards_out(state):
        return "During setup nothing has been won, lost or used yet (CK-1.6)."
    return None


def _decision(match: Match, decision: Decision) -> str | None:
    state, kind = match.state, type_of(decision)
    scripted = match.pack.abilities.scripted
    phases = OPEN_IN.get(kind, ("start", "move", "action", "end") if scripted else ("end",))
    if state.phase not in phases:
        return f"A {kind} decision is open only in phase {' or '.join(phases)}."
    if a_party_died(match, decision):
        return "A decision of a player who is out is cancelled (CK-6.5)."
    if scripted and kind in ANYONES and decision.seat != getattr(decision, "attacker", None):
        return None
    if detail := _wrong_parties(state, decision):
        return detail
    if not next_to_discard(match) and (why := why_lapsed(match, decision)):
        return f"This {kind} decision would have lapsed: {WHY_LAPSED[why]}."
    return None


def _wrong_parties(state: State, decision: Decision) -> str | None:
    own_turn = decision.seat == state.turn
    if isinstance(decision, DefendDecision) and decision.retaliation:
        fits = own_turn and decision.attacker != state.turn
        return None if fits else "A retaliation is against the player whose turn it is (CK-5.9)."
    if isinstance(decision, DefendDecision | RetaliateDecision):
        fits = not own_turn and decision.attacker == state.turn
        return None if fits else "The attacker is the player whose turn it is, against another."
    if isinstance(decision, PermissionDecision):
        answered = any(answer.city == decision.city for answer in state.permissions)
        fits = not own_turn and owner_of(state, decision.city) == decision.seat and not answered
        return None if fits else "Permission is asked of a city's owner, once a turn (CK-8.13)."
    if isinstance(decision, TradeDecision):
        fits = not own_turn and decision.seat in state.trades_asked
        return None if fits else "A trade is offered to an opponent who is in `trades_asked`."
    return None if own_turn else "The card is drawn by the player whose turn it is (CK-3.1)."
