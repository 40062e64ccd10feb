"""Reads a pack's file, whether it is YAML, JSON or a workbook."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tablejudge.engine.game import AnyGame
from tablejudge.engine.wording import composed, did_you_mean
from tablejudge.parsing.documents import BadDocument, Document, bad_at, data_of, parse_draft
from tablejudge.parsing.sheets.cells import BadSheet
from tablejudge.parsing.spelling import keyword, with_keywords
from tablejudge.parsing.yaml_tree import MAX_VALUES, Node, Unparsable
from tablejudge.registry.games import installed_ids


class NotAPack(BadDocument):
    """A file that may lie in the packs folder unread: another workbook, or another game's pack."""


def is_workbook(raw: bytes) -> bool:
    """Whether the bytes are a zip file, as every workbook is."""
    return raw.startswith(b"PK\x03\x04")


def parse_pack(
    path: Path | str, raw: bytes, games: Sequence[AnyGame], most_values: int = MAX_VALUES
) -> Document:
    """A pack's file as a document, or `BadDocument`. Its content tells its format."""
    if not is_workbook(raw):
        return parse_draft(path, raw, most_values)
    # openpyxl takes 0.1 s and 8 MB to import, and most servers never meet a workbook.
    from tablejudge.parsing.sheets.tree import main_sheet, value_beside, workbook_tree
    from tablejudge.parsing.sheets.xlsx_reading import Workbook

    try:
        workbook = Workbook(str(path), raw, most_values)
        main = main_sheet(workbook)
        named = value_beside(main, "game") or ""
        if (game := game_named(named, games)) is None:
            refuse_if_not_served(path, named)
            where = "Write `game` in a cell of the sheet `pack`, and the game to its right."
            bad = bad_at(path, main.cell(1, 1), f"{which_game(named, games)} {where}")
            raise bad if named else NotAPack(bad.complaints, bad.placed)
        tree = workbook_tree(workbook, main, game.shapes.pack_file, most_values)
    except Unparsable as error:
        raise bad_at(path, error.line, str(error)) from None
    except BadSheet as error:
        raise BadDocument([f"{path}: {error}"]) from None
    return Document(path, data_of(tree.root), tree)


def game_named(name: str, games: Sequence[AnyGame]) -> AnyGame | None:
    return next((game for game in games if keyword(name) == keyword(game.id)), None)


def refuse_if_not_served(path: Path | str, named: object) -> None:
    """For a pack that names none of the games at hand."""
    if isinstance(named, str) and named.lower() in installed_ids():
        raise NotAPack([f"{path}: The pack is for another game, {named.lower()}."])


def which_game(name: str, games: Sequence[AnyGame]) -> str:
    ids = [game.id for game in games]
    return f"Say which game the pack is for: {' or '.join(ids)}.{did_you_mean(name, ids)}"


def content_of(document: Document) -> dict[str, Any]:
    """A pack's keys and values, with each text as it looks in an editor."""
    return with_keywords(data_of(document.tree.root, _as_seen))


def _as_seen(scalar: Node) -> Any:
    """The rows of a drawing stay rows, also without `|`."""
    if scalar.value is None:
        return None
    return type(scalar.value)(composed(scalar.unfolded or scalar.value))
