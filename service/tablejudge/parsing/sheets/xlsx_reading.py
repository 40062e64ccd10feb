"""Reads the cells of an .xlsx file, within fixed limits."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from tablejudge.parsing.sheets.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    TOO_FAR,
    BadSheet,
    Sheet,
    Unusable,
)

MAX_UNPACKED_MIB = 16
CHUNK = 256 * 1024
MAX_PARTS = 200
MAX_MERGED_CELLS = 20_000
AS_TEXT = "Format the cell as text, and type it again."
TRUTH_FORMULAS = {"=TRUE()": "true", "=FALSE()": "false"}  # how LibreOffice saves yes and no

# Google Sheets writes every formatted cell of a thousand rows, which openpyxl is slow to read.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]{1,80}/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]{1,200}(/>|></row>)')
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_FILLED_PAST_LIMIT = re.compile(rb'<c r="([A-Z]{2,3}\d{1,7}|[A-Z]\d{4,7})"[^<>]{0,200}[^/]><[fvi]')


class Workbook:
    """Reads a sheet only when it is asked for, so a designer's other sheets may hold anything."""

    def __init__(self, file: str, raw: bytes, most_values: int) -> None:
        self.file = file
        with _reading():
            self._raw = _plain(raw, most_values)
            self._values = self._open(data_only=True)
        self._formulas: Any = None
        self.names: list[str] = [sheet.title for sheet in self._values.worksheets]

    def _open(self, data_only: bool) -> Any:
        source = io.BytesIO(self._raw)
        return load_workbook(source, read_only=True, data_only=data_only, keep_links=False)

    def sheet(self, name: str) -> Sheet:
        with _reading():
            with self._values[name]._get_source() as source:  # read-only mode tells no merges
                xml = source.read()
            _check_extent(name, xml)
            rows: dict[int, dict[int, str]] = {}
            if _FORMULA.search(xml):
                self._formulas = self._formulas or self._open(data_only=False)
                for cell in _cells(self._formulas[name]):
                    if cell.data_type == "f":
                        lost = "The formula has no result. Save the file in a spreadsheet program."
                        known = TRUTH_FORMULAS.get(str(cell.value), Unusable(lost))
                        rows.setdefault(cell.row, {})[cell.column] = known
            for cell in _cells(self._values[name]):
                rows.setdefault(cell.row, {})[cell.column] = _text(cell)
            _fill_merged(rows, xml)
        filled = {n: {c: t for c, t in sorted(rows[n].items()) if t.strip()} for n in sorted(rows)}
        return Sheet(self.file, name, {number: row for number, row in filled.items() if row})


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it skips
            yield
    except BadSheet:
        raise
    except Exception:  # openpyxl passes on whatever a damaged part makes it meet
        raise BadSheet("This is no workbook, or a damaged one. Save it again as .xlsx.") from None


def _plain(raw: bytes, most_values: int) -> bytes:
    """The archive's XML parts without their empty cells, stored anew."""
    plain, tags, has_formulas = io.BytesIO(), 0, False
    with zipfile.ZipFile(plain, "w") as copy:
        for name, chunks in _xml_parts(raw):
            lean = [_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk)) for chunk in chunks]
            copy.writestr(name, xml := b"".join(lean))
            # Reading costs by the tag: a cell has two, and a tag of a style is twice as slow.
            tags += (xml.count(b"<") - xml.count(b"</")) * (2 if "styles" in name else 1)
            has_formulas = has_formulas or bool(_FORMULA.search(xml))
            if tags * (2 if has_formulas else 1) > 2 * most_values:  # read twice, if so
                limit = f"With its formulas and styles, it has over {most_values:,} values."
                raise BadSheet(f"The workbook is too large. {limit}")
    return plain.getvalue()


def _xml_parts(raw: bytes) -> Iterator[tuple[str, list[bytes]]]:
    """Each in chunks, unpacked only as far as the limit, whatever size it states."""
    room = MAX_UNPACKED_MIB * 2**20
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
        if "content.xml" in names:
            raise BadSheet("This is an OpenDocument file. Save it as .xlsx.")
        if len(names) > MAX_PARTS:
            raise BadSheet(f"The workbook has more than {MAX_PARTS} parts: remove some sheets.")
        for name in names:
            chunks = []
            with archive.open(name) as part:
                while chunk := part.read(CHUNK):
                    if (room := room - len(chunk)) < 0:
                        limit = f"is over the limit of {MAX_UNPACKED_MIB} MiB"
                        raise BadSheet(f"Unpacked, the workbook {limit}. Delete unused sheets.")
                    chunks.append(chunk)
            yield name, chunks


def _check_extent(name: str, xml: bytes) -> None:
    for found in _FILLED_PAST_LIMIT.finditer(xml):
        column, row, _, _ = _bounds(found[1])
        if row > MAX_ROWS or column > MAX_COLUMNS:
            raise BadSheet(f"Sheet {name} uses cell {found[1].decode()}. {TOO_FAR}")


def _bounds(reference: bytes) -> tuple[int, int, int, int]:
    left, top, right, bottom = (bound or 1 for bound in range_boundaries(reference.decode()))
    return left, top, right, bottom


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for row in sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS):
        # A formula that gives "" has a type but no value.
        yield from (cell for cell in row if cell.value is not None or cell.data_type == "str")


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e":
        return Unusable(f"The cell shows the error {value}. If it is no formula: {AS_TEXT}")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unusable(f"The spreadsheet took this for a date or a time. {AS_TEXT}")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows
    return "" if value is None else re.sub(r"(_x000D_|\r)\n?", "\n", str(value))


def _fill_merged(rows: dict[int, dict[int, str]], xml: bytes) -> None:
    """A cell that is merged down over several cards holds for each of them."""
    room = MAX_MERGED_CELLS
    for found in _MERGED.finditer(xml):
        left, top, _, bottom = _bounds(found[1])
        if (text := rows.get(top, {}).get(left)) is None:
            continue
        if (room := room - max(bottom - top, 0)) < 0:
            raise BadSheet(f"A sheet may have {MAX_MERGED_CELLS:,} merged cells.")
        for row in range(top + 1, bottom + 1):
            if row in rows:
                rows[row][left] = text
