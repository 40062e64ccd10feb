"""The figures that the table is stamped from. Each is drawn around a section's centre."""

from xml.etree.ElementTree import Element

from tablejudge.drawing.emblems import colour_of, define_emblems, emblem
from tablejudge.drawing.svg import INK, Box, add, place, rectangle, use
from tablejudge.games.mole_king.constants import COLOURS
from tablejudge.games.mole_king.faces import Face, Moles
from tablejudge.games.mole_king.pack import MolePack

SIZE = 64  # of a section
SOIL, DARK_SOIL, PINK = "#ecd9ae", "#5b3f26", "#f5a9a4"

# By how many moles share a section: their scale, and where each sits.
_CROWDS = {
    0: (1.0, ()),
    1: (1.0, ((0, 0),)),
    2: (0.62, ((-13, -9), (13, 10))),
    3: (0.54, ((0, -14), (-15, 14), (15, 14))),
    4: (0.52, ((-15, -15), (15, -15), (-15, 14), (15, 14))),
}


def section_figure(moles: Moles) -> str:
    return "-".join(["mk-section", *map(str, moles)])


def define_figures(defs: Element, pack: MolePack) -> None:
    """Defines every section that the pack prints, whatever is on the table or in a hand."""
    define_emblems(defs, COLOURS)
    for colour in range(COLOURS):
        _define_mole(add(defs, "g", id=f"mk-mole-{colour}"), colour)
        _define_marker(add(defs, "g", id=f"mk-marker-{colour}"), colour)
    faces = [pack.start, *(turned[0] for turned in pack.faces.values())]
    for moles in sorted({moles for face in faces for _, _, moles in face.sections}):
        section = add(defs, "g", id=section_figure(moles))
        rectangle(section, square(2.5), rx=6, fill=SOIL)
        scale, spots = _CROWDS[len(moles)]
        for colour, (x, y) in zip(moles, spots, strict=True):
            use(place(section, x, y, scale), f"mk-mole-{colour}")
        if not moles:
            pebbles = "M-14-11h.1M11-16h.1M16 9h.1M-6 15h.1M2-1h.1"
            add(
                section, "path", d=pebbles, stroke="#d3ba85", stroke_width=4, stroke_linecap="round"
            )
    hatch = add(defs, "pattern", id="mk-guard", width=8, height=8, patternUnits="userSpaceOnUse")
    add(hatch, "path", d="M-2 2 2-2M0 8 8 0M6 10 10 6", stroke=INK, stroke_opacity=0.3)


def square(inset: float) -> Box:
    """A section's outline, drawn in by `inset`."""
    return Box(inset - SIZE / 2, inset - SIZE / 2, SIZE - 2 * inset, SIZE - 2 * inset)


def draw_card(parent: Element, face: Face, colour: int | None) -> None:
    """A card's edge, with its top-left corner at the origin. The starting card has no colour."""
    outline = Box(0, 0, face.size[0] * SIZE, face.size[1] * SIZE)
    rectangle(parent, outline._replace(left=2, top=4), rx=8, fill="#0004")
    rectangle(parent, outline, rx=8, fill="#d8bf8c")
    edge = DARK_SOIL if colour is None else colour_of(colour)
    rectangle(
        parent,
        Box(1, 1, outline.width - 2, outline.height - 2),
        rx=7,
        fill="none",
        stroke=edge,
        stroke_width=3,
    )


def _define_mole(mole: Element, colour: int) -> None:
    add(mole, "ellipse", cy=17, rx=25, ry=9, fill=DARK_SOIL)
    body = "M-18 18v-23a18 20 0 0 1 36 0v23q-18 8-36 0z"
    add(mole, "path", d=body, fill=colour_of(colour), stroke=INK, stroke_width=1.5)
    add(mole, "ellipse", cy=-4, rx=9, ry=6.5, fill="#fbeedd")
    add(mole, "ellipse", cy=-7, rx=4.5, ry=3.4, fill=PINK, stroke=INK)
    add(mole, "path", d="M-8-4-15-6M-8-2-15-1M8-4 15-6M8-2 15-1", stroke="#fbeedd")
    for side in (-1, 1):
        add(mole, "circle", cx=7 * side, cy=-14, r=3.2, fill="#fff")
        add(mole, "circle", cx=6.5 * side, cy=-14, r=1.8, fill="#111")
        add(mole, "ellipse", cx=15 * side, cy=15, rx=6, ry=4.5, fill=PINK, stroke=INK)
    use(place(mole, 0, 15, 0.74), emblem(colour))


def _define_marker(marker: Element, seat: int) -> None:
    """A frame and a crown on the section's edge, since the moles under a marker still count."""
    rectangle(marker, square(2), rx=7, fill="none", stroke=INK, stroke_width=7)
    rectangle(marker, square(2), rx=7, fill="none", stroke="#ffd75e", stroke_width=4)
    crown = place(marker, SIZE / 2 - 1, 1 - SIZE / 2, 0.85)
    points = "M-13 10-16-13-8-7 0-17 8-7 16-13 13 10z"
    add(crown, "path", d=points, fill="#ffd75e", stroke=INK, stroke_width=1.5)
    use(place(crown, 0, 1, 0.58), emblem(seat))
