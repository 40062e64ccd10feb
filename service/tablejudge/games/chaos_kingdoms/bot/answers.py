"""The choices of setup, and the answers to what the game or a rival asks."""

from random import Random

from msgspec.structs import replace

from tablejudge.engine.offers import Offer, any_of
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms import actions
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.bot.battles import wager
from tablejudge.games.chaos_kingdoms.bot.tables import LOOT, stakes_of, use_of, worth_of
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation, where
from tablejudge.games.chaos_kingdoms.cards import Enemy
from tablejudge.games.chaos_kingdoms.state import (
    DefendDecision,
    FightDecision,
    TakeDecision,
    TradeDecision,
)

LOOKS = 12  # how many starting hexes it compares, so that its games differ
MEAN_ROLL = 3


def set_up(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    """Any character, a dry start among adventures, and the weakest Jabberwocky close by."""
    offer, board = offers[0], valuation.pack.board
    action: Action = offer.action
    hexes = list(offer.choices[-1].one_of or ())

    def adventures_near(at: Hex) -> int:
        near = () if at in board.water else board.routes(at, MEAN_ROLL, flying=False)
        return sum(board.terrain[to] == "adventure" for to in near)

    if isinstance(action, actions.PlaceHero):
        looked_at = stream.sample(hexes, min(LOOKS, len(hexes)))
        return replace(action, at=max(looked_at, key=adventures_near))
    if isinstance(action, actions.PlaceJabberwocky):
        stream.shuffle(hexes)
        return replace(action, at=min(hexes, key=lambda at: distance(at, where(valuation.me))))
    return any_of(offer, stream)


def fight(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    assert isinstance(valuation.view.decision, FightDecision)
    enemy, odds, prize = (
        valuation.pack.cards.get(valuation.view.decision.card),
        offers[0].odds,
        LOOT,
    )
    assert odds is not None
    if isinstance(enemy, Enemy):
        prize = enemy.xp + LOOT + stakes_of(enemy.on_win).points - stakes_of(enemy.on_loss).points
    return actions.Fight(valuation.seat, wager(valuation, odds.attack - odds.defence, prize).boosts)


def defend(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    battle, odds = valuation.view.decision, offers[0].odds
    assert isinstance(battle, DefendDecision) and odds
    prize = valuation.blow(valuation.view.players[battle.attacker])
    return actions.Defend(
        valuation.seat, wager(valuation, odds.defence - odds.attack, prize).boosts
    )


def take(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    """Unless it does harm: at worst, the card is discarded again."""
    assert isinstance(valuation.view.decision, TakeDecision)
    return _answer(valuation, use_of(valuation.pack, valuation.view.decision.card) >= 0)


def discard(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    def worth(card: str) -> tuple[bool, float]:
        # CK-4.5: discarding what carries would lower the limit, and cost another item.
        carries = valuation.pack.abilities.fixed[card].carry > 0
        return carries, max(valuation.keeping[card], valuation.pack.xp[card])

    items = sorted(offers[0].choices[0].some_of or (), key=worth)
    return actions.Discard(valuation.seat, items[: len(offers[0].action.cards)])


def _answer(valuation: Valuation, yes: bool) -> Action:
    return actions.Accept(valuation.seat) if yes else actions.Decline(valuation.seat)


def permit(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    """It shelters a weaker player, who may yet trouble the others."""
    asker = valuation.view.players[valuation.view.turn]
    harmless = asker.attack < valuation.me.attack and not valuation.is_prey(asker)
    return _answer(valuation, harmless and len(valuation.rivals) > 1)


def trade(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    terms = valuation.view.decision
    assert isinstance(terms, TradeDecision)
    charges = {
        item.card: item.charges for item in valuation.view.players[valuation.view.turn].items
    }
    gained = sum(worth_of(valuation.pack, card, charges.get(card)) for card in terms.give)
    lost = sum(max(valuation.keeping[card], valuation.pack.xp[card]) for card in terms.take)
    return _answer(valuation, gained > lost)
