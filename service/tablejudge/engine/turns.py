"""What games with seats in a circle share: the order of play, and its first events."""

from tablejudge.engine.wire import Event


class SeatEvent(Event):
    """Something that a seat did, or that happened to it."""

    seat: int


class GameStarted(Event):
    """The first player is known, and setup begins."""

    players: int
    first_seat: int

    sentence = "A game for {players} players begins. {first_seat.seat} goes first."


class TurnStarted(SeatEvent):
    """A player's turn began."""

    round: int

    sentence = "{seat} begins a turn in round {round}."


def place_in_round(seat: int, first_seat: int, seats: int) -> int:
    """0 for the first player, and one more for each seat clockwise."""
    return (seat - first_seat) % seats


def begins_round(turn: int, following: int, first_seat: int, seats: int) -> bool:
    """Whether play reaches or passes the first seat on its way from `turn` to `following`."""
    return place_in_round(following, first_seat, seats) <= place_in_round(turn, first_seat, seats)
