"""Loads translations from gettext catalogues: the built-in ones, then the operator's."""

import gettext
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, read_po

from tablejudge.engine.game import AnyGame
from tablejudge.engine.messages import Language
from tablejudge.parsing.documents import BadDocument, Complaint, bad_at
from tablejudge.parsing.encoding import NotText, decode_text

COMMON = Path(__file__).with_name("locale")
PACK = "pack"  # the `msgctxt` of a pack's names and prose, which are not templates
TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}")


class PluralForms(NamedTuple):
    forms: Sequence[str]
    choose: Callable[[int], int]


class Translated(Language):
    """A language's catalogues, merged. What they lack stays English."""

    def __init__(self, code: str, catalogues: Sequence[Catalog]) -> None:
        self.code = code
        self.templates: dict[str, str] = {}
        self.plurals: dict[str, PluralForms] = {}
        self.pack_texts: dict[str, str] = {}
        self._locale = locale_of(code)
        for catalogue in catalogues:
            choose = gettext.c2py(catalogue.plural_expr)
            for entry in translated_entries(catalogue):
                if entry.pluralizable:
                    self.plurals[entry.id[0]] = PluralForms(forms_of(entry.string), choose)
                else:
                    table = self.pack_texts if entry.context == PACK else self.templates
                    table[str(entry.id)] = str(entry.string)

    def translate(self, template: str) -> str:
        return self.templates.get(template, template)

    def translate_plural(self, one: str, many: str, count: int) -> str:
        if plural := self.plurals.get(one):
            return plural.forms[min(plural.choose(abs(count)), len(plural.forms) - 1)]
        return super().translate_plural(one, many, count)

    def translate_pack_text(self, text: str) -> str:
        return self.pack_texts.get(text, text)

    def join(self, parts: Sequence[str]) -> str:
        return format_list(parts, "standard", self._locale) if self._locale else super().join(parts)

    def join_alternatives(self, parts: Sequence[str]) -> str:
        if self._locale:
            return format_list(parts, "or", self._locale)
        return super().join_alternatives(parts)


def locale_of(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


def forms_of(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def translated_entries(catalogue: Catalog) -> Iterator[Entry]:
    """Those that a translator has finished: gettext passes over empty and fuzzy ones too."""
    return (e for e in catalogue if e.id and all(forms_of(e.string)) and not e.fuzzy)


def placeholders(template: str) -> set[str]:
    """Each as it is written between its braces. `ValueError` if a brace is not paired."""
    return {
        field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, field, spec, conversion in Formatter().parse(template)
        if field is not None
    }


def load_languages(game: AnyGame, own_folder: str | None = None) -> dict[str, Language]:
    """A game's languages by tag in lower case, or `BadDocument` with every faulty entry."""
    folders = [COMMON, game.folder / "locale"]
    if own_folder:
        if not Path(own_folder).is_dir():
            raise BadDocument([f"TABLEJUDGE_LOCALES_DIR: {own_folder} is not a folder."])
        folders.append(Path(own_folder))
    files = [found for folder in folders for found in catalogue_files(folder)]
    languages: dict[str, Language] = {}
    for code in sorted({code for code, _ in files}):
        # `de-AT` need only hold what differs from `de`.
        serving = [(tag, path) for tag, path in files if f"{code}-".startswith(f"{tag}-")]
        serving.sort(key=lambda file: len(file[0]))
        catalogues = [read_catalogue(path, tag) for tag, path in serving]
        languages[code.lower()] = Translated(code, catalogues)
    return languages


def catalogue_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each `fr.po`, and each `.po` file under `fr/`, after its language's tag."""
    for path in sorted(folder.rglob("*.[pP][oO]")):
        parts = path.relative_to(folder).parts
        if any(part.startswith(".") for part in parts):  # editors' and Kubernetes' own
            continue
        name = parts[0] if len(parts) > 1 else path.stem
        if not TAG.fullmatch(name):
            raise bad_at(path, 1, "Name a catalogue for its language, such as fr.po or pt-BR.po.")
        yield canonical_tag(name), path


def canonical_tag(tag: str) -> str:
    language, *rest = re.split("[-_]", tag)
    return "-".join([language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])


def read_catalogue(path: Path, tag: str) -> Catalog:
    try:
        return _parsed(path, decode_text(path.read_bytes()), tag)
    except OSError as error:
        raise BadDocument([f"{path}: {error.strerror}."]) from None
    except NotText as error:
        raise bad_at(path, error.line, str(error)) from None


@cache
def _parsed(path: Path, text: str, tag: str) -> Catalog:
    try:
        catalogue = read_po(text.split("\n"), locale=locale_of(tag), abort_invalid=True)
        gettext.c2py(catalogue.plural_expr)
    except PoFileError as error:
        detail = f"This is not a line of a .po file: {error.line.strip()[:60]!r}."
        raise bad_at(path, error.lineno + 1, detail) from None
    except (ValueError, LookupError) as error:
        raise bad_at(path, 1, f"The catalogue's header cannot be read: {error}") from None
    faults = [(entry.lineno or 1, _fault(entry)) for entry in translated_entries(catalogue)]
    if complaints := [Complaint(line, fault).text(path) for line, fault in faults if fault]:
        raise BadDocument(complaints)
    return catalogue


def _fault(entry: Entry) -> str | None:
    """A translation may leave a placeholder out, but one of its own could not be filled."""
    if entry.context == PACK:
        return None
    try:
        known = set().union(*map(placeholders, forms_of(entry.id)))
        used = set().union(*map(placeholders, forms_of(entry.string)))
    except ValueError:
        return "A brace is not paired. Write {{ or }} for a brace itself."
    if unknown := sorted(used - known):
        listed = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
        return f"The English has no placeholder {{{unknown[0]}}}. It has: {listed}."
    return None
