"""`tablejudge backup`: copies the SQLite store, also while it is in use."""

import sqlite3
from pathlib import Path

import click

from tablejudge.cli.loading import CannotRun, load_settings
from tablejudge.storage.opening import data_folder
from tablejudge.storage.sqlite import FILE_NAME
from tablejudge.storage.sqlite.backup import copy_database


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite store in TABLEJUDGE_DATA_DIR to FILE. The server may be running.

    The copy holds every session and uploaded pack as of one moment. An existing FILE is replaced
    only once the copy is whole. To restore it, stop the server and put it in an empty data folder
    as sessions.sqlite3.
    """
    settings = load_settings()
    if settings.redis_url:
        raise CannotRun("The sessions are in Redis. Copy them with `redis-cli --rdb FILE`.")
    source = data_folder(settings) / FILE_NAME
    try:
        if not source.is_file():
            raise CannotRun(f"There is no store at {source}. Set TABLEJUDGE_DATA_DIR.")
        if str(file.resolve()) in [f"{source.resolve()}{end}" for end in ("", "-wal", "-shm")]:
            raise CannotRun(f"{file} is the store itself. Name another file.")
        if file.exists() and not file.is_file():
            raise CannotRun(f"{file} is not an ordinary file.")
        sessions = copy_database(source, file)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotRun(f"{source} could not be copied to {file}: {cause}.") from None
    click.echo(f"Copied {sessions:,} session{'' if sessions == 1 else 's'} to {file}.")
