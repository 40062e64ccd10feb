"""Finds the installed games, which packages name under the entry point `tablejudge.games`."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from tablejudge.engine.game import AnyGame, Game
from tablejudge.engine.wording import did_you_mean, listing
from tablejudge.registry.tracebacks import described

GROUP = "tablejudge.games"
GAME_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
LONGEST_ID = 40
LEAVE_OUT = "Mend or uninstall it, or leave it out of TABLEJUDGE_GAMES."


class BadGame(Exception):
    """A game cannot be served."""


@cache
def _declared() -> list[EntryPoint]:
    """The built-in games, then the others, each by id."""
    found = entry_points(group=GROUP)
    return sorted(found, key=lambda entry: (_package(entry) != "tablejudge", entry.name))


def installed_ids() -> list[str]:
    return list(dict.fromkeys(entry.name for entry in _declared()))


def load_games(ids: Sequence[str] = ()) -> list[AnyGame]:
    """The games with these ids, or else all. The others are not even imported."""
    games = [load_game(game_id) for game_id in dict.fromkeys(ids or installed_ids())]
    if not games:
        raise BadGame("No game is installed. Install tablejudge itself with pip.")
    names: dict[str, AnyGame] = {}
    for game in games:  # the OpenAPI document names each game's schemas after it
        if (first := names.setdefault(re.sub(r"\W", "", game.name.lower()), game)) is not game:
            raise BadGame(f"{first.id} and {game.id} are both named {game.name!r}. {LEAVE_OUT}")
    return games


@cache
def load_game(game_id: str) -> AnyGame:
    entries = [entry for entry in _declared() if entry.name == game_id]
    if not entries:
        known = installed_ids()
        hint = did_you_mean(game_id, known) or f" The installed games are {listing(known)}."
        raise BadGame(f"The game {game_id!r} is not installed.{hint}")
    if len(entries) > 1:
        packages = listing([_package(entry) for entry in entries])
        raise BadGame(f"The packages {packages} each bring a game {game_id!r}: uninstall one.")
    [entry] = entries
    try:
        return _checked(entry)
    except Exception as error:
        cause = str(error) if isinstance(error, BadGame) else described(error)
        source = f"The game {game_id!r} of the package {_package(entry)} ({entry.value})"
        raise BadGame(f"{source} cannot be loaded.\n{cause}\n{LEAVE_OUT}") from error


def _checked(entry: EntryPoint) -> AnyGame:
    declared = entry.load()
    if not (isinstance(declared, type) and issubclass(declared, Game)):
        raise BadGame("The entry point must name a subclass of tablejudge.gamekit.Game.")
    game: AnyGame = declared()
    if game.id != entry.name:
        raise BadGame(f"Its `id` is {game.id!r}: the entry point must have the same name.")
    if not GAME_ID.fullmatch(game.id) or len(game.id) > LONGEST_ID:
        raise BadGame(f"Its id must be like my-game, with at most {LONGEST_ID} characters.")
    return game


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else "?"
