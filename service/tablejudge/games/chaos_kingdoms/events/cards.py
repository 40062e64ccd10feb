"""What happens to cards."""

from typing import Annotated, Literal

from tablejudge.engine import wire
from tablejudge.engine.messages import Message
from tablejudge.engine.turns import SeatEvent
from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.pack import Deck

Gain = Literal["taken", "loot", "trade", "stolen", "inherited", "pile", "jabberwocky", "effect"]
Loss = Literal[
    "declined", "sold", "over_limit", "destroyed", "beaten", "effect", "cancelled", "cost"
]

GAINS: dict[Gain, Message] = {
    "trade": Message("{seat} receives {cards.name} from {giver.player}."),
    "stolen": Message("{seat} steals {cards.name} from {giver.player}."),
    "inherited": Message("{seat} seizes {cards.name} from {giver.player}."),
    "pile": Message("{seat} picks up {cards.name}."),
}
LOSSES: dict[Loss, Message] = {
    "declined": Message("{seat} declines {cards.name}."),
    "cost": Message("{seat} discards {cards.name}."),
    "sold": Message("{seat} sells {cards.name}."),
    "over_limit": Message("{seat} has too many items and discards {cards.name}."),
}


class Equipped(SeatEvent):
    """A player picked the items in use."""

    items: list[str]

    sentence = "{seat} now uses {items.name}."


class PowerUsed(SeatEvent):
    """A source's power was used. A spell is now discarded; a charged item has one charge less."""

    source: str
    charges: Annotated[int | None, doc("How many are left.")] = None
    kind: Annotated[
        Literal["hero", "spell"] | None, doc("Left out for a faction, a follower or an item.")
    ] = None

    @property
    def sentence(self) -> str:
        if self.kind == "hero":
            return Message("{seat} uses their own power.")
        if self.kind == "spell":
            return Message("{seat} casts {source.name}.")
        if self.charges is None:
            return Message("{seat} uses {source.name}.")
        return Message("{seat} uses {source.name}, leaving {charges.charges}.")


class CardDrawn(SeatEvent):
    """A card was drawn."""

    deck: Deck
    card: str

    sentence = "{seat} draws {card.name} from the {deck.deck}."


class DeckRefilled(wire.Event):
    """A deck's discards were shuffled back into it."""

    deck: Deck

    sentence = "The discards are shuffled back into the {deck.deck}."


class DeckEmpty(SeatEvent):
    """Nothing was drawn: the deck and its discards are empty."""

    deck: Deck

    sentence = "The {deck.deck} and its discards are empty, so nothing is drawn."


class ItemCharged(SeatEvent):
    """An item taken from a deck got its charges."""

    card: str
    charges: int

    sentence = "{card.name} has {charges.charges}."


class CardsGained(SeatEvent):
    """Cards or pieces came into a player's hands."""

    cards: list[str]
    how: Gain
    giver: Annotated[int | None, doc("The seat that had them, if one did.")] = None

    @property
    def sentence(self) -> str:
        return GAINS.get(self.how) or Message("{seat} takes {cards.name}.")


class CardsDiscarded(SeatEvent):
    """Cards went to the discards."""

    cards: list[str]
    why: Loss

    @property
    def sentence(self) -> str:
        return LOSSES.get(self.why) or Message("{seat} loses {cards.name}.")


class ManualEffect(SeatEvent):
    """A card's text, for the players to carry out themselves."""

    card: str
    instruction: Annotated[str, doc("What the card says to do, as the pack has it.")] = ""

    sentence = "{instruction.pack_text}"


class PileDropped(SeatEvent):
    """A dead player's cards fell on their hex."""

    at: Hex
    cards: list[str]

    sentence = "{seat} leaves {cards.name} at {at}."


class TradeOffered(SeatEvent):
    """A player offered a trade."""

    target: int
    give: list[str]
    take: list[str]

    @property
    def sentence(self) -> str:
        if not self.give:
            return Message("{seat} asks {target.player} for {take.name} as a gift.")
        if not self.take:
            return Message("{seat} offers {give.name} to {target.player} as a gift.")
        return Message("{seat} offers {give.name} to {target.player} for {take.name}.")


class TradeAnswered(SeatEvent):
    """A player answered the offer of a trade."""

    accepted: bool

    @property
    def sentence(self) -> str:
        if self.accepted:
            return Message("{seat} accepts the trade.")
        return Message("{seat} declines the trade.")
