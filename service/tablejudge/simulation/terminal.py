"""A report in a terminal."""

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from tablejudge.simulation.report import Report
from tablejudge.simulation.tables import Table, settings_of, tables_of, title_of, warning_of


def show(report: Report, console: Console) -> None:
    """Everything is printed as `Text`, so that a pack's words are never read as markup."""
    console.print(Text(f"{title_of(report)}: {settings_of(report)}\n"))
    for table in tables_of(report):
        console.print(Text(table.title, "bold"), *map(Text, table.lead), sep="\n")
        console.print(_grid(table) if table.rows else "")
        if table.note:
            console.print(Text(f"{table.note}\n"))
    if warning := warning_of(report):
        console.print(Text(warning, "yellow"))


def _grid(table: Table) -> rich.table.Table:
    grid = rich.table.Table(box=rich.box.SIMPLE_HEAD)
    grid.add_column(Text(table.headings[0]), overflow="fold")
    for heading in table.headings[1:]:
        grid.add_column(Text(heading), justify="right")
    for row in table.rows:
        grid.add_row(*(Text(str(cell)) for cell in row.cells))
    return grid
