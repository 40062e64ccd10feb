"""`make bench`: measures the service and prints a Markdown table."""

import resource
import tempfile
from pathlib import Path

import click

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tools.bench import measures, push, sessions
from tools.bench.load import FLOOR, leave_the_first_core_to_servers, pinned_server
from tools.bench.race import race
from tools.bench.session_moves import session_moves

MAIN = {
    "memory": measures.memory,  # first, while the worker is at rest
    "race": race,
    "stateless": measures.stateless,
    "rich-pack": measures.rich_pack,
    "replay": measures.replays,
    "size": sessions.sizes,
}
MORE = {
    "streams": push.streams,
    "deadlines": push.deadlines,
    "session-moves": session_moves,
    "length": sessions.lengths,
    "waiters": sessions.waiters,
    "in-process": measures.in_process,
    "long-replay": measures.long_replays,
}
MEASURES = MAIN | MORE


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(["main", "more", *MEASURES]))
@click.option("--rounds", default=5, show_default=True)
@click.option("--seconds", default=2, show_default=True, help="Of each side, in each round.")
def main(names: tuple[str, ...], rounds: int, seconds: int) -> None:
    """Run the named measures. `main`, the default, is the first six, and `more` is the others."""
    groups = {"main": list(MAIN), "more": list(MORE)}
    chosen = [each for name in names or ["main"] for each in groups.get(name, [name])]
    leave_the_first_core_to_servers()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with pinned_server(folder) as server, pinned_server(folder, FLOOR) as floor:
            bench = measures.Bench(referees_for(GAMES), folder, server, floor, rounds, seconds)
            click.echo("| measure | result | target | |\n| --- | --- | --- | --- |")
            for measure in chosen:
                for row in MEASURES[measure](bench):
                    target = row.target if row.met else f"{row.target}, **missed**"
                    click.echo(f"| {row.measure} | {row.result} | {target} | {row.detail} |")


main()
