"""The bot itself: one way of deciding for each phase."""

from collections.abc import Callable
from random import Random

from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.bot import answers, travel, turn_action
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
}


def greedy(view: View, offers: list[Offer], pack: ChaosPack, stream: Random) -> Action:
    return DECIDERS[view.phase](Valuation(view, pack, offers[0].action.seat), offers, stream)
