"""CK-6.8 and CK-6.9: offering a trade, and the answer."""

from collections.abc import Iterable

from tablejudge.engine.offers import Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms.actions import Accept, Decline, OfferTrade
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.constants import ADJACENT
from tablejudge.games.chaos_kingdoms.events import TradeAnswered, TradeOffered
from tablejudge.games.chaos_kingdoms.rules.holdings import give_up, receive
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    hex_of,
    loot_of,
    name,
    names,
    opponents,
)
from tablejudge.games.chaos_kingdoms.rules.refusals import no_opponent, not_loot_of, out_of_range
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Player, TradeDecision


def bad_terms(match: Match, trader: Player, terms: TradeDecision) -> Refusal | None:
    """Loot that each side holds, at least one card, with an opponent within 1 hex."""
    other = match.state.players[terms.seat]
    if not terms.give and not terms.take:
        return Refusal("empty_trade", "CK-6.9", "A trade needs at least one card.")
    return (
        out_of_range(trader, name(match, other), hex_of(other), ADJACENT, "CK-6.8")
        or not_loot_of(match, terms.give, trader, "CK-6.8")
        or not_loot_of(match, terms.take, other, "CK-6.8")
    )


class OfferTradeRule(Rule[OfferTrade]):
    action = OfferTrade
    phases = ("action",)

    def refusal(self, match: Match, action: OfferTrade) -> Refusal | None:
        trader, target = match.state.players[action.seat], action.target
        if refusal := no_opponent(match, trader, target, "CK-6.8"):
            return refusal
        if target in match.state.trades_asked:
            detail = f"You have offered seat {target} a trade this turn."
            return Refusal("once_a_turn", "CK-6.9", detail, {"target": target})
        return bad_terms(match, trader, TradeDecision(target, action.give, action.take))

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        """For each partner, one offer that gives at least a card, and one that only takes."""
        trader = match.state.players[seat]
        for other in opponents(match.state, trader):
            if distance(hex_of(trader), hex_of(other)) > ADJACENT:
                continue
            mine, theirs = loot_of(trader), loot_of(other)
            giving = OfferTrade(seat, other.seat, give=mine[:1])
            if not self.refusal(match, giving):
                wanted = [some_of("take", theirs, 0)] if theirs else []
                yield Offer(giving, [some_of("give", mine, 1), *wanted])
            taking = OfferTrade(seat, other.seat, take=theirs[:1])
            if not self.refusal(match, taking):
                yield Offer(taking, [some_of("take", theirs, 1)])

    def perform(self, match: Match, action: OfferTrade) -> None:
        state, give, take = match.state, sorted(action.give), sorted(action.take)
        state.trades_asked.append(action.target)
        state.decision = TradeDecision(action.target, give, take)
        trader, other = (name(match, state.players[seat]) for seat in (action.seat, action.target))
        offered, wanted = names(match, give), names(match, take)
        text = f"{trader} asks {other} for {wanted} as a gift."
        if give:
            text = (
                f"{trader} offers {offered} to {other} {f'for {wanted}' if take else 'as a gift'}."
            )
        match.events.append(TradeOffered(text, action.seat, action.target, give, take))


def _answer(match: Match, accepted: bool) -> TradeDecision:
    terms = match.state.decision
    assert isinstance(terms, TradeDecision)
    match.state.decision = None
    other = name(match, match.state.players[terms.seat])
    text = f"{other} {'accepts' if accepted else 'declines'} the trade."
    match.events.append(TradeAnswered(text, terms.seat, accepted))
    return terms


class AcceptTradeRule(Rule[Accept]):
    action = Accept
    phases = ("trade",)

    def perform(self, match: Match, action: Accept) -> None:
        """CK-4.6: cards leave before others arrive."""
        state, terms = match.state, _answer(match, accepted=True)
        trader, other = state.players[state.turn], state.players[terms.seat]
        spend_action(state)
        given, taken = give_up(trader, terms.give), give_up(other, terms.take)
        receive(match, other, given, "trade", trader.seat)
        receive(match, trader, taken, "trade", other.seat)


class DeclineTradeRule(Rule[Decline]):
    """A declined offer does not use the action."""

    action = Decline
    phases = ("trade",)

    def perform(self, match: Match, action: Decline) -> None:
        _answer(match, accepted=False)
