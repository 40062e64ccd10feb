"""Reads the YAML and JSON files that people write, and says by line what is wrong with them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from marshmallow import ValidationError

from tablejudge.engine.refusals import MAX_FAULTS, Fault, Repeat
from tablejudge.engine.wording import closest
from tablejudge.parsing.encoding import NotText, decode_text
from tablejudge.parsing.sheets.cells import Cell
from tablejudge.parsing.spelling import keyword
from tablejudge.parsing.validation import convert, faults_of
from tablejudge.parsing.yaml_tree import MAX_VALUES, Node, Unparsable, YamlTree, parse_yaml

MAX_MEBIBYTES = 2


class Complaint(NamedTuple):
    """One thing to change in a file."""

    line: int  # or a `Cell`
    detail: str
    pointer: str = ""

    def text(self, path: Path | str) -> str:
        line = self.line
        place = f"{line.file}: {line}" if isinstance(line, Cell) else f"{path}:{line}"
        # A file's own text must not steer the terminal, or forge a line in a log.
        text = f"{place}: {self.detail}"
        return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


class BadDocument(Exception):
    """Everything that is wrong with some files, each as `file:line: what to change`."""

    def __init__(self, complaints: list[str], placed: Sequence[Complaint] = ()) -> None:
        super().__init__("\n".join(complaints))
        self.complaints = complaints
        self.placed = placed  # the same as data, as far as they have a line


def bad_at(path: Path | str, line: int, detail: str) -> BadDocument:
    """A file that cannot be read beyond a line."""
    complaint = Complaint(line, detail)
    return BadDocument([complaint.text(path)], [complaint])


@dataclass(frozen=True)
class Document:
    """A file's content with every scalar as text, so that a card called `No` stays one."""

    path: Path | str
    data: Any
    tree: YamlTree

    def load(self, shape: Any) -> Any:
        """The content as an instance of `shape`, or `BadDocument`."""
        try:
            return convert(self.data, shape, from_text=True)
        except ValidationError as error:
            raise self.bad(faults_of(error)) from None

    def bad(self, faults: Iterable[Fault]) -> BadDocument:
        """These faults and the file's own slips, in the order of their lines."""
        slips = [Complaint(*slip) for slip in self.tree.slips]
        # A cell that could not be read is not also reported as empty.
        unread = {str(slip.line) for slip in slips if isinstance(slip.line, Cell)}
        placed = [each for each in map(self._placed, faults) if str(each.line) not in unread]
        once = {each.text(self.path): each for each in [*slips, *placed]}.values()
        found = sorted(once, key=lambda each: (getattr(each.line, "sheet", "") or "", each.line))
        complaints = [each.text(self.path) for each in found[:MAX_FAULTS]]
        if len(found) >= MAX_FAULTS:
            complaints.append(f"{self.path}: Only the first {MAX_FAULTS} errors are listed.")
        return BadDocument(complaints, found[:MAX_FAULTS])

    def line(self, pointer: str) -> int:
        """The line of a value; for one that is missing, that of the nearest thing around it."""
        return self._find(pointer)[0]

    def _placed(self, fault: Fault) -> Complaint:
        line, trail = self._find(fault.pointer)
        detail = fault.detail
        if isinstance(fault, Repeat):
            other = self.line(fault.first)
            detail += f" The other is {'in' if isinstance(other, Cell) else 'on line'} {other}."
        return Complaint(line, f"{' > '.join(trail)}: {detail}" if trail else detail, fault.pointer)

    def _find(self, pointer: str) -> tuple[int, list[str]]:
        """A pointer's line, and the way there in the file's own words."""
        node = self.tree.root
        line, trail = node.line, []
        for escaped in pointer.split("/")[1:]:
            step = escaped.replace("~1", "/").replace("~0", "~")
            index = int(step) if step.isdecimal() else None
            value, rows, node = node.value, node.rows, Node(line, None)
            if isinstance(value, list) and index is not None and index < len(value):
                node = value[index]
                line, step = node.line, _label(node) or f"entry {index + 1}"
            elif isinstance(value, dict) and (key := _key_for(step, value)):
                line, node = value[key]
            elif isinstance(value, str) and index is not None:
                line, step = rows + index if rows else line, f"row {index + 1}"
            trail.append(step[:40])
        return line, trail


def _key_for(step: str, mapping: dict[str, Any]) -> str | None:
    if step in mapping:
        return step
    spelt = {keyword(key): key for key in islice(mapping, 2 * MAX_FAULTS)}
    if keyword(step) in spelt:
        return spelt[keyword(step)]
    # What is under a misspelt list is checked as if it were spelt right.
    lists = [key for key in spelt if isinstance(mapping[spelt[key]][1].value, list)]
    return spelt.get(closest(step, lists, cutoff=0.8) or "")


def _label(entry: Node) -> str | None:
    keys = (_key_for(key, entry.value) for key in ("id", "name") if isinstance(entry.value, dict))
    names = (entry.value[key][1].value for key in keys if key)
    return next((name for name in names if isinstance(name, str)), None)


def data_of(node: Node, scalar: Callable[[Node], Any] = attrgetter("value")) -> Any:
    """A tree as plain data, in which every alias is a copy."""
    if isinstance(node.value, dict):
        return {key: data_of(inner, scalar) for key, (_, inner) in node.value.items()}
    if isinstance(node.value, list):
        return [data_of(inner, scalar) for inner in node.value]
    return scalar(node)


def read_document(path: Path) -> Document:
    """The document in a file, or `BadDocument`."""
    document = read_draft(path)
    if document.tree.slips:
        raise document.bad([])
    return document


def read_draft(path: Path) -> Document:
    """A document that may have slips such as doubled keys, to be reported with its other faults."""
    return parse_draft(path, read_bytes(path))


def read_bytes(path: Path) -> bytes:
    most = MAX_MEBIBYTES * 2**20
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise BadDocument([f"{path}: The file cannot be read: {error.strerror}."]) from None
    if len(raw) > most:
        raise BadDocument([f"{path}: The file is larger than the limit of {MAX_MEBIBYTES} MiB."])
    return raw


def parse_draft(path: Path | str, raw: bytes, most_values: int = MAX_VALUES) -> Document:
    try:
        tree = parse_yaml(decode_text(raw), most_values)
    except (NotText, Unparsable) as error:
        raise bad_at(path, error.line, str(error)) from None
    return Document(path, data_of(tree.root), tree)
