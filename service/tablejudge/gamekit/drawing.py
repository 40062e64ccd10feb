"""The drawing of a game that has none: its view as lines of text."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from msgspec import Struct
from msgspec.structs import asdict

from tablejudge.engine.messages import inert
from tablejudge.engine.words import Words

WIDTH, MARGIN, LINE = 640, 24, 28
MOST_LINES, MOST_LETTERS = 60, 66
LEFT_OUT = ("viewer", "options", "first_seat", "seat")


def view_as_text(title: str, view: Struct, words: Words) -> str:
    lines = [title, *islice(_lines(view, words), MOST_LINES)]
    height = len(lines) * LINE + 2 * MARGIN
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {height}")
    root.attrib |= {"role": "img", "font-family": "Helvetica, Arial, sans-serif", "font-size": "17"}
    SubElement(root, "title").text = title
    SubElement(root, "rect", width=str(WIDTH), height=str(height), fill="#faf6ea")
    for number, line in enumerate(lines, 1):
        text = SubElement(root, "text", x=str(MARGIN), y=str(MARGIN + number * LINE - 8))
        text.text = inert(line if len(line) <= MOST_LETTERS else f"{line[: MOST_LETTERS - 1]}…")
        if number == 1:
            text.set("font-weight", "bold")
    return tostring(root, encoding="unicode")


def _lines(view: Struct, words: Words) -> Iterator[str]:
    for name, value in _shown(view):
        if name == "players" and isinstance(value, list):
            yield from (
                f"{words.as_player(seat)}: {_text(each)}" for seat, each in enumerate(value)
            )
        else:
            yield f"{name}: {words.as_player(value) if name == 'turn' else _text(value)}"


def _shown(struct: Struct) -> Iterator[tuple[str, Any]]:
    for name, value in asdict(struct).items():
        if name not in LEFT_OUT and value is not None and value is not False:
            yield name.replace("_", " "), value


def _text(value: Any) -> str:
    if isinstance(value, Struct):
        return ", ".join(n if v is True else f"{n} {_text(v)}" for n, v in _shown(value))
    if isinstance(value, list | tuple):
        return " ".join(map(_text, value)) or "-"
    return str(value)
