"""`make bench`: measures the service against the floor and prints a Markdown table."""

import tempfile
from pathlib import Path

import click

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tools.bench import measures
from tools.bench.load import FLOOR, leave_the_first_core_to_servers, pinned_server
from tools.bench.session_moves import session_moves

MEASURES = {
    "stateless": measures.stateless,
    "session-moves": session_moves,
    "replay": measures.replays,
    "in-process": measures.in_process,
    "long-replay": measures.long_replays,
    "memory": measures.memory,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--rounds", default=7, show_default=True)
@click.option("--seconds", default=2, show_default=True, help="Of each side, in each round.")
def main(names, rounds, seconds):
    """Run the named measures, or all of them."""
    leave_the_first_core_to_servers()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with pinned_server(folder) as server, pinned_server(folder, FLOOR) as floor:
            bench = measures.Bench(referees_for(GAMES), folder, server, floor, rounds, seconds)
            click.echo("| measure | result | target | |\n| --- | --- | --- | --- |")
            for measure in names or MEASURES:
                for row in MEASURES[measure](bench):
                    target = row.target if row.met else f"{row.target}, **missed**"
                    click.echo(f"| {row.measure} | {row.result} | {target} | {row.detail} |")


main()
