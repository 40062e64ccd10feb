"""Writes what a file's reader gave as a workbook that reads back the same."""

import io
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tablejudge.parsing.sheets.columns import MAIN_SHEET, Holds, sheets_of
from tablejudge.parsing.spelling import TRUTHS, is_null, keyword, number, with_keywords
from tablejudge.parsing.yaml_writing import as_rows, yaml_line

TEXT = "@"  # the format under which a spreadsheet leaves `=1+1` and `5-6` as they are typed
WIDEST = 70
LINE_HEIGHT = 15


def workbook_bytes(data: dict[str, Any], shape: type) -> bytes:
    data = with_keywords(data)
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for name, columns in sheets_of(shape).items():
        sheet = workbook.create_sheet(name)
        if name == MAIN_SHEET:
            rows = [
                [key, _value(data.get(key), holds), columns.about.get(key)]
                for key, holds in columns.holds.items()
            ]
            _fill(sheet, rows, ["text"] * 3)
            headings = sheet["A"]
        else:
            entries = [with_keywords(entry) for entry in data.get(name) or []]
            # The columns that the pack uses come first.
            keys = sorted(columns.holds, key=lambda key: not any(key in each for each in entries))
            rows = [[_value(entry.get(k), columns.holds[k]) for k in keys] for entry in entries]
            _fill(sheet, [keys, *rows], [columns.holds[key] for key in keys])
            sheet.freeze_panes = "A2"
            headings = sheet[1]
        for cell in headings:
            cell.font = Font(bold=True)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _value(value: Any, holds: Holds) -> Any:
    if is_null(value) and (value is None or holds != "text"):
        return None
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return "\n".join(f"- {yaml_line(each)}" for each in value)
    if isinstance(value, list | dict):
        return yaml_line(value)
    if holds == "truth":
        return TRUTHS.get(keyword(value), str(value))
    return number(str(value)) if holds == "number" else as_rows(str(value))


def _fill(sheet: Worksheet, rows: list[list[Any]], holds: Sequence[Holds]) -> None:
    for index, column in enumerate(zip(*rows, strict=True), 1):
        lines = [line for value in column for line in str(value or "").splitlines()]
        whole = sheet.column_dimensions[get_column_letter(index)]
        whole.width = min(max(map(len, lines), default=0) * 1.2 + 3, WIDEST)
        if holds[index - 1] not in ("number", "truth"):
            whole.number_format = TEXT  # for the rows that the designer adds
        for row, value in enumerate(column, 1):
            if value is None:
                continue
            cell = sheet.cell(row, index, value)
            cell.alignment = Alignment(vertical="top", wrap_text=True)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", TEXT
                if "\n" in value:
                    cell.font = Font(name="Courier New")  # so that the rows of a map line up
