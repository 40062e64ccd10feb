"""Ways to write, change and read workbooks and CSV files."""

import io

import msgspec
import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from tablejudge.cli.main import main
from tablejudge.games import GAMES
from tablejudge.parsing.documents import BadDocument
from tablejudge.parsing.sheets.xlsx_writing import workbook_bytes
from tablejudge.registry.pack_reading import content_of, parse_pack
from tablejudge.registry.packs import checked_pack


def pack(*arguments):
    return CliRunner().invoke(main, ["pack", *map(str, arguments)], catch_exceptions=False)


def content(raw):
    """What a pack's file says, without the line ends and margins of its texts."""
    return _words(msgspec.to_builtins(checked_pack(parse_pack("box", raw, GAMES), GAMES)[1]))


def _words(value):
    if isinstance(value, dict):
        return {key: _words(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_words(inner) for inner in value]
    return " ".join(value.split()) if isinstance(value, str) else value


def complaints(raw):
    with pytest.raises(BadDocument) as bad:
        content(raw)
    return bad.value.complaints


def as_workbook(text):
    document = parse_pack("box", text.encode(), GAMES)
    game, _ = checked_pack(document, GAMES)
    return workbook_bytes(content_of(document), game.shapes.pack_file)


def opened(text):
    return load_workbook(io.BytesIO(as_workbook(text)))


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def cell(sheet, row, heading):
    return sheet.cell(row, [each.value for each in sheet[1]].index(heading) + 1)
