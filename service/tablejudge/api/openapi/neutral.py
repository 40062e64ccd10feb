"""Makes schemas fit every game, for the routes that do not name one."""

from typing import Any

from tablejudge.api.openapi.components import REF, Components, Schema, referred, rewrite
from tablejudge.engine.referee import Referee

INTEGER, TEXT = {"type": "integer"}, {"type": "string"}
EVENT = {
    "type": TEXT,
    "text": TEXT,
    "private_to": INTEGER,
    "version": INTEGER,
    "index": INTEGER,
    "time": {"type": "number", "format": "double"},
}


def _open(description: str, required: list[str] | None = None, **properties: Any) -> Schema:
    """An object with the fields that every game has, and any others."""
    known = {"properties": properties, "required": required} if properties else {}
    return {"description": description, "type": "object", **known, "additionalProperties": True}


# Each stands for the shape of a game that has the same name without `Game`.
NEUTRAL: dict[str, Schema] = {
    "GameState": _open("A game's whole state. Send it back as it came."),
    "GameOptions": _open("House rules. The game's details list them."),
    "GameView": _open("What a seat or a spectator may see."),
    "GamePack": _open("A game's board and cards."),
    # With no field named, since the Java and C# generators would drop the others.
    "GameAction": _open("Something that a seat does: `type`, `seat` and that type's fields."),
    "GameEvent": _open(
        "Something that happened. Its other fields depend on `type`.", ["type", "text"], **EVENT
    ),
    "GameSessionEvent": _open(
        "Something that happened in a session. Its other fields depend on `type`.",
        ["type", "text", "version", "index"],
        **EVENT,
    ),
    "GameTableChance": {
        "description": "The dice rolled and the cards drawn at a real table, in order.",
        "type": "object",
        "properties": {
            "dice": {"type": "array", "items": INTEGER | {"minimum": 1}},
            "cards": {"type": "array", "items": TEXT},
        },
        "additionalProperties": False,
    },
    "GameReason": {"description": "Why a game ended.", **TEXT},
    "GameChoiceValue": {"description": "A value, of any type, for one field of an action."},
}


def for_any_game(
    users: Any, components: Components, referee: Referee | None
) -> tuple[Any, dict[str, Schema]]:
    """`users` of the components' schemas, and those schemas, with nothing of one game left."""

    def neutral(node: Schema) -> Schema:
        if isinstance(node.get("$ref"), str) and node["$ref"].startswith(REF):
            name = node["$ref"].removeprefix(REF).removeprefix(components.prefix)
            return node | {"$ref": REF + (f"Game{name}" if f"Game{name}" in NEUTRAL else name)}
        if components.is_union_of_events(node):
            return {"$ref": REF + "GameSessionEvent"}
        if referee and set(node.get("enum", ())) == set(referee.bot_names):
            del node["enum"]
        if referee and node.get("properties", {}).get("players"):
            node["properties"]["players"] = rewrite(node["properties"]["players"], _any_number)
        return node

    known = {name.removeprefix(components.prefix): s for name, s in components.schemas.items()}
    users, schemas = rewrite(users, neutral), dict[str, Schema]()
    wanted = referred(users)
    while wanted:
        name = wanted.pop()
        schemas[name] = NEUTRAL.get(name) or rewrite(known[name], neutral)
        wanted |= referred(schemas[name]) - schemas.keys()
    return users, schemas


def _any_number(node: Schema) -> Schema:
    if node.get("type") != "integer":
        return node
    return {key: value for key, value in node.items() if key != "maximum"} | {"minimum": 1}
