"""The second half of a turn: the action, or a retaliation, that is worth most."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from tablejudge.engine.chance import SIDES
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms import actions
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.bot import battles, visits
from tablejudge.games.chaos_kingdoms.bot.powers import power_worth
from tablejudge.games.chaos_kingdoms.bot.tables import cost_of
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation, where
from tablejudge.games.chaos_kingdoms.view import PlayerView

Deed = tuple[float, Action]


def act(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    deeds = [deed for offer in offers for deed in _deeds(valuation, offer)]
    if valuation.me.at in valuation.pack.city_at:
        offered = {type(offer.action) for offer in offers}
        deeds += [deed for deed in visits.errands(valuation) if type(deed[1]) in offered]
    return max(deeds, key=lambda deed: deed[0])[1]


def _deeds(valuation: Valuation, offer: Offer) -> Iterator[Deed]:
    """The actions of an offer that the bot considers, with their worth. It proposes no trades."""
    action = offer.action
    cooperative_yield()
    match action:
        case actions.Pass() | actions.Decline():
            yield 0.0, action
        case actions.Encounter():
            yield valuation.encounter, action
        case actions.Search():
            yield valuation.encounter / SIDES, action
        case actions.BuildShrine() if worth := valuation.shrine():
            yield worth, action
        case actions.Activate():
            yield power_worth(valuation, action), action
        case actions.Attack():
            yield _attack(valuation, offer)
        case actions.Steal() | actions.Destroy():
            for card in offer.choices[0].one_of or ():
                worth = _plunder(valuation, action, card) - cost_of(valuation.pack, action.source)
                yield worth, replace(action, card=card)


def _holder(valuation: Valuation, card: str) -> PlayerView:
    return next(
        rival
        for rival in valuation.rivals
        if card in (*rival.followers, *rival.spells, *rival.pieces)
        or any(item.card == card for item in rival.items)
    )


def _backlash(valuation: Valuation, rival: PlayerView) -> float:
    return battles.backlash(valuation, rival, distance(where(valuation.me), where(rival)))


def _plunder(valuation: Valuation, action: Action, card: str) -> float:
    rival = _holder(valuation, card)
    if isinstance(action, actions.Steal):
        return battles.theft(valuation, rival, card)
    return battles.destruction(valuation, rival, card) - _backlash(valuation, rival)


def _attack(valuation: Valuation, offer: Offer) -> Deed:
    action, rival = offer.action, None
    assert offer.odds is not None
    defence = offer.odds.defence
    match action:
        case actions.AttackPlayer():
            rival = valuation.view.players[action.target]
            prize, defence = valuation.blow(rival), battles.defence_of(valuation, rival)
        case actions.AttackFollower():
            rival = _holder(valuation, action.card)
            prize = battles.destruction(valuation, rival, action.card)
        case actions.AttackCity():
            prize = valuation.capture(next(c for c in valuation.view.cities if c.id == action.city))
        case _:
            prize = valuation.pieces(1)
    weigh = battles.wager if rival else battles.siege
    worth, boosts = weigh(valuation, offer.odds.attack - defence, prize, action.source)
    return worth - (_backlash(valuation, rival) if rival else 0.0), replace(action, boosts=boosts)
