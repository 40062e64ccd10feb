"""A battle before it is fought: both totals in parts, and what would help the attacker."""

from typing import Annotated

from msgspec import Struct

from tablejudge.engine.offers import Odds
from tablejudge.engine.wire import GameAction, Int, doc


class ForecastPart(Struct, omit_defaults=True):
    """One of the numbers that a side adds to its die."""

    amount: Int
    text: Annotated[str, doc("What it is for. Its wording may change.")]
    source: Annotated[str | None, doc("The id of the hero, faction or card that gives it.")] = None


class ForecastSide(Struct):
    """One side of a battle. The parts add up to the total."""

    total: Int
    parts: list[ForecastPart]


class Remedy(Struct, kw_only=True):
    """A way to bring a battle in range, or to raise its odds."""

    text: Annotated[str, doc("What to do. Its wording may change.")]
    action: Annotated[GameAction, doc("The action that was asked about, changed so.")]
    odds: Odds
    valid: Annotated[bool, doc("Whether that action is legal now.")]


class Forecast(Struct):
    """A battle as it would be fought."""

    attacker: ForecastSide
    defender: ForecastSide
    odds: Odds
    remedies: Annotated[
        list[Remedy], doc("Best first: the fewest cards that make it better than even lead.")
    ]
