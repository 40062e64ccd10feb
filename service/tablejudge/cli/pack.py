"""`tablejudge pack`: start a pack of your own, and check it."""

import io
import re
import sys
from pathlib import Path
from typing import Any

import click
from marshmallow import ValidationError

from tablejudge.cli.loading import CannotRun, served_games
from tablejudge.engine.game import AnyGame
from tablejudge.engine.packs import STANDARD, Slug
from tablejudge.engine.wording import composed, listing, plural
from tablejudge.parsing.documents import BadDocument, Document, read_bytes
from tablejudge.parsing.sheets.xlsx_writing import workbook_bytes
from tablejudge.parsing.validation import convert, faults_of
from tablejudge.parsing.yaml_writing import yaml_text
from tablejudge.registry.importing import list_for, lists_of, with_cards
from tablejudge.registry.pack_reading import (
    content_of,
    game_named,
    parse_pack,
)
from tablejudge.registry.packs import (
    PACK_SUFFIXES,
    PackLoader,
    built_in_files,
    checked_pack,
    is_pack_file,
    pack_files,
)

ONLY_CARDS = "A CSV file holds only cards. Put them into a pack with `tablejudge pack import`."
PREFACE = """\
# A copy of the {} pack, to make your own. After each change: tablejudge pack check FILE
# To play it, put it in the folder TABLEJUDGE_PACKS_DIR and give its name as a new game's `pack`.
# Once games have been played with it, keep this file and make changes under a new `version`.

"""
ENDINGS = ", ".join(PACK_SUFFIXES)
DEFAULT_NAME = "my-pack"
OTHER_FORMATS = (".json", ".csv", ".tsv", ".xls", ".xlsm", ".ods", ".numbers")


@click.group()
def pack() -> None:
    """Write and check packs: a game's board and cards."""


def _own_name(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return None if name is None else str(convert(composed(name), Slug, from_text=True))
    except ValidationError as error:
        raise click.BadParameter(faults_of(error)[0].detail) from None


name_option = click.option(
    "--name",
    callback=_own_name,
    help=f"The new pack's name.  [default: {DEFAULT_NAME}, or the name in your file]",
)
from_option = click.option(
    "--from",
    "built_in",
    metavar="PACK",
    default=STANDARD,
    show_default=True,
    help="Which of GAME's built-in packs to start from.",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A new .yaml or .xlsx file to write to.  [default: YAML on standard output]",
)


@pack.command()
@click.argument("source", metavar="GAME|FILE")
@name_option
@from_option
@output_option
def export(source: str, name: str | None, built_in: str, output: Path | None) -> None:
    """Write GAME's standard pack under a new name, to start from.

    Given a pack's FILE, write that pack as a workbook or as YAML.
    """
    path, name = _source(source, built_in, name)
    if game_named(source, served_games()) and not _is_xlsx(output):
        _write(output, _renamed(path, name or DEFAULT_NAME).encode())  # keeps the comments
    else:
        _write_pack(output, *_read(path), name)


@pack.command("import")
@click.argument("source", metavar="GAME|FILE")
@click.argument(
    "files",
    metavar="CSV...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option(
    "--into",
    metavar="LIST",
    help="The list that the cards go into, such as loot.  [default: from each file's name]",
)
@click.option("--replace", is_flag=True, help="Drop the cards that the list had.")
@name_option
@from_option
@output_option
def import_cards(
    source: str,
    files: tuple[Path, ...],
    into: str | None,
    replace: bool,
    name: str | None,
    built_in: str,
    output: Path | None,
) -> None:
    """Write a new pack: GAME's standard pack or the pack in FILE, with the cards of CSV files.

    A card takes the place of one with the same id. Exits with 1 if the result has errors.
    """
    path, name = _source(source, built_in, name)
    game, document = _read(path)
    if into is not None and into not in lists_of(game):
        raise CannotRun(f"--into takes {listing(lists_of(game))}, not {into!r}.")
    filled: set[str] = set()
    try:
        for file in files:
            target = into or list_for(file, game)
            document = with_cards(document, game, file, target, replace and target not in filled)
            filled.add(target)
        checked_pack(document, [game])
    except BadDocument as bad:
        click.echo(str(bad), err=True)
        sys.exit(1)
    _write_pack(output, game, document, name)


def _source(source: str, built_in: str, name: str | None) -> tuple[Path, str | None]:
    """The file to start from, and the name to give the new pack, if another."""
    if game := game_named(source, served_games()):
        files = {path.stem: path for path in built_in_files(game)}
        if not files:
            raise CannotRun(f"{game.name} is played without a pack.")
        if built_in not in files:
            raise CannotRun(f"{game.name} has no pack {built_in!r}. It has: {', '.join(files)}.")
        return files[built_in], name or DEFAULT_NAME
    if not Path(source).is_file():
        games = listing([game.id for game in served_games()])
        raise CannotRun(f"{source!r} is neither a file nor a game. The games are {games}.")
    return Path(source), name


def _read(path: Path) -> tuple[AnyGame, Document]:
    try:
        document = parse_pack(path, read_bytes(path), served_games())
        return checked_pack(document, served_games())[0], document
    except BadDocument as bad:
        raise CannotRun(f"The pack to start from has errors.\n{bad}") from None


def _renamed(path: Path, name: str) -> str:
    # Only ASCII comes through `> file` in every Windows shell, so other letters are escaped.
    spelt = name if name.isascii() else '"' + name.encode("unicode_escape").decode() + '"'
    text = re.sub(r"(?m)^name:.*", lambda _: f"name: {spelt}", path.read_text("utf-8"), count=1)
    return PREFACE.format(path.stem) + text


def _is_xlsx(output: Path | None) -> bool:
    return output is not None and output.suffix.lower() == ".xlsx"


def _write_pack(output: Path | None, game: AnyGame, document: Document, name: str | None) -> None:
    content: dict[str, Any] = content_of(document) | ({"name": name} if name else {})
    if _is_xlsx(output):
        _write(output, workbook_bytes(content, game.shapes.pack_file))
    else:
        _write(output, yaml_text(content).encode())


def _write(output: Path | None, content: bytes) -> None:
    if output is None:
        click.echo(content, nl=False)
        return
    if output.suffix.lower() in OTHER_FORMATS:
        names = f"{output.with_suffix('.yaml')} or {output.with_suffix('.xlsx')}"
        raise CannotRun(f"The pack is written as YAML or as a workbook: call the file {names}.")
    try:
        with output.open("xb") as file:
            file.write(content)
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
    loader, failed = PackLoader(served_games()), 0
    for path in paths:
        try:
            game, loaded = loader.add(path)
        except BadDocument as bad:
            failed += 1
            is_csv = path.suffix.lower() in (".csv", ".tsv")
            click.echo(f"{path}: {ONLY_CARDS}" if is_csv else str(bad))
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
