"""What every subcommand starts from: the settings, and a referee for each game."""

import os
from pathlib import Path

import click

from tablejudge.engine.referee import Referee
from tablejudge.games import GAMES
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.packs import pack_files, referees_for
from tablejudge.settings import BadSettings, Settings, read_settings

GAME_IDS = click.Choice([game.id for game in GAMES], case_sensitive=False)


class CannotRun(click.ClickException):
    """The command could not start its work, as opposed to finding fault with something."""

    exit_code = 2


def load_settings() -> Settings:
    try:
        return read_settings(os.environ)
    except BadSettings as bad:
        raise CannotRun(str(bad)) from None


def load_referees(settings: Settings) -> dict[str, Referee]:
    """A referee for each game by its id, with the packs of `TABLEJUDGE_PACKS_DIR`."""
    try:
        own = pack_files(Path(settings.packs_dir)) if settings.packs_dir else []
    except OSError as error:
        raise CannotRun(f"TABLEJUDGE_PACKS_DIR: {error.strerror}: {settings.packs_dir}") from None
    try:
        return {referee.game.id: referee for referee in referees_for(GAMES, own)}
    except BadDocument as bad:
        raise CannotRun(f"A pack cannot be loaded.\n{bad}") from None
