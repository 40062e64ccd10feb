"""Parses YAML into a tree that knows its lines, within fixed limits.

The tree is built from the parser's events, because PyYAML's own composer recurses without a
limit, and takes doubled keys and aliases that hold themselves.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.parsing.json_text import MAX_NESTING
from tablejudge.parsing.spelling import CutShort, Plain, keyword
from tablejudge.parsing.whitespace import TAB_INDENT, as_yaml, indented

MAX_VALUES = 500_000
MAX_CHARACTERS = 8_000_000
TAB_WIDTHS = (2, 4, 8)

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r" +#\d")
_HARMLESS_TAGS = {None, *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "map", "seq"))}
_QUOTE_IT = "put the whole text in double quotes"
_TOO_DEEP = f"Lists and keys are nested more than {MAX_NESTING} deep."
# By a phrase of the parser's own message.
_ADVICE = {
    "nesting": _TOO_DEEP,
    "mapping values are not": "There is a colon too many, or the line is indented too far. "
    f"If the colon is part of a text, {_QUOTE_IT}.",
    "quoted scalar": "A quote is opened and never closed, or a backslash in it should be doubled.",
    "flow mapping": "A comma or a closing } is missing. "
    f"If a text has any of : , ? [ ] {{ }} # in it, {_QUOTE_IT}.",
    "flow sequence": "A comma or a closing ] is missing.",
    "flow node": "A value is missing, or there is a comma too many.",
    "simple key": "Write the line as `key: value`, with a space after the colon.",
    "block mapping": "The line does not fit those above: indent it like its neighbours. "
    f"If a text begins with a quote or a bracket, {_QUOTE_IT}.",
    "block collection": "The line does not fit the list above: indent it like its neighbours, "
    "begin each entry with `- `, and put no comma after it.",
}
_OTHERWISE = f"If a text begins with a sign such as * & ! @ % - > or |, {_QUOTE_IT}."


class Unparsable(Exception):
    """The text cannot be read beyond a line."""

    def __init__(self, line: int, detail: str) -> None:
        super().__init__(detail)
        self.line = line


class PastLimit(Unparsable):
    """The text is past a limit, however its tabs are read."""


@dataclass(slots=True)
class Node:
    """A scalar, a list of nodes, or a mapping from each key to its line and its node."""

    line: int
    value: Any
    rows: int = 0  # for a text of several lines, the line of the first
    unfolded: str | None = None  # a text whose line ends YAML made spaces, as it was typed
    # With every alias written out:
    values: int = 1
    characters: int = 0
    depth: int = 0


@dataclass
class YamlTree:
    """A file's tree, and the faults that did not stop it from being read, by line."""

    root: Node
    slips: list[tuple[int, str]]


def parse_yaml(text: str, most_values: int = MAX_VALUES) -> YamlTree:
    text = as_yaml(text)
    if control := _CONTROL.search(text):
        detail = f"There is an invisible control character ({control[0]!r}): type the line again."
        raise Unparsable(_line_at(text, control.start()), detail)
    tab = TAB_INDENT.search(text)
    readings: list[YamlTree] = []
    errors: list[Unparsable] = []
    for width in TAB_WIDTHS if tab else TAB_WIDTHS[:1]:
        try:
            readings.append(_Reader(indented(text, width), most_values).read())
        except PastLimit:
            raise
        except Unparsable as error:
            errors.append(error)
    # Tabs are harmless if every width at which the file can be read gives the same content.
    if readings and all(_same(readings[0].root, other.root) for other in readings[1:]):
        return readings[0]
    if tab is None:
        raise errors[0]
    tabs = "It is not clear how far this tab indents: use spaces."
    if readings:
        raise Unparsable(_line_at(text, tab.start()), tabs)
    furthest = max(errors, key=lambda error: error.line)
    raise Unparsable(furthest.line, f"{furthest} Indent with spaces, not tabs.")


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def _same(a: Node, b: Node) -> bool:
    one, other = a.value, b.value
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[k][1], other[k][1]) for k in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, str) and isinstance(other, str):
        return one.split() == other.split()
    return one is other


