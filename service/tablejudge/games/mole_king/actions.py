"""The actions, as clients send them."""

from typing import Annotated

from tablejudge import gamekit
from tablejudge.gamekit import Count, Id, Input, Resign, Seat, doc
from tablejudge.games.mole_king.state import Rotation, Section, Token


class Place(gamekit.Action, omit_defaults=False):
    """Lay a card on the table (MK-2.2)."""

    card: Id
    at: Annotated[Section, doc("The card's top-left section, once it is turned.")]
    rotation: Annotated[Rotation, doc("How far to turn it clockwise.")] = 0


class Pay(gamekit.Action):
    """Buy one more placement, for 1 gold or the price in silver (MK-2.6)."""

    token: Token


class EndTurn(gamekit.Action):
    """End the turn and draw back up to a full hand (MK-2.8, MK-2.10)."""

    marker: Annotated[
        Section | None, doc("A section of the card placed last, to put the marker on.")
    ] = None


class Tokens(Input, frozen=True):  # type: ignore[misc]
    """New values. One that is left out stays as it is."""

    gold: Count | None = None
    silver: Count | None = None


class Adjust(gamekit.Adjust):
    """Correct a player's tokens (MK-1.6). It needs `allow_adjust`, and is never listed."""

    target: Annotated[Seat, doc("The player whose tokens are corrected.")]
    set: Tokens = Tokens()


Action = Place | Pay | EndTurn | Resign | Adjust
