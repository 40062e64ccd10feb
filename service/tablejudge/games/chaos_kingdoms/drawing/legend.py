"""The legend beside the map: the round, each player's standing, and what the figures mean."""

from xml.etree.ElementTree import Element

from tablejudge.drawing.emblems import emblem
from tablejudge.drawing.svg import (
    FAINT_INK,
    Box,
    heading,
    part,
    place,
    plaque,
    use,
    wrapped,
    write,
    write_fitted,
)
from tablejudge.engine.messages import Message, Plural
from tablejudge.games.chaos_kingdoms.view import PlayerView, View
from tablejudge.games.chaos_kingdoms.words import ChaosWords

WIDTH = 280
HEADING, ROW, KEY_ROW = 100, 92, 36
# A figure, its scale and its meaning.
KEY = (
    ("ck-plain", 0.5, Message("Plain")),
    ("ck-castle", 0.7, Message("City")),
    ("ck-water", 0.5, Message("Water")),
    ("ck-shrine", 0.9, Message("Shrine")),
    ("ck-adventure", 0.5, Message("Adventure")),
    ("ck-pile", 0.85, Message("Pile of cards")),
    ("ck-jabberwocky", 0.7, Message("Jabberwocky, with its attack")),
)
KEY_BOX = Box(0, 0, WIDTH, KEY_ROW * ((len(KEY) + 1) // 2))
CARDS_SIZE, CARDS_LINE, MOST_CARD_LINES = 12, 16, 4
PLACED_ROW, MOST_PLACED = 22, 12  # the cards that lie on hexes
MOST_HEARTS = 5  # more lives are shown as a number
PHASES = {
    "start": Message("before the move"),
    "move": Message("moving"),
    "action": Message("action"),
    "fight": Message("fighting"),
    "defend": Message("defending"),
    "take": Message("taking a card"),
    "permission": Message("permission"),
    "trade": Message("trading"),
    "retaliate": Message("retaliation"),
    "discard": Message("discarding"),
    "over": Message("game over"),
}


class Legend:
    """With `cards`, it also names what each player holds, since notation names those."""

    def __init__(self, view: View, words: ChaosWords, cards: bool) -> None:
        self._view, self._words = view, words
        self._cards = [self._card_lines(player) if cards else [] for player in view.players]
        self._placed = view.placed[:MOST_PLACED]

    def _card_lines(self, player: PlayerView) -> list[str]:
        name = self._words.as_name
        items = [
            name(item.card) if item.charges is None else f"{name(item.card)} ({item.charges})"
            for item in player.items
        ]
        cards = [*map(name, player.followers), *items, *map(name, player.spells)]
        return wrapped(cards, CARDS_SIZE, WIDTH - 40, MOST_CARD_LINES)

    def _height(self, seat: int) -> float:
        return ROW + CARDS_LINE * len(self._cards[seat])

    def size(self) -> tuple[float, float]:
        rows = sum(self._height(player.seat) for player in self._view.players)
        return WIDTH + 24, HEADING + rows + KEY_BOX.height + 34 + PLACED_ROW * len(self._placed)

    def draw(self, legend: Element) -> None:
        view, say = self._view, self._words.say
        phase = PHASES.get(view.phase) or Message("deciding")
        stage = Message("Round {round} · {phase}", round=view.round, phase=phase)
        heading(legend, "Chaos Kingdoms", say(stage if view.round else Message("Setup")), WIDTH)
        top: float = HEADING
        for player in view.players:
            self._draw_player(place(legend, 0, top), player)
            top += self._height(player.seat)
        key = part(place(legend, 0, top + 10), "key", KEY_BOX)
        for index, (figure, scale, meaning) in enumerate(KEY):
            x, y = 18 + WIDTH / 2 * (index % 2), KEY_ROW * (index // 2 + 0.5)
            use(place(key, x, y, scale), figure, fill="#b5ad9f")
            write(key, say(meaning), x + 24, y + 5, 14)
        for index, placed in enumerate(self._placed):
            y = top + 10 + KEY_BOX.height + PLACED_ROW * (index + 0.5)
            use(place(legend, 18, y, 0.7), "ck-card")
            write(legend, say(Message("{card.name} at {at}"), placed), 42, y + 5, 13, WIDTH - 42)

    def _draw_player(self, row: Element, player: PlayerView) -> None:
        view, words, seat = self._view, self._words, player.seat
        plaque(row, WIDTH, self._height(seat) - 10, seat == view.turn and view.phase != "over")
        use(row, emblem(seat), 26, 28)
        write_fitted(row, words.as_player(seat), 52, 25, 16, WIDTH - 136, font_weight="bold")
        self._draw_lives(row, player.lives, player.max_lives or view.options.max_lives)
        if player.faction:
            origin = Message("of {faction.name}")
            if words.given_name(seat):
                origin = Message("{hero.name} of {faction.name}")
            write_fitted(row, words.say(origin, player), 52, 44, 13, WIDTH - 64, fill=FAINT_INK)
        shrines = sum(city.shrine for city in view.cities if city.owner == seat)
        standing = Message(
            "Attack {attack} · {xp} XP · {pieces} · {shrines}",
            pieces=Plural("{count} piece", "{count} pieces", len(player.pieces)),
            shrines=Plural("{count} shrine", "{count} shrines", shrines),
        )
        line = words.say(standing if player.lives else Message("Out of the game"), player)
        write_fitted(row, line, 14, 69, 13, WIDTH - 22)
        for index, cards in enumerate(self._cards[seat]):
            write(row, cards, 14, 87 + CARDS_LINE * index, CARDS_SIZE, WIDTH - 22, fill=FAINT_INK)

    def _draw_lives(self, row: Element, lives: int, most: int) -> None:
        if most > MOST_HEARTS:
            use(row, "ck-heart", WIDTH - 16, 19, fill="#d04435" if lives else "none")
            write(row, f"{lives}/{most}", WIDTH - 26, 24, 13, text_anchor="end")
            return
        for life in range(most):
            fill = "#d04435" if life < lives else "none"
            use(row, "ck-heart", WIDTH - 2 - 14 * (most - life), 19, fill=fill)
