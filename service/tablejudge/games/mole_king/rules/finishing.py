"""MK-2.6 to MK-2.8: after a placement, buy another or end the turn."""

from collections.abc import Iterable, Iterator

from tablejudge.gamekit import Choice, Offer, Refusal
from tablejudge.games.mole_king import refusals
from tablejudge.games.mole_king.actions import EndTurn, Pay
from tablejudge.games.mole_king.board import sections_of
from tablejudge.games.mole_king.events import MarkerPlaced, Paid
from tablejudge.games.mole_king.rules.position import Match, Rule, cards_left, hand_size
from tablejudge.games.mole_king.rules.turns import pass_turn, replenish
from tablejudge.games.mole_king.state import Section, State, Token

TOKENS: tuple[Token, ...] = ("gold", "silver")


def _price(state: State, token: Token) -> int:
    return 1 if token == "gold" else state.options.silver_price


class PayRule(Rule[Pay]):
    """MK-2.6: pay 1 gold or the price in silver, to place and acquire one more time."""

    action = Pay
    phases = ("finish",)

    def refusals(self, match: Match, action: Pay) -> Iterator[Refusal]:
        state, seat, token = match.state, action.seat, action.token
        if state.paid:
            yield refusals.already_paid("MK-2.7")
        if not hand_size(state, seat, cards_left(match)[seat]):
            yield refusals.empty_hand("MK-2.7")
        price, held = _price(state, token), getattr(state.players[seat], token)
        if held < price:
            yield refusals.cannot_pay("MK-2.6", token=token, price=price, held=held)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if tokens := [token for token in TOKENS if self.allows(match, Pay(seat, token))]:
            yield Offer(Pay(seat, tokens[0]), [Choice("token", tokens)])

    def perform(self, match: Match, action: Pay) -> None:
        state, seat, token = match.state, action.seat, action.token
        player, price = state.players[seat], _price(state, token)
        setattr(player, token, getattr(player, token) - price)
        state.paid, state.phase = True, "place"
        match.events.append(Paid(seat, token, price))


def _markable(match: Match) -> list[Section]:
    """MK-2.8: the card placed last, and not necessarily one's own mole."""
    return sections_of(match.pack, match.state.placed[-1])


class EndTurnRule(Rule[EndTurn]):
    action = EndTurn
    phases = ("finish",)

    def refusals(self, match: Match, action: EndTurn) -> Iterator[Refusal]:
        if action.marker and action.marker not in (sections := _markable(match)):
            card, first, last = match.state.placed[-1].card, sections[0], sections[-1]
            yield refusals.not_on_last_card(
                "MK-2.8", card=card, first=first, last=last, marker=action.marker
            )

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        yield Offer(EndTurn(seat), [Choice("marker", _markable(match), optional=True)])

    def perform(self, match: Match, action: EndTurn) -> None:
        seat, marker = action.seat, action.marker
        if marker:
            match.state.players[seat].marker = marker
            match.events.append(MarkerPlaced(seat, marker))
        replenish(match, seat, placed=1 + match.state.paid)
        pass_turn(match)
