"""What happens between one action and the next, and who is asked then."""

from typing import Any

from tablejudge.engine.game import Prompt
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.events import DecisionLapsed
from tablejudge.games.chaos_kingdoms.rules.attack_players import (
    AttackFollowerRule,
    AttackPlayerRule,
)
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, name, next_to_discard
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
LAPSES = {
    "fight": "does not fight",
    "take": "takes nothing",
    "defend": "need not defend",
    "retaliate": "cannot retaliate",
    "permission": "need not answer",
    "trade": "cannot trade",
}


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
        _close(match, decision, "the game is over" if won else "a party to it is out")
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


def why_lapsed(match: Match, decision: Decision) -> str | None:
    """CK-5.10, CK-6.5: a decision lapses if nothing legal is left of it."""
    if isinstance(decision, RetaliateDecision):
        if not any(any(rule.offers(match, decision.seat)) for rule in COUNTER_BATTLES):
            return "the attacker is out of range"
    elif isinstance(decision, TradeDecision) and bad_terms(
        match, match.state.players[match.state.turn], decision
    ):
        return "its terms can no longer be met"
    return None


def _close(match: Match, decision: Decision, why: str) -> None:
    """CK-6.5: committed boosts stay spent, and a drawn card is discarded."""
    player, phase = match.state.players[decision.seat], type_of(decision)
    match.state.decision = None
    text = f"{name(match, player)} {LAPSES[phase]}: {why}."
    match.events.append(DecisionLapsed(text, decision.seat, phase))
    if isinstance(decision, FightDecision | TakeDecision):
        discard(match, player, [decision.card], "cancelled")
