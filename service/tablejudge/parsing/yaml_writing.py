"""Writes what a file's reader gave back out as YAML, in the style of the built-in packs."""

import re
from textwrap import dedent
from typing import Any

import yaml
from yaml.nodes import MappingNode, ScalarNode, SequenceNode

from tablejudge.parsing.spelling import Plain, untyped

_NEVER_FOLD = 10**9
_SHORT = 140  # a list or an entry of about this many characters goes on one line
_TAG = "tag:yaml.org,2002:"


def yaml_text(data: dict[str, Any]) -> str:
    """A whole file, with an empty line before each long part."""
    return re.sub(r"(?m)^(?=\w+:( \|.*)?$)", "\n", _written(_node(data, depth=0)))


def yaml_line(value: Any) -> str:
    return _written(_node(value, depth=0, in_line=True)).strip()


def as_rows(text: str) -> str:
    """A text of several lines, without the margin that its file gave it."""
    return dedent(text).strip("\n")


def _written(node: yaml.Node) -> str:
    # BaseDumper knows no numbers or truth values, so it quotes a text only where it must.
    return yaml.serialize(node, None, yaml.BaseDumper, allow_unicode=True, width=_NEVER_FOLD)


def _node(value: Any, depth: int, in_line: bool = False) -> yaml.Node:
    if not isinstance(value, dict | list):
        return _scalar(value)
    inner = [*value.values()] if isinstance(value, dict) else value
    has_rows = any(isinstance(each, str) and "\n" in each for each in inner)
    is_section = depth < 2 and any(isinstance(each, dict | list) for each in inner)
    in_line = in_line or not (depth == 0 or has_rows or is_section or len(repr(value)) > _SHORT)
    nodes = [_node(each, depth + 1, in_line) for each in inner]
    if isinstance(value, list):
        return SequenceNode(f"{_TAG}seq", nodes, flow_style=in_line)
    pairs = [(_scalar(Plain(key)), node) for key, node in zip(value, nodes, strict=True)]
    return MappingNode(f"{_TAG}map", pairs, flow_style=in_line)


def _scalar(value: str | None) -> ScalarNode:
    if value is None:
        return ScalarNode(f"{_TAG}str", "null")
    if "\n" in value:
        return ScalarNode(f"{_TAG}str", as_rows(value) + "\n", style="|")
    stays_text = not isinstance(value, Plain) and untyped(Plain(value)) != value
    return ScalarNode(f"{_TAG}str", str(value), style='"' if stays_text else None)
