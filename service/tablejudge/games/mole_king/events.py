"""The events. Only `cards_seen` holds a secret."""

from typing import Annotated

from tablejudge import gamekit
from tablejudge.engine.turns import GameStarted, SeatEvent, TurnStarted
from tablejudge.gamekit import Message, Plural, doc
from tablejudge.games.mole_king.state import Reason, Rotation, Section, Token


class CardsDrawn(SeatEvent):
    """A player drew from their deck. At a table: the player should do so now."""

    count: int

    sentence = "{seat} draws {count.cards}."


class CardsSeen(SeatEvent):
    """Which cards a player drew. It is private to that seat, and a table game has none."""

    cards: list[str]

    sentence = "{seat}'s hand gains {cards}."


class MarkerReturned(SeatEvent):
    """A marker left the table, at the start of its owner's turn or on their resigning."""

    at: Section

    sentence = "{seat} takes their marker back from {at}."


class CardPlaced(SeatEvent):
    """A player laid a card."""

    card: str
    at: Section
    rotation: Rotation
    covered: Annotated[int, doc("How many sections it covers.")]
    buried: Annotated[list[int], doc("The colour of each mole that showed in them.")] = []

    @property
    def sentence(self) -> str:
        placed = Message("{seat} places {card} at {at}")
        if self.rotation:
            placed = Message("{seat} places {card} at {at}, turned {rotation}°")
        if not self.buried:
            return Message("{placed}.", placed=placed)
        moles = [self._buried_of(colour) for colour in sorted(set(self.buried))]
        return Message("{placed}, and buries {moles}.", placed=placed, moles=moles)

    def _buried_of(self, colour: int) -> Message:
        count = self.buried.count(colour)
        if colour == self.seat:
            return Plural("{count} mole of their own", "{count} moles of their own", count)
        return Message("{count.moles} of {owner.player}", count=count, owner=colour)


class SilverGained(SeatEvent):
    """A player was paid for the sections that they covered."""

    amount: Annotated[int, doc("Less than was covered, if silver is limited (MK-2.5).")]
    silver: Annotated[int, doc("What they have now.")]

    sentence = "{seat} gains {amount} silver for covering, and has {silver}."


class Paid(SeatEvent):
    """A player bought an extra placement."""

    token: Token
    amount: int

    sentence = "{seat} pays {amount} {token.token} to place another card."


class MarkerPlaced(SeatEvent):
    """A player put their marker on the card that they placed last."""

    at: Section

    sentence = "{seat} puts their marker on {at}."


class EndgameStarted(SeatEvent):
    """A player was the first to use all their cards, so no mole may be covered any more."""

    sentence = "{seat} has used all their cards: no mole may be covered from now on."


class Resigned(SeatEvent):
    """A player left the game."""

    sentence = "{seat} resigns."


class Adjusted(SeatEvent):
    """A player corrected the tokens of `target`."""

    target: int
    gold: Annotated[int, doc("What `target` has now, as with `silver`.")]
    silver: int
    note: Annotated[str | None, doc("Why, in the player's own words.")] = None

    @property
    def sentence(self) -> str:
        change = Message("{seat} corrects {target.player} to {gold} gold and {silver} silver")
        if self.note:
            return Message("{change}: “{note.note}”", change=change)
        return Message("{change}.", change=change)


class GameOver(gamekit.Event):
    """The game ended."""

    winners: list[int]
    reason: Reason
    scores: Annotated[list[int], doc("The visible moles of each seat.")]
    tiebreak: Annotated[
        list[int] | None, doc("If tokens broke a tie: what each seat's are worth, in silver.")
    ] = None
    by_turn_order: Annotated[bool, doc("A tie went to the earliest in turn order.")] = False

    @property
    def sentence(self) -> str:
        best = self.winners[0]
        if self.reason == "last_standing":
            return Message("{winners.player} is the last player left and wins.")
        if len(self.winners) > 1:
            return Message(
                "{winners.player} share the win, with {best.moles} showing each.",
                best=self.scores[best],
            )
        if self.by_turn_order:
            return Message(
                "{winners.player} ties with {best.moles} showing, and wins by being earlier in"
                " turn order.",
                best=self.scores[best],
            )
        if self.tiebreak:
            return Message(
                "{winners.player} ties with {best.moles} showing, and wins on leftover tokens,"
                " which are worth {worth} silver.",
                best=self.scores[best],
                worth=self.tiebreak[best],
            )
        return Message("{winners.player} wins with {best.moles} showing.", best=self.scores[best])


Event = (
    GameStarted
    | CardsDrawn
    | CardsSeen
    | TurnStarted
    | MarkerReturned
    | CardPlaced
    | SilverGained
    | Paid
    | MarkerPlaced
    | EndgameStarted
    | Resigned
    | Adjusted
    | GameOver
)
