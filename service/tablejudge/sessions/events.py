"""The events that a session adds to those of its game."""

from typing import Annotated, Literal

from tablejudge.engine.messages import Message, Plural, inert
from tablejudge.engine.wire import Count, Event, Seat, doc

Name = Annotated[str | None, doc("The seat's name at the time, if it had one.")]


def _who(seat: int, name: str | None) -> str:
    """Somebody who comes or goes. The seat may have another player by the time this is read."""
    return inert(name or "") or Message("Seat {number}", number=seat)


class SeatJoined(Event):
    """Somebody took a seat, or said that they are ready for a rematch."""

    seat: Seat
    name: Name = None

    @property
    def sentence(self) -> Message:
        return Message("{who} joins.", who=_who(self.seat, self.name))


class SeatLeft(Event):
    """Before play, a player gave up their seat, or the host removed them."""

    seat: Seat
    by: Literal["player", "host"]
    name: Name = None

    @property
    def sentence(self) -> Message:
        if self.by == "host":
            return Message("The host removes {who}.", who=_who(self.seat, self.name))
        return Message("{who} leaves.", who=_who(self.seat, self.name))


class SeatInvited(Event):
    """The host voided a seat's token and invite, and made a new invite."""

    seat: Seat

    sentence = "The host voids the token of {seat} and invites anew."


class BotSeated(Event):
    """A bot plays the seat from now on."""

    seat: Seat
    bot: str
    by: Literal["player", "host", "timeout"]

    sentence = "The bot {bot} now plays for {seat}."


class BotRemoved(Event):
    """A bot no longer plays the seat."""

    seat: Seat
    by: Literal["player", "host"]

    sentence = "A bot no longer plays for {seat}."


class TimedOut(Event):
    """A seat's time ran out. The events of what the session does about it follow."""

    seat: Seat

    sentence = "{seat} runs out of time."


class SessionPaused(Event):
    """The host paused the session."""

    expires_at: Annotated[float, doc("When the session is erased, unless it is written again.")]

    sentence = "The host pauses the game."


class SessionResting(Event):
    """Everyone kept timing out, so clocks and bots stop until somebody is back."""

    sentence = "Nobody has moved for three turns. The game rests until somebody is back."


class SessionResumed(Event):
    """A session that was paused or resting goes on."""

    sentence = "The game goes on."


class Undone(Event):
    """Moves were taken back. The view is the position before them."""

    to_version: Annotated[Count, doc("No move of a later version stands any more.")]
    moves: Annotated[Count, doc("How many were taken back.")]
    seat: Annotated[Seat | None, doc("Who asked. Left out for a host without a seat.")] = None

    @property
    def sentence(self) -> Message:
        if self.seat is None:
            return Plural(
                "The host takes back {count} move.",
                "The host takes back {count} moves.",
                self.moves,
            )
        return Plural(
            "{seat} takes back {count} move.",
            "{seat} takes back {count} moves.",
            self.moves,
            seat=self.seat,
        )


class RematchOffered(Event):
    """A player made the next session. Every token of this one works there."""

    seat: Seat
    rematch_id: str

    sentence = "{seat} wants to play again."


class SessionClosed(Event):
    """The session ended before the game did."""

    by: Literal["host", "move_limit", "version_limit"]

    @property
    def sentence(self) -> Message:
        if self.by == "host":
            return Message("The host closes the session.")
        return Message("The session closes, as it has reached its limit.")


SessionEvent = (
    SeatJoined
    | SeatInvited
    | TimedOut
    | SessionClosed
    | SeatLeft
    | BotSeated
    | BotRemoved
    | SessionPaused
    | SessionResting
    | SessionResumed
    | Undone
    | RematchOffered
)
