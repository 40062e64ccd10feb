"""The checks that every game must pass, run on seeded random play."""

from collections.abc import Callable

from tablejudge.gamekit.checks.failures import CheckFailed
from tablejudge.gamekit.checks.running import check_referee
from tablejudge.gamekit.play import GameOrId, referee_of

__all__ = ["CheckFailed", "check_game"]


def check_game(
    game: GameOrId, *, moves: int = 2000, passed: Callable[[str], object] | None = None
) -> None:
    """Check about so many moves of a game, or raise `CheckFailed`. `passed` hears of each check."""
    check_referee(referee_of(game), moves, passed or (lambda name: None))
