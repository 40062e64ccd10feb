"""Mends two faults in the C# that openapi-generator 7.26 writes. Run it after generating."""

import re
from pathlib import Path

# It throws when an optional enum is left unset.
ENUMS = {
    r"= (\w+\.\w+EnumToJsonValue)\((\w+\.\w+Option\.Value)!\.Value\)": (
        r"= \2 is null ? null : \1(\2.Value)"
    )
}
# It reads a union only if it is an object, but a choice's value may be a text or a number.
UNIONS = {
    r"if \(utf8JsonReader\.TokenType != JsonTokenType\.StartObject .*?;": "",
    r"while \(utf8JsonReaderAnyOf\.Read\(\)\).*?CurrentDepth - 1\)": "{",
    r"while \(utf8JsonReader\.Read\(\)\)": "utf8JsonReader.TrySkip(); while (false)",
}

for path in Path("client/src").glob("*/Model/*.cs"):
    code = path.read_text("utf-8")
    for wrong, right in (ENUMS | (UNIONS if "utf8JsonReaderAnyOf" in code else {})).items():
        code = re.sub(wrong, right, code, flags=re.DOTALL)
    path.write_text(code, "utf-8")
