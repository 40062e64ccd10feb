"""The bot itself: one way of deciding for each phase."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import replace

from tablejudge.engine.offers import Choice, Offer, covers
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.bot import answers, choices, powers, travel, turn_action
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.view import Phase, View

DECIDERS: dict[Phase, Callable[[Valuation, list[Offer], Random], Action]] = {
    "setup": answers.set_up,
    "start": travel.start,
    "move": travel.move,
    "action": turn_action.act,
    "retaliate": turn_action.act,
    "fight": answers.fight,
    "defend": answers.defend,
    "take": answers.take,
    "discard": answers.discard,
    "permission": answers.permit,
    "trade": answers.trade,
    "choose": choices.choose,
}


def greedy(view: View, offers: list[Offer], pack: ChaosPack, stream: Random) -> Action:
    return decide(Valuation(view, pack, offers[0].action.seat), offers, stream)


def decide(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    view, pack = valuation.view, valuation.pack
    if not pack.abilities.scripted and view.actions_left is None:
        return DECIDERS[view.phase](valuation, offers, stream)
    if power := powers.worth_using_now(valuation, offers):
        return power
    if view.phase in ("start", "move"):
        offers = [offer for offer in offers if not powers.is_written(pack, offer.action)]
    return _legal_form(DECIDERS[view.phase](valuation, offers, stream), offers)


def _legal_form(action: Action, offers: list[Offer]) -> Action:
    """The bot plans by the plain rules, and abilities may leave it fewer cards or other amounts."""
    for offer in offers:
        if type(offer.action) is type(action):
            allowed = {
                choice.field: _nearest(choice, getattr(action, choice.field))
                for choice in offer.choices
            }
            fitted = replace(
                action, **({"boosts": []} if hasattr(action, "boosts") else {}) | allowed
            )
            if covers(offer, fitted):
                return fitted
    fallback: Action = offers[-1].action
    return fallback


def _nearest(choice: Choice, wanted: Any) -> Any:
    if choice.some_of is not None:
        return [card for card in wanted if card in choice.some_of]
    if choice.field == "xp" and choice.one_of:
        return max((xp for xp in choice.one_of if xp <= wanted), default=choice.one_of[0])
    return wanted
