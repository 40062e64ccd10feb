"""Finds what would make a well-formed pack unplayable."""

from collections import Counter
from collections.abc import Iterator

from tablejudge.engine.refusals import Repeat
from tablejudge.engine.wording import did_you_mean, plural, shown
from tablejudge.gamekit import Fault
from tablejudge.games.mole_king.constants import LARGEST_DECK, LONGEST_SIDE, MOST_MOLES
from tablejudge.games.mole_king.faces import ABSOLUTE, EMPTY, RELATIVE, rows_of, words_of
from tablejudge.games.mole_king.pack import MolePackFile, printed

LONGEST_ID = 64  # as `Id` has it
SYMBOLS = {*RELATIVE, *ABSOLUTE}


def pack_faults(file: MolePackFile) -> Iterator[Fault]:
    faces = [fault.under("/start") for fault in _starting_face(file.start)]
    for index, entry in enumerate(file.cards):
        faces += (fault.under(f"/cards/{index}/face") for fault in _face(entry.face))
    doubled, unknown = list(_doubled_colours(file)), list(_unknown_colours(file))
    yield from faces + doubled + unknown
    # Each check below would only echo the faults that it waits for.
    if not doubled:
        yield from _ids(file)
    if not doubled + unknown:
        yield from _decks(file)
    if not faces + doubled + unknown:
        yield from _colours_without_moles(file)


def _face(face: str) -> Iterator[Fault]:
    yield from (Fault("", detail) for detail in _outline(face))
    lines = face.rstrip().split("\n")
    for number, line in enumerate(lines):
        for word in dict.fromkeys(word for row in words_of(line) for word in row):
            if detail := _bad_section(word):
                yield Fault(f"/{number}" if len(lines) > 1 else "", detail)


def _outline(face: str) -> Iterator[str]:
    widths = [len(row) for row in words_of(face)]
    if not widths:
        yield "The face is empty. Type its rows, such as `M . / . M`."
    elif len(set(widths)) > 1:
        counts = ", ".join(map(str, widths))
        yield f"A card is a rectangle, but these rows have {counts} sections. Make them equal."
    elif max(widths[0], len(widths)) > LONGEST_SIDE:
        yield (
            f"The card is {widths[0]} wide and {len(widths)} high:"
            f" make each at most {LONGEST_SIDE} sections."
        )


def _bad_section(word: str) -> str | None:
    if word == EMPTY:
        return None
    if not SYMBOLS.issuperset(word.replace(EMPTY, "")):
        return (
            f"{shown(word)} is not a section. Type `.` for an empty one, or a symbol for each"
            " mole: M (the card's own colour), N (next), F (facing), P (previous) or 0 to 3."
        )
    if EMPTY in word:
        return f"Put spaces between the sections in {shown(word)}."
    if len(word) > MOST_MOLES:
        return f"{shown(word)} is {len(word)} moles in one section; the most is {MOST_MOLES}."
    return None


def _starting_face(face: str) -> Iterator[Fault]:
    yield from _face(face)
    if not RELATIVE.keys().isdisjoint(face.upper()):
        detail = "The starting card has no colour of its own: give its moles as 0 to 3."
        yield Fault("", detail)


def _doubled_colours(file: MolePackFile) -> Iterator[Fault]:
    names = [name.casefold() for name in file.colours]
    for index, name in enumerate(file.colours):
        if (first := names.index(name.casefold())) < index:
            detail = f"The colour {name!r} is listed twice: rename one."
            yield Repeat(f"/colours/{index}", detail, f"/colours/{first}")


def _unknown_colours(file: MolePackFile) -> Iterator[Fault]:
    names = [name.casefold() for name in file.colours]
    for index, entry in enumerate(file.cards):
        if entry.colour and entry.colour.casefold() not in names:
            known = ", ".join(file.colours)
            detail = f"There is no colour {entry.colour!r}; there are {known}."
            yield Fault(f"/cards/{index}/colour", detail + did_you_mean(entry.colour, names))


def _ids(file: MolePackFile) -> Iterator[Fault]:
    """Entries for different colours may share an id, since a card's own begins with its colour."""
    entries: dict[tuple[str, int], str] = {}
    cards: dict[str, tuple[str, int]] = {}
    for index, entry in enumerate(file.cards):
        at, found = f"/cards/{index}/id", list[Fault]()
        for card, colour in printed(entry, file.colours):
            twin = entries.setdefault((entry.id.casefold(), colour), at)
            namesake = cards.setdefault(card.casefold(), (at, colour))
            if twin != at:
                detail = f"The id {entry.id!r} is used twice: rename one, or use `copies`."
                found.append(Repeat(at, detail, twin))
            elif namesake != (at, colour):
                detail = f"Two cards would have the id {card!r}: rename one."
                found.append(Repeat(at, detail, namesake[0]))
            elif len(card) > LONGEST_ID:
                detail = f"The id {card!r} would have over {LONGEST_ID} characters: shorten it."
                found.append(Fault(at, detail))
        yield from found[:1]


def _decks(file: MolePackFile) -> Iterator[Fault]:
    """MK-1.5: every colour has the same number of cards."""
    counts = Counter(colour for entry in file.cards for _, colour in printed(entry, file.colours))
    by_count: dict[int, list[str]] = {}
    for colour, name in enumerate(file.colours):
        by_count.setdefault(counts[colour], []).append(name)
    usual = max(by_count, key=lambda count: (count > 0, len(by_count[count])))
    for count, names in by_count.items():
        have = f"{', '.join(names)} {'has' if len(names) == 1 else 'have'} {plural(count, 'card')}"
        if count != usual:
            change = f"{'add' if count < usual else 'remove'} {abs(usual - count)}"
            needs = f"Each colour needs as many cards as {by_count[usual][0]}, {usual}"
            yield Fault("/cards", f"{needs}, but {have}: {change}.")
        elif not 1 <= count <= LARGEST_DECK:
            yield Fault("/cards", f"A colour has 1 to {LARGEST_DECK} cards, but {have}.")


def _colours_without_moles(file: MolePackFile) -> Iterator[Fault]:
    """MK-3.4: with two players only two decks are used, so each must show its own moles."""
    scoring: dict[int, bool] = {}
    for entry in file.cards:
        for colour in {colour for _, colour in printed(entry, file.colours)}:
            shows = any(colour in moles for row in rows_of(entry.face, colour) for moles in row)
            scoring[colour] = scoring.get(colour, False) or shows
    if names := [file.colours[colour] for colour in sorted(scoring) if not scoring[colour]]:
        detail = f"No card of {', '.join(names)} shows a mole of its own colour: add an M to one."
        yield Fault("/cards", detail)
