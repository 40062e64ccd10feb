"""What `--compare` reports: how two packs differ, and which figures moved by more than luck."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from tablejudge.bots.facts import CardFact, Death, Figure
from tablejudge.engine.packs import PackHeader
from tablejudge.simulation.cards import holders_in
from tablejudge.simulation.playing import Result
from tablejudge.simulation.statistics import STANDARD_ERRORS, PairedRatios, beyond_luck, z_score

FEWEST_GAMES = 30  # that a figure must rest on in both runs, for its margin to be trusted
LONGEST_VALUE = 60  # of a field that an edit quotes

Unit = Literal["share", "mean", "per_game"]


class Measure(NamedTuple):
    name: str
    unit: Unit


class Change(Struct):
    figure: str
    unit: Unit
    first: float
    other: float
    margin: float  # of the difference
    real: bool


class Comparison(Struct):
    pack: str
    edits: list[str]
    other_winner: int  # the games that ended with other winners
    changes: list[Change]  # the surest first


def _uses_of(card: str) -> Measure:
    return Measure(f"uses of {card}", "per_game")


def _measures(result: Result) -> Iterator[tuple[Measure, float, float]]:
    """Each term that a game adds to a figure's numerator and denominator."""
    ending = f"ended by {result.outcome.reason}" if result.outcome else "stopped unfinished"
    yield Measure(f"games {ending}", "share"), 1, 0
    yield Measure("rounds", "mean"), result.rounds, 1
    for seat, traits in enumerate(result.seats if result.is_won else ()):
        for kind, name in traits.items():
            yield Measure(f"wins of {kind} {name}", "share"), result.share(seat), 1
    traits_held = {name for traits in result.seats for name in traits.values()}
    for seat, card in holders_in(result):
        if card not in traits_held:
            yield Measure(f"wins of whoever had {card}", "share"), result.share(seat), 1
    for fact in result.facts:
        match fact:
            case CardFact(what="used"):
                yield _uses_of(fact.card), 1, 0
            case Death():
                yield Measure(f"deaths by {fact.cause}", "per_game"), 1, 0
            case Figure():
                yield Measure(fact.name, "mean"), fact.value, 1


def _summed(result: Result) -> dict[Measure, tuple[float, float]]:
    sums: dict[Measure, tuple[float, float]] = {}
    for measure, above, below in _measures(result):
        so_far = sums.get(measure, (0, 0))
        sums[measure] = so_far[0] + above, so_far[1] + below
    return sums


class ChangeTally:
    """Adds up pairs of games that were played from one seed."""

    def __init__(self) -> None:
        self._ratios: dict[Measure, PairedRatios] = defaultdict(PairedRatios)
        # A term with no denominator is a count, which is divided by all the games.
        self._counts: dict[Measure, PairedRatios] = {}
        self._games = self._other_winner = 0

    def add(self, first: Result, other: Result) -> None:
        sums = _summed(first), _summed(other)
        for measure in sums[0] | sums[1]:
            terms = [run.get(measure, (0, 0)) for run in sums]
            if terms[0][1] or terms[1][1]:
                self._ratios[measure].add(*terms)
            elif measure not in self._counts:
                self._counts[measure] = PairedRatios()
                for _ in range(self._games):
                    self._counts[measure].add((0, 1), (0, 1))
        for measure, counts in self._counts.items():
            counts.add(*((run.get(measure, (0, 0))[0], 1) for run in sums))
        self._games += 1
        seats = range(len(first.seats))
        self._other_winner += any(first.share(seat) != other.share(seat) for seat in seats)

    def report(self, pack: str, edits: list[str], unshared: Iterable[str] = ()) -> Comparison:
        """`unshared` are the cards that only one pack has, whose uses are bound to differ."""
        changes, scores, bound_to = [], [], set(map(_uses_of, unshared))
        for measure, pair in (self._counts | self._ratios).items():
            if min(pair.games) >= FEWEST_GAMES and measure not in bound_to:
                (first, other), error = pair.ratios(), pair.standard_error()
                first, other, margin = (
                    round(n, 4) for n in (first, other, STANDARD_ERRORS * error)
                )
                changes.append(Change(*measure, first, other, margin, real=False))
                scores.append(z_score(other - first, error, min(pair.games)))
        for index in beyond_luck(scores):
            changes[index].real = True
        order = sorted(range(len(changes)), key=lambda index: -abs(scores[index]))
        return Comparison(pack, edits, self._other_winner, [changes[index] for index in order])


def edits_between(first: Struct, other: Struct) -> list[str]:
    """What was added to, taken from or changed in a pack, apart from what names it."""
    old, new = msgspec.to_builtins(first), msgspec.to_builtins(other)
    edits: list[str] = []
    for part in old | new:
        before, after = old.get(part, []), new.get(part, [])
        if before == after or part in ("id", *PackHeader.__struct_fields__):
            continue
        entries = _by_id(before), _by_id(after)
        if entries[0] is None or entries[1] is None:
            edits.append(_changed(part, before, after))
        else:
            edits += (f"{part}: {edit}" for edit in _edited_entries(entries[0], entries[1]))
    return edits


def _by_id(part: Any) -> dict[str, Any] | None:
    """A list's entries, if each has an id of its own."""
    if not isinstance(part, list) or not all(isinstance(e, dict) and "id" in e for e in part):
        return None
    entries = {entry["id"]: entry for entry in part}
    return entries if len(entries) == len(part) else None


def _edited_entries(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    if removed := [str(key) for key in old if key not in new]:
        yield f"removed {', '.join(removed)}"
    if added := [str(key) for key in new if key not in old]:
        yield f"added {', '.join(added)}"
    for key, before in old.items():
        after = new.get(key, before)
        fields = [field for field in before | after if before.get(field) != after.get(field)]
        # A text that is written from the other fields would only repeat them.
        if fields := [field for field in fields if field != "text"] or fields:
            yield f"{key}: " + "; ".join(_changed(f, before.get(f), after.get(f)) for f in fields)


def _changed(field: str, before: Any, after: Any) -> str:
    old, new = (
        "the default" if v is None else msgspec.json.encode(v).decode() for v in (before, after)
    )
    if max(len(old), len(new)) > LONGEST_VALUE:
        return f"{field} changed"
    return f"{field} from {old} to {new}"
