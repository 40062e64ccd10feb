"""A sheet as rows of text, whatever file it came from."""

from typing import NamedTuple, Self

MAX_ROWS = 5_000
MAX_COLUMNS = 100
TOO_FAR = f"A sheet may use {MAX_ROWS:,} rows and {MAX_COLUMNS} columns."


class Cell(int):
    """A cell's address. It stands where a YAML file has a line number, and sorts like one."""

    file: str
    sheet: str | None  # None in a CSV file
    row: int
    column: int

    def __new__(cls, file: str, sheet: str | None, row: int, column: int) -> Self:
        cell = super().__new__(cls, row * (MAX_COLUMNS + 2) + column)
        cell.file, cell.sheet, cell.row, cell.column = file, sheet, row, column
        return cell

    @property
    def name(self) -> str:
        """Such as `C5`."""
        letters, column = "", self.column
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    def __str__(self) -> str:
        return f"sheet {self.sheet}, cell {self.name}" if self.sheet else f"cell {self.name}"


class Unusable(str):
    """In place of a cell's text: why the value that was typed there is lost."""


class Sheet(NamedTuple):
    """The cells that hold something, by row and then by column. Both count from 1."""

    file: str
    name: str | None
    rows: dict[int, dict[int, str]]

    def cell(self, row: int, column: int) -> Cell:
        return Cell(self.file, self.name, row, column)


class BadSheet(Exception):
    """A file cannot be read as a spreadsheet."""
