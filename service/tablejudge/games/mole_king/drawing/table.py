"""Draws a view as SVG: the table, each player's standing, and the viewer's own hand."""

from math import ceil
from xml.etree.ElementTree import Element

from tablejudge.drawing import svg
from tablejudge.drawing.emblems import emblem
from tablejudge.drawing.svg import FAINT_INK, Box, place, rectangle, use, write
from tablejudge.engine.wording import plural
from tablejudge.games.mole_king.drawing.figures import (
    SIZE,
    SOIL,
    define_figures,
    draw_card,
    section_figure,
    square,
)
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.view import PlayerView, View
from tablejudge.games.mole_king.words import MoleWords

SMALLEST_TABLE = 8 * SIZE
LEGEND_WIDTH, HEADING, ROW = 280, 100, 72
HAND_HEADING, CARD_ROOM, CARDS_ACROSS = 36, 70, 4


def centre(x: int, y: int) -> tuple[float, float]:
    return (x + 0.5) * SIZE, (y + 0.5) * SIZE


def render(view: View, words: MoleWords, coordinates: bool) -> str:
    pack = words.pack
    cards = svg.box_around((centre(s.x, s.y) for s in view.sections), 1.5 * SIZE)
    wider, taller = (max(0, SMALLEST_TABLE - side) for side in cards[2:])
    box = Box(cards.left - wider / 2, cards.top - taller / 2, cards[2] + wider, cards[3] + taller)
    hand_height = view.hand and HAND_HEADING + CARD_ROOM * ceil(len(view.hand) / CARDS_ACROSS)
    legend_size = LEGEND_WIDTH + 24, HEADING + ROW * len(view.players) + (hand_height or 0) + 60
    root, defs, board, legend = svg.sheet("Mole King", box, SIZE, legend_size)
    define_figures(defs, pack)
    lawn = Box(box.left + 20, box.top + 20, box.width - 40, box.height - 40)
    rectangle(board, lawn, rx=18, fill="#a9c986", data_part="lawn")
    _draw_table(board, view, pack)
    _draw_legend(legend, view, pack)
    return svg.document(root)


def _draw_table(board: Element, view: View, pack: MolePack) -> None:
    draw_card(board, pack.start, None)
    for laid in view.placed:
        face = pack.faces[laid.card][laid.rotation]
        card = place(board, laid.at.x * SIZE, laid.at.y * SIZE)
        if laid is view.placed[-1]:  # a halo shows what the last move was
            halo = Box(-4, -4, face.size[0] * SIZE + 8, face.size[1] * SIZE + 8)
            rectangle(card, halo, rx=11, fill="#fff")
        draw_card(card, face, pack.colour_of[laid.card])
    for section in view.sections:
        use(board, section_figure(section.moles), *centre(section.x, section.y))
    for at in view.guarded:
        guard = place(board, *centre(at.x, at.y), title=f"{at} is guarded")
        rectangle(guard, square(2.5), rx=6, fill="url(#mk-guard)")
    markers = {player.seat: player.marker for player in view.players if player.marker}
    # A crown leans up and to the right, so the markers that it overlaps go first.
    for seat, at in sorted(markers.items(), key=lambda marker: marker[1].y - marker[1].x):
        title = f"The marker of seat {seat}, at {at}"
        use(place(board, *centre(at.x, at.y), title=title), f"mk-marker-{seat}")


def _draw_legend(legend: Element, view: View, pack: MolePack) -> None:
    stage = f"Round {view.round} · {view.phase}{' · endgame' if view.endgame else ''}"
    svg.heading(legend, "Mole King", stage)
    for player in view.players:
        _draw_player(place(legend, 0, HEADING + ROW * player.seat), player, view, pack)
    below = place(legend, 0, HEADING + ROW * len(view.players))
    key = svg.part(below, "key", Box(0, 0, LEGEND_WIDTH, 40))
    use(place(key, 20, 22, 0.42), f"mk-marker-{view.turn}")
    write(key, "Marker", 46, 27, 14)
    write(key, "Guarded", 166, 27, 14)
    guard = place(key, 140, 22, 0.5)
    for fill in (SOIL, "url(#mk-guard)"):
        rectangle(guard, square(2.5), rx=6, fill=fill)
    if view.hand:
        _draw_hand(place(below, 0, 44), view, pack)


def _draw_player(row: Element, player: PlayerView, view: View, pack: MolePack) -> None:
    svg.plaque(row, LEGEND_WIDTH, ROW - 10, player.seat == view.turn and view.phase != "over")
    use(row, emblem(player.seat), 26, 31)
    colour = pack.served.colours[player.seat].capitalize()
    write(row, colour, 52, 26, 16, LEGEND_WIDTH - 150, font_weight="bold")
    score = plural(player.score, "mole")
    write(row, score, LEGEND_WIDTH - 12, 26, 16, font_weight="bold", text_anchor="end")
    cards = plural(player.hand_size + player.deck_size, "card")
    standing = f"{player.gold} gold · {player.silver} silver · {cards} left"
    write(row, "Resigned" if player.resigned else standing, 52, 47, 13, fill=FAINT_INK)


def _draw_hand(hand: Element, view: View, pack: MolePack) -> None:
    write(hand, f"The hand of seat {view.viewer}", 0, 24, 14, font_weight="bold")
    for index, card in enumerate(view.hand):
        face = pack.faces[card][0]
        row, column = divmod(index, CARDS_ACROSS)
        scale = (CARD_ROOM - 6) / (SIZE * max(face.size))
        group = place(hand, CARD_ROOM * column, HAND_HEADING + CARD_ROOM * row, scale, card)
        draw_card(group, face, pack.colour_of[card])
        for x, y, moles in face.sections:
            use(group, section_figure(moles), *centre(x, y))
