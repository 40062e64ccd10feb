"""The OpenAPI document's schemas, generated from the shapes and forms that validate."""

import re
from collections.abc import Callable, Iterable
from typing import Any, get_args

import msgspec
from marshmallow import fields

from tablejudge.engine.game import AnyGame
from tablejudge.engine.wire import GAME_SHAPE
from tablejudge.parsing.schemas import EitherForm, SetupField
from tablejudge.parsing.validation import Form, Shape

Schema = dict[str, Any]
REF = "#/components/schemas/"
NULL = {"type": "null"}


def _generate(shape: Any) -> tuple[Schema, dict[str, Schema]]:
    (schema,), components = msgspec.json.schema_components([shape], ref_template=REF + "{name}")
    return schema, components


def schema_prefix(game: AnyGame) -> str:
    return re.sub(r"\W", "", game.name.title())


def option_schemas(game: AnyGame) -> dict[str, Schema]:
    """The schema of each of a game's options, by name."""
    options = game.shapes.options
    properties: dict[str, Schema] = _generate(options)[1][options.__name__]["properties"]
    return {name: _without_null(schema) for name, schema in properties.items()}


def rewrite(node: Any, change: Callable[[Schema], Schema]) -> Any:
    """Apply `change` to every object in a schema, from the leaves up."""
    if isinstance(node, list):
        return [rewrite(inner, change) for inner in node]
    if isinstance(node, dict):
        return change({key: rewrite(inner, change) for key, inner in node.items()})
    return node


def _without_null(schema: Schema) -> Schema:
    members = [member for member in schema.get("anyOf", ()) if member != NULL]
    if not members:
        return schema
    rest = {key: value for key, value in schema.items() if key != "anyOf"}
    return (members[0] if len(members) == 1 else {"anyOf": members}) | rest


def _with_null(schema: Schema) -> Schema:
    schema = _without_null(schema)
    about = {key: schema.pop(key) for key in ("description",) if key in schema}
    return {"anyOf": [*(schema["anyOf"] if list(schema) == ["anyOf"] else [schema]), NULL]} | about


def _tidy(schema: Schema) -> Schema:
    """Make an object's optional fields say what the service does with null and with defaults."""
    given = schema.get("additionalProperties") is False
    schema.pop("title", None)
    for name, member in schema.get("properties", {}).items():
        if member.pop("x-always", False):
            schema.setdefault("required", []).append(name)
            member.pop("default", None)
        if name in schema.get("required", ()):
            continue
        hides_null = member.get("default", ...) is None  # an answer leaves its default out
        # Generators turn `default` into a required field or send it back, so it goes into words.
        if (default := member.pop("default", None)) not in (None, [], {}):
            spelt = msgspec.json.encode(default).decode()
            member["description"] = f"{member.get('description', '')} Default: {spelt}.".strip()
        if given or hides_null:
            schema["properties"][name] = _with_null(member) if given else _without_null(member)
    return schema


