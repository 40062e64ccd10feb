"""Turns sheets into the tree that a YAML file gives, with cells in place of lines."""

import re
from collections.abc import Iterator
from typing import Any

from tablejudge.engine.wording import closest, did_you_mean, shown
from tablejudge.parsing.sheets.cell_yaml import yaml_in_cell
from tablejudge.parsing.sheets.cells import Cell, Sheet, Unusable
from tablejudge.parsing.sheets.columns import MAIN_SHEET, Columns, Holds, sheets_of
from tablejudge.parsing.sheets.xlsx_reading import Workbook
from tablejudge.parsing.spelling import MOST_GUESSES, TRUTHS, Plain, keyword
from tablejudge.parsing.yaml_tree import MAX_VALUES, Node, Unparsable, YamlTree

NOTE = "#"  # begins a column's name, or a row, that is only for people
NOTE_COLUMNS = ("note", "comment", "remark")
BLANKS = {"-", "–", "—", "n/a"}
# A spreadsheet writes a truth value to CSV in its own language.
YES = "x ✓ ✔ 1 y wahr vrai verdadero vero waar verdadeiro prawda pravda sant sand sann tosi igaz"
NO = "0 n falsch faux falso onwaar fałsz nepravda falskt falsk usann epätosi hamis"
SPELT_TRUTHS = {
    **TRUTHS,
    **dict.fromkeys([*YES.split(), "истина", "doğru", "ja", "oui", "sí"], True),
    **dict.fromkeys([*NO.split(), "ложь", "yanlış", "nein", "non"], False),
}


def main_sheet(workbook: Workbook) -> Sheet:
    """The sheet `pack`, or else the first one."""
    named = (name for name in workbook.names if keyword(name) == MAIN_SHEET)
    return workbook.sheet(next(named, workbook.names[0]))


def value_beside(sheet: Sheet, key: str) -> str | None:
    rows = ([*row.values()] for row in sheet.rows.values())
    return next((row[1].strip() for row in rows if row[1:] and keyword(row[0]) == key), None)


def workbook_tree(workbook: Workbook, main: Sheet, shape: type, most_values: int) -> YamlTree:
    reader = SheetReader(most_values)
    sheets = sheets_of(shape)
    pairs = reader.pairs(main, sheets[MAIN_SHEET])
    spelt = {keyword(name): name for name in workbook.names if name != main.name}
    missing = [key for key in sheets if key not in spelt and key != MAIN_SHEET]
    for key, name in spelt.items():
        meant = key if key in sheets else closest(key, missing, cutoff=0.8)
        if meant and meant != MAIN_SHEET:
            node = reader.entries(workbook.sheet(name), sheets[meant])
            pairs[meant] = node.line, node
    return YamlTree(Node(main.cell(1, 1), pairs), reader.slips)


