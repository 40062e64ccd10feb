"""Three in a Row. It shows a board, and a plain `Game`, which keeps its own order of play."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, Literal

from tablejudge import gamekit as kit


class Square(kit.Input):
    x: kit.Count
    y: kit.Count


BOARD = [Square(x, y) for x in range(3) for y in range(3)]


class State(kit.State):
    first_seat: Literal[0, 1] = 0
    marks: list[Square] = []  # in the order of play, so every other one is the first seat's
    resigned: Literal[0, 1] | None = None


Match = kit.Match[State, kit.Pack]


class Place(kit.Action):
    """Mark a square."""

    at: Square


class Placed(kit.Event):
    seat: int
    at: Square
    sentence = "{seat} marks {at}."


class Resigned(kit.Event):
    seat: int
    sentence = "{seat} resigns."


def has_line(marks: list[Square]) -> bool:
    threes = combinations(marks, 3)
    return any((b.x - a.x) * (c.y - a.y) == (b.y - a.y) * (c.x - a.x) for a, b, c in threes)


class PlaceRule(kit.ActionRule[State, kit.Pack, Place]):
    action = Place

    def refusals(self, match: Match, action: Place) -> Iterator[kit.Refusal]:
        if action.at not in BOARD or action.at in match.state.marks:
            detail = kit.Message("{at} is not a free square.", at=action.at)
            yield kit.Refusal("not_free", "T-1", detail)

    def offers(self, match: Match, seat: int) -> Iterator[kit.Offer]:
        free = [square for square in BOARD if square not in match.state.marks]
        yield kit.Offer(Place(seat, free[0]), [kit.Choice("at", free)])

    def perform(self, match: Match, action: Place) -> None:
        match.state.marks.append(action.at)
        match.events.append(Placed(action.seat, action.at))


class ThreeInARow(kit.Game[State]):
    id = "three-in-a-row"
    name = "Three in a Row"
    players = range(2, 3)
    state = State
    action_rules = (PlaceRule(),)
    events = (Placed, Resigned)
    turn_rule = "T-1"
    end_rules = {"line": "T-2", "full_board": "T-2", "resigned": "T-1"}

    def empty_state(self, header: dict[str, Any], players: int, options: Any) -> State:
        return State(**header)

    def begin(self, match: Match, first_seat: int) -> None:
        match.state.first_seat = 1 if first_seat else 0

    def prompt(self, match: Match) -> kit.Prompt | None:
        seat = (match.state.first_seat + len(match.state.marks)) % 2
        return None if self.outcome(match) else kit.Prompt(seat, "play")

    def outcome(self, match: Match) -> kit.Outcome | None:
        state = match.state
        if state.resigned is not None:
            return kit.Outcome([1 - state.resigned], "resigned")
        for seat in (0, 1):
            if has_line(state.marks[(seat - state.first_seat) % 2 :: 2]):
                return kit.Outcome([seat], "line")
        return kit.Outcome([], "full_board") if len(state.marks) == len(BOARD) else None

    def check_state(self, match: Match) -> list[kit.Fault]:
        marks = match.state.marks
        if sum(square in marks for square in BOARD) == len(marks):
            return []
        return [kit.Fault("/marks", "Each mark must be on the board, and there only once.")]

    def seats(self, state: State) -> int:
        return 2

    def is_playing(self, state: State, seat: int) -> bool:
        return state.resigned != seat

    def resign(self, match: Match, seat: int) -> None:
        match.state.resigned = 1 if seat else 0
        match.events.append(Resigned(seat))
