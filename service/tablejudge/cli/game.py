"""`tablejudge game`: start a game of your own, and check it."""

import json
import shlex
import sys
from importlib.metadata import version
from pathlib import Path

import click

from tablejudge.cli.loading import CannotRun
from tablejudge.gamekit import CheckFailed, check_game
from tablejudge.registry.games import GAME_ID, LONGEST_ID, installed_ids

TEMPLATE = Path(__file__).parents[1] / "gamekit" / "template"


@click.group()
def game() -> None:
    """Write and check a game of your own."""


@game.command()
@click.argument("name")
def new(name: str) -> None:
    """Write an installable package with a small working game, in the folder NAME."""
    game_id = _id_of(name)
    if not GAME_ID.fullmatch(game_id) or len(game_id) > LONGEST_ID:
        rule = f"at most {LONGEST_ID} ASCII letters, digits and hyphens, beginning with a letter"
        raise CannotRun(f"A game's name is also its id, so it must have {rule}.")
    if game_id in installed_ids():
        raise CannotRun(f"A game {game_id!r} is installed already: choose another name.")
    words = game_id.split("-")
    values = {
        "GAME_ID": game_id,
        "GAME_MODULE": f"tablejudge_{'_'.join(words)}",  # never the name of another module
        "GAME_NAME": " ".join(words).title(),
        "GAME_CLASS": f"{''.join(words).title()}Game",
        "KIT_VERSION": version("tablejudge"),
    }

    def filled(text: str) -> str:
        for mark, value in values.items():
            text = text.replace(mark, value)
        return text

    folder = Path(name)
    try:
        folder.mkdir(parents=True)
        for source in sorted(TEMPLATE.rglob("*.tmpl")):
            target = folder / filled(str(source.relative_to(TEMPLATE).with_suffix("")))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(filled(source.read_text("utf-8")), "utf-8")
    except FileExistsError:
        raise CannotRun(f"{folder} exists already: choose another name.") from None
    except OSError as error:
        raise CannotRun(f"{folder} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {folder}. Next:\n")
    click.echo(f"  pip install -e {shlex.quote(name if folder.is_absolute() else f'./{name}')}")
    click.echo(f"  tablejudge game check {game_id}\n  tablejudge serve")


@game.command()
@click.argument("name")
@click.option(
    "--moves",
    type=click.IntRange(10, 1_000_000),
    default=2000,
    show_default=True,
    help="How many moves to check, and how many mangled states.",
)
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the game that shows a failure to this file, as a body for `replay`.",
)
def check(name: str, moves: int, record: Path | None) -> None:
    """Run the checks that every game must pass on the installed game NAME.

    Exits with 0 if it passes, 1 if it fails, and 2 if it cannot be loaded.
    """
    game_id = _id_of(name)
    try:
        check_game(game_id, moves=moves, passed=lambda check: click.echo(f"ok      {check}"))
    except ValueError as error:
        raise CannotRun(str(error)) from None
    except CheckFailed as failure:
        click.echo(f"FAILED  {failure}")
        if record:
            try:
                record.write_text(json.dumps(failure.record), "utf-8")
            except OSError as error:
                raise CannotRun(f"{record} cannot be written: {error.strerror}.") from None
        sys.exit(1)


def _id_of(name: str) -> str:
    """`My Game` and `games/my_game` are both `my-game`."""
    return Path(name).name.lower().replace("_", "-").replace(" ", "-")
