"""CK-6.8 and CK-6.9: offering a trade, and the answer."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.offers import Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Accept, Decline, OfferTrade
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.constants import ADJACENT
from tablejudge.games.chaos_kingdoms.events.cards import TradeAnswered, TradeOffered
from tablejudge.games.chaos_kingdoms.rules.conditions import (
    find_opponent,
    mention,
    not_loot_of,
    out_of_range,
)
from tablejudge.games.chaos_kingdoms.rules.holdings import give_up, receive
from tablejudge.games.chaos_kingdoms.rules.modifiers import bound_cards, forbidden, free_to, total
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    hex_of,
    loot_of,
    opponents,
)
from tablejudge.games.chaos_kingdoms.rules.triggers import notify
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Player, TradeDecision


def _reach(match: Match, trader: Player) -> int:
    return ADJACENT + total(match, trader, "trade_range")


def bad_terms(match: Match, trader: Player, terms: TradeDecision) -> Iterator[Refusal]:
    """Loot that each side holds, at least one card, with an opponent within 1 hex."""
    other = match.state.players[terms.seat]
    if not terms.give and not terms.take:
        yield refusals.empty_trade("CK-6.9")
    yield from out_of_range(trader, mention(other), hex_of(other), _reach(match, trader), "CK-6.8")
    yield from not_loot_of(terms.give, trader, "CK-6.8")
    yield from not_loot_of(terms.take, other, "CK-6.8")
    yield from bound_cards(match, trader, "trade", terms.give)
    yield from bound_cards(match, other, "trade", terms.take)


class OfferTradeRule(Rule[OfferTrade]):
    action = OfferTrade
    phases = ("action",)

    def refusals(self, match: Match, action: OfferTrade) -> Iterator[Refusal]:
        trader, target = match.state.players[action.seat], action.target
        other = find_opponent(match, trader, target, "CK-6.8")
        if isinstance(other, Refusal):
            yield other
            return
        yield from forbidden(match, trader, "act")
        if target in match.state.trades_asked:
            yield refusals.trade_offered_already("CK-6.9", target=target)
        yield from bad_terms(match, trader, TradeDecision(target, action.give, action.take))

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        """For each partner, one offer that gives at least a card, and one that only takes."""
        trader = match.state.players[seat]
        reach = _reach(match, trader)
        for other in opponents(match.state, trader):
            if distance(hex_of(trader), hex_of(other)) > reach:
                continue
            mine, theirs = (
                free_to(match, side, "trade", loot_of(side)) for side in (trader, other)
            )
            giving = OfferTrade(seat, other.seat, give=mine[:1])
            if self.allows(match, giving):
                wanted = [some_of("take", theirs, 0)] if theirs else []
                yield Offer(giving, [some_of("give", mine, 1), *wanted])
            taking = OfferTrade(seat, other.seat, take=theirs[:1])
            if self.allows(match, taking):
                yield Offer(taking, [some_of("take", theirs, 1)])

    def perform(self, match: Match, action: OfferTrade) -> None:
        state, give, take = match.state, sorted(action.give), sorted(action.take)
        state.trades_asked.append(action.target)
        state.decision = TradeDecision(action.target, give, take)
        match.events.append(TradeOffered(action.seat, action.target, give, take))


def _answer(match: Match, accepted: bool) -> TradeDecision:
    terms = match.state.decision
    assert isinstance(terms, TradeDecision)
    match.state.decision = None
    match.events.append(TradeAnswered(terms.seat, accepted))
    return terms


class AcceptTradeRule(Rule[Accept]):
    action = Accept
    phases = ("trade",)

    def perform(self, match: Match, action: Accept) -> None:
        """CK-4.6: cards leave before others arrive."""
        state, terms = match.state, _answer(match, accepted=True)
        trader, other = state.players[state.turn], state.players[terms.seat]
        spend_action(match)
        given = give_up(match, trader, terms.give, "trade", other.seat)
        taken = give_up(match, other, terms.take, "trade", trader.seat)
        receive(match, other, given, "trade", trader.seat)
        receive(match, trader, taken, "trade", other.seat)
        notify(match, "traded", trader, opponent=other.seat)
        notify(match, "traded", other, opponent=trader.seat)


class DeclineTradeRule(Rule[Decline]):
    """A declined offer does not use the action."""

    action = Decline
    phases = ("trade",)

    def perform(self, match: Match, action: Decline) -> None:
        _answer(match, accepted=False)
