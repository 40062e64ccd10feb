"""Setup, moving, and how turns, players and the game end."""

from typing import Annotated, Literal

from tablejudge.engine import wire
from tablejudge.engine.messages import Message
from tablejudge.engine.turns import SeatEvent
from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.state import Reason

Lapse = Literal["game_over", "party_out", "out_of_range", "terms_unmet"]

LAPSED = {
    "fight": Message("{seat} does not fight"),
    "take": Message("{seat} takes nothing"),
    "defend": Message("{seat} need not defend"),
    "retaliate": Message("{seat} cannot retaliate"),
    "trade": Message("{seat} cannot trade"),
}
WHY_LAPSED: dict[Lapse, Message] = {
    "game_over": Message("the game is over"),
    "party_out": Message("a party to it is out"),
    "out_of_range": Message("the attacker is out of range"),
    "terms_unmet": Message("its terms can no longer be met"),
}
ENDINGS: dict[Reason, Message] = {
    "tesseract": Message("{winners.player} holds the whole tesseract and wins."),
    "shrines": Message("{winners.player} has built enough shrines and wins."),
    "last_standing": Message("{winners.player} is the last one alive and wins."),
    "round_limit": Message("That was the last round, and nobody has won: the game is a draw."),
    "card": Message("A card decides the game for {winners.player}."),
}


class CharacterChosen(SeatEvent):
    """A player picked a hero and a faction."""

    hero: str
    faction: str

    sentence = "{seat.seat} plays {hero.name} of {faction.name}."


class HeroPlaced(SeatEvent):
    """A player picked a starting hex."""

    at: Hex

    sentence = "{seat} starts at {at}."


class JabberwockyPlaced(SeatEvent):
    """A player placed a Jabberwocky."""

    jabberwocky: int
    at: Hex

    sentence = "{seat} places {jabberwocky.jabberwocky} at {at}."


class Rolled(SeatEvent):
    """The die was rolled for the move."""

    roll: int
    steps: Annotated[int, doc("How far the move may go, longer moves included.")]

    sentence = "{seat} rolls {roll} and may move up to {steps.hexes}."


class Moved(SeatEvent, rename={"start": "from"}):
    """A hero went to another hex."""

    start: Hex
    to: Hex
    by: Literal["move", "jump", "effect"]
    path: Annotated[
        list[Hex],
        doc("The hexes entered, in order, on a shortest legal route. A jump enters only `to`."),
    ] = []

    @property
    def sentence(self) -> str:
        if self.by == "move":
            return Message("{seat} moves to {to.place}.")
        if self.by == "jump":
            return Message("{seat} jumps to {to.place}.")
        return Message("{seat} is carried to {to.place}.")


class Searched(SeatEvent):
    """The die was rolled for a search."""

    roll: int
    found: bool

    @property
    def sentence(self) -> str:
        if self.found:
            return Message("{seat} searches, rolls {roll} and finds something.")
        return Message("{seat} searches, rolls {roll} and finds nothing.")


class Passed(SeatEvent):
    """A player took no action."""

    sentence = "{seat} takes no action."


class DecisionLapsed(SeatEvent):
    """A decision closed unanswered: a party died, or nothing legal is left of it."""

    decision: Annotated[str, doc("The phase that it would have been.")]
    why: Lapse | None = None

    @property
    def sentence(self) -> str:
        lapsed = LAPSED.get(self.decision) or Message("{seat} need not answer")
        return Message("{lapsed}: {why}.", lapsed=lapsed, why=WHY_LAPSED[self.why or "party_out"])


class Died(SeatEvent):
    """A player is out."""

    resigned: bool
    killer: int | None = None
    card: Annotated[str | None, doc("The enemy or the card that took the last life.")] = None

    @property
    def sentence(self) -> str:
        if self.resigned and self.killer is not None:
            return Message("{seat} resigns, and so is slain by {killer.player}.")
        if self.resigned:
            return Message("{seat} resigns.")
        if self.killer is None:
            return Message("{seat} is slain.")
        return Message("{seat} is slain by {killer.player}.")


class GameOver(wire.Event):
    """The game ended."""

    winners: list[int]
    reason: Reason

    @property
    def sentence(self) -> str:
        return ENDINGS[self.reason]
