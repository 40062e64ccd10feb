"""The figures that the map is stamped from. Each is drawn around the origin."""

from math import cos, radians, sin
from xml.etree.ElementTree import Element

from tablejudge.drawing.svg import INK, add

RADIUS = 30  # from a hex's centre to a corner
GOLD = "#f0bd3c"

_FILLS = {"plain": "#d5e2ab", "water": "#8fc3df", "adventure": "#ecd194", "city": "#e4ded2"}
_CASTLE = (
    "M-17 11v-22h3v3h3v-3h3v9h2v-15h3v3h2v-3h2v3h2v-3h3v15h2v-9h3v3h3v-3h3v22h-13v-5a4 4 0 0 0-8 0"
    "v5z"
)
_JABBERWOCKY = (
    "M0 18-8 12-12 5-20 7-16-1-21-7-12-7-13-19-5-12 0-15 5-12 13-19 12-7 21-7 16-1 20 7 12 5 8 12z"
)
_HEART = "M0 5-5 0a3.1 3.1 0 0 1 5-3.6a3.1 3.1 0 0 1 5 3.6z"


def corners(radius: float) -> str:
    angles = (radians(30 + 60 * corner) for corner in range(6))
    return " ".join(f"{radius * cos(a):z.1f},{radius * sin(a):z.1f}" for a in angles)


def define_figures(defs: Element) -> None:
    add(defs, "polygon", id="ck-hex", points=corners(RADIUS))
    add(defs, "path", id="ck-castle", d=_CASTLE, stroke=INK, stroke_width=1.2)
    add(defs, "path", id="ck-heart", d=_HEART, stroke="#a52f22")
    _define_terrain(defs)

    beast = add(defs, "g", id="ck-jabberwocky")
    add(beast, "path", d=_JABBERWOCKY, fill="#2a1c33", stroke="#fff", stroke_width=1.5)
    add(beast, "path", d="M-8-9-2-6-7-5zM8-9 2-6 7-5z", fill=GOLD)

    chest = add(defs, "g", id="ck-pile", stroke=INK, stroke_width=1.2)
    add(chest, "path", d="M-13 11v-15q0-7 7-7h12q7 0 7 7v15z", fill="#8a5a2b")
    add(chest, "path", d="M-13-5h26v2.5h-26z", fill=GOLD)

    card = add(defs, "g", id="ck-card", stroke=INK, stroke_width=1.2, transform="rotate(-8)")
    add(card, "rect", x=-9, y=-13, width=18, height=26, rx=3, fill="#fffdf6")
    add(card, "path", d="M0-8 5 0 0 8-5 0z", fill="#7a45ad")

    add(defs, "circle", id="ck-token", r=7, fill="#7a45ad", stroke="#fff", stroke_width=2)

    shrine = add(defs, "g", id="ck-shrine", stroke=INK, stroke_width=1.2)
    add(shrine, "circle", r=12, fill=GOLD)
    add(shrine, "path", d="M-7-2 0-8 7-2z", fill=INK)
    add(shrine, "path", d="M-4.5-2v8M0-2v8M4.5-2v8M-7 6h14", stroke_width=2)


def _define_terrain(defs: Element) -> None:
    tiles = {terrain: add(defs, "g", id=f"ck-{terrain}") for terrain in _FILLS}
    for terrain, tile in tiles.items():
        add(tile, "polygon", points=corners(RADIUS), fill=_FILLS[terrain], stroke="#fdfbf2")
    # The waves and the dots reach the rim, so the terrain still shows around a token.
    waves = "M-12-11q3-4 6 0t6 0t6 0t6 0M-24 0q3-4 6 0" + "t6 0" * 7 + "M-12 11q3-4 6 0t6 0t6 0t6 0"
    add(tiles["water"], "path", d=waves, fill="none", stroke="#3f84ad", stroke_width=1.4)
    dots = {"fill": "none", "stroke": "#94641c", "stroke_dasharray": "1.5 2.8"}
    add(tiles["adventure"], "polygon", points=corners(RADIUS - 4), **dots)
    star = "M0-14 3.6-3.6 14 0 3.6 3.6 0 14-3.6 3.6-14 0-3.6-3.6z"
    add(tiles["adventure"], "path", d=star, fill="#94641c")
    add(tiles["adventure"], "circle", r=2, fill=_FILLS["adventure"])
    tufts = "M-9-4l-2-4M-8-4v-6M-7-4l2-4M7 9l-2-3M8 9v-5M9 9l2-3"
    add(defs, "path", id="ck-grass", d=tufts, stroke="#a3b873", stroke_linecap="round")
