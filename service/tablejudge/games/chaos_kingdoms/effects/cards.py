"""Effects that move particular cards."""

from typing import Annotated

from msgspec.structs import replace

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import Pending, PlacedCard, TopCard
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import PIECES
from tablejudge.games.chaos_kingdoms.events.abilities import (
    CardsPlaced,
    CardsReturned,
    CardsSetAside,
)
from tablejudge.games.chaos_kingdoms.events.cards import CardsDiscarded
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import Cards, Effect, Places, Players
from tablejudge.games.chaos_kingdoms.rules.decks import forget_top
from tablejudge.games.chaos_kingdoms.rules.holdings import hand_to, lift, take_away
from tablejudge.games.chaos_kingdoms.rules.position import cards_of, holder_of
from tablejudge.games.chaos_kingdoms.rules.retaliation import provoke
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.selection import is_reference
from tablejudge.games.chaos_kingdoms.rules.triggers import first
from tablejudge.games.chaos_kingdoms.state import Player

OTHERS = Players(who=["others"])
HERE = Places(is_=["here"])


class CardEffect(Effect, kw_only=True):
    """Picks cards, which are `those` from then on."""

    def which(self) -> Cards:
        raise NotImplementedError

    def options(self, run: Run) -> list[str]:
        return [card for card in run.card_options(self.which()) if card not in PIECES]

    def is_possible(self, run: Run) -> bool:
        return bool(self.options(run))

    def is_affordable(self, run: Run) -> bool:
        options, cards = self.options(run), self.which()
        return cards.up_to or len(options) >= run.wanted(cards, options)

    def plan(self, run: Run) -> list[str]:
        return run.pick_cards(self.options(run), self.which())

    def how_many(self) -> float:
        cards = self.which()
        return 2.0 if cards.pick == "all" else worth.guess(cards.count or 1)


def _by_holder(run: Run, cards: list[str]) -> list[tuple[Player | None, list[str]]]:
    run.remember(those=cards)
    groups: dict[int | None, list[str]] = {}
    for card in cards:
        holder = holder_of(run.state, card)
        groups.setdefault(holder.seat if holder else None, []).append(card)
    return [
        (None if seat is None else run.state.players[seat], own) for seat, own in groups.items()
    ]


def _attacked(run: Run, holder: Player) -> None:
    """CK-5.9: an effect that targets a follower or an item counts as an attack."""
    if run.player_behind() is run.they:
        provoke(run.match, holder, run.they)


def _throw_away(run: Run, cards: list[str]) -> None:
    """Discard cards that nobody holds."""
    if cards := sorted(card for card in cards if card not in run.state.discards):
        for card in cards:
            lift(run.match, card)
        run.state.discards += cards
        run.match.events.append(CardsDiscarded(run.they.seat, cards, "effect"))


class Take(CardEffect):
    """Steal cards, or take them from the discards, a deck or the board. By default, an opponent's.

    Taking a follower provokes retaliation, and stealing loot does not.
    """

    take: Annotated[Cards, "Which."]

    def which(self) -> Cards:
        return self.take

    def options(self, run: Run) -> list[str]:
        guarded = {PIECES[lair.jabberwocky - 1] for lair in run.state.jabberwockies}
        found = run.card_options(self.take, OTHERS, "be_stolen")
        holdable = (
            card
            for card in found
            if card in run.pack.sources
            or holder_of(run.state, card)
            or (card in PIECES and card not in guarded)
        )
        return [card for card in holdable if holder_of(run.state, card) is not run.they]

    def do(self, run: Run, plan: list[str]) -> None:
        for holder, cards in _by_holder(run, plan):
            if holder is None:
                for card in cards:
                    hand_to(run.match, run.they, card, "effect")
                continue
            if any(card in holder.followers for card in cards):
                _attacked(run, holder)
            take_away(run.match, holder, cards, "stolen", run.they)

    def phrase(self) -> Message:
        return Message("take {cards}", cards=phrases.cards(with_holders(self.take)))

    def worth(self) -> float:
        return worth.CARD * self.how_many() * (1.5 if self.take.in_ == "hand" else 1.0)


