"""Effects on whose turn it is, and on who wins."""

from typing import Annotated

from tablejudge.engine.messages import Message, Plural
from tablejudge.games.chaos_kingdoms.constants import MOST_EXTRA_TURNS, MOST_MISSED_TURNS
from tablejudge.games.chaos_kingdoms.events.abilities import OrderReversed, TurnsChanged
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import Effect, Number, Players
from tablejudge.games.chaos_kingdoms.rules.movement import end_move
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.turns import give_up_turn


class MissTurns(Effect):
    """Miss the next turns. They add up, to 9 at most."""

    miss_turns: Annotated[Number, "How many."]

    def do(self, run: Run, plan: None) -> None:
        they = run.they
        if (more := min(run.number(self.miss_turns), MOST_MISSED_TURNS - they.missed_turns)) > 0:
            they.missed_turns += more
            run.match.events.append(TurnsChanged(they.seat, run.card, -more))

    def phrase(self) -> Message:
        if isinstance(self.miss_turns, int):
            return Plural("miss {count} turn", "miss {count} turns", self.miss_turns)
        return Message("miss [{number}] turns", number=phrases.number(self.miss_turns))

    def worth(self) -> float:
        return -worth.TURN * worth.guess(self.miss_turns)


class ExtraTurn(Effect):
    """The player whose turn it is takes another after it. An extra turn gives no further one."""

    extra_turn: Annotated[bool, "Written alone, as `extra_turn`."] = True
    times: Annotated[Number, "How many, 9 at most."] = 1

    def is_possible(self, run: Run) -> bool:
        is_first = run.state.turn == run.they.seat and run.state.extra_turn is None
        return is_first and run.number(self.times) > 0

    def do(self, run: Run, plan: None) -> None:
        turns = min(run.number(self.times), MOST_EXTRA_TURNS)
        run.state.extra_turn, run.state.more_turns = "next", turns - 1
        run.match.events.append(TurnsChanged(run.they.seat, run.card, turns))

    def phrase(self) -> Message:
        if self.times == 1:
            return Message("take another turn after this one")
        return Message("take {number} more turns", number=phrases.number(self.times))

    def worth(self) -> float:
        return worth.TURN * worth.guess(self.times)


class EndMove(Effect):
    """The player whose turn it is neither rolls nor moves, and goes on to the action."""

    end_move: Annotated[bool, "Written alone, as `end_move`."] = True

    def is_possible(self, run: Run) -> bool:
        return run.state.turn == run.they.seat

    def do(self, run: Run, plan: None) -> None:
        end_move(run.state)

    def phrase(self) -> Message:
        return Message("make no other move this turn")


class EndTurn(Effect):
    """The player whose turn it is makes no further move and takes no further action."""

    end_turn: Annotated[bool, "Written alone, as `end_turn`."] = True

    def is_possible(self, run: Run) -> bool:
        return run.state.turn == run.they.seat

    def do(self, run: Run, plan: None) -> None:
        give_up_turn(run.match)
        run.match.events.append(TurnsChanged(run.they.seat, run.card, 0))

    def phrase(self) -> Message:
        return Message("end the turn")

    def worth(self) -> float:
        return -worth.TURN / 2


class Reverse(Effect):
    """Turns go round the other way from now on."""

    OUTLIVES_PLAYER = True

    reverse: Annotated[bool, "Written alone, as `reverse`."] = True

    def do(self, run: Run, plan: None) -> None:
        run.state.reversed = not run.state.reversed
        run.match.events.append(OrderReversed(run.card))

    def phrase(self) -> Message:
        return Message("reverse the order of play")


class Win(Effect):
    """The player wins the game at once."""

    win: Annotated[bool, "Written alone, as `win`."] = True
    with_: Annotated[Players | None, "Who shares the win."] = None

    def do(self, run: Run, plan: None) -> None:
        partners = run.players(self.with_) if self.with_ else []
        run.state.winners = sorted({player.seat for player in (run.they, *partners)})

    def phrase(self) -> Message:
        if self.with_:
            return Message("win the game with {whom}", whom=phrases.players(self.with_))
        return Message("win the game")

    def worth(self) -> float:
        return 100 * worth.TURN
