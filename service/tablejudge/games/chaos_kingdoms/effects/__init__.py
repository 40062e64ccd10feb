"""The effects of abilities. Each is one class: what it asks, does, says and is worth to a bot.

To add one, write its class in the module where it belongs. It is found by its keyword.
"""

from tablejudge.games.chaos_kingdoms.effects import (
    amounts,
    board,
    cards,
    control,
    decks,
    exchanges,
    interrupts,
    lasting,
    notes,
    terrain,
    turns,
)
from tablejudge.games.chaos_kingdoms.language.shapes import Effect

MODULES = (
    amounts,
    exchanges,
    cards,
    decks,
    board,
    terrain,
    turns,
    lasting,
    interrupts,
    control,
    notes,
)
EFFECTS: dict[str, type[Effect]] = {
    member.keyword(): member
    for module in MODULES
    for member in vars(module).values()
    if isinstance(member, type)
    and issubclass(member, Effect)
    and member.__module__ == module.__name__
    and member.keyword()
}
