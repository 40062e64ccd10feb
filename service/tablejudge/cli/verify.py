"""`tablejudge verify`: checks a session's record offline."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import click

from tablejudge.cli.loading import CannotRun, load_referees, load_settings
from tablejudge.engine.referee import Referee
from tablejudge.parsing.documents import BadDocument
from tablejudge.parsing.encoding import NotText, decode_text
from tablejudge.parsing.json_text import MalformedJson, check_nesting, parse_json
from tablejudge.registry.packs import PackLoader
from tablejudge.sessions.digests import DIGEST_BYTES
from tablejudge.sessions.verifying import BadRecord, CannotJudge, verify_record

MAX_BYTES = 32 * 1024 * 1024  # the longest game, indented and in UTF-32, fits


def _hex(digits: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(f"[0-9a-f]{{{digits}}}", text := text.strip().lower()):
            raise click.BadParameter(f"It must be {digits} hexadecimal digits.")
        return text

    return read


@click.command()
@click.argument("record", metavar="RECORD.json", type=click.File("rb"))
@click.option(
    "--commitment", type=_hex(64), metavar="HEX", help="The commitment that you saw before play."
)
@click.option(
    "--digest", type=_hex(2 * DIGEST_BYTES), metavar="HEX", help="The last digest that you saw."
)
@click.option(
    "--pack",
    "packs",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    multiple=True,
    help="The file of the pack that the game was played with, if it is not installed.",
)
def verify(
    record: BinaryIO, commitment: str | None, digest: str | None, packs: tuple[Path, ...]
) -> None:
    """Replay a session's record offline, and check its seed, moves and outcome.

    Exits 0 if the record holds, 1 if it does not, and 2 if it cannot be read or needs a game or a
    pack that is not here. Moves count from 0. With - it reads standard input.

    Whoever changes a record can also work out new digests for it. Only --commitment and --digest,
    with values that you kept from the game, catch that.
    """
    referees = load_referees(load_settings())
    for path in packs:
        _add_pack(referees, path)
    try:
        findings = verify_record(referees, _read(record), commitment, digest)
    except BadRecord as bad:
        raise click.ClickException(f"The record does not hold.\n{_printable(bad)}") from None
    except CannotJudge as lack:
        raise CannotRun(f"The record cannot be checked here. {_printable(lack)}") from None
    click.echo("\n".join(["The record holds.", *findings]))


def _add_pack(referees: Mapping[str, Referee], path: Path) -> None:
    """A record names an uploaded pack by its content, and an operator's by name and version."""
    loader = PackLoader([referee.game for referee in referees.values()])
    try:
        game, uploaded = loader.add_as_uploaded(path)
    except BadDocument as bad:
        raise CannotRun(f"The pack cannot be loaded.\n{_printable(bad)}") from None
    installed = referees[game.id].packs.by_id
    installed[uploaded.id] = uploaded
    with suppress(BadDocument):  # it has a built-in pack's name, which only an upload may
        _, named = loader.add(path)
        installed[named.id] = named


def _read(file: BinaryIO) -> Any:
    raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise CannotRun(f"The file is over {MAX_BYTES // 2**20} MiB, which no record is.")
    try:
        data = parse_json(decode_text(raw).encode())
        check_nesting(data)
    except (NotText, MalformedJson) as error:
        raise CannotRun(f"The file cannot be read as JSON. {error}") from None
    if isinstance(data, dict) and {"status", "code", "detail"} <= data.keys():
        said = _printable(data["detail"])[:200]
        raise CannotRun(f"The file holds an error from the service, not a record: {said}")
    if isinstance(data, dict) and "action" in data:
        raise CannotRun("The file holds one action, not a record with `moves`.")
    return data


def _printable(text: object) -> str:
    """A stranger's file must not steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(text))
