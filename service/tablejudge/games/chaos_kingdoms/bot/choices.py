"""The answers to a card's questions, by what its effects are worth."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tablejudge.engine.offers import Offer, any_of
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.actions import Accept, Choose, Decline
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.bot.hex_values import Survey
from tablejudge.games.chaos_kingdoms.bot.powers import gain_of
from tablejudge.games.chaos_kingdoms.bot.tables import LOOT, chance, cost_of, use_of, worth_of
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation, where
from tablejudge.games.chaos_kingdoms.cards import Enemy
from tablejudge.games.chaos_kingdoms.effects.amounts import Give
from tablejudge.games.chaos_kingdoms.effects.board import Go
from tablejudge.games.chaos_kingdoms.effects.cards import Copy, Take
from tablejudge.games.chaos_kingdoms.effects.control import Either
from tablejudge.games.chaos_kingdoms.effects.decks import Meet
from tablejudge.games.chaos_kingdoms.effects.exchanges import Swap
from tablejudge.games.chaos_kingdoms.effects.interrupts import Cancel, Change, ChangeTo, Reroll
from tablejudge.games.chaos_kingdoms.effects.notes import PASS, Auction
from tablejudge.games.chaos_kingdoms.language import worth
from tablejudge.games.chaos_kingdoms.language.shapes import Ability, Effect, parts
from tablejudge.games.chaos_kingdoms.view import ChooseDecision, PlayerView

MEAN_DIE = 3.5
PIP = 2.5  # what a point more on a die is worth


class Situation:
    """A question, and the effects that hang on it."""

    def __init__(self, valuation: Valuation) -> None:
        asked = valuation.view.decision
        assert isinstance(asked, ChooseDecision)
        self.valuation, self.asked = valuation, asked
        self.ability: Ability = valuation.pack.abilities.by_card[asked.card][asked.ability]
        listed = (
            self.ability.effects_at(asked.step)[asked.step[-1] :] if asked.step else self.ability.do
        )
        self.effect: Effect | None = listed[0] if asked.step else None
        self.ahead = [part for part in parts(listed) if isinstance(part, Effect)]
        self.sign = 1.0 if asked.touches == valuation.seat else -1.0

    def comes(self, *kinds: type[Effect]) -> bool:
        return any(isinstance(effect, kinds) for effect in self.ahead)


def choose(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    now, seat = Situation(valuation), valuation.seat
    if now.asked.kind == "confirm":
        return Accept(seat) if _gain_of_yes(now) > 0 else Decline(seat)
    choice = offers[0].choices[0]
    options: Sequence[Any] = choice.one_of or choice.some_of or ()
    if isinstance(now.effect, Auction):
        return Choose(seat, number=options[1] if options[1] <= LOOT else PASS)
    if now.asked.secret and now.asked.kind != "player":  # so that nobody can guess it
        return any_of(offers[0], stream)
    match now.asked.kind:
        case "option" if not isinstance(now.effect, Either):
            return any_of(offers[0], stream)
        case "option":
            branches = now.effect.own_branches() if now.effect else ()
            return Choose(
                seat, option=max(options, key=lambda n: now.sign * worth.effects_worth(branches[n]))
            )
        case "player":
            return Choose(
                seat, target=max(options, key=lambda n: _as_target(now, valuation.view.players[n]))
            )
        case "hex":
            return Choose(seat, at=_hex(now, options, stream))
        case "number":
            paid = now.ability.cost is not None and not now.effect
            return Choose(seat, number=options[len(options) // 2] if paid else options[-1])
        case "order":
            return Choose(
                seat, cards=sorted(options, key=lambda card: -_card_worth(valuation, card))
            )
    gains = {card: _gain_of_card(now, card) for card in options}
    best = sorted(options, key=lambda card: -gains[card])[: choice.max]
    return Choose(
        seat,
        cards=[card for n, card in enumerate(best) if n < (choice.min or 0) or gains[card] > 0],
    )


def _gain_of_yes(now: Situation) -> float:
    valuation, effect = now.valuation, now.effect
    if effect:
        gain = now.sign * (
            effect.worth() + worth.effects_worth(effect.then) - worth.effects_worth(effect.else_)
        )
    else:
        gain = gain_of(valuation, now.ability) - (
            0.0 if now.ability.granted else cost_of(valuation.pack, now.asked.card)
        )
    for interrupt in now.ahead[:1] if effect else now.ability.do:
        if isinstance(interrupt, Cancel | Reroll | Change | ChangeTo):
            gain += _gain_of_interrupt(now, interrupt) - interrupt.worth()
    return gain


def _gain_of_interrupt(now: Situation, effect: Effect) -> float:
    asked, valuation = now.asked, now.valuation
    sign = 1.0 if asked.about == valuation.seat and asked.cause != "foe" else -1.0
    amount = asked.amount or 0
    if isinstance(effect, Cancel):
        at_stake = {
            "casting": -_card_worth(valuation, asked.that_card or ""),
            "encounter": -_card_worth(valuation, asked.that_card or ""),
            "losing_card": _card_worth(valuation, asked.that_card or ""),
            "battle": 0.0,
        }
        return sign * at_stake.get(asked.interrupts or "", valuation.life)
    change = MEAN_DIE - amount
    if isinstance(effect, Change):
        change = worth.guess(effect.change)
    elif isinstance(effect, ChangeTo):
        change = worth.guess(effect.change_to) - amount
    return sign * change * (PIP if asked.interrupts == "rolled" else -valuation.life)


def _as_target(now: Situation, player: PlayerView) -> float:
    """Help goes to itself, or else to the weakest. Harm goes to whoever is most in its way."""
    valuation = now.valuation
    if now.comes(Swap) and player.at:
        return Survey(valuation).worth(player.at)
    aimed = [effect for effect in now.ahead if effect.who and effect.who.who == ["chosen"]]
    helps = isinstance(now.effect, Give) or sum(effect.worth() for effect in aimed) > 0
    if player.seat == valuation.seat:
        return float("inf") if helps else float("-inf")
    return -player.attack if helps else valuation.blow(player) + player.attack


def _hex(now: Situation, hexes: Sequence[Hex], stream: Random) -> Hex:
    if not now.comes(Go):
        return stream.choice(hexes)
    if now.sign < 0:
        return max(hexes, key=lambda at: distance(at, where(now.valuation.me)))
    return max(hexes, key=Survey(now.valuation).worth)


def _card_worth(valuation: Valuation, card: str) -> float:
    """To have, or to meet."""
    pack = valuation.pack
    if card in pack.sources and card in pack.cards:
        return min(use_of(pack, card), 0.0) or worth_of(pack, card)
    if isinstance(face := pack.cards.get(card), Enemy):
        wins = chance(valuation.me.attack, face.strength)
        return wins * (face.xp + LOOT) - (1 - wins) * valuation.life
    if face:
        return sum(worth.one_use(a) for a in pack.abilities.by_card[card] if a.when == ["drawn"])
    return valuation.pieces(1)


def _gain_of_card(now: Situation, card: str) -> float:
    """Naming its own card mostly means losing it, and another's means getting or ending it."""
    me, value = now.valuation.me, _card_worth(now.valuation, card)
    own = card in (*me.followers, *me.spells, *me.pieces, *(item.card for item in me.items))
    return value if not own or isinstance(now.effect, Copy | Meet | Take) else -value
