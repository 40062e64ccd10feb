"""Bodies that are built to be costly, and random ones that are grown from sound ones."""

import json
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

from tablejudge.api.bodies import MAX_VALUES
from tablejudge.api.operations import MAX_BODY

Named = Iterator[tuple[str, bytes]]
ODD_VALUES = [None, "", [], {}, 0, -1, 2**31 - 1, 1.5, True, "x" * 64, "é" * 5000, {"type": "?"}]
YAML_PIECES = [*"[{\n\t \"'#\\1\u00a0", "- ", "a: ", ", ", "&a ", "*a", "? ", "|\n", "<<: "]
YAML_PIECES += ["e\u0301", "---\n", "/*", "k: v\n", "\n  - {}", "\n k"]


def encoded(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def floods(state: dict[str, Any]) -> Named:
    """Invalid requests to `replay`, each as large as the limits let it be."""
    for entry in ("[]", "{}", "1.0", "1e300", '"a"', '{"a":[]}', "[" * 10 + "]" * 10, "9" * 4000):
        values = 1 + entry.count("[") + entry.count("{")
        count = min(MAX_BODY // (len(entry) + 1), MAX_VALUES // values) - 10
        yield f"a list of {entry[:20]}", f'{{"state":[{",".join([entry] * count)}]}}'.encode()
    yield "unknown keys", encoded({"state": {f"k{n}": 1 for n in range(170_000)}})
    pile = {"items": [{f"ca{n}": 1 for n in range(100)}] * 50}
    yield "unknown keys in piles", encoded({"state": state | {"piles": [pile] * 41}})
    pile = {"at": {"q": 0, "r": 0}, "items": [{"card": "a", "spare": None}] * 1000}
    yield "nulls, then an error", encoded({"state": state | {"piles": [*[pile] * 63, 1]}})
    action = {"type": "roll", "seat": 0, "city": "", "boosts": [], "to": {"q": 0, "r": 0}}
    move = {"action": action, "chance": {"dice": {}, "cards": {}}, "by": None}
    yield "blanks, then an error", encoded({"state": state, "moves": [*[move] * 9_999, 1]})


def _places(value: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield f"{path}/{key}", value, key
        yield from _places(value[key], f"{path}/{key}")


def _numbered(entry: Any, number: int) -> Any:
    if isinstance(entry, dict) and "id" in entry:
        return entry | {"id": f"{entry['id']}-{number}", "name": f"Card {number}"}
    return entry


def grown(sound: Any, stream: Random, most_bytes: int, spoil: bool) -> tuple[str, bytes]:
    """A sound value with a list or a text made long, and perhaps one value made wrong."""
    value, steps = deepcopy(sound), []
    places = list(_places(value))
    long = [place for place in places if isinstance(place[1][place[2]], list | str)]
    lists = [place for place in long if isinstance(place[1][place[2]], list)]
    outermost = [place for place in lists if place[0].count("/") <= 2]
    if spoil:
        path, parent, key = stream.choice(places)
        parent[key] = stream.choice(ODD_VALUES)
        steps.append(f"{path} odd")
    for path, parent, key in stream.choices(stream.choice([long, lists, outermost]), k=1 + spoil):
        was, size = parent[key], stream.choice([4, 8, 12, 64, 100, 240, 500, 1000, 10_000])
        if was and isinstance(was, list | str):
            size = min(size, most_bytes // 3 // len(encoded(was)) * len(was)) or len(was)
            entries = [_numbered(was[n % len(was)], n) for n in range(len(was), size)]
            parent[key] = was + ("".join(entries) if isinstance(was, str) else entries)
            steps.append(f"{path} to {size}")
    return ", ".join(steps), encoded(value)


def repeated_yaml(stream: Random, most_bytes: int) -> tuple[str, bytes]:
    """A few characters over and over, which is what makes a pattern or a parser quadratic."""
    start, piece = ("".join(stream.choices(YAML_PIECES, k=stream.randint(1, 3))) for _ in range(2))
    count = (most_bytes - 100) // len(piece.encode())
    return f"{start!r}, then {piece!r} repeated", (start + piece * count).encode()
