"""A pack as it is written, as it is served, and as the rules look things up in it."""

from collections.abc import Iterator
from math import prod
from typing import Annotated

from msgspec import Meta, Struct, field

from tablejudge.engine import packs
from tablejudge.engine.packs import PackHeader, Slug
from tablejudge.gamekit import PackFile, doc
from tablejudge.games.mole_king.constants import COLOURS, LARGEST_DECK
from tablejudge.games.mole_king.faces import Rows, rows_of, turnings

TypedFace = Annotated[
    str,
    Meta(max_length=400),
    doc(
        "Rows on lines of their own or between slashes, with spaces between sections. A section"
        " is `.`, or a symbol for each mole: `M` the card's own colour; `N`, `F` and `P` the next,"
        " facing and previous one; `0` to `3` that colour."
    ),
]


class CardEntry(Struct):
    """A face, and which decks hold it how often."""

    id: Annotated[Slug, doc("A card's id is `colour-id`, and with copies `colour-id-1` and so on.")]
    face: TypedFace
    copies: Annotated[int, Meta(ge=1, le=LARGEST_DECK)] = 1
    colour: Annotated[Slug | None, doc("One of `colours`. Left out, every colour has it.")] = None


class MolePackFile(PackFile, kw_only=True):
    """The cards for Mole King."""

    colours: Annotated[
        list[Slug],
        Meta(min_length=COLOURS, max_length=COLOURS),
        doc("The names of colours 0 to 3. Seat N plays colour N."),
    ] = field(default_factory=lambda: ["red", "blue", "green", "yellow"])
    start: TypedFace
    cards: Annotated[list[CardEntry], Meta(max_length=COLOURS * LARGEST_DECK)]


ServedRows = Annotated[
    Rows, doc("Each row is a list of sections, and each section a list of its moles' colours.")
]


class Card(Struct):
    """One physical card, unturned."""

    id: str
    colour: Annotated[int, doc("Seat N plays colour N.")]
    rows: ServedRows


class StartingCard(Struct):
    """The card that lies on the table at the start, with its top-left section at (0, 0)."""

    rows: ServedRows


class Pack(PackHeader, kw_only=True):
    """The cards of all four colours."""

    id: Annotated[str, doc("`name@version`.")]
    colours: Annotated[list[str], doc("The names of colours 0 to 3.")]
    start: StartingCard
    cards: list[Card]


def printed(entry: CardEntry, colours: list[str]) -> Iterator[tuple[str, int]]:
    """The id and colour of each physical card that an entry stands for."""
    for colour, name in enumerate(colours):
        if entry.colour is None or entry.colour.casefold() == name.casefold():
            for copy in range(1, entry.copies + 1):
                yield f"{name}-{entry.id}" + (f"-{copy}" if entry.copies > 1 else ""), colour


class MolePack(packs.Pack):
    served: Pack

    def __init__(self, file: MolePackFile) -> None:
        super().__init__(file)
        cards = [
            Card(card, colour, rows_of(entry.face, colour))
            for entry in file.cards
            for card, colour in printed(entry, file.colours)
        ]
        cards.sort(key=lambda card: card.colour)
        start = StartingCard(rows_of(file.start, 0))
        self.start = turnings(start.rows)[0]
        self.faces = {card.id: turnings(card.rows) for card in cards}
        self.colour_of = {card.id: card.colour for card in cards}
        # Python orders text by code point, which is the order of its UTF-8 bytes.
        self.decks = [sorted(c.id for c in cards if c.colour == seat) for seat in range(COLOURS)]
        self.deck_size = len(self.decks[0])
        self.file = file
        self.entry_of = {card: e.id for e in file.cards for card, _ in printed(e, file.colours)}
        self.smallest = min((turned[0].size for turned in self.faces.values()), key=prod)
        self.largest = max(len(turned[0].sections) for turned in self.faces.values())
        self.served = Pack(
            **self.header, id=self.id, colours=file.colours, start=start, cards=cards
        )
