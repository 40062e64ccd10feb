"""What the button of each offer says."""

from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Offer
from tablejudge.engine.words import Alternatives
from tablejudge.games.mole_king.actions import EndTurn, Pay, Place
from tablejudge.games.mole_king.state import State


def label_of(offer: Offer, state: State) -> Message | None:
    match offer.action:
        case Place(rotation=90 | 270):
            return Message("Place {cards} sideways", cards=Alternatives(offer, "card"))
        case Place():
            return Message("Place {cards}", cards=Alternatives(offer, "card"))
        case Pay():
            tokens = Alternatives(offer, "token")
            return Message("Pay {tokens.token} to place another card", tokens=tokens)
        case EndTurn() if any(choice.field == "marker" for choice in offer.choices):
            card = state.placed[-1].card
            return Message("End the turn, with or without your marker on {card}", card=card)
        case EndTurn():
            return Message("End the turn")
    return None