class Recruit(CardEffect):
    """An enemy that nobody holds becomes a follower. It keeps its attack value and XP, no more.

    For the attack that it gives, count it: `{attack: {cards: enemy}}`.
    """

    recruit: Annotated[Cards, "Which. After a battle, the enemy is `that`."]

    def which(self) -> Cards:
        return self.recruit

    def options(self, run: Run) -> list[str]:
        enemies = (card for card in super().options(run) if "enemy" in run.pack.kinds[card])
        return [card for card in enemies if not holder_of(run.state, card)]

    def do(self, run: Run, plan: list[str]) -> None:
        run.remember(those=plan)
        for card in plan:
            hand_to(run.match, run.they, card, "effect")

    def phrase(self) -> Message:
        return Message("keep {cards} as a follower", cards=phrases.cards(self.recruit))

    def worth(self) -> float:
        return worth.CARD * self.how_many()


def with_holders(cards: Cards) -> Cards:
    """For the card's text: opponents' cards, where that goes without saying in the file."""
    unsaid = cards.in_ == "hand" and not cards.of and not is_reference(cards)
    return replace(cards, of=OTHERS) if unsaid else cards


class Destroy(CardEffect):
    """Destroy cards, by default an opponent's. It gives their XP, and provokes retaliation."""

    destroy: Annotated[Cards, "Which."]

    def which(self) -> Cards:
        return self.destroy

    def options(self, run: Run) -> list[str]:
        found = run.card_options(self.destroy, OTHERS, "be_destroyed")
        return [card for card in found if card not in PIECES and card not in run.state.discards]

    def do(self, run: Run, plan: list[str]) -> None:
        for holder, cards in _by_holder(run, plan):
            if holder is None:
                _throw_away(run, cards)
            else:
                _attacked(run, holder)
                take_away(run.match, holder, cards, "destroyed", run.they)

    def phrase(self) -> Message:
        return Message("destroy {cards}", cards=phrases.cards(with_holders(self.destroy)))

    def worth(self) -> float:
        return 1.5 * worth.CARD * self.how_many()


class Discard(CardEffect):
    """Discard cards, by default the player's own. Nobody gains XP, and nobody retaliates."""

    discard: Annotated[Cards, "Which."]

    def which(self) -> Cards:
        return self.discard

    def options(self, run: Run) -> list[str]:
        cards = self.discard
        by_choice = run.chooser is run.they and cards.pick == "choose" and cards.kind != ["this"]
        found = run.card_options(cards, unless="discard" if by_choice and not cards.of else "")
        return [card for card in found if card not in PIECES and card not in run.state.discards]

    def do(self, run: Run, plan: list[str]) -> None:
        for holder, cards in _by_holder(run, plan):
            if holder is None:
                _throw_away(run, cards)
            else:
                take_away(run.match, holder, cards, "effect", None)

    def phrase(self) -> Message:
        return Message("discard {cards}", cards=phrases.cards(self.discard))

    def worth(self) -> float:
        own = self.discard.in_ == "hand"
        return -worth.CARD * self.how_many() * worth.share(self.discard.of) * own


class Place(CardEffect):
    """Leave cards on a hex, where `encounter` meets them and their `on_board` abilities work."""

    place: Annotated[Cards, "Which."]
    at: Annotated[Places | None, "Where. By default, here."] = None

    def which(self) -> Cards:
        return self.place

    def is_possible(self, run: Run) -> bool:
        return bool(self.options(run) and run.places(self.at or HERE))

    def plan(self, run: Run) -> tuple[list[str], Hex]:  # type: ignore[override]
        at = self.at or HERE
        return super().plan(run), run.pick_hex(run.places(at), at)

    def do(self, run: Run, plan: tuple[list[str], Hex]) -> None:
        cards, at = plan
        run.remember(those=cards)
        for card in cards:
            _place(run, card, at)

    def phrase(self) -> Message:
        where = phrases.places(self.at or HERE)
        return Message("leave {cards} on {place}", cards=phrases.cards(self.place), place=where)

    def worth(self) -> float:
        return 3.0 if self.place.kind == ["this"] else -worth.CARD * self.how_many()


def _place(run: Run, card: str, at: Hex) -> None:
    owners = [placed.owner for placed in run.state.placed if placed.card == card]
    charges = lift(run.match, card)
    run.state.placed.append(PlacedCard(card, at, owners[0] if owners else run.they.seat, charges))
    run.match.events.append(CardsPlaced(run.they.seat, [card], at))


