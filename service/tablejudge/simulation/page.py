"""A report as one HTML page with charts. It has no script and loads nothing."""

from collections import Counter
from math import ceil
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from tablejudge.simulation.report import Report
from tablejudge.simulation.tables import Table, settings_of, tables_of, title_of, warning_of

TEMPLATE = Path(__file__).with_name("page.html")
MOST_COLUMNS = 20


class Column(NamedTuple):
    rounds: str
    games: int


def page_of(report: Report) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(
        title=title_of(report),
        settings=settings_of(report),
        warning=warning_of(report),
        tables=[(table, _largest(table)) for table in tables_of(report)],
        columns=_histogram(report.games_by_rounds),
    )


def _largest(table: Table) -> float:
    """The value at the right edge of a table's chart. The left edge is 0."""
    marks = [row.mark for row in table.rows if row.mark]
    ends = [max(mark.value + (mark.margin or 0), mark.expected or 0) for mark in marks]
    return max(ends, default=0) or 1


def _histogram(games_by_rounds: dict[int, int]) -> list[Column]:
    fewest, most = min(games_by_rounds), max(games_by_rounds)
    width = ceil((most - fewest + 1) / MOST_COLUMNS)
    games: Counter[int] = Counter()
    for rounds, count in games_by_rounds.items():
        games[rounds - (rounds - fewest) % width] += count
    return [
        Column(f"{start}–{start + width - 1}" if width > 1 else str(start), games[start])
        for start in range(fewest, most + 1, width)
    ]
