"""A simulation's figures, in the shape that `--json` prints."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import Any, get_args

from msgspec import Struct

from tablejudge.engine.game import AnyGame
from tablejudge.simulation.cards import CardReport
from tablejudge.simulation.comparing import Comparison
from tablejudge.simulation.playing import Plan, Result
from tablejudge.simulation.statistics import STANDARD_ERRORS, Spread, spread_of


class Standing(Struct):
    """How one seat, bot or trait fared."""

    name: str
    played: int  # seats filled, so a bot in three seats of a game counts three times
    wins: float  # a shared win is split
    fair_wins: float  # if every seat of each game that was won were as likely to win it
    ratio: float | None  # of the two
    luck: float | None  # the ratio's 95% margin of error


class Ending(Struct):
    reason: str
    games: int
    share: float


class Length(Struct):
    """How long the games took, those that were stopped included."""

    games: int
    finished: int
    rounds: Spread
    moves: Spread


class Report(Struct, omit_defaults=True):
    game: str
    rules: int
    pack: str
    options: dict[str, Any]
    seed: str
    players: list[int]
    bots: list[str]
    rotate: bool
    max_rounds: int
    games: int
    finished: int
    reasons: list[Ending]
    wins: dict[str, list[Standing]]  # by seat, bot and each of the game's traits
    length: dict[str, Length]  # by the number of players, and for `all`
    games_by_rounds: dict[int, int]
    unplayable: list[str]  # the cards with text that bots cannot carry out
    cards: CardReport | None = None
    comparison: Comparison | None = None


def report_of(
    game: AnyGame, plan: Plan, results: Sequence[Result], unplayable: Sequence[str] = ()
) -> Report:
    reasons = Counter(result.outcome.reason for result in results if result.outcome)
    counts = sorted({len(result.seats) for result in results})
    lengths = {str(n): _length([r for r in results if len(r.seats) == n]) for n in counts}
    kinds = dict.fromkeys(kind for result in results for seat in result.seats for kind in seat)
    return Report(
        game.id,
        plan.rules,
        plan.pack,
        plan.spelt_out(game),
        plan.seed,
        counts,
        list(plan.bots),
        plan.rotate,
        plan.max_rounds,
        len(results),
        reasons.total(),
        [
            Ending(reason, reasons[reason], round(reasons[reason] / len(results), 4))
            for reason in get_args(game.shapes.reason)
        ],
        {kind: _standings(results, kind) for kind in kinds},
        lengths | {"all": _length(results)},
        dict(sorted(Counter(result.rounds for result in results).items())),
        list(unplayable),
    )


def _standings(results: Sequence[Result], kind: str) -> list[Standing]:
    played: Counter[str] = Counter()
    wins, fair, variance = (defaultdict[str, float](float) for _ in range(3))
    for result in results:
        names = Counter(seat[kind] for seat in result.seats if kind in seat)
        played += names
        winners = result.outcome.winners if result.outcome else []
        for winner in winners:
            wins[result.seats[winner].get(kind, "")] += 1 / len(winners)
        for name, seats in names.items() if winners else ():
            share = seats / len(result.seats)
            fair[name] += share
            variance[name] += share * (1 - share)

    def against_fair(name: str, figure: float) -> float | None:
        return round(figure / fair[name], 3) if fair[name] else None

    return [
        Standing(
            name,
            played[name],
            round(wins[name], 2),
            round(fair[name], 2),
            against_fair(name, wins[name]),
            against_fair(name, STANDARD_ERRORS * sqrt(variance[name])),
        )
        for name in (played if kind == "seat" else sorted(played))
    ]


def _length(results: Sequence[Result]) -> Length:
    finished = [result for result in results if result.outcome]
    rounds, moves = spread_of(r.rounds for r in results), spread_of(r.moves for r in results)
    return Length(len(results), len(finished), rounds, moves)
