"""Reads the YAML of one cell, as people type it and as autocorrect leaves it."""

import re

from tablejudge.parsing.sheets.columns import Holds
from tablejudge.parsing.yaml_tree import Node, Unparsable, YamlTree, parse_yaml

# An apostrophe keeps a spreadsheet from taking the dash for a formula, and a text cell keeps it.
_BULLET = re.compile(r"^'?(?:[-–—•*] +|[-–—•](?=\{))", re.MULTILINE)


def yaml_in_cell(text: str, holds: Holds, most_values: int) -> YamlTree:
    if holds == "list" and _BULLET.match(text):
        text = _BULLET.sub("- ", text)
    tree: YamlTree | None
    try:
        tree = parse_yaml(_bracketed(text, holds), most_values)
    except Unparsable as error:
        tree = _one_entry_on_each_line(text, most_values) if holds == "list" else None
        if tree is None:
            where = f"Line {error.line} of the cell: " if "\n" in text else ""
            raise Unparsable(error.line, f"{where}{error}") from None
    if holds == "list" and not isinstance(tree.root.value, list):
        tree.root = Node(1, [tree.root], values=tree.root.values)
    return tree


def _bracketed(text: str, holds: Holds) -> str:
    """The outer brackets may be left out: `item, spell` or `range: 2, pieces: false`."""
    if not text.startswith(("[", "{", "- ")):
        if ":" not in text:
            return "[" + re.sub(r";|,? *\n\s*", ",", text) + "]"
        return text if "\n" in text else f"{{{text}}}"
    if holds == "list" and text.startswith("{"):
        return "[" + re.sub(r"}\s*\n(?={)", "},\n", text) + "]"
    return text


def _one_entry_on_each_line(text: str, most_values: int) -> YamlTree | None:
    """`- when: won, do: […]` lacks its braces. Only the dashes tell where an entry begins."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not all(line.startswith("- ") for line in lines):
        return None
    entries = (line[2:].strip() for line in lines)
    braced = (
        each if each.startswith("{") or ":" not in each else f"{{{each}}}" for each in entries
    )
    try:
        return parse_yaml("\n".join(f"- {each}" for each in braced), most_values)
    except Unparsable:
        return None
