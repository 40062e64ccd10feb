"""What every subcommand starts from: the settings, and a referee for each game."""

import os
from pathlib import Path

import click

from tablejudge.engine.game import AnyGame
from tablejudge.engine.referee import Referee, Setup
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.games import LEAVE_OUT, BadGame, installed_ids, load_games
from tablejudge.registry.packs import pack_files, referees_for
from tablejudge.registry.rulebooks import rulebook_of, scenarios_of
from tablejudge.registry.tracebacks import described
from tablejudge.settings import BadSettings, Settings, listed, read_settings

GAME_IDS = click.Choice(installed_ids(), case_sensitive=False)


class CannotRun(click.ClickException):
    """The command could not start its work, as opposed to finding fault with something."""

    exit_code = 2


def load_settings() -> Settings:
    try:
        return read_settings(os.environ)
    except BadSettings as bad:
        raise CannotRun(str(bad)) from None


def served_games(settings: Settings | None = None) -> list[AnyGame]:
    """The installed games that `TABLEJUDGE_GAMES` chooses."""
    chosen = settings.games if settings else os.environ.get("TABLEJUDGE_GAMES")
    try:
        return load_games(listed((chosen or "").lower()))
    except BadGame as bad:
        raise CannotRun(str(bad)) from None


def try_out(referee: Referee) -> None:
    """Have a broken game stop the start with its cause, and not the first request."""
    game = referee.game
    try:
        rulebook_of(game)
        scenarios_of(game)
        match = referee.begin(Setup(game.players[0], seed="trial"))
        referee.step(match, match.events)
    except Exception as error:
        cause = described(error)
        raise CannotRun(f"The game {game.id!r} cannot be set up.\n{cause}\n{LEAVE_OUT}") from None


def load_referees(settings: Settings) -> dict[str, Referee]:
    """A referee for each game by its id, with the packs of `TABLEJUDGE_PACKS_DIR`."""
    try:
        own = pack_files(Path(settings.packs_dir)) if settings.packs_dir else []
    except OSError as error:
        raise CannotRun(f"TABLEJUDGE_PACKS_DIR: {error.strerror}: {settings.packs_dir}") from None
    try:
        referees = referees_for(served_games(settings), own, settings.locales_dir)
    except BadDocument as bad:
        raise CannotRun(f"A pack or a translation cannot be loaded.\n{bad}") from None
    for referee in referees:
        if not type(referee.game).__module__.startswith("tablejudge."):
            try_out(referee)
    return {referee.game.id: referee for referee in referees}