class _Reader:
    def __init__(self, text: str, most_values: int) -> None:
        self.text, self.most_values = text, most_values
        self.events: Iterator[Any] = yaml.parse(text, Loader)
        self.anchors: dict[str, Node | None] = {}
        self.slips: list[tuple[int, str]] = []
        self.values = self.characters = 0

    def read(self) -> YamlTree:
        root = Node(1, None)
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent):
                    node = self._node(event, 0)
                    if root.value is None:
                        root = node
                    elif node.value is not None:
                        detail = "A second document begins here: remove the `---` above, or "
                        raise Unparsable(node.line, detail + "give each its own file.")
        except yaml.MarkedYAMLError as error:
            raise self._explained(error) from None
        return YamlTree(root, self.slips)

    def _explained(self, error: yaml.MarkedYAMLError) -> Unparsable:
        said = f"{error.context} {error.problem}"
        topic = next((topic for topic in _ADVICE if topic in said), "")
        last = self.text.rstrip().count("\n")
        noticed = min(error.problem_mark.line, last) + 1 if error.problem_mark else 1
        began = min(error.context_mark.line, last) + 1 if error.context_mark else noticed
        advice = _ADVICE.get(topic, f"This line cannot be read. {_OTHERWISE}")
        if topic in ("quoted scalar", "simple key"):
            return Unparsable(began, advice)
        if topic in ("flow mapping", "flow sequence") and began != noticed:
            advice += f" The bracket opens on line {began}."
        return Unparsable(noticed, advice)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            node = self._aliased(str(event.anchor), line)
            self._count(node.values, node.characters, depth + node.depth, line)
            return node
        if event.tag not in _HARMLESS_TAGS:
            self.slips.append((line, f"A text cannot begin with `!`: {_QUOTE_IT}."))
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, len(event.value), depth, line)
            node = Node(line, self._scalar(event), characters=len(event.value))
            self._note_rows(node, event)
        else:
            if event.anchor:
                self.anchors[event.anchor] = None
            node = self._collection(event, line, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _aliased(self, anchor: str, line: int) -> Node:
        if anchor not in self.anchors:
            detail = f"Nothing above is marked &{anchor[:40]}. If this is text, {_QUOTE_IT}."
            raise Unparsable(line, detail)
        if (node := self.anchors[anchor]) is None:
            raise PastLimit(line, f"The alias *{anchor[:40]} is inside what it repeats: remove it.")
        return node

    def _count(self, values: int, characters: int, depth: int, line: int) -> None:
        cooperative_yield()
        self.values += values
        self.characters += characters
        if depth > MAX_NESTING:
            raise PastLimit(line, _TOO_DEEP)
        if self.values > self.most_values or self.characters > MAX_CHARACTERS:
            most = f"{self.most_values:,} values or {MAX_CHARACTERS:,} characters"
            raise PastLimit(line, f"With its aliases written out, the file has more than {most}.")

    def _scalar(self, event: Any) -> str | None:
        if event.style or event.tag == "tag:yaml.org,2002:str":
            return str(event.value)
        if not (text := event.value.strip()):
            return None
        return (
            CutShort(text) if _NUMBER_SIGN.match(self.text, event.end_mark.index) else Plain(text)
        )

    def _note_rows(self, node: Node, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        if event.style in ("|", ">"):
            node.rows = node.line + 1
            if event.style == ">":
                node.unfolded = self.text[start.index : end.index].partition("\n")[2]
        elif not event.style and end.line > start.line and not event.anchor and not event.tag:
            node.rows = node.line
            node.unfolded = " " * start.column + self.text[start.index : end.index]

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        values, characters = self.values, self.characters
        self._count(1, 0, depth, line)
        inner = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            inner.append(self._node(event, depth))
        return Node(
            line,
            inner if isinstance(start, yaml.SequenceStartEvent) else self._mapping(inner),
            values=self.values - values,
            characters=self.characters - characters,
            depth=1 + max((node.depth for node in inner), default=0),
        )

    def _mapping(self, inner: list[Node]) -> dict[str, tuple[int, Node]]:
        own: dict[str, tuple[str, int, Node]] = {}
        merged: list[Node] = []
        for key, node in zip(inner[::2], inner[1::2], strict=True):
            if not isinstance(key.value, str):
                raise Unparsable(
                    key.line, "A key must be a word: look for a stray bracket or colon."
                )
            if key.value == "<<" and isinstance(key.value, Plain):
                merged += node.value if isinstance(node.value, list) else [node]
            elif first := own.get(spelt := keyword(key.value)):
                twice = f"The key {key.value[:40]!r} is given twice, on lines {first[1]} and"
                if first[1] == key.line:
                    twice = f"The key {key.value[:40]!r} is given twice on line"
                self.slips.append((key.line, f"{twice} {key.line}: keep one."))
            else:
                own[spelt] = (str(key.value), key.line, node)
        inherited: dict[str, tuple[str, int, Node]] = {}
        for other in merged:
            if not isinstance(other.value, dict):
                raise Unparsable(other.line, "`<<` takes an alias of keys and values: `<<: *name`.")
            for name, (line, node) in other.value.items():
                inherited.setdefault(keyword(name), (name, line, node))
        return {name: (line, node) for name, line, node in (inherited | own).values()}
