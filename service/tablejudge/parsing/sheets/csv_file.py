"""Reads CSV as spreadsheets save it, in any locale."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice

from tablejudge.parsing.encoding import decode_text
from tablejudge.parsing.sheets.cells import MAX_COLUMNS, MAX_ROWS, TOO_FAR, BadSheet, Sheet

DELIMITERS = ",;\t|"
_STATED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"""'([-+=@].*)|="(.*)\"""", re.DOTALL)  # two ways to keep text as text


def read_csv(file: str, raw: bytes, headings: Callable[[Iterable[str]], int]) -> Sheet:
    """The file's one sheet. `headings` counts the known column names in a row."""
    text = decode_text(raw)
    if stated := _STATED_DELIMITER.match(text):
        text, delimiter = "\n" + text[stated.end() :], stated[1]
    else:
        # Cards are full of commas and semicolons, so only the heading row tells the delimiter.
        delimiter = max(DELIMITERS, key=lambda each: _most_headings(text, each, headings))
    rows: dict[int, dict[int, str]] = {}
    number = 0
    try:
        for number, row in enumerate(_rows(text, delimiter), 1):
            cells = {at: _text(cell) for at, cell in enumerate(row, 1) if cell.strip()}
            if cells and (number > MAX_ROWS or max(cells) > MAX_COLUMNS):
                raise BadSheet(TOO_FAR)
            if cells:
                rows[number] = cells
    except csv.Error:
        detail = "A quote is not closed, or one inside a text is not doubled."
        raise BadSheet(f"Row {number + 1}: {detail}") from None
    return Sheet(file, None, rows)


def _rows(text: str, delimiter: str) -> Iterable[list[str]]:
    lines = io.StringIO(re.sub(r'" +(?=[,;\t|\n])', '"', text))
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _most_headings(text: str, delimiter: str, headings: Callable[[Iterable[str]], int]) -> int:
    most = 0
    with suppress(csv.Error):
        for row in islice(_rows(text, delimiter), MAX_ROWS):
            most = max(most, headings(row[:MAX_COLUMNS]))
    return most


def _text(cell: str) -> str:
    guarded = _GUARDED.fullmatch(cell.strip())
    return (guarded[1] or guarded[2]) if guarded else cell
