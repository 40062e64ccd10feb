"""What happens between one action and the next, and who is asked then."""

from typing import Any

from tablejudge.engine.game import Prompt
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.actions import AttackPlayer
from tablejudge.games.chaos_kingdoms.events.answers import QuestionAsked
from tablejudge.games.chaos_kingdoms.events.turns import DecisionLapsed, Lapse
from tablejudge.games.chaos_kingdoms.rules.attack_players import (
    AttackFollowerRule,
    AttackPlayerRule,
)
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.pending import question, work_on
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    cards_out,
    drawn_card,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.rules.scores import set_lives
from tablejudge.games.chaos_kingdoms.rules.setup import pass_setup_on
from tablejudge.games.chaos_kingdoms.rules.standing import max_lives, next_to_discard
from tablejudge.games.chaos_kingdoms.rules.steal_destroy import DestroyRule
from tablejudge.games.chaos_kingdoms.rules.trade import bad_terms
from tablejudge.games.chaos_kingdoms.rules.turns import end_game, end_turn, win
from tablejudge.games.chaos_kingdoms.state import (
    Decision,
    FightDecision,
    PermissionDecision,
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
    if state.pending and (asked := question(match)):
        return Prompt(asked.seat, "choose")
    return Prompt(state.turn, state.phase)


def settle(match: Match) -> None:
    """CK-5.12: the win check, what is pending, discards, what is to be decided, the next turn."""
    state = match.state
    while state.phase != "over":
        won = win(match)
        if (decision := state.decision) and (won or a_party_died(match, decision)):
            _close(match, decision, "game_over" if won else "party_out")
        if won:
            end_game(match)
        elif state.pending and not state.decision and work_on(match):
            continue
        elif not _go_on(match):
            break


def _go_on(match: Match) -> bool:
    """With nothing pending that can be done unasked: whether something else was done."""
    state, lives_vary = match.state, "max_lives" in match.pack.abilities.groups
    if lives_vary and _cap_lives(match):
        return True
    if next_to_discard(match):
        return False
    if decision := state.decision:
        if why := why_lapsed(match, decision):
            _close(match, decision, why)
        return why is not None
    if state.pending:
        asked = question(match)
        assert asked is not None
        match.events.append(QuestionAsked(asked.seat, state.pending[0].card or "", asked.kind))
        return False
    if state.phase == "setup":
        if not state.players[state.turn].lives:
            pass_setup_on(match)  # CK-2.7: one who resigns during setup is skipped
        return bool(state.pending)
    if state.phase == "end":
        end_turn(match)
        if state.pending or lives_vary or match.pack.abilities.lowers_limit:
            return True
    _end_chain(match)
    return False


def _cap_lives(match: Match) -> bool:
    """CK-9.1: lives above the most go when the card that allowed them does."""
    over = [
        player
        for player in match.state.players
        if player.at and player.lives > max_lives(match, player)
    ]
    for player in over:
        set_lives(match, player, max_lives(match, player))
    return bool(over)


def _end_chain(match: Match) -> None:
    """CK-9.6: a card that has left play loses its counters, and what it had set aside."""
    state = match.state
    state.chain = 0
    if state.counters or state.placed:
        in_play = {*cards_out(state), *match.pack.characters}.difference(state.discards)
        in_play.update(applied.card for applied in state.applied)
        state.counters = [counter for counter in state.counters if counter.card in in_play]
        for placed in [p for p in state.placed if p.under and p.under not in in_play]:
            state.placed.remove(placed)
            discard(match, state.players[placed.owner or 0], [placed.card], "effect")


def a_party_died(match: Match, decision: Decision) -> bool:
    """CK-6.5: a death cancels every open decision that the dead player is party to."""
    state = match.state
    other = decision.seat if isinstance(decision, (FightDecision, TakeDecision)) else state.turn
    other = getattr(decision, "attacker", other)
    return not (state.players[decision.seat].lives and state.players[other].lives)


def why_lapsed(match: Match, decision: Decision) -> Lapse | None:
    """CK-5.10, CK-6.5: a decision lapses if nothing legal is left of it."""
    if isinstance(decision, RetaliateDecision):
        if not _can_retaliate(match, decision):
            return "out_of_range"
    elif isinstance(decision, TradeDecision):
        if any(bad_terms(match, match.state.players[match.state.turn], decision)):
            return "terms_unmet"
    elif (
        isinstance(decision, PermissionDecision)
        and owner_of(match.state, decision.city) != decision.seat
    ):
        return "terms_unmet"
    return None


def _can_retaliate(match: Match, decision: RetaliateDecision) -> bool:
    plain = AttackPlayer(decision.seat, decision.attacker)  # unlike an offer, it needs no odds
    return COUNTER_BATTLES[0].allows(match, plain) or any(
        any(rule.offers(match, decision.seat)) for rule in COUNTER_BATTLES
    )


def _close(match: Match, decision: Decision, why: Lapse) -> None:
    """CK-6.5: committed boosts stay spent, and a drawn card is discarded."""
    player, drawn = match.state.players[decision.seat], drawn_card(match.state)
    match.state.decision = None
    match.events.append(DecisionLapsed(decision.seat, type_of(decision), why))
    if drawn:
        discard(match, player, [drawn], "cancelled")
