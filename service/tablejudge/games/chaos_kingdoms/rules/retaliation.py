"""CK-5.9 and CK-5.10: who may strike back, and at whom."""

from collections.abc import Iterator

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.rules.position import Match, holder_of
from tablejudge.games.chaos_kingdoms.state import Player, RetaliateDecision, State


def retaliating(state: State) -> bool:
    return isinstance(state.decision, RetaliateDecision)


def provoke(state: State, victim: Player, attacker: Player, was_retaliation: bool) -> None:
    """Offer retaliation, whoever won, if both still live. It cannot be retaliated against.

    Whether the victim has a legal battle is judged later, after any discards (CK-5.12).
    """
    offered = victim.lives and attacker.lives and not was_retaliation
    state.decision = RetaliateDecision(victim.seat, attacker.seat) if offered else None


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
