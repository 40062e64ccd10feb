"""The schemas that stand for any game's own, on routes that have `{game}` as a parameter."""

from typing import Any

INTEGER, TEXT = {"type": "integer"}, {"type": "string"}


def _open(description: str, required: list[str], **properties: Any) -> dict[str, Any]:
    """An object with the fields that every game has, and any others."""
    known = {"properties": properties, "required": required} if properties else {}
    return {"description": description, "type": "object", **known, "additionalProperties": True}


NEUTRAL: dict[str, dict[str, Any]] = {
    "GameState": _open("A game's whole state. Send it back as it came.", []),
    "GameOptions": _open("House rules. The game's details list them.", []),
    "GameView": _open("What a seat or a spectator may see.", []),
    "GamePack": _open("A game's board and cards.", []),
    "GameAction": _open(
        "Something that a seat does. Its other fields depend on `type`.",
        ["type", "seat"],
        type=TEXT,
        seat=INTEGER,
    ),
    "GameEvent": _open(
        "Something that happened. Its other fields depend on `type`.",
        ["type", "text"],
        type=TEXT,
        text=TEXT,
        private_to=INTEGER,
        version=INTEGER,
        index=INTEGER,
    ),
    "GameReason": {"description": "Why a game ended.", **TEXT},
    "GameChoiceValue": {
        "description": "A value for one field of an action.",
        "type": ["string", "integer", "boolean", "object", "array"],
    },
}
