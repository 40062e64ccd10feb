"""Finds what would make a well-formed pack unplayable."""

import re
from collections.abc import Iterator

from tablejudge.engine.packs import doubled_ids
from tablejudge.engine.refusals import UNREAD, Fault, Repeat
from tablejudge.engine.wording import plural
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import (
    BEFORE_ROLLING,
    LASTING,
    POWERS,
    Effect,
    EventCard,
    Item,
    Source,
    Spell,
)
from tablejudge.games.chaos_kingdoms.checks.abilities import CARD_SECTIONS, ability_faults
from tablejudge.games.chaos_kingdoms.constants import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    PIECES,
    SHRINES_TO_WIN,
)
from tablejudge.games.chaos_kingdoms.pack import (
    NO_HEX,
    SYMBOLS,
    ChaosPackFile,
    board_of,
    map_symbols,
)

MOST_HEXES = 1_000
FEWEST_WITHOUT_ICON = MOST_PLAYERS + len(PIECES)
FEWEST = {"heroes": FEWEST_PLAYERS, "factions": FEWEST_PLAYERS, "cities": SHRINES_TO_WIN}
PLAIN_SOURCE = Source(id="plain", name="Plain")


def pack_faults(file: ChaosPackFile) -> Iterator[Fault]:
    for section, fewest in FEWEST.items():
        if (count := len(getattr(file, section))) < fewest:
            detail = f"A game needs at least {fewest}, and the pack has {count}."
            yield Fault(f"/{section}", f"{detail} Add {fewest - count} more.")
    if UNREAD not in file.map:
        yield from _map(file)
    yield from doubled_ids(file, ("cities",))
    yield from doubled_ids(file, CARD_SECTIONS)
    for section in CARD_SECTIONS:
        for index, card in enumerate(getattr(file, section)):
            at = f"/{section}/{index}"
            if card.id.casefold() in PIECES:
                yield Fault(f"{at}/id", f"{card.id!r} is a tesseract piece: choose another id.")
            if isinstance(card, EventCard) and not (card.effects or card.abilities):
                yield Fault(at, "The event does nothing: give it `abilities` or `effects`.")
            if isinstance(card, Source):
                yield from (fault.under(at) for fault in _source(card))
            for field in ("effects", "on_win", "on_loss"):
                for number, effect in enumerate(getattr(card, field, ())):
                    yield from (fault.under(f"{at}/{field}/{number}") for fault in _effect(effect))
    yield from ability_faults(file)


def _map(file: ChaosPackFile) -> Iterator[Fault]:
    lines = {at: line for line, at, _ in map_symbols(file.map)}
    if len(lines) > MOST_HEXES:
        yield Fault("/map", f"The map has {len(lines)} hexes; at most {MOST_HEXES} are allowed.")
        return
    yield from _marks(file)
    if misdrawn := list(_rows(file.map)):
        yield from misdrawn
    else:
        yield from _board(file, lines)


def _rows(text: str) -> Iterator[Fault]:
    """Spaces mean nothing, so a drawing that relies on them is not the board that is read."""
    rows = {line: row for line, row in enumerate(text.splitlines()) if row.strip()}
    if len(rows) < 2:
        yield Fault("/map", "Write `map: |`, and then each row on an indented line of its own.")
        return
    indents = {line: len(row) - len(row.lstrip()) for line, row in rows.items()}
    margin, in_order = min(indents.values()), list(indents.values())
    hex_width = max(2, 1 + min(map(len, re.findall(r"(?<=\S) +(?=\S)", text)), default=0))
    if far := [line for line, indent in indents.items() if indent - margin >= hex_width]:
        detail = f"Spaces do not move a row along: put a {NO_HEX} for each missing hex on its left."
        yield from (Fault(f"/map/{line}", detail) for line in far)
    elif min(in_order[::2]) > max(in_order[1::2]):
        detail = "It is the second row that sits half a hex to the right, not the first"
        yield Fault(f"/map/{min(rows)}", f"{detail}: put a row with only a {NO_HEX} on top.")


