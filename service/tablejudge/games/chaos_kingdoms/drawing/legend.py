"""The legend beside the map: the round, each player's standing, and what the figures mean."""

from xml.etree.ElementTree import Element

from tablejudge.drawing.emblems import emblem
from tablejudge.drawing.svg import FAINT_INK, Box, heading, part, place, plaque, use, write
from tablejudge.engine.wording import plural
from tablejudge.games.chaos_kingdoms.constants import LIVES
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.view import PlayerView, View

WIDTH = 280
HEADING, ROW, KEY_ROW = 100, 92, 36
# A figure, its scale and its meaning.
KEY = (
    ("ck-plain", 0.5, "Plain"),
    ("ck-castle", 0.7, "City"),
    ("ck-water", 0.5, "Water"),
    ("ck-shrine", 0.9, "Shrine"),
    ("ck-adventure", 0.5, "Adventure"),
    ("ck-pile", 0.85, "Pile of cards"),
    ("ck-jabberwocky", 0.7, "Jabberwocky, with its attack"),
)
KEY_BOX = Box(0, 0, WIDTH, KEY_ROW * ((len(KEY) + 1) // 2))


def name_of(player: PlayerView, pack: ChaosPack) -> str:
    return pack.names[player.hero] if player.hero else f"Seat {player.seat}"


def legend_size(view: View) -> tuple[float, float]:
    return WIDTH + 24, HEADING + ROW * len(view.players) + KEY_BOX.height + 34


def draw_legend(legend: Element, view: View, pack: ChaosPack) -> None:
    stage = f"Round {view.round} · {view.phase}" if view.round else "Setup"
    heading(legend, "Chaos Kingdoms", stage)
    for player in view.players:
        _draw_player(place(legend, 0, HEADING + ROW * player.seat), player, view, pack)
    key = part(place(legend, 0, HEADING + ROW * len(view.players) + 10), "key", KEY_BOX)
    for index, (figure, scale, meaning) in enumerate(KEY):
        x, y = 18 + WIDTH / 2 * (index % 2), KEY_ROW * (index // 2 + 0.5)
        use(place(key, x, y, scale), figure, fill="#b5ad9f")
        write(key, meaning, x + 24, y + 5, 14)


def _draw_player(row: Element, player: PlayerView, view: View, pack: ChaosPack) -> None:
    plaque(row, WIDTH, ROW - 10, player.seat == view.turn and view.phase != "over")
    use(row, emblem(player.seat), 26, 28)
    write(row, name_of(player, pack), 52, 25, 16, WIDTH - 136, font_weight="bold")
    for life in range(LIVES):
        fill = "#d04435" if life < player.lives else "none"
        use(row, "ck-heart", WIDTH - 72 + 14 * life, 19, fill=fill)
    if player.faction:
        write(row, f"of {pack.names[player.faction]}", 52, 44, 13, WIDTH - 64, fill=FAINT_INK)
    shrines = sum(city.shrine for city in view.cities if city.owner == player.seat)
    standing = (
        f"Attack {player.attack} · {player.xp} XP"
        f" · {plural(len(player.pieces), 'piece')} · {plural(shrines, 'shrine')}"
    )
    write(row, standing if player.lives else "Out of the game", 14, 69, 13, WIDTH - 22)
