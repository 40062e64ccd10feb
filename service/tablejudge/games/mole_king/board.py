"""The table's geometry.

A set of sections is an integer with a bit for each, row by row, in a frame just large enough for
the cards and for one more beside them. A shift then moves a whole set at once, so all the places
for a card are judged in a dozen operations.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress, count, product

from tablejudge.games.mole_king.constants import LONGEST_SIDE
from tablejudge.games.mole_king.faces import Face, Moles, Size
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.state import Placement, Section

Area = int
EVERYWHERE: Area = -1  # has every bit
SIZES = list(product(range(1, LONGEST_SIDE + 1), range(1, LONGEST_SIDE + 1)))
_BITS = bytes.maketrans(b"01", b"\0\1")


def sections_of(pack: MolePack, card: Placement) -> list[Section]:
    """The sections that a card lies on, in reading order."""
    face = pack.faces[card.card][card.rotation]
    return [Section(card.at.x + x, card.at.y + y) for x, y, _ in face.sections]


def top_card(pack: MolePack, placed: list[Placement], at: Section) -> Placement | None:
    """The card that shows at a section, unless that is the starting card or the bare table."""
    for card in reversed(placed):
        x, y = at.x - card.at.x, at.y - card.at.y
        if 0 <= x < LONGEST_SIDE and 0 <= y < LONGEST_SIDE:
            width, height = pack.faces[card.card][card.rotation].size
            if x < width and y < height:
                return card
    return None


def showing_under(pack: MolePack, placed: list[Placement], at: Section, size: Size) -> list[Moles]:
    """What shows in each section that a card would cover. The bare table is left out."""
    (width, height), left, top = size, at.x, at.y
    seen: dict[tuple[int, int], Moles] = {}

    def look_at(face: Face, across: int, down: int) -> None:
        for x, y, moles in face.sections:
            if 0 <= x + across < width and 0 <= y + down < height:
                seen.setdefault((x + across, y + down), moles)

    for card in reversed(placed):
        across, down = card.at.x - left, card.at.y - top
        if -LONGEST_SIDE < across < width and -LONGEST_SIDE < down < height:
            look_at(pack.faces[card.card][card.rotation], across, down)
            if len(seen) == width * height:
                break
    else:
        look_at(pack.start, -left, -top)
    return list(seen.values())


@lru_cache(maxsize=256)
def _offsets(width: int) -> dict[Size, list[int]]:
    """For a frame of this width: how many bits each section of a card is from its top-left."""
    return {(w, h): [y * width + x for y in range(h) for x in range(w)] for w, h in SIZES}


@lru_cache(maxsize=256)
def _footprints(width: int) -> dict[Size, Area]:
    """For a frame of this width: the area of a card in its top-left corner."""
    return {size: sum(1 << offset for offset in _offsets(width)[size]) for size in SIZES}


class Board:
    """The cards on the table, the starting card first, in their frame.

    With `around`, only the cards that one laid there could touch: enough to judge that place.
    """

    __slots__ = ("_cards", "_columns", "_rows", "_width")

    def __init__(
        self, pack: MolePack, placed: list[Placement], around: Section | None = None
    ) -> None:
        if around:
            left, right = around.x - LONGEST_SIDE, around.x + LONGEST_SIDE
            top, bottom = around.y - LONGEST_SIDE, around.y + LONGEST_SIDE
        else:
            xs, ys = [0, *[card.at.x for card in placed]], [0, *[card.at.y for card in placed]]
            left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        columns = self._columns = range(left - LONGEST_SIDE, right + 2 * LONGEST_SIDE)
        rows = self._rows = range(top - LONGEST_SIDE, bottom + 2 * LONGEST_SIDE)
        width = self._width = len(columns)
        origin, faces = -rows.start * width - columns.start, pack.faces
        self._cards = [
            (origin + y * width + x, faces[card.card][card.rotation])
            for card in placed
            if left <= (x := card.at.x) <= right and top <= (y := card.at.y) <= bottom
        ]
        if left <= 0 <= right and top <= 0 <= bottom:
            self._cards.insert(0, (origin, pack.start))

    def frame(self) -> tuple[int, int, int]:
        """The left, top and width by which a bit's number gives its section."""
        return self._columns.start, self._rows.start, self._width

    def area(self, sections: Iterable[Section]) -> Area:
        """The area of those of the sections that are inside the frame."""
        columns, rows, area = self._columns, self._rows, 0
        for at in sections:
            if at.x in columns and at.y in rows:
                area |= 1 << self.bit(at)
        return area

    def bit(self, at: Section) -> int:
        """The number of the bit of a section inside the frame."""
        return (at.y - self._rows.start) * self._width + at.x - self._columns.start

    def section(self, bit: int) -> Section:
        y, x = divmod(bit, self._width)
        return Section(self._columns.start + x, self._rows.start + y)

    @staticmethod
    def bits(area: Area) -> Iterator[int]:
        """The numbers of an area's bits, in reading order."""
        return compress(count(), bin(area)[:1:-1].encode().translate(_BITS))

    def sections(self, area: Area) -> list[Section]:
        """An area's sections in reading order."""
        left, top, width = self.frame()
        return [Section(left + bit % width, top + bit // width) for bit in self.bits(area)]

    def offsets(self, size: Size) -> list[int]:
        """How many bits each section of a card is from its top-left one, in reading order."""
        return _offsets(self._width)[size]

    def under(self, at: Section, size: Size) -> Area:
        """The area that a card would lie on."""
        return _footprints(self._width)[size] * self.area([at])  # times one bit: a shift

    def occupied(self) -> Area:
        """The sections that any card lies on."""
        footprints, area = _footprints(self._width), 0
        for corner, face in self._cards:
            area |= footprints[face.size] << corner
        return area

    def with_edges(self, area: Area) -> Area:
        """An area, and the sections that share an edge with it."""
        return area | area << 1 | area >> 1 | area << self._width | area >> self._width

    def covering(self, area: Area, size: Size) -> Area:
        """Where a card's top-left section may be for it to cover any of an area."""
        places = 0
        for offset in self.offsets(size):
            places |= area >> offset
        return places

    def covering_more(self, area: Area, size: Size, most: int) -> Area:
        """Where a card's top-left section may be for it to cover more than `most` of an area."""
        at_least = [EVERYWHERE] + [0] * (most + 1)
        for offset in self.offsets(size):
            for covered in range(most + 1, 0, -1):
                at_least[covered] |= at_least[covered - 1] & area >> offset
        return at_least[-1]

    def adrift(self) -> Iterator[int]:
        """The index in `placed` of each card that touches none that is listed before it."""
        footprints, area = _footprints(self._width), 0
        margin = self._width + 1  # one row and column in, so that no edge falls off the frame
        sizes = {face.size for _, face in self._cards}
        reach = {size: self.with_edges(footprints[size] << margin) for size in sizes}
        for index, (corner, face) in enumerate(self._cards, -1):
            if area and not area & reach[face.size] << corner - margin:
                yield index
            area |= footprints[face.size] << corner

    def showing(self) -> dict[int, Moles]:
        """The moles that show in each occupied section, by its bit."""
        width = self._width
        return {
            corner + y * width + x: moles
            for corner, face in self._cards
            for x, y, moles in face.sections
        }

    def with_moles(self) -> Area:
        return sum(1 << bit for bit, moles in self.showing().items() if moles)