class Components:
    """Collects the named schemas for one game, or for the routes that belong to none.

    Names are bare until `finish`, which prefixes each that is not the same for every game.
    """

    def __init__(self, game: AnyGame | None) -> None:
        self.prefix = schema_prefix(game) if game else ""
        self.schemas: dict[str, Schema] = {}
        self._shapes = game.shapes.named() if game else {}
        self._own: set[str] = set()
        for name, shape in self._shapes.items():
            schema = self._collect(shape)
            self._own.update(self.schemas, [name])
            if schema != {"$ref": REF + name}:
                self.schemas[name] = schema

    def _collect(self, shape: Any) -> Schema:
        schema, found = _generate(shape)
        for name, component in found.items():
            # A subclass that only narrows a field for decoding goes by its base's description.
            self.schemas.setdefault(name, _tidy(rewrite(component, self._refer)))
        collected: Schema = rewrite(schema, self._refer)
        return collected

    def _refer(self, node: Schema) -> Schema:
        """Point at a game's named shapes, where msgspec spelt one out or found only a mark."""
        if GAME_SHAPE in node:
            node["$ref"] = REF + node.pop(GAME_SHAPE)
        if "discriminator" in node and "anyOf" in node:
            node = {"oneOf": node.pop("anyOf")} | node
            for name in self._shapes:
                if node["discriminator"] == self.schemas.get(name, {}).get("discriminator"):
                    return {"$ref": REF + name}
        if len(members := [m for m in node.get("anyOf", ()) if m != NULL]) > 1:
            for member in members:  # the C# generator cannot name an enum in a union
                if member.get("type") == "string" and "enum" in member:
                    member["pattern"] = f"^({'|'.join(member.pop('enum'))})$"
        if node.get("type") == "number":
            node["format"] = "double"  # generators take 32 bits otherwise: minutes of a Unix time
        if isinstance(values := node.get("enum"), list) and "type" not in node:
            node = {"type": "string" if isinstance(values[0], str) else "integer"} | node
        return node

    def of_shape(self, shape: Any) -> Schema:
        for struct in _structs_in(shape):
            if (base := struct.__mro__[1]).__name__ == struct.__name__:
                self._collect(base)
        known = set(self.schemas)
        schema = self._collect(shape)
        for name in self.schemas.keys() - known:
            self.schemas[name] = rewrite(self.schemas[name], self._in_session)
        return schema

    def _in_session(self, node: Schema) -> Schema:
        """A union of more events than the game's own is a session's, where each has its place."""
        place = {"required": ["version", "index"]} if self.is_union_of_events(node) else {}
        return node | place

    def _field(self, field: fields.Field[Any]) -> Schema:
        if isinstance(field, SetupField):
            assert isinstance(field.schema, Form)
            return self.of_form(field.schema)
        assert isinstance(field, Shape)
        return self.of_shape(field.shape) | dict(field.metadata)

    def of_form(self, form: Form) -> Schema:
        name = type(form).__name__
        properties = {key: self._field(field) for key, field in form.fields.items()}
        schema: Schema = {"type": "object", "properties": properties}
        if required := sorted(key for key, field in form.fields.items() if field.required):
            schema["required"] = required
        schema["additionalProperties"] = False
        if isinstance(form, EitherForm):
            schema |= _exactly_one(*form.either)
        self.schemas[name] = _tidy(schema)
        if self.prefix:
            self._own.add(name)
        return {"$ref": REF + name}

    def is_union_of_events(self, node: Schema) -> bool:
        if not ("discriminator" in node and "oneOf" in node):
            return False
        first = self.schemas.get(node["oneOf"][0]["$ref"].removeprefix(REF), {})
        return "private_to" in first.get("properties", ())

    def finish(self, users: Any) -> tuple[Any, dict[str, Schema]]:
        """`users` of the schemas and the schemas themselves, under their final names."""
        own = set(self._own)
        while grown := {n for n, s in self.schemas.items() if own & referred(s)} - own:
            own |= grown
        names = {name: self.prefix + name if name in own else name for name in self.schemas}

        def rename(node: Schema) -> Schema:
            return {
                key: REF + names[value.removeprefix(REF)] if _is_ref(value) else value
                for key, value in node.items()
            }

        schemas = {names[name]: rewrite(schema, rename) for name, schema in self.schemas.items()}
        return rewrite(users, rename), schemas


def _structs_in(shape: Any) -> Iterable[type]:
    if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        yield shape
    for inner in get_args(shape):
        yield from _structs_in(inner)


def _is_ref(value: Any) -> bool:
    return isinstance(value, str) and value.startswith(REF)


def referred(schema: Schema) -> set[str]:
    return set(re.findall(rf'"{REF}(\w+)"', msgspec.json.encode(schema).decode()))


def _exactly_one(first: str, second: str) -> Schema:
    # Client generators pass over `if`, whereas `oneOf` would make them drop the properties.
    # Spelling out that other fields are allowed keeps linters from assuming that they are not.
    def where(name: str, schema: Schema) -> Schema:
        return {"properties": {name: schema}, "additionalProperties": True}

    def sent(name: str) -> Schema:
        return {"required": [name]} | where(name, {"not": NULL})

    return {"if": sent(first), "then": where(second, NULL), "else": sent(second)}
