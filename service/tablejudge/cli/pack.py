"""`tablejudge pack`: start a pack of your own, and check it."""

import io
import re
import sys
from pathlib import Path

import click
from marshmallow import ValidationError

from tablejudge.cli.loading import GAME_IDS, CannotRun
from tablejudge.engine.packs import STANDARD, Slug
from tablejudge.engine.wording import composed, plural
from tablejudge.games import GAMES
from tablejudge.parsing.documents import BadDocument
from tablejudge.parsing.validation import convert, faults_of
from tablejudge.registry.packs import SUFFIXES, PackLoader, is_pack_file, pack_files

PREFACE = """\
# A copy of the standard pack, to make your own. After each change: tablejudge pack check FILE
# To play it, put it in the folder TABLEJUDGE_PACKS_DIR and give its name as a new game's `pack`.
# Once games have been played with it, keep this file and make changes under a new `version`.

"""
ENDINGS = ", ".join(SUFFIXES)


@click.group()
def pack() -> None:
    """Write and check packs: a game's board and cards."""


def _own_name(context: click.Context, option: click.Parameter, name: str) -> str:
    try:
        return str(convert(composed(name), Slug, from_text=True))
    except ValidationError as error:
        raise click.BadParameter(faults_of(error)[0].detail) from None


@pack.command()
@click.argument("game", type=GAME_IDS, metavar="GAME")
@click.option(
    "--name", default="my-pack", show_default=True, callback=_own_name, help="The new pack's name."
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A new file to write to.  [default: standard output]",
)
def export(game: str, name: str, output: Path | None) -> None:
    """Write GAME's standard pack under a new name, to start from."""
    folder = next(known.folder for known in GAMES if known.id == game)
    standard = (folder / "packs" / f"{STANDARD}.yaml").read_text("utf-8")
    # Only ASCII comes through `> file` in every Windows shell, so other letters are escaped.
    spelt = name if name.isascii() else '"' + name.encode("unicode_escape").decode() + '"'
    text = PREFACE + re.sub(r"(?m)^name:.*", lambda _: f"name: {spelt}", standard, count=1)
    if output is None:
        click.echo(text.encode(), nl=False)
        return
    if output.suffix.lower() == ".json":
        raise CannotRun(
            f"The pack is written as YAML: call the file {output.with_suffix('.yaml')}."
        )
    try:
        with output.open("xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise CannotRun(f"{output} exists already: choose another file.") from None
    except OSError as error:
        raise CannotRun(f"{output} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {output}. Edit it, then run: tablejudge pack check {output}", err=True)


@pack.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
def check(files: tuple[Path, ...]) -> None:
    """Report every error in some packs, or in all packs of a folder.

    Exits with 0 if the service would load them all, 1 if they have errors, and 2 if it could
    not check them.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows pipe lacks most scripts
    paths = [path for given in files for path in _packs_in(given)]
    loader, failed = PackLoader(GAMES), 0
    for path in paths:
        try:
            game, loaded = loader.add(path)
        except BadDocument as bad:
            failed += 1
            click.echo(str(bad))
            continue
        click.echo(f"{path}: {loaded.id} is ready to play {game.name}.")
        if not is_pack_file(path):
            click.echo(f"{path}: Rename it: the service loads files that end in {ENDINGS}.")
    if failed:
        click.echo(f"Errors in {failed} of {plural(len(paths), 'pack')}.")
        sys.exit(1)


def _packs_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if found := pack_files(path):
        return found
    raise CannotRun(f"{path} has no packs: their names end in {ENDINGS}.")
