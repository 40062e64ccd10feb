"""How every drawing tells seats apart: by shape and number, and only then by colour."""

from xml.etree.ElementTree import Element

from tablejudge.drawing.svg import add, figure

# Each outline fits a circle of radius 15 around the origin.
_EMBLEMS = (
    ("#c63d2b", "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0z"),
    ("#1f62b4", "M-10.5-10.5h21v21h-21z"),
    ("#1b7a4b", "M0-14.5 14.5 0 0 14.5-14.5 0z"),
    ("#a87200", "M0-16 14.5 10h-29z"),
    ("#7a45ad", "M-11-11h22v11q0 9-11 14q-11-5-11-14z"),
    ("#37424d", "M-5.5-13h11v7.5h7.5v11h-7.5v7.5h-11v-7.5h-7.5v-11h7.5z"),
)


def colour_of(seat: int) -> str:
    return _EMBLEMS[seat % len(_EMBLEMS)][0]


def emblem(seat: int) -> str:
    """The name that `define_emblems` gives a seat's emblem."""
    return f"seat-{seat}"


def define_emblems(defs: Element, seats: int) -> None:
    for seat in range(seats):
        colour, outline = _EMBLEMS[seat % len(_EMBLEMS)]
        group = add(defs, "g", id=emblem(seat))
        add(group, "path", d=outline, fill="none", stroke="#0005", stroke_width=4.5)
        add(group, "path", d=outline, fill=colour, stroke="#fff", stroke_width=2)
        figure(group, seat, 0, 15, "#fff")