class SheetReader:
    """Reads the sheets of one file. It gathers their slips, and bounds their values together."""

    def __init__(self, most_values: int = MAX_VALUES) -> None:
        self.slips: list[tuple[int, str]] = []
        self._most_values = most_values
        self._values = 0

    def _count(self, values: int, cell: Cell) -> None:
        self._values += values
        if self._values > self._most_values:
            raise Unparsable(cell, f"The file has more than {self._most_values:,} values.")

    def pairs(self, sheet: Sheet, columns: Columns) -> dict[str, tuple[int, Node]]:
        """Keys down one column and their values in the next. What is further right is a note."""
        keys = (
            (number, column)
            for number, row in sheet.rows.items()
            for column, text in row.items()
            if keyword(text) in columns.holds and column + 1 in row
        )
        top, left = next(keys, (1, 1))
        texts: dict[str, tuple[Cell, str]] = {}
        key = None
        for number, row in sheet.rows.items():
            cell, text = sheet.cell(number, left + 1), row.get(left + 1, "")
            if number < top or row.get(left, "").startswith(NOTE):
                continue
            if left not in row:
                if key and text:  # a map that was pasted with one row to a cell
                    texts[key] = texts[key][0], f"{texts[key][1]}\n{text}"
            elif (key := keyword(row[left])) in texts:
                self.slips.append((cell, f"The key {shown(key)} is given twice: keep one."))
            else:
                texts[key] = cell, text
        nodes = {k: self._node(*at, columns.holds.get(k, "text")) for k, at in texts.items()}
        return {key: (node.line, node) for key, node in nodes.items() if node.value is not None}

    def entries(self, sheet: Sheet, columns: Columns) -> Node:
        """One entry for each row under the headings. Rows above them are titles."""
        top = max(sheet.rows, key=lambda n: columns.headings(sheet.rows[n].values()), default=0)
        headings = sheet.rows.get(top, {})
        if not columns.headings(headings.values()):
            if sheet.rows:
                such = ", ".join([*columns.holds][:3])
                self.slips.append(
                    (sheet.cell(top, 1), f"No row has the columns' names, such as {such}.")
                )
            return Node(sheet.cell(1, 1), [])
        keys = dict(self._keys(sheet, top, columns))
        entries = []
        for number, row in sheet.rows.items():
            if number <= top or row == headings or next(iter(row.values())).startswith(f"{NOTE} "):
                continue
            for column in row.keys() - headings.keys():
                detail = f"This column has no name. Give it one, or `{NOTE} notes` to leave it out."
                self.slips.append((sheet.cell(top, column), detail))
            entry = self._entry(sheet, number, keys, columns)
            if entry.value:
                entries.append(entry)
        return Node(sheet.cell(top, min(headings)), entries)

    def _keys(self, sheet: Sheet, top: int, columns: Columns) -> Iterator[tuple[str, int]]:
        seen = set()
        for column, text in sheet.rows[top].items():
            key, cell = keyword(text), sheet.cell(top, column)
            if key in seen:
                self.slips.append((cell, f"The column {shown(key)} is there twice: keep one."))
            elif key in columns.holds:
                seen.add(key)
                yield key, column
            elif not key.startswith(NOTE) and key.removesuffix("s") not in NOTE_COLUMNS:
                guess = did_you_mean(key, columns.holds) if len(self.slips) < MOST_GUESSES else ""
                hint = guess or f" To keep it as a note, begin its name with {NOTE}."
                self.slips.append((cell, f"Unknown column {shown(text.strip())}.{hint}"))

    def _entry(self, sheet: Sheet, number: int, keys: dict[str, int], columns: Columns) -> Node:
        row = sheet.rows[number]
        kind = keyword(row.get(keys.get(columns.tag, 0), "")) if columns.tag else None
        required = columns.kinds.get(kind, {})
        nodes = {
            key: self._node(sheet.cell(number, column), row.get(column, ""), columns.holds[key])
            for key, column in keys.items()
            if column in row or required.get(key)
        }

        def is_blank(key: str) -> bool:
            # A column of check boxes or zeros runs on past the cards, and past kinds without it.
            value = nodes[key].value
            return value is None or (isinstance(value, Plain) and value in ("0", "false"))

        kept = [
            k for k in nodes if not is_blank(k) or (k in required and nodes[k].value is not None)
        ]
        kept += [key for key in nodes if required.get(key)]  # so that the empty cell is named
        pairs = {} if all(map(is_blank, nodes)) else {k: (nodes[k].line, nodes[k]) for k in kept}
        return Node(sheet.cell(number, min(row)), pairs)

    def _node(self, cell: Cell, text: str, holds: Holds) -> Node:
        if isinstance(text, Unusable):
            self.slips.append((cell, str(text)))
            return Node(cell, None)
        self._count(1, cell)
        word = text.strip()
        if not word or (holds != "text" and word.lower() in BLANKS):
            return Node(cell, None)
        if holds == "text":
            return Node(cell, text if "\n" in word else word)
        if holds == "number":
            return Node(cell, Plain(re.sub(r"(?<=\d)[.,]0{1,2}$", "", word.replace("−", "-"))))
        if holds == "truth":
            return Node(cell, Plain(str(SPELT_TRUTHS.get(word.lower(), word)).lower()))
        try:
            tree = yaml_in_cell(word, holds, self._most_values)
        except Unparsable as error:
            self.slips.append((cell, str(error)))
            return Node(cell, None)
        self.slips += [(cell, detail) for _, detail in tree.slips]
        self._count(tree.root.values, cell)
        return _moved(tree.root, cell)


def _moved(node: Node, cell: Cell) -> Node:
    value: Any = node.value
    if isinstance(value, dict):
        value = {key: (cell, _moved(inner, cell)) for key, (_, inner) in value.items()}
    elif isinstance(value, list):
        value = [_moved(inner, cell) for inner in value]
    return Node(cell, value)
