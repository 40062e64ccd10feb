"""Builds SVG in which text from a pack can only ever be text.

Drawings use presentation attributes and no style, so a page may inline them under a strict
Content-Security-Policy.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from tablejudge.engine.messages import END_ISOLATE, ISOLATE

INK = "#26302c"
FAINT_INK = "#5d655e"
PAPER = "#f7f2e4"

# XML cannot hold these even when they are escaped.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def __str__(self) -> str:
        return " ".join(map(_spelt, self))


def box_around(points: Iterable[tuple[float, float]], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return Box(left, top, max(xs) + margin - left, max(ys) + margin - top)


def _canvas(box: Box, title: str) -> Element:
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=str(box), role="img")
    root.attrib |= {"font-family": "Helvetica, Arial, sans-serif", "stroke-linejoin": "round"}
    add(root, "title", title)
    return root


class Sheet(NamedTuple):
    """A drawing of a board, with a legend beside it."""

    root: Element
    defs: Element
    board: Element
    legend: Element


def sheet(title: str, board: Box, cell: float, legend: tuple[float, float]) -> Sheet:
    """Paper for a board whose cells are `cell` across, with a legend of that size beside it."""
    width, height = legend
    top = board.top - max(0, height - board.height) / 2
    whole = Box(board.left, top, board.width + width, max(board.height, height))
    root = _canvas(whole, title)
    defs = add(root, "defs")
    rectangle(root, whole, rx=14, fill=PAPER)
    return Sheet(
        root,
        defs,
        part(root, "board", board, data_cell=cell),
        place(root, board.left + board.width, top),
    )


def part(parent: Element, name: str, box: Box, **attributes: object) -> Element:
    """A group that the playground can lift out of the drawing and show alone."""
    return add(parent, "g", "", data_part=name, data_box=box, **attributes)


def add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    """Add a child. `stroke_width=2` becomes `stroke-width="2"`, and `class_` becomes `class`."""
    spelt = {name.strip("_").replace("_", "-"): _spelt(v) for name, v in attributes.items()}
    child = SubElement(parent, tag, spelt)
    child.text = _spelt(text) or None
    return child


def place(
    parent: Element, x: float, y: float, scale: float = 1, title: str = "", **attributes: object
) -> Element:
    """A group with its origin at (x, y). Its `title` is what a tooltip or a screen reader says."""
    transform = f"translate({_spelt(x)} {_spelt(y)})"
    if scale != 1:
        transform += f" scale({scale:.3g})"
    group = add(parent, "g", transform=transform, **attributes)  # type: ignore[arg-type]
    if title:
        add(group, "title", title)
    return group


def use(parent: Element, name: str, x: float = 0, y: float = 0, **attributes: object) -> Element:
    """Stamp a figure from the drawing's `defs`."""
    return add(parent, "use", "", href=f"#{name}", x=x, y=y, **attributes)


def rectangle(parent: Element, box: Box, **attributes: object) -> Element:
    x, y, width, height = box
    return add(parent, "rect", "", x=x, y=y, width=width, height=height, **attributes)


def write(
    parent: Element, text: str, x: float, y: float, size: float, room: float = 0, **style: object
) -> Element:
    """A line of text, cut short if it would be wider than `room`."""
    # A line of its own needs no isolating marks, and a font might draw them.
    text = text.replace(ISOLATE, "").replace(END_ISOLATE, "")
    if room:
        text = shortened(text, size, room)
        # The reader's font is not known, so text that nears the limit is held to our estimate.
        if (width := width_of(text, size)) > room * 0.8:
            style |= {"textLength": width, "lengthAdjust": "spacingAndGlyphs"}
    return add(parent, "text", text, x=x, y=y, font_size=size, **{"fill": INK} | style)


def figure(parent: Element, number: int, y: float, size: float, fill: str, x: float = 0) -> None:
    """A bold number, centred on (x, y)."""
    style = {"fill": fill, "font_weight": "bold", "text_anchor": "middle"}
    write(parent, str(number), x, y + size * 0.35, size, 0, **style)


def heading(legend: Element, title: str, stage: str, room: float) -> None:
    write(legend, title, 0, 54, 28, font_family="Georgia, serif", font_weight="bold")
    write_fitted(legend, stage, 0, 80, 16, room, fill=FAINT_INK)


def write_fitted(
    parent: Element, text: str, x: float, y: float, size: float, room: float, **style: object
) -> Element:
    """A line of text, set up to a quarter smaller before it is cut short."""
    size = max(size * 0.75, min(size, (room - 1) / max(1, width_of(text, 1))))
    return write(parent, text, x, y, float(size), room, **style)


def wrapped(parts: Iterable[str], size: float, room: float, most_lines: int) -> list[str]:
    """The parts with commas between, in lines that fit the room."""
    lines: list[str] = []
    for part in parts:
        if lines and width_of(f"{lines[-1]}, {part}", size) <= room:
            lines[-1] += f", {part}"
        elif len(lines) == most_lines:
            lines[-1] += ", …"
            break
        else:
            lines.append(part)
    return lines


def plaque(row: Element, width: float, height: float, has_turn: bool) -> None:
    """The ground of a player's row in a legend."""
    edge = {"stroke": INK, "stroke_width": 2} if has_turn else {"stroke": "#d9d1bb"}
    rectangle(row, Box(0, 0, width, height), rx=9, fill="#fffdf6", **edge)


def shortened(text: str, size: float, room: float) -> str:
    text = " ".join(text.split())
    if width_of(text, size) <= room:
        return text
    left = room - width_of("…", size)
    for end, character in enumerate(text):
        left -= size * _ems(character)
        if left < 0:
            text = text[:end]
            break
    return f"{text.rstrip()}…"


def width_of(text: str, size: float) -> float:
    """About how wide a sans-serif font sets the text."""
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if character == "…" or unicodedata.east_asian_width(character) in "WF":
        return 1
    if character in "fijlrtI .,:;'!|()-":
        return 0.32
    if character in "mwMW@%":
        return 0.9
    return 0.72 if character.isupper() else 0.58


def document(root: Element) -> str:
    return tostring(root, encoding="unicode")


def _spelt(value: object) -> str:
    if isinstance(value, float):
        return f"{value:z.1f}".removesuffix(".0")
    return _UNWRITABLE.sub("\ufffd", str(value))
