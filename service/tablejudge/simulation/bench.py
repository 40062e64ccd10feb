"""Runs a whole simulation: the games of one pack or two, and the report on them."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import repeat

from tablejudge.bots.facts import observer_of
from tablejudge.engine.packs import Pack, PackSet
from tablejudge.engine.referee import Referee
from tablejudge.simulation.cards import CardTally
from tablejudge.simulation.comparing import ChangeTally, edits_between
from tablejudge.simulation.playing import Plan, Result
from tablejudge.simulation.report import Report, report_of
from tablejudge.simulation.running import results_of


def run_bench(
    referee: Referee,
    plan: Plan,
    pack: Pack,
    other: Pack | None,
    *,
    jobs: int,
    records: bool,
    on_result: Callable[[Result], None],
) -> Report:
    """`on_result` gets each game of `pack` as it ends. `other` is played on the same seeds."""
    observer = observer_of(referee.game)
    cards = list(observer.cards(pack))
    tally, changes, results = CardTally(cards), ChangeTally(), []
    firsts = results_of(with_only(referee, pack), plan, jobs=jobs, records=records)
    rival = other or pack
    others = results_of(with_only(referee, rival), replace(plan, pack=rival.id), jobs=jobs)
    with closing(firsts), closing(others):
        for result, twin in zip(firsts, others if other else repeat(None), strict=False):
            on_result(result)
            tally.add(result)
            if twin:
                changes.add(result, twin)
            results.append(replace(result, record=None, facts=()))
    unplayable = dict.fromkeys(card.id for card in (*cards, *observer.cards(rival)) if card.manual)
    report = report_of(referee.game, plan, results, list(unplayable))
    if plan.cards:
        report.cards = tally.report()
    if other:
        edits = edits_between(observer.contents(pack), observer.contents(other))
        unshared = {card.id for card in cards} ^ {card.id for card in observer.cards(other)}
        report.comparison = changes.report(other.id, edits, unshared)
    return report


def with_only(referee: Referee, pack: Pack) -> Referee:
    """A referee that is small enough to send to other processes, and whose pack has no namesake."""
    packs = PackSet()
    packs.by_id[pack.id] = pack
    return Referee(referee.game, packs, referee.planners)
