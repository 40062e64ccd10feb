"""Which moves a seat may take back without gaining by it. This holds for every game."""

from collections.abc import Iterable

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.records import Mover
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action, visible


def are_own(moves: Iterable[tuple[int, Mover | None]], seat: int) -> bool:
    """Whether the seat's player chose every move. Anybody else's shows what they would do."""
    return all(move == (seat, "player") for move in moves)


def reveals_nothing(referee: Referee, before: AnyMatch, action: Action, after: AnyMatch) -> bool:
    """Whether the action that led from `before` to `after` told its seat nothing new.

    That is so if it drew no chance, and the seat could have worked out its result beforehand.
    """
    seat, seen = action.seat, visible(after.events, action.seat)
    if after.state.draws != before.state.draws:
        return False
    if any(event.private_to is not None for event in seen):  # the seat was told a secret
        return False
    known = referee.known_to(before, seat)
    if before.state.seed is not None:
        known.state.seed = "unknown"  # the rules are those of a seeded game, but it gives no chance
    try:
        foreseen = visible(referee.play(known, action), seat)
    except Exception:  # the rules needed a die, a card, or something that is hidden from the seat
        return False
    same_position = referee.known_to(known, seat).state == referee.known_to(after, seat).state
    return same_position and foreseen == seen
