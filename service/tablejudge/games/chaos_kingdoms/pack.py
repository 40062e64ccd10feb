"""A pack as it is written, as it is served, and as the rules look things up in it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablejudge.engine import packs
from tablejudge.engine.packs import Name, PackFile, PackHeader, Slug
from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.board import Board, Hex, Terrain, distance
from tablejudge.games.chaos_kingdoms.card_text import text_of
from tablejudge.games.chaos_kingdoms.cards import (
    BEFORE_ROLLING,
    Character,
    EncounterCard,
    LootCard,
    Named,
    Source,
)
from tablejudge.games.chaos_kingdoms.constants import PIECES

Deck = Literal["encounter", "loot"]
SYMBOLS: dict[str, Terrain] = {".": "plain", "~": "water", "*": "adventure"}
NO_HEX = "-"
MOST_CARDS = 500


class CityEntry(Struct):
    """A city, and the character that marks it on the map."""

    id: Slug
    name: Name
    mark: Annotated[str, Meta(min_length=1, max_length=1)]


Characters = Annotated[list[Character], Meta(max_length=100)]


class ChaosPackFile(PackFile, kw_only=True):
    """A board and cards for Chaos Kingdoms."""

    map: Annotated[str, Meta(max_length=20_000), doc("The board, as rows of text.")]
    cities: Annotated[list[CityEntry], Meta(max_length=100)]
    heroes: Characters
    factions: Characters
    encounters: Annotated[list[EncounterCard], Meta(max_length=MOST_CARDS)]
    loot: Annotated[list[LootCard], Meta(max_length=MOST_CARDS)]


class BoardHex(Struct):
    """A hex of the board."""

    q: int
    r: int
    terrain: Terrain


class City(Struct, frozen=True):
    """A city of the board."""

    id: str
    name: str
    at: Hex


class Pack(PackHeader, kw_only=True):
    """A board and its cards."""

    id: Annotated[str, doc("`name@version`.")]
    hexes: list[BoardHex]
    cities: list[City]
    heroes: list[Character]
    factions: list[Character]
    encounters: list[EncounterCard]
    loot: list[LootCard]


def map_symbols(text: str) -> Iterator[tuple[int, Hex, str]]:
    """Each hex of a map, with its line in the text (from 0) and its symbol.

    Spaces only line the rows up. Every second row sits half a hex to the right, and the
    middle symbol of the middle row is (0, 0).
    """
    lines = enumerate("".join(line.split()) for line in text.splitlines())
    rows = [(number, symbols) for number, symbols in lines if symbols]
    middle = len(rows) // 2
    for row, (number, symbols) in enumerate(rows):
        first_q = middle // 2 - row // 2 - len(rows[middle][1]) // 2
        for column, symbol in enumerate(symbols):
            if symbol != NO_HEX:
                yield number, Hex(first_q + column, row - middle), symbol


def board_of(file: ChaosPackFile) -> Board:
    return Board({at: SYMBOLS.get(symbol, "city") for _, at, symbol in map_symbols(file.map)})


class ChaosPack(packs.Pack):
    def __init__(self, file: ChaosPackFile) -> None:
        super().__init__(file)
        self.board = board_of(file)
        marked = {symbol: at for _, at, symbol in map_symbols(file.map)}
        cities = [City(city.id, city.name, marked[city.mark]) for city in file.cities]
        self.cities = {city.id: city for city in sorted(cities, key=lambda city: city.id)}
        self.city_at = {city.at: city for city in cities}
        # For each hex, the cities by distance and then by id.
        self.cities_from = {
            at: sorted((distance(at, c.at), c.id) for c in cities) for at in self.board.terrain
        }
        self.heroes = sorted(hero.id for hero in file.heroes)
        self.factions = sorted(faction.id for faction in file.factions)
        self.cards: dict[str, EncounterCard | LootCard] = {
            card.id: card for card in file.encounters
        }
        self.cards |= {card.id: card for card in file.loot}
        # Python orders text by code point, which is the order of its UTF-8 bytes.
        self.decks: dict[Deck, list[str]] = {
            "encounter": sorted(card.id for card in file.encounters),
            "loot": sorted(card.id for card in file.loot),
        }
        self.deck_of = {card: deck for deck, cards in self.decks.items() for card in cards}
        named: list[Named] = [*file.heroes, *file.factions, *self.cards.values()]
        for entry in named:
            entry.text = entry.text or text_of(entry)
        self.sources = {entry.id: entry for entry in named if isinstance(entry, Source)}
        self.xp = {card.id: getattr(card, "xp", 0) for card in self.cards.values()}
        self.card_ids = frozenset(self.cards)
        self.used_before_rolling = frozenset(
            source.id
            for source in self.sources.values()
            if any(getattr(source, power) for power in BEFORE_ROLLING)
        )
        self.names = {entry.id: entry.name for entry in named}
        self.names |= {piece: f"tesseract piece {piece[-1]}" for piece in PIECES}
        self.served = Pack(
            **self.header,
            id=self.id,
            hexes=[BoardHex(at.q, at.r, kind) for at, kind in self.board.terrain.items()],
            cities=list(self.cities.values()),
            heroes=file.heroes,
            factions=file.factions,
            encounters=file.encounters,
            loot=file.loot,
        )
