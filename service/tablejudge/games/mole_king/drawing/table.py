"""Draws a view as SVG: the table, each player's standing, and the viewer's own hand."""

from math import ceil
from xml.etree.ElementTree import Element

from tablejudge.drawing import svg
from tablejudge.drawing.emblems import emblem
from tablejudge.drawing.svg import FAINT_INK, Box, place, rectangle, use, write
from tablejudge.engine.messages import Message
from tablejudge.games.mole_king.drawing.figures import (
    SIZE,
    SOIL,
    define_figures,
    draw_card,
    section_figure,
    square,
)
from tablejudge.games.mole_king.view import PlayerView, View
from tablejudge.games.mole_king.words import MoleWords

SMALLEST_TABLE = 8 * SIZE
LEGEND_WIDTH, HEADING, ROW = 280, 100, 72
HAND_HEADING, CARD_ROOM, CARDS_ACROSS = 36, 70, 4
NAMED_CARDS_ACROSS, COORDINATE_SIZE = 2, 13
PHASES = {
    "place": Message("placing"),
    "finish": Message("finishing the turn"),
    "over": Message("game over"),
}


def centre(x: int, y: int) -> tuple[float, float]:
    return (x + 0.5) * SIZE, (y + 0.5) * SIZE


def render(view: View, words: MoleWords, coordinates: bool) -> str:
    pack = words.pack
    # With coordinates, the lawn has room for every place that a card could be laid on.
    reach = max(max(turned[0].size) for turned in pack.faces.values()) if coordinates else 0
    box = _table_box(view, (reach + 1.5 if coordinates else 1.5) * SIZE)
    across = NAMED_CARDS_ACROSS if coordinates else CARDS_ACROSS
    hand_height = HAND_HEADING + _row_height(coordinates) * ceil(len(view.hand) / across) + 16
    players_height = HEADING + ROW * len(view.players) + 60
    legend_size = LEGEND_WIDTH + 24, players_height + (hand_height if view.hand else 0)
    root, defs, board, legend = svg.sheet("Mole King", box, SIZE, legend_size)
    define_figures(defs, pack)
    lawn = Box(box.left + 20, box.top + 20, box.width - 40, box.height - 40)
    rectangle(board, lawn, rx=18, fill="#a9c986", data_part="lawn")
    _draw_table(board, view, words)
    if coordinates:
        _draw_coordinates(board, view, reach)
    _draw_legend(legend, view, words, coordinates)
    return svg.document(root)


def _table_box(view: View, margin: float) -> Box:
    cards = svg.box_around((centre(s.x, s.y) for s in view.sections), margin)
    wider, taller = (max(0, SMALLEST_TABLE - side) for side in cards[2:])
    return Box(cards.left - wider / 2, cards.top - taller / 2, cards[2] + wider, cards[3] + taller)


def _row_height(named: bool) -> int:
    return CARD_ROOM + 22 if named else CARD_ROOM


def _draw_coordinates(board: Element, view: View, reach: int) -> None:
    """Each section that shows, and each near enough for a new card to lie on."""
    showing = {(section.x, section.y) for section in view.sections}
    steps = range(-reach, reach + 1)
    near = {(x + right, y + down) for x, y in showing for right in steps for down in steps}
    labels = svg.add(board, "g", data_part="coordinates", font_weight="bold")
    for x, y in sorted(near):
        left, top, text = x * SIZE, y * SIZE, f"{x},{y}"
        if (x, y) not in showing:
            rectangle(labels, Box(left, top, SIZE, SIZE), fill="none", stroke="#ffffff70")
        tag = Box(left + 2, top + 2, svg.width_of(text, COORDINATE_SIZE) + 8, COORDINATE_SIZE + 2)
        rectangle(labels, tag, rx=4, fill="#fffdf6d0" if (x, y) in showing else "none")
        write(labels, text, left + 4, top + COORDINATE_SIZE + 1, COORDINATE_SIZE)


