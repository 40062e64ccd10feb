"""Writes what a file's reader gave back out as YAML, in the style of the built-in packs."""

from typing import Any

import yaml
from yaml.nodes import MappingNode, ScalarNode, SequenceNode

from tablejudge.parsing.spelling import Plain

_NEVER_FOLD = 10**9


def yaml_text(data: dict[str, Any]) -> str:
    """A whole file, with each entry of a list on one line."""
    return "\n".join(_written({key: value}, depth=0) for key, value in data.items())


def yaml_line(value: Any) -> str:
    return _written(value, depth=2).strip()


def _written(value: Any, depth: int) -> str:
    # BaseDumper knows no numbers or truth values, so it quotes a text only where it must.
    node = _node(value, depth)
    return str(yaml.serialize(node, None, yaml.BaseDumper, allow_unicode=True, width=_NEVER_FOLD))


def _node(value: Any, depth: int, in_line: bool = False) -> yaml.Node:
    if not isinstance(value, dict | list):
        text = "null" if value is None else str(value)
        means_more = text.lower() in ("null", "~", "true", "false") or text[-1:].isdigit()
        quoted = means_more and not (value is None or isinstance(value, Plain))
        style = "|" if "\n" in text else '"' if quoted else None
        return ScalarNode("tag:yaml.org,2002:str", text, style=style)
    inner = [*value.values()] if isinstance(value, dict) else value
    has_rows = any(isinstance(each, str) and "\n" in each for each in inner)
    is_flat = not any(isinstance(each, dict | list) for each in inner)
    in_line = in_line or (depth > 0 and not has_rows and (depth > 1 or is_flat))
    nodes = [_node(each, depth + 1, in_line) for each in inner]
    if isinstance(value, list):
        return SequenceNode("tag:yaml.org,2002:seq", nodes, flow_style=in_line)
    keys = [ScalarNode("tag:yaml.org,2002:str", key) for key in value]
    return MappingNode(
        "tag:yaml.org,2002:map", [*zip(keys, nodes, strict=True)], flow_style=in_line
    )
