"""The house rules, and what each revision of the rulebook rules where they are left out."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from tablejudge.gamekit import Input, doc
from tablejudge.games.mole_king.constants import (
    LARGEST_DECK,
    LONGEST_SIDE,
    MOST_GOLD,
    MOST_SILVER,
    STARTING_GOLD,
)


class Options(Input, frozen=True):  # type: ignore[misc]
    """How the game is played."""

    marker_guards: Annotated[
        Literal["section", "card"] | None,
        doc(
            "What a marker keeps from being covered (MK-2.9)."
            " If left out: `section` in revision 1, `card` in revision 2."
        ),
    ] = None
    max_overlap: Annotated[
        Annotated[int, Meta(ge=0, le=LONGEST_SIDE**2)] | None,
        doc(
            "The most sections that a card may cover (MK-2.5)."
            " If left out: no limit in revision 1, and 2 in revision 2."
        ),
    ] = None
    tiebreak: Annotated[
        Literal["shared", "tokens", "turn_order"] | None,
        doc(
            "Who wins a tie (MK-3.5): all, the one with most tokens left, or the earliest in turn"
            " order. If left out: `shared` in revision 1, `turn_order` in revision 2."
        ),
    ] = None
    hand_size: Annotated[
        int, Meta(ge=1, le=LARGEST_DECK), doc("The cards in a full hand (MK-1.1, MK-2.10).")
    ] = 4
    starting_gold: Annotated[
        int, Meta(ge=0, le=MOST_GOLD), doc("The gold that each player starts with (MK-1.1).")
    ] = STARTING_GOLD
    silver_price: Annotated[
        int, Meta(ge=1, le=MOST_SILVER), doc("The silver that an extra placement costs (MK-2.6).")
    ] = 4
    silver_supply: Annotated[
        Annotated[int, Meta(ge=0, le=MOST_SILVER)] | None,
        doc(
            "All the silver that there is (MK-2.5)."
            " If left out: no limit in revision 1, and 16 in revision 2."
        ),
    ] = None
    max_silver: Annotated[
        Annotated[int, Meta(ge=0, le=MOST_SILVER)] | None,
        doc(
            "The most silver that one player may hold (MK-2.5)."
            " If left out: no limit in revision 1, and 2 more than `silver_price` in revision 2."
        ),
    ] = None
    allow_adjust: Annotated[bool, doc("Players may send corrections (MK-1.6).")] = False


DEFAULT_OPTIONS = Options()
REVISIONS = (1, 2)


def _rulings(revision: int, options: Options) -> dict[str, Any]:
    if revision == 1:
        return {"marker_guards": "section", "tiebreak": "shared"}
    return {
        "marker_guards": "card",
        "tiebreak": "turn_order",
        "max_overlap": 2,
        "silver_supply": 16,
        "max_silver": options.silver_price + 2,
    }


@lru_cache(maxsize=256)
def with_rulings(revision: int, options: Options) -> Options:
    """The options, with the revision's own value for each that is left out."""
    rulings = _rulings(revision, options).items()
    return replace(options, **{name: v for name, v in rulings if getattr(options, name) is None})


def shortest(revision: int, options: Options) -> Options:
    """A state leaves out an option that has its revision's value, as it does any default."""
    if options is not DEFAULT_OPTIONS:
        rulings = _rulings(revision, options).items()
        options = replace(
            options, **{name: None for name, v in rulings if getattr(options, name) == v}
        )
    return DEFAULT_OPTIONS if options == DEFAULT_OPTIONS else options
