"""Mends a fault of openapi-generator 7.26: its C# throws when an optional enum is left unset."""

import re
from pathlib import Path

UNCHECKED = re.compile(r"= (\w+\.\w+EnumToJsonValue)\((\w+\.\w+Option\.Value)!\.Value\)")

for path in Path("client/src").glob("*/Model/*.cs"):
    path.write_text(
        UNCHECKED.sub(r"= \2 is null ? null : \1(\2.Value)", path.read_text("utf-8")), "utf-8"
    )