class SetAside(CardEffect):
    """Put cards face up under this card, where `in: aside` finds them. Nobody holds them.

    They are discarded when this card leaves play. It may set itself aside.
    """

    set_aside: Annotated[Cards, "Which."]

    def which(self) -> Cards:
        return self.set_aside

    def do(self, run: Run, plan: list[str]) -> None:
        seat = run.they.seat
        run.remember(those=plan)
        for card in plan:
            charges = lift(run.match, card)
            run.state.placed.append(PlacedCard(card, None, seat, charges, run.card))
        if plan:
            run.match.events.append(CardsSetAside(seat, run.card, plan))

    def phrase(self) -> Message:
        return Message("set {cards} aside", cards=phrases.cards(self.set_aside))


class Stay(Effect):
    """This encounter stays on its hex for the next visitor, even if its victim has died."""

    OUTLIVES_PLAYER = True

    stay: Annotated[bool, "Written alone, as `stay`."] = True

    def is_possible(self, run: Run) -> bool:
        return run.card in run.pack.cards and bool(run.they.at or run.facts.that_hex)

    def do(self, run: Run, plan: None) -> None:
        battlefield = run.facts.that_hex if run.facts.against == "enemy" else None
        if at := battlefield or run.they.at or run.facts.that_hex:
            _place(run, run.card, at)

    def phrase(self) -> Message:
        return Message("this card stays on its hex")


class PutBack(CardEffect):
    """Shuffle cards into their decks, or put them on top."""

    put_back: Annotated[Cards, "Which."]
    on_top: Annotated[bool, "Face up, so that they are drawn next."] = False

    def which(self) -> Cards:
        return self.put_back

    def do(self, run: Run, plan: list[str]) -> None:
        state = run.state
        for card in plan:
            deck = run.pack.deck_of[card]
            lift(run.match, card)
            if not self.on_top:
                forget_top(state, deck)
            elif state.seed is not None:
                state.deck_top.insert(0, TopCard(deck, card, list(range(len(state.players)))))
        run.remember(those=plan)
        if plan:
            run.match.events.append(CardsReturned(run.they.seat, plan, self.on_top))

    def phrase(self) -> Message:
        if self.on_top:
            return Message("put {cards} on top of the deck", cards=phrases.cards(self.put_back))
        return Message("shuffle {cards} into the deck", cards=phrases.cards(self.put_back))

    def worth(self) -> float:
        return -worth.CARD * self.how_many() * (self.put_back.in_ == "hand")


class PassOn(Effect):
    """All players pick cards of their own, and then hand them on at the same time."""

    pass_on: Annotated[Cards, "Which."]
    to: Annotated[Players, "To whom, from each giver's point of view: `left` or `right`."]

    def plan(self, run: Run) -> list[tuple[Player, list[str]]]:
        gifts = []
        for giver in run.targets(Players()):
            theirs, run.chooser = run.touching(giver), giver
            own = [
                c for c in theirs.card_options(self.pass_on, unless="trade") if c in cards_of(giver)
            ]
            for receiver in theirs.targets(self.to)[:1]:
                gifts.append((receiver, run.pick_cards(own, self.pass_on)))
        return gifts

    def do(self, run: Run, plan: list[tuple[Player, list[str]]]) -> None:
        for receiver, cards in plan:
            for card in cards:
                hand_to(run.match, receiver, card, "trade")

    def phrase(self) -> Message:
        cards, whom = phrases.cards(self.pass_on), phrases.one_player(self.to)
        return Message("all players pass {cards} to {whom}", cards=cards, whom=whom)


class Copy(CardEffect):
    """Use the first power of another card, for free and without spending that card."""

    copy: Annotated[Cards, "Which."]

    def which(self) -> Cards:
        return self.copy

    def options(self, run: Run) -> list[str]:
        return [
            card
            for card in run.cards(self.copy)
            if card != run.card and card in run.pack.abilities.copyable
        ]

    def do(self, run: Run, plan: list[str]) -> None:
        for card in reversed(plan):
            number = run.pack.abilities.copyable[card].number
            first(run.match, Pending(seat=run.they.seat, card=card, ability=number, copied=True))

    def phrase(self) -> Message:
        return Message("use the power of {cards}", cards=phrases.cards(self.copy))

    def worth(self) -> float:
        return worth.CARD
