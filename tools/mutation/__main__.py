"""Counts the mutants of the rule modules that the shipped cases kill.

See docs/reference/conformance.md.
"""

import gc
import os
from collections import Counter
from random import Random

import click

from tablejudge.games import GAMES
from tools.mutation.mutants import mutants_of, rule_modules
from tools.mutation.trials import CRASHED, HUNG, SURVIVED, WORDING, WRONG, Court

TARGET = 0.95
BY_RECORDED = "killed only by a recorded game"


def killed(count):
    return count[WRONG] + count[CRASHED] + count[HUNG]


def share(count):
    return killed(count) / (killed(count) + count[SURVIVED])


def summary(name, count):
    total = killed(count) + count[WORDING] + count[SURVIVED]
    return (
        f"{name}: {total} mutants\n"
        f"  killed {killed(count)}: {count[WRONG]} by a wrong answer, {count[CRASHED]} by a crash,"
        f" {count[HUNG]} by hanging; {count[BY_RECORDED]} only by a recorded game\n"
        f"  wording only {count[WORDING]}, survived {count[SURVIVED]}\n"
        f"  {share(count):.1%} killed without the wording ones, {killed(count) / total:.1%} of all"
    )


@click.command(help=__doc__)
@click.argument("parts", metavar="[PART OF A MODULE'S PATH]...", nargs=-1)
@click.option(
    "--sample", type=click.IntRange(1), help="Try only so many of each game's, at random."
)
@click.option("--game", "only", help="Keep to one game.")
@click.option("--seed", default=0, help="Picks the sample.")
@click.option(
    "--again", type=click.File(encoding="utf-8"), help="Try only the survivors that a run printed."
)
def main(parts, sample, only, seed, again):
    os.nice(10)
    listed = again and set(again.read().splitlines())
    counts = {}
    for game in GAMES:
        if only not in (None, game.id):
            continue
        paths = [p for p in rule_modules(game) if not parts or any(x in str(p) for x in parts)]
        mutants = [mutant for path in paths for mutant in mutants_of(path)]
        if again:
            mutants = [mutant for mutant in mutants if str(mutant) in listed]
        if sample and sample < len(mutants):
            click.echo(f"{game.id}: a sample of {sample} of {len(mutants)} mutants")
            mutants = [mutants[i] for i in sorted(Random(seed).sample(range(len(mutants)), sample))]
        if not mutants:
            continue
        court, count = Court(game, paths), counts.setdefault(game.id, Counter())
        court.check_fair(mutants)
        gc.freeze()  # so that a child does not copy the memory that it shares
        for mutant in mutants:
            verdict, witness = court.verdict(mutant)
            count[verdict] += 1
            count[BY_RECORDED] += bool(witness and witness.recorded)
            if verdict == SURVIVED:
                click.echo(mutant)
    if not counts:
        raise click.UsageError("No rule module has that in its path.")
    for name, count in [*counts.items(), ("all", sum(counts.values(), Counter()))]:
        click.echo(summary(name, count))
    if not again and any(share(count) < TARGET for count in counts.values()):
        raise SystemExit(f"That is short of {TARGET:.0%}.")


main()
