"""Evens out the spacing that people and editors leave in YAML and JSON. No line moves."""

import json
import re
from contextlib import suppress

_ODD_SPACE = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u200b\u2060\ufeff"
_QUOTED = r'"(?:[^"\\\n]|\\.)*+"'
_CODE_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)  # comes along with a copied example
_JSON_START = re.compile(r'\s*+(?://|/\*|[\[{][\[{\s]*+(?:"|//|/\*))')
# An unclosed string or comment is matched too, so that no character is scanned twice.
_JSON_PART = re.compile(
    rf"(?P<string>{_QUOTED})(?:(?P<gap>\s*+):)?|(?P<unclosed>\".*)"
    rf"|//.*|/\*(?s:.*?)(?:\*/|\Z)|[\t\f{_ODD_SPACE}{_INVISIBLE}]"
)
_YAML_PART = re.compile(
    rf"(?P<quoted>{_QUOTED}?)|[{_INVISIBLE}]"
    rf"|(?:^|(?<=[:,\[{{-]))[ \t{_ODD_SPACE}{_INVISIBLE}]++|[{_ODD_SPACE}](?=#)",
    re.MULTILINE,
)
_TO_SPACE = re.compile(f"[{_ODD_SPACE}]")
_TO_NOTHING = re.compile(f"[{_INVISIBLE}]")
_ONLY_YAML_BREAKS = re.compile("[\f\x85\u2028\u2029]")
_UNSAFE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")
_TOP_LEVEL_BLOCK = re.compile(
    r"^(\w++ *+: ++\|)([-+]?(?: ++#.*)?\n)((?:(?: .*)?\n)++)", re.MULTILINE
)
TAB_INDENT = re.compile(r"^ *+\t[ \t]*+", re.MULTILINE)


def as_yaml(text: str) -> str:
    """The text as the YAML parser can take it. Only tabs that indent are left."""
    text = _CODE_FENCE.sub("", text)
    if _JSON_START.match(text):
        return _JSON_PART.sub(_json_part, text)
    lines = _ONLY_YAML_BREAKS.sub(" ", text).split("\n")
    return _YAML_PART.sub(_yaml_part, "".join(f"{line.rstrip()}\n" for line in lines))


def indented(text: str, tab_width: int) -> str:
    """The text with its indenting tabs as spaces."""
    text = TAB_INDENT.sub(lambda tabs: tabs[0].expandtabs(tab_width), text)
    return _TOP_LEVEL_BLOCK.sub(_with_margin, text)


def _with_margin(block: re.Match[str]) -> str:
    """YAML takes a block's margin from its first row, but a drawing's may lie further in."""
    rows = [row for row in block[3].split("\n") if row and not row.lstrip().startswith("#")]
    margins = [len(row) - len(row.lstrip(" ")) for row in rows]
    if not rows or margins[0] == min(margins):
        return block[0]
    return f"{block[1]}{min(*margins, 9)}{block[2]}{block[3]}"


def _yaml_part(part: re.Match[str]) -> str:
    if part["quoted"]:
        return part[0]
    spaces = _TO_SPACE.sub(" ", _TO_NOTHING.sub("", part[0]))
    indents = part.start() == 0 or part.string[part.start() - 1] == "\n"
    return spaces if indents else spaces.replace("\t", " ")


def _json_part(part: re.Match[str]) -> str:
    if part["unclosed"]:
        return part[0]
    if not part["string"]:
        return "\n" * part[0].count("\n") or " "
    string = part["string"]
    if "\\" in string or not string.isprintable():
        # YAML knows no surrogate pairs, and refuses some characters that JSON takes.
        with suppress(ValueError):
            string = json.dumps(json.loads(string, strict=False), ensure_ascii=False)
        string = _UNSAFE_IN_YAML.sub(lambda char: f"\\u{ord(char[0]):04x}", string)
    # YAML wants a colon on its key's line.
    return string if part["gap"] is None else string + ": " + "\n" * part["gap"].count("\n")
