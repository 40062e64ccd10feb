"""Effects on lives, XP, gold attack, counters, charges and numbers of cards."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import Facts
from tablejudge.games.chaos_kingdoms.constants import MOST_CHARGES, MOST_DRAWN, PIECES
from tablejudge.games.chaos_kingdoms.events.abilities import ChargesChanged
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import Amounts, Cards, Effect, Players
from tablejudge.games.chaos_kingdoms.language.vocabulary import KIND_OF_AMOUNT
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.decks import draw
from tablejudge.games.chaos_kingdoms.rules.holdings import (
    discard,
    hand_to,
    take_away,
    take_from_deck,
)
from tablejudge.games.chaos_kingdoms.rules.position import cards_of, item_of
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.scores import (
    change_counters,
    change_gold,
    change_xp,
    gain_xp,
    heal,
    set_lives,
)
from tablejudge.games.chaos_kingdoms.rules.triggers import notify
from tablejudge.games.chaos_kingdoms.state import Player

OTHERS = Players(who=["others"])


class Parting(NamedTuple):
    """What a player is to part with."""

    numbers: dict[str, int]
    cards: list[str]


def _numbers(run: Run, amounts: Amounts) -> dict[str, int]:
    return {name: max(run.number(number), 0) for name, number in amounts.amounts.items()}


def _card_demands(amounts: Amounts) -> Iterator[Cards]:
    for name, number in amounts.amounts.items():
        if name in KIND_OF_AMOUNT:
            yield Cards(kind=[KIND_OF_AMOUNT[name]], count=number)
    if amounts.cards:
        yield amounts.cards


def own_options(run: Run, cards: Cards, unless: str) -> list[str]:
    """Of the touched player's cards. What is forbidden binds only their own choice."""
    by_choice = run.chooser is run.they and cards.pick == "choose" and cards.kind != ["this"]
    held = set(cards_of(run.they)).difference(PIECES if unless == "discard" else ())
    return [
        card for card in run.card_options(cards, unless=unless if by_choice else "") if card in held
    ]


def _parting(run: Run, amounts: Amounts, unless: str) -> Parting:
    picked: list[str] = []
    for cards in _card_demands(amounts):
        options = [card for card in own_options(run, cards, unless) if card not in picked]
        picked += run.pick_cards(options, cards)
    numbers = {n: v for n, v in _numbers(run, amounts).items() if n not in KIND_OF_AMOUNT}
    return Parting(numbers, picked)


def _has_all(run: Run, amounts: Amounts, unless: str) -> bool:
    """CK-9.2: nobody pays with their last life."""
    for name, needed in _numbers(run, amounts).items():
        everything = getattr(amounts.amounts[name], "count", None) == "all"
        if not everything and run.fact(name, run.they) - (name == "lives") < needed:
            return False
    for cards in _card_demands(amounts):
        options = own_options(run, cards, unless)
        everything = getattr(cards.count, "count", None) == "all" or cards.up_to
        if not everything and len(options) < max(run.wanted(cards, options), cards.count is None):
            return False
    return True


def _has_any(run: Run, amounts: Amounts, unless: str) -> bool:
    numbers = _numbers(run, amounts)
    if any(
        n and run.fact(name, run.they) for name, n in numbers.items() if name not in KIND_OF_AMOUNT
    ):
        return True
    each = ((cards, own_options(run, cards, unless)) for cards in _card_demands(amounts))
    return any(options and run.wanted(cards, options) for cards, options in each)


def change_amount(run: Run, name: str, by: int, cards: list[str]) -> None:
    """Of XP, gold attack, or the counters or charges on some cards."""
    match = run.match
    if name == "xp":
        gain_xp(match, run.they, by) if by > 0 else change_xp(match, run.they, by)
    elif name == "gold":
        change_gold(match, run.they, by)
    for card in cards if name == "counters" else ():
        change_counters(match, card, by)
    for player in match.state.players if name == "charges" else ():
        for item in (item_of(player, card) for card in cards):
            if item and item.charges is not None and by:
                item.charges = max(0, min(item.charges + by, MOST_CHARGES))
                match.events.append(ChargesChanged(player.seat, item.card, item.charges))


