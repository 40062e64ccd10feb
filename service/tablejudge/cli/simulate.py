"""`tablejudge simulate`: bots against each other, and a report of who wins and how."""

import os
import re
import secrets
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import msgspec
from marshmallow import ValidationError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tablejudge.cli.loading import GAME_IDS, CannotRun, load_referees, load_settings, served_games
from tablejudge.engine.packs import STANDARD, Pack
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wording import did_you_mean, shown
from tablejudge.parsing.documents import BadDocument
from tablejudge.parsing.spelling import Plain
from tablejudge.parsing.validation import convert, faults_of
from tablejudge.registry.packs import PackLoader, is_pack_file
from tablejudge.simulation.bench import run_bench, with_only
from tablejudge.simulation.page import page_of
from tablejudge.simulation.playing import Plan, Result
from tablejudge.simulation.report import Report
from tablejudge.simulation.terminal import show

MOST_GAMES = 100_000
MOST_JOBS = 60
LONGEST_SEED = 200  # leaves room for each game's number


@click.command(context_settings={"show_default": True})
@click.argument("game", type=GAME_IDS)
@click.option(
    "--players",
    metavar="N|N-M",
    help="A number, or a range that the games take in turn.  [default: all that GAME takes]",
)
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=100, help="How many to play.")
@click.option(
    "--bots",
    metavar="BOT,...",
    help="The bots by seat, repeated to fill the table.  [default: greedy, or else random]",
)
@click.option("--rotate", is_flag=True, help="Move the bots round the seats from game to game.")
@click.option("--seed", help="The same seed gives the same report.  [default: random]")
@click.option("--pack", metavar="NAME|FILE", default=STANDARD, help="A pack's name, or its file.")
@click.option(
    "--compare",
    metavar="NAME|FILE",
    help="Play this pack too, on the same seeds, and say what changed.",
)
@click.option("--rules", type=int, metavar="N", help="The revision of the rules.  [default: 1]")
@click.option(
    "--option",
    "options",
    metavar="NAME=VALUE",
    multiple=True,
    help="One of the game's options. Repeat it for more.",
)
@click.option(
    "--max-rounds",
    type=click.IntRange(min=1),
    default=200,
    help="Stop a game that is still open after this round.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    help="Processes to play in.  [default: one a core]",
)
@click.option(
    "--records",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each game's record here, as `replay` takes it.",
)
@click.option("--cards", is_flag=True, help="Report on each card, on deaths and on scores.")
@click.option(
    "--html",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the report as one page with charts.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def simulate(
    game: str,
    players: str | None,
    games: int,
    bots: str | None,
    rotate: bool,
    seed: str | None,
    pack: str,
    compare: str | None,
    rules: int | None,
    options: tuple[str, ...],
    max_rounds: int,
    jobs: int | None,
    records: Path | None,
    cards: bool,
    html: Path | None,
    as_json: bool,
) -> None:
    """Play bots against each other, and report who wins and how."""
    referee = load_referees(load_settings())[game]
    chosen = _pack(referee, pack, "pack")
    other = None if compare is None else _pack(referee, compare, "compare")
    lineup = _bots(referee, bots)
    seats = _players(referee, players, len(lineup))
    given, revision = _options(referee, options), _rules(referee, rules)
    plan = Plan(
        seats, games, lineup, rotate, _seed(seed), chosen.id, given, max_rounds, revision, cards
    )
    for flag, tried in (("pack", chosen), ("compare", other)):
        if tried:
            _check_setups(referee, plan, tried, flag)
    if html:
        _check_writable(html)
    if records:
        _check_replayable(referee, chosen)
        _make_room(records, plan)
    jobs = jobs or min(os.cpu_count() or 1, MOST_JOBS)
    report = _play(referee, plan, chosen, other, jobs, records)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(report)))
    else:
        show(report, Console())
    if html:
        _write(html, page_of(report).encode(), "wb")


def _play(
    referee: Referee, plan: Plan, pack: Pack, other: Pack | None, jobs: int, records: Path | None
) -> Report:
    errors = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=plan.games)

        def on_result(result: Result) -> None:
            if records:
                _write(_record_file(records, result.number), result.record or b"", "xb")
            bar.advance(task)

        return run_bench(
            referee, plan, pack, other, jobs=jobs, records=bool(records), on_result=on_result
        )


def _bad(flag: str, detail: str) -> click.BadParameter:
    return click.BadParameter(detail, param_hint=f"'--{flag}'")


def _bots(referee: Referee, text: str | None) -> tuple[str, ...]:
    if text is None:
        return ("greedy" if "greedy" in referee.bots else "random",)
    names, known = (
        tuple(name.strip().lower() for name in text.split(",")),
        sorted(referee.bot_names),
    )
    for name in names:
        if name not in known:
            detail = f"There is no bot {shown(name)}. {referee.game.name} has {', '.join(known)}."
            raise _bad("bots", detail + did_you_mean(name, known))
    return names


