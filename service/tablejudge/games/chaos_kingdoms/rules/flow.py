"""What happens between one action and the next, and who is asked then."""

from typing import Any

from tablejudge.engine.game import Prompt
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.events.turns import DecisionLapsed, Lapse
from tablejudge.games.chaos_kingdoms.rules.attack_players import (
    AttackFollowerRule,
    AttackPlayerRule,
)
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, next_to_discard
from tablejudge.games.chaos_kingdoms.rules.setup import pass_setup_on
from tablejudge.games.chaos_kingdoms.rules.steal_destroy import DestroyRule
from tablejudge.games.chaos_kingdoms.rules.trade import bad_terms
from tablejudge.games.chaos_kingdoms.rules.turns import end_game, end_turn, win
from tablejudge.games.chaos_kingdoms.state import (
    Decision,
    FightDecision,
    RetaliateDecision,
    TakeDecision,
    TradeDecision,
)

# CK-5.10: the three forms that a retaliation may take.
COUNTER_BATTLES: tuple[Rule[Any], ...] = (AttackPlayerRule(), AttackFollowerRule(), DestroyRule())


def prompt(match: Match) -> Prompt | None:
    state = match.state
    if state.phase == "over":
        return None
    if overloaded := next_to_discard(match):  # CK-4.5: at once, and on anyone's turn
        return Prompt(overloaded.seat, "discard")
    if state.decision:
        return Prompt(state.decision.seat, type_of(state.decision))
    return Prompt(state.turn, state.phase)


def settle(match: Match) -> None:
    """CK-5.12: the win check, then discards, then what is still to be decided, or the next turn."""
    state = match.state
    won = win(state)
    if (decision := state.decision) and (won or a_party_died(match, decision)):
        _close(match, decision, "game_over" if won else "party_out")
    if won:
        end_game(match)
        return
    if next_to_discard(match):
        return
    if (decision := state.decision) and (why := why_lapsed(match, decision)):
        _close(match, decision, why)
    if state.phase == "end" and not state.decision:
        end_turn(match)
    elif state.phase == "setup" and not state.players[state.turn].lives:
        pass_setup_on(match)  # CK-2.7: one who resigns during setup is skipped


def a_party_died(match: Match, decision: Decision) -> bool:
    """CK-6.5: a death cancels every open decision that the dead player is party to."""
    state = match.state
    parties = (state.turn, decision.seat, getattr(decision, "attacker", state.turn))
    return not all(state.players[seat].lives for seat in parties)


def why_lapsed(match: Match, decision: Decision) -> Lapse | None:
    """CK-5.10, CK-6.5: a decision lapses if nothing legal is left of it."""
    if isinstance(decision, RetaliateDecision):
        if not any(any(rule.offers(match, decision.seat)) for rule in COUNTER_BATTLES):
            return "out_of_range"
    elif isinstance(decision, TradeDecision) and any(
        bad_terms(match, match.state.players[match.state.turn], decision)
    ):
        return "terms_unmet"
    return None


def _close(match: Match, decision: Decision, why: Lapse) -> None:
    """CK-6.5: committed boosts stay spent, and a drawn card is discarded."""
    player, phase = match.state.players[decision.seat], type_of(decision)
    match.state.decision = None
    match.events.append(DecisionLapsed(decision.seat, phase, why))
    if isinstance(decision, FightDecision | TakeDecision):
        discard(match, player, [decision.card], "cancelled")
