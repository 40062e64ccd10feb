"""The arithmetic of margins and spreads."""

from collections.abc import Iterable, Sequence
from math import ceil, inf, log1p, sqrt
from statistics import NormalDist, fmean

from msgspec import Struct

STANDARD_ERRORS = 1.96  # in a 95% margin of error
FALSE_ALARMS = 0.03  # under the 5% that we promise, since a normal curve is too thin in its tails


class Spread(Struct):
    min: int
    median: int
    mean: float
    p90: int
    max: int


def spread_of(numbers: Iterable[int]) -> Spread:
    values = sorted(numbers)
    median, p90 = (values[ceil(len(values) * percent / 100) - 1] for percent in (50, 90))
    return Spread(values[0], median, round(fmean(values), 1), p90, values[-1])


def margin_of(wins: float, trials: int) -> float:
    """The 95% margin of a rate, by Agresti and Coull. It is not 0 when every trial was won."""
    added = STANDARD_ERRORS**2
    rate = (wins + added / 2) / (trials + added)
    return STANDARD_ERRORS * sqrt(rate * (1 - rate) / (trials + added))


def z_score(difference: float, error: float, games: int) -> float:
    """How far a difference is from 0. The error is only an estimate, so few games count for less.

    This is Wallace's approximation of the normal score that is as likely as Student's t.
    """
    if not (difference and error):
        return inf if difference else 0.0
    return sqrt((games - 1) * log1p((difference / error) ** 2 / (games - 1)))


def beyond_luck(scores: Sequence[float]) -> set[int]:
    """The indexes of the z-scores that pass Holm's test.

    However many figures are tested, luck gets any of them past it in about 1 run of 20.
    """
    passed: set[int] = set()
    for index in sorted(range(len(scores)), key=lambda index: -abs(scores[index])):
        chance = 2 * NormalDist().cdf(-abs(scores[index]))
        if chance > FALSE_ALARMS / (len(scores) - len(passed)):
            break
        passed.add(index)
    return passed


class PairedRatios:
    """One ratio, such as wins to seats, in two runs whose games share their seeds."""

    def __init__(self) -> None:
        self.games = [0, 0]  # in each run: those that count towards the ratio
        self._sums = [0.0] * 4
        self._products = [[0.0] * 4 for _ in range(4)]

    def add(self, first: tuple[float, float], second: tuple[float, float]) -> None:
        """Add the numerator and the denominator that one seed gave in each run."""
        terms = (*first, *second)
        self.games = [self.games[0] + bool(first[1]), self.games[1] + bool(second[1])]
        for row, term in enumerate(terms):
            if term:
                self._sums[row] += term
                for column, other in enumerate(terms):
                    self._products[row][column] += term * other

    def ratios(self) -> tuple[float, float]:
        return self._sums[0] / self._sums[1], self._sums[2] / self._sums[3]

    def standard_error(self) -> float:
        """Of the difference, by the delta method. Games that went alike in both runs add little."""
        (first, second), sums = self.ratios(), self._sums
        slopes = (-1 / sums[1], first / sums[1], 1 / sums[3], -second / sums[3])
        variance = sum(
            slopes[row] * slopes[column] * self._products[row][column]
            for row in range(4)
            for column in range(4)
        )
        return sqrt(max(variance, 0))