def _hurt(run: Run, lives: int) -> None:
    lose_lives(
        run.match, run.they, lives, run.player_behind(), Facts(cause="effect", source=run.card)
    )


class _OnCards(Effect, kw_only=True):
    card: Annotated[Cards | None, "Whose counters or charges. By default, this card's."] = None

    def _carriers(self, run: Run) -> list[str]:
        return run.pick_cards(run.cards(self.card), self.card) if self.card else [run.card]

    def _on(self, said: Message) -> Message:
        if self.card is None:
            return said
        return Message("{effect} on {cards}", effect=said, cards=phrases.cards(self.card))


class Gain(_OnCards):
    """Regain lives, or gain anything else. Cards are drawn: the first of that kind in the deck."""

    gain: Annotated[Amounts, "How much of what."]

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.gain.cards:
            yield "gain", "Particular cards are not gained: use the effect `take`."

    def is_possible(self, run: Run) -> bool:
        wanted = {name for name, number in _numbers(run, self.gain).items() if number}
        if self.card and not run.cards(self.card):
            wanted -= {"counters", "charges"}
        return bool(wanted - {"lives"}) or bool(wanted and run.fact("lives_lost", run.they))

    def plan(self, run: Run) -> Parting:
        return Parting(_numbers(run, self.gain), self._carriers(run))

    def do(self, run: Run, plan: Parting) -> None:
        for name, number in plan.numbers.items():
            if name == "lives":
                heal(run.match, run.they, number)
            elif name in KIND_OF_AMOUNT:
                self._draw(run, KIND_OF_AMOUNT[name], number)
            else:
                change_amount(run, name, number, plan.cards)

    @staticmethod
    def _draw(run: Run, kind: str, count: int) -> None:
        pack, drawn = run.pack, []
        deck: Any = "encounter" if kind == "follower" else "loot"
        only = None if kind == "loot" else [c for c in pack.decks[deck] if kind in pack.kinds[c]]
        for _ in range(count if run.ability.shorthand else min(count, MOST_DRAWN)):
            if card := draw(run.match, run.they, deck, only):
                take_from_deck(run.match, run.they, card, "loot" if deck == "loot" else "taken")
                drawn.append(card)
            run.state.chain += pack.abilities.scripted
        run.remember(those=drawn)

    def phrase(self) -> Message:
        return self._on(Message("gain {what}", what=phrases.amounts(self.gain)))

    def worth(self) -> float:
        return worth.amounts_worth(self.gain)


class Lose(_OnCards):
    """Lose as much as there is. The loser picks which cards go."""

    lose: Annotated[Amounts, "How much of what."]

    def is_possible(self, run: Run) -> bool:
        if self.card is None:
            return _has_any(run, self.lose, "discard")
        on_cards = {"counters", "charges"}.issuperset(self.lose.amounts) and not self.lose.cards
        cards = run.cards(self.card)
        if on_cards:
            return any(run.card_fact(card, name) for card in cards for name in self.lose.amounts)
        return bool(cards)

    def is_affordable(self, run: Run) -> bool:
        return (
            self.card is not None
            or "lives" in self.lose.amounts
            or _has_all(run, self.lose, "discard")
        )

    def plan(self, run: Run) -> tuple[Parting, list[str]]:
        return _parting(run, self.lose, "discard"), self._carriers(run)

    def do(self, run: Run, plan: tuple[Parting, list[str]]) -> None:
        (numbers, cards), carriers = plan
        for name, number in numbers.items():
            _hurt(run, number) if name == "lives" else change_amount(run, name, -number, carriers)
        if cards:
            run.remember(those=cards)
            take_away(run.match, run.they, cards, "effect", None)

    def phrase(self) -> Message:
        return self._on(Message("lose {what}", what=phrases.amounts(self.lose)))

    def worth(self) -> float:
        return -worth.amounts_worth(self.lose)


