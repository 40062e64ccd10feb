"""Puts cards from CSV files into a pack."""

import re
from pathlib import Path

from tablejudge.engine.game import AnyGame
from tablejudge.engine.wording import composed, listing
from tablejudge.parsing.documents import BadDocument, Document, bad_at, data_of, read_bytes
from tablejudge.parsing.encoding import NotText
from tablejudge.parsing.sheets.cells import BadSheet
from tablejudge.parsing.sheets.columns import MAIN_SHEET, sheets_of
from tablejudge.parsing.sheets.csv_file import read_csv
from tablejudge.parsing.sheets.tree import SheetReader
from tablejudge.parsing.spelling import keyword, with_keywords
from tablejudge.parsing.yaml_tree import Node, Unparsable, YamlTree


def lists_of(game: AnyGame) -> list[str]:
    """The lists of a game's packs that cards can go into."""
    return [name for name in sheets_of(game.shapes.pack_file) if name != MAIN_SHEET]


def list_for(path: Path, game: AnyGame) -> str:
    """The list that a file is named after, as in `box - loot.csv`, or else the only list."""
    lists = lists_of(game)
    named = [word for word in re.findall(r"[a-z]+", path.stem.lower()) if word in lists]
    if named or len(lists) == 1:
        return (named or lists)[-1]
    raise BadDocument([f"{path}: Say with --into which list its cards are for: {listing(lists)}."])


def with_cards(pack: Document, game: AnyGame, path: Path, into: str, replace: bool) -> Document:
    """The pack with a file's cards in one list. A card takes the place of one with its id."""
    columns = sheets_of(game.shapes.pack_file)[into]
    reader = SheetReader()
    try:
        cards = reader.entries(read_csv(str(path), read_bytes(path), columns.headings), columns)
    except (NotText, Unparsable) as error:
        raise bad_at(path, error.line, str(error)) from None
    except BadSheet as error:
        raise BadDocument([f"{path}: {error}"]) from None
    if not cards.value and not reader.slips:
        raise BadDocument([f"{path}: The file has no cards."])
    pairs = with_keywords(pack.tree.root.value)
    old = [] if replace or into not in pairs else pairs[into][1].value or []
    places = {_id_of(entry): index for index, entry in enumerate(old)}
    entries = [*old]
    for card in cards.value:
        if (index := places.pop(_id_of(card), None)) is None:
            entries.append(card)
        else:
            entries[index] = card
    pairs[into] = cards.line, Node(cards.line, entries)
    root = Node(pack.tree.root.line, pairs)
    return Document(pack.path, data_of(root), YamlTree(root, pack.tree.slips + reader.slips))


def _id_of(entry: Node) -> object:
    ids = (node.value for key, (_, node) in entry.value.items() if keyword(key) == "id")
    return next((composed(text).casefold() for text in ids if isinstance(text, str)), object())
