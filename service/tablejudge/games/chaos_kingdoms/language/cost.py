"""Estimates the most work that an ability can ask for, so that a stranger's pack is cheap to play.

The unit is one look at a card or a hex, which takes about a microsecond.
"""

from tablejudge.games.chaos_kingdoms.constants import MOST_PLAYERS
from tablejudge.games.chaos_kingdoms.language.shapes import (
    Ability,
    Cards,
    Condition,
    Count,
    Effect,
    Places,
    Players,
    Shape,
)
from tablejudge.games.chaos_kingdoms.pack import PackSize

A_STEP = 1_000  # work that counts as one step of a chain
MOST_FOR_AN_ABILITY = 50_000
MOST_FOR_MODIFIERS = 20_000  # of all the cards of a pack together: they are worked out often
DERIVED = ("attack", "range", "foe_attack")


def work_of(value: object, size: PackSize) -> int:
    """Of working a value out once. Each effect is a step of its own, so the dearest counts."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        each = [work_of(inner, size) for inner in value]
        return max(each) if value and isinstance(value[0], Effect) else sum(each)
    if not isinstance(value, Shape):
        return 0
    repeated = _repeated(value, size)
    inside = sum(
        work_of(inner, size) * repeated.get(name, 1)
        for name in value.__struct_fields__
        if (inner := getattr(value, name))
    )
    return 1 + inside + _own_work(value, size)


def _repeated(shape: Shape, size: PackSize) -> dict[str, int]:
    """The fields that are worked out once for each candidate."""
    if isinstance(shape, Players):
        return dict.fromkeys(("if_", "most", "least"), MOST_PLAYERS)
    if isinstance(shape, Cards):
        return {"if_": size.cards}
    if isinstance(shape, Condition | Effect) and shape.who:
        return dict.fromkeys(shape.__struct_fields__, MOST_PLAYERS) | {"who": 1}
    return {}


def _own_work(shape: Shape, size: PackSize) -> int:
    held = size.cards // MOST_PLAYERS
    if isinstance(shape, Cards):
        return held if shape.in_ == "hand" else size.cards
    if isinstance(shape, Places):
        measured = shape.within, shape.beyond, shape.of, shape.toward, shape.away_from
        whole_board = not (shape.is_ or shape.player or shape.held_by) or shape.but
        return (
            size.hexes if whole_board or any(measured) or shape.pick != "choose" else len(shape.is_)
        )
    if isinstance(shape, Count):
        return held if shape.count in DERIVED else 0
    if isinstance(shape, Condition):
        return held * sum(
            [bool(shape.has), bool(shape.using), *(fact in DERIVED for fact in shape.facts)]
        )
    return MOST_PLAYERS if isinstance(shape, Players) else 0


def weight_of(ability: Ability, size: PackSize) -> int:
    return 1 + work_of(ability, size) // A_STEP
