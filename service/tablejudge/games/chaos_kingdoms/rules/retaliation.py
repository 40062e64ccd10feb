"""CK-5.9 and CK-5.10: who may strike back, and at whom."""

from collections.abc import Iterator

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Facts, Pending
from tablejudge.games.chaos_kingdoms.rules.modifiers import forbidder
from tablejudge.games.chaos_kingdoms.rules.position import Match, holder_of, living
from tablejudge.games.chaos_kingdoms.state import Player, RetaliateDecision, State


def retaliating(state: State) -> bool:
    return isinstance(state.decision, RetaliateDecision)


def provoke(match: Match, victim: Player, attacker: Player) -> None:
    """Offer retaliation, whoever won, once all else is done. It cannot be retaliated against."""
    state = match.state
    offered = any(s.rule == "retaliation" and s.seat == victim.seat for s in state.pending)
    if attacker.seat == state.turn and victim is not attacker and not offered:
        state.pending.append(Pending(rule="retaliation", seat=victim.seat))


def retaliation(match: Match, step: Pending) -> None:
    """Whether the victim has a legal battle is judged later, after any discards (CK-5.12)."""
    state = match.state
    victim, attacker = living(state, step.seat), living(state, state.turn)
    if not (victim and attacker) or victim is attacker:
        return
    if not (
        forbidder(match, victim, "retaliate", Facts(opponent=attacker.seat, against="player"))
        or forbidder(
            match, attacker, "be_retaliated", Facts(opponent=victim.seat, against="player")
        )
    ):
        state.decision = RetaliateDecision(victim.seat, attacker.seat)


def wrong_rival(match: Match, seat: int) -> Iterator[Refusal]:
    """A counter-battle is against the attacker."""
    decision = match.state.decision
    if isinstance(decision, RetaliateDecision) and decision.attacker != seat:
        yield refusals.not_the_attacker("CK-5.9", attacker=decision.attacker)


def rival_holding(match: Match, player: Player, card: str, rule: str) -> Player | Refusal:
    """The opponent who holds `card`."""
    holder = holder_of(match.state, card)
    if holder is None or holder is player:
        return refusals.no_opponent_holds(rule, card=card)
    return holder
