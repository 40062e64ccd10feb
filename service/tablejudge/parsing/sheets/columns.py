"""How a file's shape lies in a workbook: a sheet for each list of entries, and one for the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from msgspec import inspect

from tablejudge.parsing.spelling import keyword

MAIN_SHEET = "pack"
Holds = Literal["text", "number", "truth", "list", "mapping"]


@dataclass
class Columns:
    """The keys of a list's entries, or of the main sheet."""

    holds: dict[str, Holds] = field(default_factory=dict)
    about: dict[str, str] = field(default_factory=dict)
    tag: str | None = None  # the column that tells the kinds of entry apart
    kinds: dict[str | None, dict[str, bool]] = field(default_factory=dict)  # is each required?

    def headings(self, row: Iterable[str]) -> int:
        """How many of the columns a row names."""
        return len(self.holds.keys() & {keyword(text[:80]) for text in row})

    def add(self, struct: inspect.StructType, fields: Iterable[inspect.Field]) -> None:
        required = self.kinds[keyword(str(struct.tag)) if struct.tag_field else None] = {}
        if struct.tag_field:
            self.tag, self.holds[struct.tag_field] = struct.tag_field, "text"
        for each in fields:
            required[each.encode_name] = each.required
            self.holds.setdefault(each.encode_name, _holds(each.type))
            if isinstance(each.type, inspect.Metadata) and each.type.extra_json_schema:
                about = each.type.extra_json_schema.get("description", "")
                self.about.setdefault(each.encode_name, about)


@cache
def sheets_of(shape: type) -> dict[str, Columns]:
    """The columns of each sheet, by its name. The main sheet is first."""
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.StructType)
    sheets = {MAIN_SHEET: Columns()}
    for each in info.fields:
        for struct in _entries(each.type):
            sheets.setdefault(each.encode_name, Columns()).add(struct, struct.fields)
    sheets[MAIN_SHEET].add(info, [each for each in info.fields if each.encode_name not in sheets])
    return sheets


def members_of(info: inspect.Type) -> Iterator[inspect.Type]:
    """The types that a field may have, but for null."""
    if isinstance(info, inspect.Metadata):
        yield from members_of(info.type)
    elif isinstance(info, inspect.UnionType):
        for member in info.types:
            yield from members_of(member)
    elif not isinstance(info, inspect.NoneType):
        yield info


def _entries(info: inspect.Type) -> list[inspect.StructType]:
    lists = [member for member in members_of(info) if isinstance(member, inspect.ListType)]
    items = [item for each in lists for item in members_of(each.item_type)]
    return [item for item in items if isinstance(item, inspect.StructType)]


def _holds(info: inspect.Type) -> Holds:
    members = list(members_of(info))
    kinds: dict[Holds, tuple[type, ...]] = {
        "list": (inspect.ListType, inspect.VarTupleType),
        "mapping": (inspect.StructType, inspect.DictType),
        "number": (inspect.IntType,),
        "truth": (inspect.BoolType,),
    }
    fitting = (
        holds for holds, types in kinds.items() if any(isinstance(m, types) for m in members)
    )
    return next(fitting, "text")