class Pay(Effect):
    """Give up all of it, or else nothing. Put what it buys under `then`. Nothing interrupts it."""

    pay: Annotated[Amounts, "How much of what."]

    def is_possible(self, run: Run) -> bool:
        return _has_all(run, self.pay, "discard")

    def is_affordable(self, run: Run) -> bool:
        return self.is_possible(run)

    def plan(self, run: Run) -> Parting:
        return _parting(run, self.pay, "discard")

    def do(self, run: Run, plan: Parting) -> None:
        match, they = run.match, run.they
        for name, number in plan.numbers.items():
            if name != "lives":
                change_amount(run, name, -number, [run.card])
            elif paid := min(number, they.lives - 1):
                set_lives(match, they, they.lives - paid)
                notify(match, "life_lost", they, amount=paid, cause="cost")
        if cards := [card for card in plan.cards if card in cards_of(they)]:
            run.remember(those=cards)
            discard(match, they, cards, "cost")

    def phrase(self) -> Message:
        return Message("give up {cost}", cost=phrases.amounts(self.pay))

    def worth(self) -> float:
        return -worth.amounts_worth(self.pay)


class Give(Effect):
    """Hand lives, XP, gold attack or cards to another player, as far as there are any.

    A tesseract piece is given only if `cards` names it.
    """

    give: Annotated[Amounts, "How much of what."]
    to: Annotated[Players | None, "Who gets it. By default, an opponent of the giver's choice."] = (
        None
    )

    def faults(self) -> Iterator[tuple[str, str]]:
        if {"counters", "charges"}.intersection(self.give.amounts):
            yield "give", "Counters and charges stay on their card: use `lose` and `gain`."

    def _receivers(self, run: Run) -> list[Player]:
        return [player for player in run.targets(self.to or OTHERS) if player is not run.they]

    def is_possible(self, run: Run) -> bool:
        return bool(self._receivers(run)) and _has_any(run, self.give, "trade")

    def is_affordable(self, run: Run) -> bool:
        return _has_all(run, self.give, "trade")

    def plan(self, run: Run) -> tuple[Player, Parting]:
        receiver = run.pick_player(self._receivers(run), (self.to or OTHERS).random)
        return receiver, _parting(run, self.give, "trade")

    def do(self, run: Run, plan: tuple[Player, Parting]) -> None:
        receiver, (numbers, cards) = plan
        for name, number in numbers.items():
            given = min(number, run.fact(name, run.they))
            if name == "lives":
                heal(run.match, receiver, given)
                _hurt(run, given)
            else:
                change_amount(run, name, -given, [])
                change_amount(run.touching(receiver), name, given, [])
        for card in cards:
            hand_to(run.match, receiver, card, "trade")
        run.remember(those=cards)

    def phrase(self) -> Message:
        whom = phrases.one_player(self.to or OTHERS)
        return Message("give {what} to {whom}", what=phrases.amounts(self.give), whom=whom)

    def worth(self) -> float:
        to_you = self.to is not None and self.to.who == ["you"]
        return -worth.amounts_worth(self.give) * (2 if to_you else 1)


class Set(Effect):
    """Gain or lose so that lives, XP, gold attack, counters or charges become a number."""

    set: Annotated[Amounts, "The new numbers."]

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.set.cards or KIND_OF_AMOUNT.keys() & self.set.amounts.keys():
            yield "set", "Only lives, xp, gold, counters and charges can be set."

    def do(self, run: Run, plan: None) -> None:
        for name, number in _numbers(run, self.set).items():
            by = number - run.fact(name, run.they)
            if name != "lives":
                change_amount(run, name, by, [run.card])
            else:
                heal(run.match, run.they, by)
                _hurt(run, -by)

    def phrase(self) -> Message:
        return Message("have exactly {what}", what=phrases.amounts(self.set))
