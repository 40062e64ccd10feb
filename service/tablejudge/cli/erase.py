"""`tablejudge erase`: removes a session from the store without reading it."""

from contextlib import closing

import click

from tablejudge.cli.loading import CannotRun, load_settings
from tablejudge.storage.opening import data_folder, open_store
from tablejudge.storage.sqlite import FILE_NAME
from tablejudge.storage.store import StoreDown
from tablejudge.storage.subscriptions import Waiters


@click.command()
@click.argument("session", metavar="ID")
def erase(session: str) -> None:
    """Erase a session for good, even a damaged one. It needs no token.

    Run it with the server's TABLEJUDGE_ variables. Exits 1 if there is no such session, and 2 if
    the store cannot be used.
    """
    settings = load_settings()
    path = data_folder(settings) / FILE_NAME
    if not (session.isascii() and session.isalnum()):
        raise click.BadParameter("It is the `id` in the session's address.", param_hint="ID")
    try:
        if not settings.redis_url and not path.exists():
            raise CannotRun(f"There is no store at {path}. Set TABLEJUDGE_DATA_DIR.")
        with closing(open_store(settings, Waiters(0))) as store:
            if store.head(session) is None:
                raise click.ClickException(f"There is no session {session}.")
            store.erase(session)
    except (StoreDown, OSError) as error:
        raise CannotRun(str(error)) from None
    click.echo(f"Erased the session {session}.")
