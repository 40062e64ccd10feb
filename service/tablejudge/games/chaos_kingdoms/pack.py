"""A pack as it is written, as it is served, and as the rules look things up in it."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablejudge.engine import packs
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.packs import Name, PackFile, PackHeader, Slug
from tablejudge.engine.wire import doc, type_of
from tablejudge.games.chaos_kingdoms.board import Board, ChangedHex, Hex, Terrain, distance
from tablejudge.games.chaos_kingdoms.cards import (
    BEFORE_ROLLING,
    Character,
    EncounterCard,
    Item,
    LootCard,
    Named,
    Source,
    Spell,
)
from tablejudge.games.chaos_kingdoms.constants import PIECES
from tablejudge.games.chaos_kingdoms.language.index import AbilityIndex
from tablejudge.games.chaos_kingdoms.language.shapes import Ability
from tablejudge.games.chaos_kingdoms.language.vocabulary import KINDS

N = TypeVar("N", bound=Named)
Deck = Literal["encounter", "loot"]
SYMBOLS: dict[str, Terrain] = {".": "plain", "~": "water", "*": "adventure"}
NO_HEX = "-"
MOST_CARDS = 500
MOST_VARIANTS = 16  # of one pack's map that are kept ready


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


def entries_of(file: ChaosPackFile) -> list[Named]:
    return [*file.heroes, *file.factions, *file.encounters, *file.loot]


class PackSize(NamedTuple):
    cards: int
    hexes: int


def size_of(file: ChaosPackFile) -> PackSize:
    cards = sum(card.copies for card in (*file.encounters, *file.loot))
    return PackSize(cards, sum(1 for _ in map_symbols(file.map)))


def copy_ids(card: Named) -> list[str]:
    """The first copy keeps the id. The others are `goblin-2`, `goblin-3` and so on."""
    return [f"{card.id}-{number}" for number in range(2, card.copies + 1)]


def with_copies(cards: list[N]) -> list[N]:
    return [
        one
        for card in cards
        for one in (
            replace(card, copies=1),
            *(replace(card, id=id, copies=1, copy_of=card.id) for id in copy_ids(card)),
        )
    ]


def _kinds(card: Named, role: str) -> frozenset[str]:
    """The words that an ability may name a card by."""
    kinds = {card.id, card.copy_of or card.id, *card.tags}.difference(KINDS) | {role}
    if isinstance(card, Item | Spell):
        kinds.add("loot")
    if isinstance(card, Item) and card.charges:
        kinds.add("charged")
    return frozenset(kinds)


class ChaosPack(packs.Pack):
    def __init__(self, file: ChaosPackFile, abilities_of: Callable[[Named], list[Ability]]) -> None:
        super().__init__(file)
        self.printed: Any = self  # as its file has it, before any card has changed the map
        self._variants: dict[tuple[ChangedHex, ...], Self] = {}
        self.board = board_of(file)
        marked = {symbol: at for _, at, symbol in map_symbols(file.map)}
        self._settle([City(city.id, city.name, marked[city.mark]) for city in file.cities])
        self.heroes = sorted(hero.id for hero in file.heroes)
        self.factions = sorted(faction.id for faction in file.factions)
        self.characters = frozenset(self.heroes + self.factions)
        self.most_players = min(len(self.heroes), len(self.factions))
        encounters, loot = with_copies(file.encounters), with_copies(file.loot)
        self.cards: dict[str, EncounterCard | LootCard] = {card.id: card for card in encounters}
        self.cards |= {card.id: card for card in loot}
        # Python orders text by code point, which is the order of its UTF-8 bytes.
        self.decks: dict[Deck, list[str]] = {
            "encounter": sorted(card.id for card in encounters),
            "loot": sorted(card.id for card in loot),
        }
        self.deck_of = {card: deck for deck, cards in self.decks.items() for card in cards}
        named: list[Named] = [*file.heroes, *file.factions, *self.cards.values()]
        self.sources = {entry.id: entry for entry in named if isinstance(entry, Source)}
        spells = frozenset(card.id for card in loot if isinstance(card, Spell))
        by_card = {}
        for entry in named:
            cooperative_yield()
            by_card[entry.id] = abilities_of(entry)
        self.abilities = AbilityIndex(by_card, frozenset(self.sources), spells)
        self.kinds = {hero.id: _kinds(hero, "hero") for hero in file.heroes}
        self.kinds |= {faction.id: _kinds(faction, "faction") for faction in file.factions}
        self.kinds |= {card.id: _kinds(card, type_of(card)) | {"encounter"} for card in encounters}
        self.kinds |= {card.id: _kinds(card, type_of(card)) for card in loot}
        self.kinds |= {piece: frozenset({"piece"}) for piece in PIECES}
        self.xp = {card.id: getattr(card, "xp", 0) for card in self.cards.values()}
        self.card_ids = frozenset(self.cards)
        self.used_before_rolling = frozenset(
            source.id
            for source in self.sources.values()
            if any(getattr(source, power) for power in BEFORE_ROLLING)
        )
        self.names = {entry.id: entry.name for entry in named}
        self.names |= {piece: f"tesseract piece {piece[-1]}" for piece in PIECES}
        # The cards whose text is written from what they do, in each reader's language.
        self.without_text = {entry.id: entry for entry in named if not entry.text}
        self.served = Pack(
            **self.header,
            id=self.id,
            hexes=[BoardHex(at.q, at.r, kind) for at, kind in self.board.terrain.items()],
            cities=list(self.cities.values()),
            heroes=file.heroes,
            factions=file.factions,
            encounters=encounters,
            loot=loot,
        )

    def _settle(self, cities: list[City]) -> None:
        self.cities = {city.id: city for city in sorted(cities, key=lambda city: city.id)}
        self.city_at = {city.at: city for city in cities}
        self._cities_from: dict[Hex, list[tuple[int, str]]] = {}

    def cities_from(self, at: Hex) -> list[tuple[int, str]]:
        """The cities by distance, and then by id."""
        if at not in self._cities_from:
            self._cities_from[at] = sorted((distance(at, c.at), c.id) for c in self.cities.values())
        return self._cities_from[at]

    def as_in(self, state: Any) -> Self:
        """CK-9.13. Changes that make no sense are left for the state's check to find."""
        printed: Self = self.printed
        if not state.hexes:
            return printed
        changes: tuple[ChangedHex, ...] = tuple(state.hexes)
        if changes not in self._variants:
            if len(self._variants) == MOST_VARIANTS:
                self._variants.clear()
            variant, moved = copy(printed), {change.city: change.at for change in changes}
            variant.board = printed.board.changed({change.at: change.terrain for change in changes})
            variant._settle([replace(c, at=moved.get(c.id, c.at)) for c in printed.cities.values()])
            self._variants[changes] = variant
        return self._variants[changes]
