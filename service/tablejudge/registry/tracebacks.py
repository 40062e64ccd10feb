"""Says where a game's own code failed."""

import sysconfig
import traceback
from pathlib import Path


def described(error: Exception) -> str:
    """A game's exception, with the last line of the game's own code that it came through."""
    ours = ("<", f"{Path(__file__).parents[1]}/")
    python, packages = sysconfig.get_path("stdlib"), sysconfig.get_path("purelib")
    places = [
        f" ({frame.filename}:{frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if "/tablejudge/games/" in frame.filename
        or (
            not frame.filename.startswith(ours)
            and (frame.filename.startswith(packages) or not frame.filename.startswith(python))
        )
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"
