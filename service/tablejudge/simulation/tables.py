"""A report as headings, sentences and tables, which the terminal and the page both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablejudge.engine.wording import plural
from tablejudge.simulation.cards import CardReport, CardRow
from tablejudge.simulation.comparing import FEWEST_GAMES, Change, Comparison
from tablejudge.simulation.report import Report, Standing
from tablejudge.simulation.statistics import Spread

WINS = (
    "Fair: the wins to expect if all seats were equal. Ratio: wins over fair wins."
    " Luck: the ratio's 95% margin of error. * marks a ratio that is further than that from 1."
)
CARDS = (
    "Holders: the seats that drew or held the card. Win rate: theirs, with its 95% margin of"
    " error. Usual: the rate for an average card of that kind. * marks a rate that is further"
    " than its margin from the usual one. By luck alone, 1 card in 20 is marked."
)
MANUAL = "(manual)"
NEAR_MISSES = 5


class Mark(NamedTuple):
    """What a chart shows of a row: a bar, or with a margin a dot on a line."""

    value: float
    margin: float | None = None
    expected: float | None = None
    stands_out: bool = False


class Row(NamedTuple):
    cells: Sequence[object]
    mark: Mark | None = None


class Table(NamedTuple):
    title: str
    headings: Sequence[str] = ()
    rows: Sequence[Row] = ()
    lead: Sequence[str] = ()  # sentences above the rows
    note: str = ""  # below them
    chart: str = ""  # what the marks show


def title_of(report: Report) -> str:
    return f"{plural(report.games, 'game')} of {report.game}"


def settings_of(report: Report) -> str:
    options = [f"{name}={value}" for name, value in report.options.items()]
    about = [f"pack {report.pack}", f"rules {report.rules}", *options]
    return ", ".join([*about, f"bots {' and '.join(report.bots)}", f"seed {report.seed}"])


def warning_of(report: Report) -> str:
    if not report.unplayable:
        return ""
    return (
        f"Warning: bots cannot play the `manual` text of {', '.join(report.unplayable)}."
        " The figures leave that text out, so they do not show how strong these cards are."
    )


def tables_of(report: Report) -> Iterator[Table]:
    if report.comparison:
        yield from _comparison(report, report.comparison)
    yield _endings(report)
    yield _lengths(report)
    kinds = [kind for kind, standings in report.wins.items() if len(standings) > 1]
    for kind in kinds:
        table = _wins(kind, report.wins[kind], report.unplayable)
        yield table._replace(note=WINS if kind == kinds[-1] else "")
    if report.cards:
        yield from _card_tables(report.cards, report.unplayable)


def _endings(report: Report) -> Table:
    games = {ending.reason: ending.games for ending in report.reasons}
    games["(stopped unfinished)"] = report.games - report.finished
    rows = [Row([why, n, f"{n / report.games:.1%}"], Mark(n)) for why, n in games.items()]
    return Table("How the games ended", ["Reason", "Games", "Share"], rows, chart="Games")


def _lengths(report: Report) -> Table:
    rows = []
    for players, length in report.length.items():
        if players != "all" or len(report.players) > 1:
            rounds = length.rounds
            spread = [rounds.min, rounds.median, rounds.p90, rounds.max]
            rows.append(Row([players, length.games, length.finished, *spread, length.moves.median]))
    headings = ["Players", "Games", "Finished", "Fewest\nrounds", "Median\nrounds", "90%\nwithin"]
    return Table("How long they took", [*headings, "Most\nrounds", "Median\nmoves"], rows)


def _wins(kind: str, standings: list[Standing], unplayable: list[str]) -> Table:
    if kind != "seat":
        standings = sorted(standings, key=lambda standing: -(standing.ratio or 0))
    rows = []
    for s in standings:
        manual = kind not in ("seat", "bot") and s.name in unplayable
        name = f"{s.name} {MANUAL}" if manual else s.name
        cells = [name, s.played, f"{s.wins:g}", f"{s.wins / s.played:.1%}", f"{s.fair_wins:.1f}"]
        if s.ratio is None or s.luck is None:
            rows.append(Row([*cells, "", ""]))
        else:
            mark = Mark(s.ratio, s.luck, 1, abs(s.ratio - 1) > s.luck and not manual)
            rows.append(Row([*cells, _starred(f"{s.ratio:.2f}", mark), f"{s.luck:.2f}"], mark))
    headings = [kind.capitalize(), "Played", "Wins", "Rate", "Fair", "Ratio", "Luck"]
    return Table(f"Wins by {kind}", headings, rows, chart="Ratio, against 1")


def _starred(text: str, mark: Mark) -> str:
    return f"* {text}" if mark.stands_out else text


def _card_tables(report: CardReport, unplayable: list[str]) -> Iterator[Table]:
    if not (report.cards or report.deaths or report.figures):
        yield Table("Cards", lead=["This game reports nothing about its cards."])
    for name, spreads in report.figures.items():
        yield _figure(name, spreads)
    if report.deaths:
        rows = [Row([c.cause, c.deaths, f"{c.share:.1%}"], Mark(c.deaths)) for c in report.deaths]
        yield Table("Causes of death", ["Cause", "Deaths", "Share"], rows, chart="Deaths")
    kinds = list(dict.fromkeys(card.kind for card in report.cards))
    for kind in kinds:
        cards = [card for card in report.cards if card.kind == kind]
        cards.sort(key=lambda card: -1 if card.win_rate is None else card.win_rate, reverse=True)
        yield Table(
            f"Cards: {kind}",
            ["Card", "Drawn", "Used", "Holders", "Win rate", "Margin", "Usual"],
            [_card(card, card.id in unplayable) for card in cards],
            note=CARDS if kind == kinds[-1] else "",
            chart="Win rate, against the usual",
        )


def _figure(name: str, spreads: dict[str, Spread]) -> Table:
    rows = [
        Row([seat, s.min, s.median, s.mean, s.p90, s.max], Mark(s.mean))
        for seat, s in spreads.items()
    ]
    headings = ["Seat", "Least", "Median", "Mean", "90%\nwithin", "Most"]
    return Table(f"{name.capitalize()}, by seat", headings, rows, chart="Mean")


def _card(card: CardRow, manual: bool) -> Row:
    cells = [f"{card.name} {MANUAL}" if manual else card.name, card.drawn, card.used, card.holders]
    rate, margin, usual = card.win_rate, card.margin, card.usual_rate
    if rate is None or margin is None or usual is None:
        return Row([*cells, "", "", ""])
    mark = Mark(rate, margin, usual, abs(rate - usual) > margin and not manual)
    return Row([*cells, _starred(f"{rate:.1%}", mark), f"±{margin:.1%}", f"{usual:.1%}"], mark)


def _comparison(report: Report, comparison: Comparison) -> Iterator[Table]:
    edits = comparison.edits or ["The two packs have the same contents."]
    yield Table(f"Edits from {report.pack} to {comparison.pack}", lead=edits)
    real = [change for change in comparison.changes if change.real]
    near = [c for c in comparison.changes if not c.real and abs(c.other - c.first) > c.margin]
    lead = [f"{comparison.other_winner} of {plural(report.games, 'game')} had another winner."]
    if not comparison.changes:
        lead.append(f"That is too few games to compare: play {FEWEST_GAMES} at the very least.")
    elif not real:
        lead.append(f"None of {len(comparison.changes)} figures moved by more than luck.")
    else:
        lead.append(f"{len(real)} of {len(comparison.changes)} figures moved by more than luck.")
    headings = ["Figure", "--pack", "--compare", "Change", "Margin"]
    yield Table("What really changed", headings, [*map(_change, real)], lead)
    if near:
        lead = ["Among so many figures, luck can move some this far. More games would tell."]
        yield Table("What may have changed", headings, [*map(_change, near[:NEAR_MISSES])], lead)


def _change(change: Change) -> Row:
    style = ".1%" if change.unit == "share" else ".2f"
    figure = f"{change.figure}, a game" if change.unit == "per_game" else change.figure
    values = [f"{change.first:{style}}", f"{change.other:{style}}"]
    return Row(
        [figure, *values, f"{change.other - change.first:+{style}}", f"±{change.margin:{style}}"]
    )