def _players(referee: Referee, text: str | None, bots: int) -> range:
    allowed = referee.game.players
    takes = f"{referee.game.name} takes {allowed[0]} to {allowed[-1]} players"
    if bots > allowed[-1]:
        raise _bad("bots", f"That is {bots} bots, and {takes}.")
    if text is None:
        return range(max(allowed[0], bots), allowed[-1] + 1)
    numbers = re.fullmatch(r"\s*(\d{1,6})\s*(?:-\s*(\d{1,6})\s*)?", text)
    if not numbers:
        raise _bad("players", f"Give a number or a range, such as 2 or 2-4, not {shown(text)}.")
    fewest, most = int(numbers[1]), int(numbers[2] or numbers[1])
    if fewest not in allowed or most not in allowed:
        raise _bad("players", f"{takes}, not {text}.")
    if fewest > most:
        raise _bad("players", f"Put the smaller number first: {most}-{fewest}.")
    if bots > fewest:
        raise _bad("bots", f"That is {bots} bots, and a game of {fewest} has no seat for each.")
    return range(fewest, most + 1)


def _seed(seed: str | None) -> str:
    if seed is None:
        return secrets.token_hex(4)
    if not (0 < len(seed) <= LONGEST_SEED and seed.isprintable()):
        raise _bad("seed", f"A seed is 1 to {LONGEST_SEED} printable characters.")
    return seed


def _options(referee: Referee, pairs: Iterable[str]) -> Any:
    given: dict[str, Plain] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals):
            known = ", ".join(referee.game.shapes.options.__struct_fields__)
            raise _bad("option", f"Write NAME=VALUE, not {shown(pair)}. The names are: {known}.")
        if name in given:
            raise _bad("option", f"{shown(name)} is given twice.")
        given[name] = Plain(value)
    try:
        return convert(given, referee.game.shapes.options, from_text=True)
    except ValidationError as error:
        faults = (f"{fault.pointer[1:]}: {fault.detail}" for fault in faults_of(error))
        raise _bad("option", " ".join(faults)) from None


def _rules(referee: Referee, revision: int | None) -> int:
    known = referee.game.revisions
    if revision is not None and revision not in known:
        detail = f"{referee.game.name} has rules {' and '.join(map(str, known))}, not {revision}."
        raise _bad("rules", detail)
    return known[0] if revision is None else revision


def _check_setups(referee: Referee, plan: Plan, pack: Pack, flag: str) -> None:
    """A pack may have too few cards for some number of players, or for an option."""
    for number in range(min(len(plan.players), plan.games)):
        try:
            with_only(referee, pack).begin(replace(plan, pack=pack.id).setup(number))
        except Refused as stop:
            raise _bad(flag, f"{stop.refusal.detail} See --players and --option.") from None


def _pack(referee: Referee, text: str, flag: str) -> Pack:
    path = Path(text)
    try:
        return referee.packs.find(text)
    except Refused:
        if not is_pack_file(path) and path.name == text:
            known = ", ".join(referee.packs.by_id)
            detail = f"There is no pack {shown(text)}. Name one of {known}, or a pack's file."
            raise _bad(flag, detail) from None
    try:
        game, pack = PackLoader(served_games()).add(path)
    except BadDocument as bad:
        raise CannotRun(f"The pack cannot be loaded.\n{bad}") from None
    if game is not referee.game:
        raise _bad(flag, f"{path} is a pack for {game.id}, not {referee.game.id}.")
    return pack


def _check_replayable(referee: Referee, pack: Pack) -> None:
    """A record names its pack, so a service would replay it on the wrong one."""
    if referee.packs.by_id.get(pack.id, pack).served != pack.served:
        detail = f"A different pack is {pack.id} already, so the records would not replay."
        raise _bad("pack", f"{detail} Change the name or the version in the file.")


def _record_file(folder: Path, number: int) -> Path:
    return folder / f"{number:05}.json"


def _make_room(folder: Path, plan: Plan) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        there = set(folder.iterdir())
    except OSError as error:
        raise _bad("records", f"{folder}: {error.strerror}.") from None
    for number in range(plan.games):
        if (path := _record_file(folder, number)) in there:
            raise _bad("records", f"{path} exists, and is not overwritten: choose another folder.")


def _check_writable(page: Path) -> None:
    """Before the games, which may take minutes. A slip of the hand must not replace a pack."""
    if page.exists() and page.suffix.lower() not in (".html", ".htm"):
        raise _bad("html", f"{page} exists and is no page: choose a name that ends in .html.")
    if not (page.parent.is_dir() and os.access(page if page.exists() else page.parent, os.W_OK)):
        raise _bad("html", f"{page} cannot be written: is its folder there, and writable?")


def _write(path: Path, content: bytes, mode: str) -> None:
    try:
        with path.open(mode) as file:
            file.write(content)
    except OSError as error:
        raise CannotRun(f"{path} cannot be written: {error.strerror}.") from None
