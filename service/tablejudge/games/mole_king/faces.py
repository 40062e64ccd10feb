"""A card's face: how it is typed, and how it lies once it is turned."""

import re

from msgspec import Struct

from tablejudge.games.mole_king.constants import COLOURS
from tablejudge.games.mole_king.state import Rotation

Moles = tuple[int, ...]  # the colour of each mole in a section
Rows = list[list[Moles]]
Size = tuple[int, int]  # width and height, in sections

ROTATIONS: tuple[Rotation, ...] = (0, 90, 180, 270)
EMPTY = "."
# A letter is a mole so many colours clockwise from the card's own: mine, next, facing, previous.
RELATIVE = {"M": 0, "N": 1, "F": 2, "P": 3}
ABSOLUTE = {str(colour): colour for colour in range(COLOURS)}


class Face(Struct, frozen=True):
    """A card as it lies."""

    size: Size
    sections: tuple[tuple[int, int, Moles], ...]  # x and y from the top-left section, and moles
    moles: Moles  # of all sections


def words_of(face: str) -> list[list[str]]:
    """A typed face as rows of sections. A row ends at a line's end or a slash."""
    return [row for line in re.split(r"[/\r\n]", face.upper()) if (row := line.split())]


def rows_of(face: str, colour: int) -> Rows:
    """A faultless typed face, as it is printed on a card of `colour`."""
    moles = ABSOLUTE | {letter: (colour + step) % COLOURS for letter, step in RELATIVE.items()}
    return [
        [() if word == EMPTY else tuple(moles[symbol] for symbol in word) for word in row]
        for row in words_of(face)
    ]


def turnings(rows: Rows) -> dict[Rotation, Face]:
    """MK-2.3: the face in each of its four rotations, clockwise."""
    faces = {}
    all_moles = tuple(colour for row in rows for moles in row for colour in moles)
    for rotation in ROTATIONS:
        sections = [(x, y, moles) for y, row in enumerate(rows) for x, moles in enumerate(row)]
        faces[rotation] = Face((len(rows[0]), len(rows)), tuple(sections), all_moles)
        rows = [list(column) for column in zip(*reversed(rows), strict=True)]
    return faces
