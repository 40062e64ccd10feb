"""What only abilities and corrections bring about."""

from typing import Annotated, Literal

from tablejudge.engine import wire
from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.turns import SeatEvent
from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.board import Hex, Terrain
from tablejudge.games.chaos_kingdoms.language.vocabulary import PLACES
from tablejudge.games.chaos_kingdoms.pack import Deck

CANCELLED = {
    "encounter": Message("the encounter"),
    "casting": Message("the spell"),
    "battle": Message("the battle"),
    "losing_life": Message("the loss of life"),
    "dying": Message("the death"),
    "losing_card": Message("the loss of the card"),
}


class CardEvent(SeatEvent):
    """Something that a card did to a seat, or for it."""

    card: str


class AbilityTriggered(CardEvent):
    """A card's trigger fired. What it does follows."""

    ability: int

    sentence = "{card.name} takes effect for {seat}."


class DieRolled(SeatEvent):
    """Dice were rolled for a card, or fell where a card may still change them."""

    dice: list[int]
    card: Annotated[str | None, doc("The card that they are rolled for.")] = None
    foe: Annotated[bool, doc("They are those of the player's foe.")] = False

    @property
    def sentence(self) -> str:
        if self.foe:
            return Message("The foe of {seat} rolls {dice}.")
        if self.card:
            return Message("{seat} rolls {dice} for {card.name}.")
        return Message("{seat} rolls {dice}.")


class DieChanged(CardEvent):
    """A card changed a die, or had it rolled again."""

    before: int
    roll: int

    sentence = "{card.name} turns the {before} into a {roll}."


class Cancelled(CardEvent):
    """A card stopped what was about to befall `seat`."""

    what: Annotated[str, doc("The word of `when` that it interrupted.")]

    @property
    def sentence(self) -> str:
        return Message("{card.name} cancels {what} for {seat}.", what=CANCELLED[self.what])


class EffectApplied(CardEvent):
    """A card put an ability on a player for a time."""

    ability: int
    until: str

    sentence = "{seat} is now under the effect of {card.name}."


class EffectEnded(CardEvent):
    """That time is over."""

    ability: int

    sentence = "The effect of {card.name} on {seat} ends."


class CountersChanged(wire.Event):
    """Counters were put on a card, or taken off."""

    card: str
    counters: int

    @property
    def sentence(self) -> str:
        one, many = "{card.name} has {count} counter.", "{card.name} has {count} counters."
        return Plural(one, many, self.counters)


class ChargesChanged(CardEvent):
    """An item gained or lost charges, other than by being used."""

    charges: int

    sentence = "{card.name} has {charges.charges}."


class GoldLost(SeatEvent):
    """A player lost gold attack."""

    change: Annotated[int, doc("Below 0.")]
    gold_attack: int

    @property
    def sentence(self) -> str:
        return Message("{seat} loses {lost} gold attack and has {gold_attack}.", lost=-self.change)


class CardMet(CardEvent):
    """A player encountered a card without drawing it."""

    sentence = "{seat} meets {card.name}."


class CardsPlaced(SeatEvent):
    """Cards were left on a hex."""

    cards: list[str]
    at: Hex

    sentence = "{seat} leaves {cards.name} at {at}."


class CardsSetAside(CardEvent):
    """Cards were put under `card`."""

    cards: list[str]

    sentence = "{seat} sets {cards.name} aside for {card.name}."


class CardsReturned(SeatEvent):
    """Cards went back to their decks."""

    cards: list[str]
    on_top: bool

    @property
    def sentence(self) -> str:
        if self.on_top:
            return Message("{seat} puts {cards.name} on top of the deck.")
        return Message("{seat} shuffles {cards.name} into the deck.")


class DeckSeen(SeatEvent):
    """A player looked at the top of a deck. At a real table, they do so themselves."""

    deck: Deck
    count: int
    reorder: Annotated[bool, doc("They put the cards back in any order.")] = False

    @property
    def sentence(self) -> str:
        if self.reorder:
            return Message("{seat} looks at the top {count} of the {deck.deck} and reorders them.")
        return Message("{seat} looks at the top {count} of the {deck.deck}.")


class CardsSeen(SeatEvent):
    """What they saw, from the top. It is private to them."""

    deck: Deck
    cards: list[str]

    sentence = "On top of the {deck.deck}, {seat} sees {cards.name}."


class JabberwockyMoved(wire.Event):
    """A card moved a Jabberwocky."""

    jabberwocky: int
    to: Hex

    sentence = "{jabberwocky.jabberwocky} moves to {to}."


class TerrainChanged(wire.Event):
    """A card gave hexes another terrain."""

    card: str
    hexes: list[Hex]
    terrain: Terrain

    @property
    def sentence(self) -> str:
        return Message("{card.name} turns {hexes} into {what}.", what=PLACES[self.terrain])


class CityMoved(wire.Event):
    """A card moved a city."""

    city: str
    to: Hex

    sentence = "{city.city} moves to {to}."


class HexMarked(CardEvent):
    """A card put a token on a hex, or took one off."""

    at: Hex
    change: Literal[1, -1]

    @property
    def sentence(self) -> str:
        if self.change > 0:
            return Message("{seat} puts a token of {card.name} on {at}.")
        return Message("{seat} takes a token of {card.name} off {at}.")


class ShrineRazed(wire.Event):
    """A card destroyed a shrine."""

    city: str

    sentence = "The shrine in {city.city} is destroyed."


class TurnMissed(SeatEvent):
    """A player missed a turn."""

    sentence = "{seat} misses a turn."


class TurnsChanged(CardEvent):
    """A card gave a player another turn, took turns away, or ended this one."""

    change: Annotated[int, doc("Above 0 for extra turns, below 0 for missed ones, 0 for the end.")]

    @property
    def sentence(self) -> str:
        if self.change > 1:
            return Message("{seat} will take {change} more turns.")
        if self.change > 0:
            return Message("{seat} will take another turn.")
        if self.change == 0:
            return Message("{card.name} ends the turn of {seat}.")
        return Plural(
            "{seat} will miss {count} turn.", "{seat} will miss {count} turns.", -self.change
        )


class OrderReversed(wire.Event):
    """A card turned the order of play round."""

    card: str

    sentence = "{card.name} reverses the order of play."


class ChainCut(wire.Event):
    """Abilities set each other off for too long, so the rest of them are skipped (CK-9.7)."""

    sentence = "The chain of abilities is too long, and the rest of it is skipped."


class Adjusted(SeatEvent):
    """A player corrected the position. What changed follows."""

    target: int
    note: str | None = None

    @property
    def sentence(self) -> str:
        if self.note:
            return Message("{seat} makes a correction: {note.note}")
        return Message("{seat} makes a correction.")
