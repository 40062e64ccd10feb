"""Lets bots play a seeded game, and adds it to the game's shipped cases.

python -m tests.conformance.record GAME ID --pack drill --players 3
"""

import json
from itertools import islice
from random import Random

import click
import msgspec
import yaml

from tablejudge.cli.loading import GAME_IDS, load_referees, load_settings
from tablejudge.engine.chance import commitment_to
from tablejudge.engine.referee import Setup
from tablejudge.engine.wire import MAX_MOVES

MOVES_A_STEP = 50
WHIM = 0.2  # the share of moves made at random, which reach rules that a sensible bot avoids


def flow(value):
    plain = msgspec.json.decode(msgspec.json.encode(value))
    dumped = yaml.safe_dump([plain], default_flow_style=True, sort_keys=False, width=10**6)
    return dumped.strip()[1:-1]


def played(referee, match, stream):
    while referee.to_act(match) is not None:
        action = referee.suggest(match, "random" if stream.random() < WHIM else "greedy", stream)
        referee.play(match, action)
        yield action


def checkpoint(referee, match):
    view = json.loads(msgspec.json.encode(referee.view(match, None)))
    yield f"to_act: {flow(referee.to_act(match))}"
    yield f"state: {{draws: {match.state.draws}}}"
    yield "view:"
    yield "  players:"
    yield from (f"    - {flow(player)}" for player in view["players"])


def case_file(referee, name, players, pack, options, rules=None):
    """The text of a case file with one whole game, whose seed is the case's id."""
    game = referee.game
    setup = {"players": players, "seed": name, "pack": referee.packs.find(pack).id}
    setup |= {"rules": rules} if rules else {}
    match = referee.begin(Setup(**setup, options=msgspec.convert(options, game.shapes.options)))
    moves = islice(played(referee, match, Random(name)), MAX_MOVES)
    steps = [list(checkpoint(referee, match))]
    while batch := list(islice(moves, MOVES_A_STEP)):
        listed = [f"    - {flow({'action': action})}" for action in batch]
        claim = f"  commitment: {flow(commitment_to(name))}"
        steps.append(["replay:", claim, "  moves:", *listed, *checkpoint(referee, match)])
    if (outcome := game.outcome(match)) is None:
        raise click.ClickException(f"The game is still open after {MAX_MOVES} moves.")
    steps[-1].append(f"outcome: {flow(outcome)}")
    lines = [
        "# Recorded from the referee's own play, to pin the seeded draws.",
        "format: 1",
        f"game: {game.id}",
        "cases:",
        f"  - id: {flow(name)}",
        f"    title: A whole game of {players} on the {pack} pack, ending in {outcome.reason}",
        f"    rules: [{game.turn_rule}, {game.end_rules[outcome.reason]}]",
        f"    setup: {flow(setup | ({'options': options} if options else {}))}",
        "    steps:",
        *(f"      {' ' if n else '-'} {line}" for step in steps for n, line in enumerate(step)),
    ]
    return "\n".join(lines) + "\n"


@click.command(help=__doc__)
@click.argument("game", type=GAME_IDS)
@click.argument("name", metavar="ID")
@click.option("--pack", default="drill", show_default=True)
@click.option("--players", default=2, show_default=True)
@click.option("--options", default="{}", help="The game's options, as JSON.")
@click.option("--rules", type=int, help="The revision. By default, the first.")
def record(game, name, pack, players, options, rules):
    referee = load_referees(load_settings())[game]
    path = referee.game.folder / "cases" / "games" / f"{name}.yaml"
    if path.exists():
        raise click.ClickException(f"{path} exists, and a published game never changes.")
    text = case_file(referee, name, players, pack, json.loads(options), rules)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    click.echo(path)


if __name__ == "__main__":
    record()
