"""Loads pack files: the built-in ones, and those of an owner."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tablejudge.bots import PLANNERS
from tablejudge.engine.game import AnyGame
from tablejudge.engine.packs import STANDARD, Pack, PackFile, PackSet
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Fault
from tablejudge.parsing.documents import BadDocument, Document, read_bytes, read_draft
from tablejudge.parsing.recovery import recover
from tablejudge.parsing.validation import convert
from tablejudge.registry.pack_ids import as_uploaded
from tablejudge.registry.pack_reading import (
    NotAPack,
    content_of,
    game_named,
    parse_pack,
    refuse_if_not_served,
    which_game,
)
from tablejudge.text.catalogues import load_languages

log = logging.getLogger(__name__)

SUFFIXES = (".yaml", ".yml", ".json")
PACK_SUFFIXES = (*SUFFIXES, ".xlsx")
Clash = Callable[[AnyGame, PackFile], list[Fault]]


def is_pack_file(path: Path) -> bool:
    """Notepad adds `.txt` unseen. Hidden files are editors' and Kubernetes' own."""
    name = path.name.lower()
    return name.removesuffix(".txt").endswith(PACK_SUFFIXES) and not name.startswith((".", "~$"))


def pack_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if is_pack_file(path) and not path.is_dir())


def built_in_files(game: AnyGame) -> list[Path]:
    folder = game.folder / "packs"
    return pack_files(folder) if folder.is_dir() else []


def load_pack(document: Document, games: Sequence[AnyGame]) -> tuple[AnyGame, Pack]:
    game, file = checked_pack(document, games)
    return game, game.build_pack(file)


def checked_pack(
    document: Document, games: Sequence[AnyGame], clash: Clash | None = None
) -> tuple[AnyGame, PackFile]:
    """The pack in a document and the game that it is for, or `BadDocument` with every fault."""
    if not isinstance(document.data, dict):
        found = "is empty" if document.data is None else "is not a pack"
        detail = f"The file {found}. Start from what `tablejudge pack export` writes."
        raise document.bad([Fault("", detail)])
    data = content_of(document)
    game, faults = _game_of(data, games)
    if game is None or faults:
        refuse_if_not_served(document.path, data.get("game"))
    if game is None:
        raise document.bad(faults)
    draft = recover(data | {"game": game.id}, game.shapes.pack_file)
    faults += [*draft.faults, *draft.certain(game.pack_faults)]
    if clash:
        faults += draft.certain(partial(clash, game))
    if faults or document.tree.slips:
        raise document.bad(faults)
    return game, draft.value


def _game_of(data: dict[str, Any], games: Sequence[AnyGame]) -> tuple[AnyGame | None, list[Fault]]:
    """The game that a pack names. Failing that, the one that its keys suggest, and a fault."""
    named = data.get("game")
    named = named if isinstance(named, str) else ""
    if game := game_named(named, games):
        return game, []
    keys = data.keys() - PackFile.__struct_fields__
    likely = [game for game in games if keys.intersection(game.shapes.pack_file.__struct_fields__)]
    return likely[0] if len(likely) == 1 else None, [Fault("/game", which_game(named, games))]


def _built_in(game: AnyGame, document: Document, games: Sequence[AnyGame]) -> Pack:
    """This package's own packs are checked by its tests, and not anew at every start."""
    if not game.folder.is_relative_to(Path(__file__).parents[1]):
        return load_pack(document, games)[1]
    pack: Pack = game.build_pack(
        convert(content_of(document), game.shapes.pack_file, from_text=True)
    )
    return pack


class PackLoader:
    """Loads every game's packs. It starts with the built-in packs, and takes owners' one by one."""

    def __init__(self, games: Sequence[AnyGame]) -> None:
        self.games = games
        self.pack_sets = {game.id: PackSet() for game in games}
        self._documents: dict[tuple[str, str], Document] = {}
        self._reserved: dict[tuple[str, str], list[Path]] = {}
        for game in games:
            if not (paths := built_in_files(game)):  # a game without board or cards
                raw = f"game: {game.id}\nname: {STANDARD}\nversion: 1\n".encode()
                document = parse_pack(game.folder / "packs" / f"{STANDARD}.yaml", raw, [game])
                self._keep(game, load_pack(document, [game])[1], raw)
                self._documents[game.id, f"{STANDARD}@1"] = document
            for path in paths:
                raw = read_bytes(path)
                pack = _built_in(game, parse_pack(path, raw, games), games)
                self._keep(game, pack, raw)
                self._reserved.setdefault((game.id, pack.name.casefold()), []).append(path)

    def add(self, path: Path) -> tuple[AnyGame, Pack]:
        """Add the pack in a file, or raise `BadDocument`."""
        raw = read_bytes(path)
        document = parse_pack(path, raw, self.games)
        game, file = checked_pack(document, self.games, partial(self._clash, document))
        pack = self._keep(game, game.build_pack(file), raw)
        self._documents.setdefault((game.id, pack.id.casefold()), document)
        return game, pack

    def add_as_uploaded(self, path: Path) -> tuple[AnyGame, Pack]:
        """Add the pack in a file under the id that uploading gives it, or raise `BadDocument`."""
        raw = read_bytes(path)
        game, file = checked_pack(parse_pack(path, raw, self.games), self.games)
        return game, self._keep(game, game.build_pack(as_uploaded(file)), raw)

    def _keep(self, game: AnyGame, pack: Pack, raw: bytes) -> Pack:
        pack.source = raw
        return self.pack_sets[game.id].by_id.setdefault(pack.id, pack)

    def _clash(self, document: Document, game: AnyGame, file: PackFile) -> list[Fault]:
        """A state names its pack by id, so an id must mean one thing. An exact copy does."""
        pack_id = f"{file.name}@{file.version}"
        if built_in := self._reserved.get((game.id, file.name.casefold())):
            # Also under a new version, which a later release may bring out itself.
            rivals = [read_draft(path) for path in built_in]
            detail = f"{file.name!r} is the name of a built-in pack: give yours its own."
        elif other := self._documents.get((game.id, pack_id.casefold())):
            rivals = [other]
            detail = f"{other.path} is {pack_id} too: change the name or the version."
        else:
            return []
        copied = any(rival.data == document.data for rival in rivals)
        return [] if copied else [Fault("/name", detail)]


def load_pack_sets(games: Sequence[AnyGame], own: Iterable[Path] = ()) -> dict[str, PackSet]:
    """Each game's built-in packs and those in the files `own`, by game id."""
    loader = PackLoader(games)
    complaints: list[str] = []
    for path in own:
        try:
            loader.add(path)
        except NotAPack as other:
            log.warning("This file is left out. %s", other)
        except BadDocument as bad:
            complaints += bad.complaints
    if complaints:
        raise BadDocument(complaints)
    return loader.pack_sets


def referees_for(
    games: Sequence[AnyGame], own_packs: Sequence[Path] = (), own_locales: str | None = None
) -> list[Referee]:
    """A referee for each game, with the built-in packs and languages and an operator's own."""
    pack_sets = load_pack_sets(games, own_packs)
    referees = [Referee(game, pack_sets[game.id], PLANNERS) for game in games]
    for referee in referees:
        referee.languages = load_languages(referee.game, own_locales)
    return referees
