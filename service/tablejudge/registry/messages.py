"""Lists all that a catalogue may translate."""

import inspect
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from tablejudge.engine.game import AnyGame
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Adjust, Event, Resign
from tablejudge.engine.words import Words
from tablejudge.registry.rulebooks import rulebook_file
from tablejudge.text.extracting import Source, messages_in, texts_of_pack
from tablejudge.text.labels import plain_label

PACKAGE = Path(__file__).parents[1]


def common_messages() -> list[Source]:
    """Those outside any game."""
    others = {PACKAGE / "games", PACKAGE / "gamekit" / "template"}
    files = [file for file in sorted(PACKAGE.rglob("*.py")) if others.isdisjoint(file.parents)]
    return _worth_translating(messages_in(files))


def _source_files(game: AnyGame) -> list[Path]:
    """A game is a package, or else one module among strangers."""
    if (game.folder / "__init__.py").exists():
        return sorted(game.folder.rglob("*.py"))
    return [Path(inspect.getfile(type(game)))]


def messages_of(referee: Referee) -> list[Source]:
    """Those of a game's source, its rulebook and its built-in packs."""
    game, rulebook = referee.game, rulebook_file(referee.game)
    texts = [rulebook.preface, *(code.meaning for code in rulebook.refusals)]
    texts += [text for rule in rulebook.rules for text in (rule.section, rule.text)]
    if game.words.label is Words.label:
        actions = [a for a in get_args(game.shapes.action) if not issubclass(a, Resign | Adjust)]
        texts += [plain_label(action) for action in actions if not hasattr(action, "label")]
    silent = [event for event in get_args(game.shapes.event) if event.sentence is Event.sentence]
    texts += [Event.sentence.fget(event) for event in silent]  # type: ignore[attr-defined]
    sources = [*messages_in(_source_files(game)), *map(Source, texts)]
    for pack in referee.packs.by_id.values():
        sources += texts_of_pack(game, pack)
    return _worth_translating(sources)


def _worth_translating(sources: Iterable[Source]) -> list[Source]:
    return [source for source in dict.fromkeys(sources) if source.has_words]