def _draw_table(board: Element, view: View, words: MoleWords) -> None:
    pack = words.pack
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
        guard = place(
            board, *centre(at.x, at.y), title=words.say(Message("{at} is guarded", at=at))
        )
        rectangle(guard, square(2.5), rx=6, fill="url(#mk-guard)")
    markers = {player.seat: player.marker for player in view.players if player.marker}
    # A crown leans up and to the right, so the markers that it overlaps go first.
    for seat, at in sorted(markers.items(), key=lambda marker: marker[1].y - marker[1].x):
        title = words.say(Message("The marker of {seat}, at {at}", seat=seat, at=at))
        use(place(board, *centre(at.x, at.y), title=title), f"mk-marker-{seat}")


def _draw_legend(legend: Element, view: View, words: MoleWords, coordinates: bool) -> None:
    stage = Message("Round {round} · {phase}", round=view.round, phase=PHASES[view.phase])
    if view.endgame and view.phase != "over":
        stage = Message("{stage} · endgame", stage=stage)
    svg.heading(legend, "Mole King", words.say(stage), LEGEND_WIDTH)
    for player in view.players:
        _draw_player(place(legend, 0, HEADING + ROW * player.seat), player, view, words)
    below = place(legend, 0, HEADING + ROW * len(view.players))
    key = svg.part(below, "key", Box(0, 0, LEGEND_WIDTH, 40))
    use(place(key, 20, 22, 0.42), f"mk-marker-{view.turn}")
    write(key, words.say(Message("Marker")), 46, 27, 14)
    write(key, words.say(Message("Guarded")), 166, 27, 14)
    guard = place(key, 140, 22, 0.5)
    for fill in (SOIL, "url(#mk-guard)"):
        rectangle(guard, square(2.5), rx=6, fill=fill)
    if view.hand:
        _draw_hand(place(below, 0, 44), view, words, named=coordinates)


def _draw_player(row: Element, player: PlayerView, view: View, words: MoleWords) -> None:
    svg.plaque(row, LEGEND_WIDTH, ROW - 10, player.seat == view.turn and view.phase != "over")
    use(row, emblem(player.seat), 26, 31)
    name, score = words.as_player(player.seat), words.as_moles(player.score)
    room = LEGEND_WIDTH - 76 - svg.width_of(score, 15)
    svg.write_fitted(row, name, 52, 26, 16, room, font_weight="bold")
    write(row, score, LEGEND_WIDTH - 12, 26, 14, font_weight="bold", text_anchor="end")
    standing = Message(
        "{gold} gold · {silver} silver · {left.cards} left",
        left=player.hand_size + player.deck_size,
    )
    line = words.say(Message("Resigned") if player.resigned else standing, player)
    svg.write_fitted(row, line, 52, 47, 13, LEGEND_WIDTH - 62, fill=FAINT_INK)


def _draw_hand(hand: Element, view: View, words: MoleWords, named: bool) -> None:
    pack, across = words.pack, NAMED_CARDS_ACROSS if named else CARDS_ACROSS
    title = words.say(Message("The hand of {seat}", seat=view.viewer))
    write(hand, title, 0, 24, 14, LEGEND_WIDTH, font_weight="bold")
    if named:
        hint = words.say(Message("Name a card and its top-left section."))
        below = HAND_HEADING + _row_height(named) * ceil(len(view.hand) / across) + 8
        svg.write_fitted(hand, hint, 0, below, 13, LEGEND_WIDTH, fill=FAINT_INK)
    longest = max(max(pack.faces[card][0].size) for card in view.hand)
    for index, card in enumerate(view.hand):
        face = pack.faces[card][0]
        row, column = divmod(index, across)
        x, y = LEGEND_WIDTH / across * column, HAND_HEADING + _row_height(named) * row
        if named:
            svg.write_fitted(hand, card, x, y + CARD_ROOM + 11, 14, LEGEND_WIDTH / across - 8)
        group = place(hand, x, y, (CARD_ROOM - 6) / (SIZE * longest), card)
        draw_card(group, face, pack.colour_of[card])
        for right, down, moles in face.sections:
            use(group, section_figure(moles), *centre(right, down))
