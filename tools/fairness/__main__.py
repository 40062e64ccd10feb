import tempfile
from collections import defaultdict
from pathlib import Path

import click

from tests.support.server import running_server
from tools.fairness import memory
from tools.fairness.cpu import Cost, costs

SCENES = {
    "bodies": memory.unfinished_bodies,
    "streams": memory.dropped_streams,
    "mixed": memory.mixed_requests,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["cpu", *SCENES]))
@click.option("--rounds", default=50, help="Random inputs of each kind, for each game.")
@click.option("--seed", default=1)
def main(parts: tuple[str, ...], rounds: int, seed: int) -> None:
    """Measure all PARTS, or those named. Those of memory need Linux."""
    for part in parts or ("cpu", *SCENES):
        if part == "cpu":
            report_costs(rounds, seed)
            continue
        with (
            tempfile.TemporaryDirectory() as folder,
            running_server(Path(folder), access_log="off", keep_alive=600) as server,
        ):
            click.echo(f"at rest: {memory.megabytes(server)} MB")
            for line in SCENES[part](server):
                click.echo(line)


def report_costs(rounds: int, seed: int) -> None:
    found: dict[str, list[Cost]] = defaultdict(list)
    for kind, cost in costs(rounds, seed):
        found[kind].append(cost)
    for kind, all_costs in found.items():
        click.echo(f"{kind}, the worst of {len(all_costs)}:")
        dearest = sorted(all_costs, key=lambda cost: -cost.seconds)[:3]
        longest = sorted(all_costs, key=lambda cost: -cost.unbroken)[:3]
        crashes = [cost for cost in all_costs if cost.outcome == 500]
        for seconds, unbroken, outcome, what in dict.fromkeys(dearest + longest + crashes):
            click.echo(f"  {seconds:5.2f} s, {unbroken * 1000:4.0f} ms unbroken, {outcome}, {what}")


main()
