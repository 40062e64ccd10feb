"""`tablejudge catalogue`: every message, as a gettext catalogue to translate."""

from typing import BinaryIO

import click
from babel.messages import Catalog
from babel.messages.pofile import write_po

from tablejudge.cli.loading import CannotRun, load_settings, served_games
from tablejudge.engine.messages import best_language
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.messages import common_messages, messages_of
from tablejudge.registry.packs import referees_for
from tablejudge.text.catalogues import (
    PACK,
    TAG,
    Translated,
    load_languages,
    locale_of,
    placeholders,
)
from tablejudge.text.extracting import Source

HEADER = "# The messages of tablejudge. Keep each {placeholder} as it is."


@click.command()
@click.argument("language")
@click.option("--missing", is_flag=True, help="Only the messages that have no translation yet.")
@click.option("-o", "--output", type=click.File("wb", atomic=True), default="-", help="A file.")
def catalogue(language: str, missing: bool, output: BinaryIO) -> None:
    """Write a .po file for LANGUAGE, such as fr, with the translations that exist already.

    Translate it, and put it in the folder that TABLEJUDGE_LOCALES_DIR names.
    """
    if not TAG.fullmatch(language):
        raise click.BadParameter("Give a language's tag, such as fr or pt-BR.")
    settings = load_settings()
    written = Catalog(locale_of(language), header_comment=HEADER, project="tablejudge", fuzzy=False)
    common = common_messages()
    for referee in referees_for(served_games(settings)):
        try:
            known = best_language(load_languages(referee.game, settings.locales_dir), language)
        except BadDocument as bad:
            raise CannotRun(f"A catalogue cannot be loaded.\n{bad}") from None
        for owner, sources in (("all games", common), (referee.game.id, messages_of(referee))):
            for source in sources:
                done = _translation(source, known) if isinstance(known, Translated) else None
                if not (missing and done):
                    _add(written, source, done, owner)
    write_po(output, written, width=100, no_location=True)


def _translation(source: Source, language: Translated) -> str | tuple[str, ...] | None:
    if source.plural:
        plural = language.plurals.get(source.text)
        return tuple(plural.forms) if plural else None
    return (language.pack_texts if source.context else language.templates).get(source.text)


def _add(written: Catalog, source: Source, done: str | tuple[str, ...] | None, owner: str) -> None:
    key = (source.text, source.plural) if source.plural else source.text
    empty = ("",) * written.num_plurals if source.plural else ""
    entry = written.add(key, done or empty, auto_comments=[owner], context=source.context)
    is_template = source.context != PACK and placeholders(source.text)
    entry.flags = {"python-brace-format"} if is_template else set()
