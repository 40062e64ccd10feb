"""A report as tables for a terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablejudge.engine.wording import plural
from tablejudge.simulation.report import Report, Standing

LEGEND = (
    "Fair: the wins to expect if all seats were equal. Ratio: wins over fair wins.\n"
    "Luck: how far from 1 a ratio can drift by chance, 19 times in 20. * marks one beyond that."
)


def show(report: Report, console: Console) -> None:
    options = [f"{name}={value}" for name, value in report.options.items()]
    about = [f"pack {report.pack}", *options, f"seed {report.seed}"]
    console.print(Text(f"{plural(report.games, 'game')} of {report.game}: {', '.join(about)}"))
    console.print(_endings(report), _lengths(report))
    for kind, standings in report.wins.items():
        if len(standings) > 1:
            console.print(_wins(kind, standings))
    console.print(Text(LEGEND))


def _table(headings: list[str], rows: list[list[object]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))  # as Text, a pack's ids are no markup
    return table


def _endings(report: Report) -> Table:
    games = {ending.reason: ending.games for ending in report.reasons}
    games["(stopped unfinished)"] = report.games - report.finished
    rows: list[list[object]] = [[why, n, f"{n / report.games:.1%}"] for why, n in games.items()]
    return _table(["Reason", "Games", "Share"], rows)


def _lengths(report: Report) -> Table:
    rows: list[list[object]] = []
    for players, length in report.length.items():
        if players != "all" or len(report.players) > 1:
            rounds = length.rounds
            spread = [rounds.min, rounds.median, rounds.p90, rounds.max]
            rows.append([players, length.games, length.finished, *spread, length.moves.median])
    headings = ["Players", "Games", "Finished", "Fewest\nrounds", "Median\nrounds", "90%\nwithin"]
    return _table([*headings, "Most\nrounds", "Median\nmoves"], rows)


def _wins(kind: str, standings: list[Standing]) -> Table:
    if kind != "seat":
        standings = sorted(standings, key=lambda standing: -(standing.ratio or 0))
    rows: list[list[object]] = [
        [s.name, s.played, f"{s.wins:g}", f"{s.wins / s.played:.1%}", f"{s.fair_wins:.1f}"]
        for s in standings
    ]
    for row, standing in zip(rows, standings, strict=True):
        ratio, luck = standing.ratio, standing.luck
        if ratio is not None and luck is not None:
            row += [f"{'* ' if abs(ratio - 1) > luck else ''}{ratio:.2f}", f"{luck:.2f}"]
    return _table([kind.capitalize(), "Played", "Wins", "Rate", "Fair", "Ratio", "Luck"], rows)
