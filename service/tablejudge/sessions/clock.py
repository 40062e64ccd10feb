"""The arithmetic of a session's time limits.

A seat spends its allowance first and then its reserve. Under a `clock` the allowance is that of
its turn, or of one question out of turn. Under `decision_seconds` every decision is a question,
and there is no reserve.
"""

from collections.abc import Sequence
from copy import deepcopy

from tablejudge.sessions.shapes import MAX_SECONDS
from tablejudge.sessions.stored import Head, Timer


def _allowance(head: Head) -> float:
    return head.clock.turn_seconds if head.clock else head.decision_seconds or 0


def new_timer(head: Head) -> Timer | None:
    """The time that everyone has when play starts. None if there is no limit."""
    if not (seconds := _allowance(head)):
        return None
    reserve, seats = head.clock.reserve_seconds if head.clock else 0, len(head.seats)
    return Timer(
        turn_left=seconds,
        question_left=None if head.clock else seconds,
        reserves=[reserve] * seats,
        used=[0] * seats,
    )


def seconds_left(timer: Timer, seat: int) -> float:
    """What the seat that is asked had left at `timer.since`."""
    allowance = timer.turn_left if timer.question_left is None else timer.question_left
    return allowance + timer.reserves[seat]


def deadline(timer: Timer, seat: int) -> float | None:
    return None if timer.since is None else round(timer.since + seconds_left(timer, seat), 3)


def stop(timer: Timer, seat: int, now: float) -> None:
    """Charge the seat for the time that has run."""
    if timer.since is not None:
        _spend(timer, seat, max(now - timer.since, 0))  # another server's clock may be ahead
        timer.since = None


def _spend(timer: Timer, seat: int, seconds: float) -> None:
    timer.used[seat] = round(timer.used[seat] + seconds, 3)
    if timer.question_left is None:
        left = timer.turn_left - seconds
        timer.turn_left = round(max(left, 0), 3)
    else:
        left = timer.question_left - seconds
        timer.question_left = round(max(left, 0), 3)
    if left < 0:
        timer.reserves[seat] = round(max(timer.reserves[seat] + left, 0), 3)


def follow(head: Head, timer: Timer, seat: int, turn: tuple[int, int], answered: bool) -> None:
    """Bring a stopped timer to the decision that the game now asks of `seat`.

    `answered` says that the seat that was asked has just made its decision.
    """
    is_new_turn = timer.turn not in (None, turn)
    if timer.turn and is_new_turn:
        _end_turn(head, timer, timer.turn[0])
    if head.clock and seat == turn[0]:
        timer.question_left = None
    elif answered or is_new_turn or timer.seat not in (None, seat) or timer.question_left is None:
        timer.question_left = _allowance(head)
    timer.seat, timer.turn = seat, turn


def _end_turn(head: Head, timer: Timer, seat: int) -> None:
    if head.clock:
        reserve = timer.reserves[seat] + head.clock.increment_seconds
        timer.reserves[seat] = round(min(reserve, MAX_SECONDS), 3)
        timer.turn_left = head.clock.turn_seconds
        if head.seats[seat].timed_out:
            head.seats[seat].missed += 1


def refill_if_spent(head: Head, seat: int) -> None:
    """A player who comes back in a turn whose time ran out would lose the seat again at once."""
    timer = head.timer
    if timer and timer.turn:
        if timer.turn[0] == seat and not timer.turn_left + timer.reserves[seat]:
            timer.turn_left = _allowance(head)
        if timer.seat == seat and not seconds_left(timer, seat):
            timer.question_left = _allowance(head)


def rewound(timers: Sequence[Timer]) -> Timer:
    """The timer after an undo, from those that the undone moves found and then the current one.

    All are stopped. The seat that is asked again pays for all the time that it went on to use in
    that turn, and no reserve grows. So moving and undoing gains nothing.
    """
    timer, current = deepcopy(timers[0]), timers[-1]
    assert timer.seat is not None
    last_of_turn = [later for later in timers if later.turn == timer.turn][-1]
    _spend(timer, timer.seat, last_of_turn.used[timer.seat] - timer.used[timer.seat])
    timer.reserves = list(map(min, timer.reserves, current.reserves))
    return timer
