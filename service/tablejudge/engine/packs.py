"""What the packs of all games have in common."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct

from tablejudge.engine.refusals import Repeat, refused
from tablejudge.engine.wire import MAX_INT, doc, tidied
from tablejudge.engine.wording import composed, listing, shown

STANDARD = "standard"
LONGEST_PROSE = 1000

# Control characters are not allowed in a drawing, and overrides turn the text around them.
_UNSAFE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def _prose(text: str) -> str:
    if unsafe := _UNSAFE.search(text):
        raise ValueError(f"There is an invisible character, {unsafe[0]!r}: type it again.")
    if "\ufffd" in text:
        raise ValueError(f"A letter of {shown(text)} was lost in saving: type it again.")
    return " ".join(text.split())


def _in_word(char: str) -> bool:
    # Persian and the scripts of India spell some words with the two joiners.
    return unicodedata.category(char)[0] in "LMN" or char in "-_.\u200c\u200d"


def _slug(text: str) -> str:
    """An id goes into URLs, drawings and sentences, so it is one word, though in any script."""
    text = _prose(text)
    if all(map(_in_word, text)) and text[:1].isalnum():
        return text
    words = "".join(char if _in_word(char) else " " for char in re.sub("['’]", "", text[:64]))
    better = "-".join(words.lower().split()).strip("-_.")
    rule = "one word of letters, digits and - _ . that begins with a letter or a digit"
    hint = f" Write {better!r}." if better[:1].isalnum() else ""
    raise ValueError(f"Must be {rule}, not {shown(text)}.{hint}")


Slug = Annotated[str, Meta(min_length=1, max_length=64), tidied(_slug)]
Name = Annotated[str, Meta(min_length=1, max_length=80), tidied(_prose)]
Prose = Annotated[str, Meta(max_length=LONGEST_PROSE), tidied(_prose)]


class PackHeader(Struct, kw_only=True, omit_defaults=True):
    """What names a pack, both in its file and as it is served."""

    game: Annotated[Slug, doc("The id of the game that the pack is for.")]
    name: Annotated[Slug, doc("With `version`, makes the pack's id: `name@version`.")]
    version: Annotated[int, Meta(ge=1, le=MAX_INT), doc("A published version never changes.")]
    title: Name | None = None
    description: Prose | None = None


class PackFile(PackHeader, kw_only=True):
    """A pack as a person writes it. Each game adds its board and cards."""

    format: Annotated[Literal[1], doc("The version of the file's shape.")] = 1
    translations: Annotated[
        dict[str, dict[str, Prose]],
        doc("By language, such as `de`: the translation of each id's name, or of a whole text."),
    ] = {}


class Pack:
    """A pack ready for play. Each game adds the tables that its rules look things up in."""

    served: Struct
    source: bytes = b""  # the file that it was read from
    names: Mapping[str, str] = {}  # what sentences call each id

    def __init__(self, file: PackFile) -> None:
        self.id = f"{file.name}@{file.version}"
        self.name = file.name
        self.version = file.version
        self.header = {name: getattr(file, name) for name in PackHeader.__struct_fields__}
        self._translations = {
            language.lower().replace("_", "-"): texts
            for language, texts in file.translations.items()
        }

    def as_in(self, state: Any) -> Self:
        """The pack as a game has left it. Only a game that changes its board needs this."""
        return self

    def translations_into(self, language: str) -> Mapping[str, str]:
        """The pack's own, by id or by text. Those into `de` also serve `de-AT`."""
        if not self._translations:
            return {}
        tag = language.lower()
        return self._translations.get(tag) or self._translations.get(tag.partition("-")[0], {})


class PackSet:
    """The packs of one game."""

    def __init__(self) -> None:
        self.by_id: dict[str, Pack] = {}

    def keep(self, pack_id: str, until: float) -> None:
        """Have a pack last until this Unix time at least. Only uploaded packs ever expire."""

    def pinned(self, pack_id: str) -> Pack:
        """The pack `name@version`."""
        if pack := self.by_id.get(pack_id) or self.by_id.get(composed(pack_id)):
            return pack
        if versions := [pack.id for pack in self.by_id.values() if pack.name == pack_id]:
            detail = f"A state names its pack's version too: write {' or '.join(versions)}."
        else:
            detail = (
                f"There is no pack {pack_id!r}, only {listing(self.by_id)}."
                " Packs of your own are loaded from TABLEJUDGE_PACKS_DIR."
            )
        raise refused("unknown_pack", detail, pack=pack_id)

    def find(self, name: str) -> Pack:
        """The pack `name@version`, or the newest version of `name`."""
        name = composed(name)
        versions = [pack for pack in self.by_id.values() if pack.name == name]
        return max(versions, key=lambda pack: pack.version) if versions else self.pinned(name)


def doubled_ids(file: PackFile, sections: Sequence[str]) -> Iterator[Repeat]:
    """The entries of these lists whose id another has already, in any letter case."""
    first: dict[str, str] = {}
    for section in sections:
        for index, entry in enumerate(getattr(file, section)):
            pointer = f"/{section}/{index}/id"
            if (other := first.setdefault(entry.id.casefold(), pointer)) != pointer:
                detail = f"The id {entry.id!r} is used twice: give each its own, even copies."
                yield Repeat(pointer, detail, other)
