"""A game whose players take turns clockwise: seats, rounds and resigning are ready-made."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from msgspec import Meta

from tablejudge.engine.game import Match, Prompt
from tablejudge.engine.messages import Message
from tablejudge.engine.refusals import Fault
from tablejudge.engine.turns import GameStarted, SeatEvent, TurnStarted, begins_round
from tablejudge.engine.wire import MAX_INT, Event, Input, Outcome, Seat, State, doc
from tablejudge.gamekit.corrections import Adjusted, SetNumbersRule
from tablejudge.gamekit.declarations import check_declarations
from tablejudge.gamekit.game import Game, Options


class Player(Input, kw_only=True):
    """One seat."""

    seat: Annotated[Seat, doc("The player's place in `players`, from 0.")]
    resigned: bool = False


class TurnState(State, kw_only=True):
    """Facts only, each left out at its default."""

    # A game declares it again, as a list of its own `Player`. It is first because it has no
    # default: msgspec would refuse it after an `options` that is declared again too.
    players: list[Any]
    options: Options = Options()
    first_seat: Annotated[Seat, doc("A round begins when play reaches or passes this seat.")] = 0
    round: Annotated[int, Meta(ge=1, le=MAX_INT)] = 1
    turn: Annotated[Seat, doc("Whose turn it is.")] = 0


class Resigned(SeatEvent):
    """A player left the game."""

    sentence = "{seat} resigns."


class GameOver(Event):
    """The game ended."""

    winners: list[int]

    @property
    def sentence(self) -> str:
        return Message("The game is won by {winners.player}." if self.winners else "It is a draw.")


T = TypeVar("T", bound=TurnState)


def end_turn(match: Match[T, Any], to: int | None = None) -> None:
    """Give the turn to the next seat that still plays, or to the seat `to`."""
    state, seats = match.state, len(match.state.players)
    first = state.turn + 1 if to is None else to
    clockwise = (state.players[(first + step) % seats] for step in range(seats))
    following = next((player.seat for player in clockwise if not player.resigned), state.turn)
    if begins_round(state.turn, following, state.first_seat, seats):
        state.round = min(state.round + 1, MAX_INT)
    state.turn = following
    match.events.append(TurnStarted(following, state.round))


class TurnGame(Game[T]):
    """A subclass names its state, rules and events, and writes `winners`."""

    turn_rule = "turns"  # the id of the rule on taking turns and resigning
    win_rule = "winning"

    def __init__(self) -> None:
        declared = get_type_hints(getattr(self, "state", TurnState)).get("players")
        self._player = next(iter(get_args(declared)), None)
        if not (isinstance(self._player, type) and issubclass(self._player, Player)):
            raise TypeError("`state` must be a TurnState that declares `players: list[Player]`.")
        self.end_rules = {"won": self.win_rule, "last_standing": self.turn_rule}
        check_declarations(self)  # before the lines below trip over a mistake
        self.events = (*self.events, GameStarted, TurnStarted, Resigned, GameOver)
        if self.adjust_rule is None and not self.has_secrets:  # a number may be one of them
            self.adjust_rule = SetNumbersRule(self.state)
            self.events = (*self.events, Adjusted)
        super().__init__()

    def set_up(self, match: Match[T, Any]) -> None:
        """Whatever comes before the first turn, such as dealing."""

    def begin_turn(self, match: Match[T, Any]) -> None:
        """Whatever each turn starts with, such as its first phase. Also after a resignation."""

    @abstractmethod
    def winners(self, match: Match[T, Any]) -> Iterable[int] | None:
        """The seats that have won, or none of them in a draw. None while the game goes on."""

    def state_faults(self, match: Match[T, Any]) -> Iterable[Fault]:
        """Why a submitted state could not arise in play. Its seats and its turn are checked."""
        return ()

    def empty_state(self, header: dict[str, Any], players: int, options: Any) -> T:
        seats = [self._player(seat=seat) for seat in range(players)]  # type: ignore[misc]
        return self.state(**header, options=options, players=seats)

    def begin(self, match: Match[T, Any], first_seat: int) -> None:
        state = match.state
        state.first_seat = state.turn = first_seat
        match.events.append(GameStarted(len(state.players), first_seat))
        self.set_up(match)
        match.events.append(TurnStarted(state.turn, state.round))
        self._begin_turns(match)

    def _begin_turns(self, match: Match[T, Any]) -> None:
        for event in match.events:  # it grows if `begin_turn` ends the turn, to skip a player
            is_current = isinstance(event, TurnStarted) and event.seat == match.state.turn
            if is_current and not self.outcome(match):
                self.begin_turn(match)

    def check_state(self, match: Match[T, Any]) -> list[Fault]:
        return [*self._seat_faults(match.state)] or [*self.state_faults(match)]

    def _seat_faults(self, state: T) -> Iterator[Fault]:
        seats = len(state.players)
        if seats not in self.players:
            yield Fault("/players", f"Must have {self.players[0]} to {self.players[-1]} players.")
            return
        for index, player in enumerate(state.players):
            if player.seat != index:
                yield Fault(f"/players/{index}/seat", f"Must be {index}: list the seats in order.")
        for name in ("first_seat", "turn"):
            if getattr(state, name) >= seats:
                yield Fault(f"/{name}", f"Must be a seat from 0 to {seats - 1}.")
        if seats > 1 and state.turn < seats and state.players[state.turn].resigned:
            yield Fault("/turn", "That seat has resigned.")

    def is_playing(self, state: T, seat: int) -> bool:
        return not state.players[seat].resigned

    def prompt(self, match: Match[T, Any]) -> Prompt | None:
        state = match.state
        return None if self.outcome(match) else Prompt(state.turn, getattr(state, "phase", "play"))

    def outcome(self, match: Match[T, Any]) -> Outcome | None:
        players = match.state.players
        playing = [player.seat for player in players if not player.resigned]
        if len(playing) < min(len(players), 2):
            return Outcome(playing, "last_standing")
        winners = self.winners(match)
        return None if winners is None else Outcome(sorted(winners), "won")

    def resign(self, match: Match[T, Any], seat: int) -> None:
        match.state.players[seat].resigned = True
        match.events.append(Resigned(seat))
        if match.state.turn == seat:
            end_turn(match)

    def settle(self, match: Match[T, Any]) -> None:
        self._begin_turns(match)
        if outcome := self.outcome(match):
            if match.events and isinstance(match.events[-1], TurnStarted):
                match.events.pop()  # that turn is never played
            match.events.append(GameOver(outcome.winners))
