"""Draws a view as SVG: the map, what stands on it, and a legend."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import ceil, sqrt
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tablejudge.drawing import svg
from tablejudge.drawing.emblems import colour_of, define_emblems, emblem
from tablejudge.drawing.svg import INK, Box, add, place, use, write
from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.drawing.figures import RADIUS, corners, define_figures
from tablejudge.games.chaos_kingdoms.drawing.legend import Legend
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.view import CityView, View
from tablejudge.games.chaos_kingdoms.words import ChaosWords

ACROSS = RADIUS * sqrt(3)
NAME_SIZE = 11.5
COORDINATE_SIZE = 10.5


class Token(NamedTuple):
    """Something that stands on a hex."""

    figure: str
    title: str
    number: int | None = None
    has_turn: bool = False


def centre(at: Hex) -> tuple[float, float]:
    return ACROSS * (at.q + at.r / 2), RADIUS * 1.5 * at.r


def render(view: View, words: ChaosWords, coordinates: bool) -> str:
    pack = words.pack
    box = svg.box_around(map(centre, pack.board.terrain), RADIUS + 22)
    legend = Legend(view, words, cards=coordinates)
    root, defs, board, beside = svg.sheet("Chaos Kingdoms", box, ACROSS, legend.size())
    define_figures(defs)
    define_emblems(defs, len(view.players))
    _draw_terrain(board, pack)
    for city in view.cities:
        _draw_castle(board, city)
    for city in view.cities:
        _draw_nameplate(board, city, words, 15 if coordinates else 19)
    crowds = defaultdict(list)
    for at, token in _tokens(view, words):
        crowds[at].append(token)
    for at, tokens in crowds.items():
        _draw_crowd(board, at, tokens, in_city=at in pack.city_at)
    if coordinates:
        _draw_coordinates(board, pack)
    legend.draw(beside)
    return svg.document(root)


def _draw_terrain(board: Element, pack: ChaosPack) -> None:
    coast = add(board, "g", fill="#6f7d55", stroke="#6f7d55", stroke_width=7)
    land = add(board, "g", data_part="ground")
    for at, terrain in pack.board.terrain.items():
        if len(pack.board.neighbours[at]) < 6:
            use(coast, "ck-hex", *centre(at))
        use(land, f"ck-{terrain}", *centre(at))
        if terrain == "plain" and (at.q * at.q + 3 * at.r + at.q * at.r) % 5 < 2:  # scattered
            use(land, "ck-grass", *centre(at))


def _draw_coordinates(board: Element, pack: ChaosPack) -> None:
    """Each hex as notation names it, at its top and over whatever stands there."""
    labels = add(board, "g", data_part="coordinates", text_anchor="middle", font_weight="bold")
    for at in pack.board.terrain:
        (x, y), text = centre(at), f"{at.q},{at.r}"
        width = svg.width_of(text, COORDINATE_SIZE) + 6
        top = y - (28 if at in pack.city_at else 21.5)  # tokens stand higher in a city
        svg.rectangle(labels, Box(x - width / 2, top, width, 12), rx=4, fill="#fffdf6d0")
        write(labels, text, x, top + 9.8, COORDINATE_SIZE)


def _draw_castle(board: Element, city: CityView) -> None:
    group = place(board, *centre(city.at))
    colour = "#b5ad9f" if city.owner is None else colour_of(city.owner)
    if city.owner is not None:
        add(
            group, "polygon", points=corners(RADIUS - 2), fill="none", stroke=colour, stroke_width=3
        )
    use(group, "ck-castle", 0, -3, fill=colour)


def _draw_nameplate(board: Element, city: CityView, words: ChaosWords, drop: float) -> None:
    """A city's name, owner and shrine, below whatever stands in it."""
    pack, name = words.pack, words.as_city(city.id)
    held = Message("{id.city}, held by {owner.player}")
    about = Message("{id.city}, neutral") if city.owner is None else held
    title = words.say(Message("{city}, with a shrine", city=about) if city.shrine else about, city)
    x, y = centre(city.at)
    plate = place(board, x, y + drop, title=title)

    marks = [] if city.owner is None else [emblem(city.owner)]
    marks += ["ck-shrine"] if city.shrine else []
    has_neighbour = any(Hex(city.at.q + step, city.at.r) in pack.city_at for step in (-1, 1))
    hexes, pitch, smallest = (1, 11, 6) if has_neighbour else (2, 16, 8)
    marks_width = pitch * len(marks)
    room = ACROSS * hexes - 8 - marks_width
    # A long name is set smaller before it is cut short.
    size = max(smallest, min(NAME_SIZE, (room - 1) / max(1, svg.width_of(name, 1))))
    width = svg.width_of(svg.shortened(name, size, room), size) + 7 + marks_width
    outline = Box(-width / 2, -8, width, 16)
    svg.rectangle(plate, outline, rx=4, fill="#fffdf6", stroke=INK, stroke_width=0.8)
    for index, mark in enumerate(marks):
        use(place(plate, outline.left + 1 + pitch * (index + 0.5), 0, pitch / 24), mark)
    write(plate, name, marks_width / 2, size * 0.35, size, room, text_anchor="middle")


def _tokens(view: View, words: ChaosWords) -> Iterator[tuple[Hex, Token]]:
    for pile in view.piles:
        cards = [*pile.followers, *pile.spells, *(item.card for item in pile.items), *pile.pieces]
        title = words.say(Message("A pile of {cards.name}", cards=cards))
        yield pile.at, Token("ck-pile", title, len(cards))
    for placed in view.placed:
        yield placed.at, Token("ck-card", words.as_name(placed.card))
    for (at, card), count in Counter((mark.at, mark.card) for mark in view.marks).items():
        title = words.say(Message("A token of {card.name}", card=card))
        yield at, Token("ck-token", title, count if count > 1 else None)
    for beast in view.jabberwockies:
        title = words.as_jabberwocky(beast.jabberwocky)
        yield beast.at, Token("ck-jabberwocky", title, beast.attack)
    for player in view.players:
        if player.at:
            title = words.say(Message("{seat}, seat {number}", number=player.seat), player)
            has_turn = player.seat == view.turn and view.phase != "over"
            yield player.at, Token(emblem(player.seat), title, has_turn=has_turn)


def _draw_crowd(board: Element, at: Hex, tokens: list[Token], *, in_city: bool) -> None:
    """The tokens of one hex in centred rows, as large as they fit without hiding each other."""
    x, y = centre(at)
    columns = ceil(sqrt(len(tokens)))
    rows = [tokens[first : first + columns] for first in range(0, len(tokens), columns)]
    pitch = min(ACROSS / columns, (36 if in_city else 44) / len(rows))
    for row_number, row in enumerate(rows):
        down = (row_number - (len(rows) - 1) / 2) * pitch - (8 if in_city else 0)
        for column, token in enumerate(row):
            across = (column - (len(row) - 1) / 2) * pitch
            scale = min(1.15, pitch / (31 if token.number is None else 38))
            group = place(board, x + across, y + down, scale, token.title)
            if token.has_turn:
                add(group, "circle", r=17, fill="#fffb", stroke=INK, stroke_dasharray="3 2")
            use(group, token.figure)
            if token.number is not None:
                svg.figure(group, token.number, 4.5, 13, "#fff")
