"""The state: facts only, each left out at its default."""

from typing import Annotated, Literal

from msgspec import Meta

from tablejudge import gamekit
from tablejudge.gamekit import Id, Input, Int, doc
from tablejudge.games.mole_king.constants import STARTING_GOLD
from tablejudge.games.mole_king.options import DEFAULT_OPTIONS, Options

Phase = Literal["place", "finish", "over"]
Reason = Literal["most_moles", "last_standing"]
Rotation = Literal[0, 90, 180, 270]
Token = Literal["gold", "silver"]


class Section(Input, frozen=True, gc=False):  # type: ignore[misc]
    """A square of the table's grid. The starting card's top-left section is (0, 0)."""

    x: Annotated[Int, doc("Grows to the right.")]
    y: Annotated[Int, doc("Grows downward.")]

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"


class Placement(Input, frozen=True, gc=False):  # type: ignore[misc]
    """A card on the table."""

    card: Id
    at: Annotated[Section, doc("Its top-left section, once it is turned.")]
    rotation: Annotated[Rotation, doc("How far it is turned clockwise.")] = 0


class Player(Input):
    """One seat. It plays the colour of the same number."""

    seat: Annotated[Int, doc("The player's place in `players`, from 0.")]
    gold: Int = STARTING_GOLD
    silver: Int = 0
    hand: Annotated[
        list[Id], Meta(max_length=64), doc("Secret. A table game leaves it out (MK-1.3).")
    ] = []
    marker: Annotated[Section | None, doc("Left out while it is off the table.")] = None
    resigned: bool = False


class State(gamekit.State, kw_only=True):
    """A game of Mole King. A deck is the cards of its colour that are found nowhere else."""

    game: Literal["mole-king"]
    options: Options = DEFAULT_OPTIONS
    first_seat: Annotated[Int, doc("A round begins when play reaches or passes this seat.")] = 0
    round: Int = 1
    turn: Annotated[Int, doc("Whose turn it is.")] = 0
    phase: Annotated[Phase, doc("`finish` follows each placement.")] = "place"
    paid: Annotated[bool, doc("This turn's extra placement is bought (MK-2.7).")] = False
    players: Annotated[list[Player], Meta(max_length=64)]
    placed: Annotated[
        list[Placement],
        Meta(max_length=256),
        doc("The cards on the table, the lowest first. The starting card is not listed."),
    ] = []
