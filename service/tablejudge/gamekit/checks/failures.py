"""How a check fails."""

import json
from typing import Any

import msgspec


class Broken(Exception):
    """A check found a fault. The message says what is wrong."""


class CheckFailed(Exception):
    """A game fails the check `check`. `record` is the shortest game found that shows it."""

    def __init__(self, check: str, detail: str, record: dict[str, Any]) -> None:
        moves = record.get("moves", [])
        start = {key: value for key, value in record.items() if key != "moves"}
        lines = [f"  {json.dumps(part, ensure_ascii=False)}" for part in [start, *moves[:200]]]
        length = f"{len(moves)} move{'' if len(moves) == 1 else 's'}"
        super().__init__("\n".join([f"{check}: {detail}", f"It shows after {length}:", *lines]))
        self.check = check
        self.record = record


def require(holds: object, detail: str, *shown: object) -> None:
    """Unless it holds, raise `Broken` with each `{}` of the detail filled in as JSON."""
    if not holds:
        raise Broken(detail.format(*(msgspec.json.encode(value).decode()[:400] for value in shown)))