def _marks(file: ChaosPackFile) -> Iterator[Fault]:
    marks = [city.mark for city in file.cities]
    all_known = bool(marks) and UNREAD not in marks
    drawn: dict[str, str] = {}
    for line, _, symbol in map_symbols(file.map):
        pointer = f"/map/{line}"
        if symbol in marks and symbol not in SYMBOLS and symbol in drawn:
            detail = f"The city {symbol!r} is on the map twice: give each city its own mark."
            yield Repeat(pointer, detail, drawn[symbol])
        elif symbol not in marks and symbol not in SYMBOLS and all_known:
            legend = ". for plain, ~ for water, * for adventure, - for no hex"
            detail = f"{symbol!r} means nothing: use {legend}, or the mark of one of the `cities`."
            yield Fault(pointer, detail)
        drawn.setdefault(symbol, pointer)
    for index, mark in enumerate(marks):
        pointer = f"/cities/{index}/mark"
        if mark in SYMBOLS or mark == NO_HEX:
            yield Fault(pointer, f"{mark!r} has a meaning on the map: choose a letter or digit.")
        elif (first := marks.index(mark)) < index:
            detail = f"Two cities have the mark {mark!r}: choose another letter or digit."
            yield Repeat(pointer, detail, f"/cities/{first}/mark")
        elif mark not in drawn:
            yield Fault(pointer, f"{mark!r} is not on the map: put it where the city lies.")


def _board(file: ChaosPackFile, lines: dict[Hex, int]) -> Iterator[Fault]:
    board = board_of(file)
    if (count := len(board.without_icon)) < FEWEST_WITHOUT_ICON:
        detail = f"Setup needs {FEWEST_WITHOUT_ICON} plain or water hexes; the map has {count}."
        yield Fault("/map", detail)
    islands, left = [], set(lines)
    for start in lines:
        if start in left:
            walked = board.walk(start, len(left), flying=True)
            islands.append([start, *(at for at, _ in walked)])
            left.difference_update(islands[-1])
    for island in sorted(islands, key=len)[:-1]:
        first, line = island[0], lines[island[0]]
        place = 1 + sum(at.q < first.q for at in lines if lines[at] == line)
        others = f", with {plural(len(island) - 1, 'other')} beside it," if island[1:] else ""
        detail = f"Hex {place} of this row{others} cannot be reached"
        yield Fault(f"/map/{line}", f"{detail}: join it to the rest, if only by water.")


def _source(source: Source) -> Iterator[Fault]:
    def has(names: tuple[str, ...]) -> list[str]:
        return [name for name in names if getattr(source, name) != getattr(PLAIN_SOURCE, name)]

    charged = isinstance(source, Item) and source.charges is not None
    if len(early := has(BEFORE_ROLLING)) > 1:
        detail = f"Only one power can be for use before rolling: keep one of {', '.join(early)}."
        yield Fault(f"/{early[1]}", detail)
    if source.boost and not (charged or isinstance(source, Spell)):
        yield Fault("/boost", "Only spells and items with charges boost: use `attack` instead.")
    if (charged or isinstance(source, Spell)) and not (has(POWERS) or source.abilities):
        yield Fault(
            "", f"It has no power to use: give it `abilities`, or one of {', '.join(POWERS)}."
        )
    if isinstance(source, Spell):
        for name in has(LASTING):
            yield Fault(
                f"/{name}", f"A spell has no lasting effect: use one of {', '.join(POWERS)}."
            )


def _effect(effect: Effect) -> Iterator[Fault]:
    if effect.type == "manual" and not effect.text:
        yield Fault("", "A manual effect needs `text`: say what the players are to do.")
    if effect.type != "manual" and effect.text:
        yield Fault("/text", "Only a manual effect takes `text`: use the card's `flavour`.")
    if effect.type in ("manual", "go_to_city") and effect.amount != 1:
        yield Fault("/amount", f"`{effect.type}` has no amount: remove it.")
