"""Reads a request's path, query and headers, however the client's language spells their values."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from tablejudge.api.operations import Operation
from tablejudge.parsing.schemas import form
from tablejudge.parsing.spelling import number
from tablejudge.parsing.validation import Form, Shape

# What JavaScript, Lua, Godot and Python print for a variable that has no value.
NOTHING = frozenset(["undefined", "null", "nil", "Null", "<null>", "None"])
LIST_INDEX = re.compile(r"\[\d*\]$")  # `include[]` and `include[0]`


def is_list(shape: Any) -> bool:
    bare = get_args(shape)[0] if get_origin(shape) is Annotated else shape
    return get_origin(bare) in (list, tuple)


def read_path(operation: Operation, path: dict[str, str]) -> dict[str, str]:
    """The path's fields as text, with a whole number such as `1.0` spelt `1`."""
    for name, value in path.items():
        if "." in value and operation.parameters[name]["schema"].get("type") == "integer":
            path[name] = str(number(value))
    return path


def query_pairs(environ: WSGIEnvironment) -> list[tuple[str, str]]:
    """The query's names and values, but for those that say nothing."""
    query = environ.get("QUERY_STRING", "").encode("latin-1").decode(errors="replace")
    return [(name, value) for name, value in parse_qsl(query) if value not in NOTHING]


class QueryReader:
    def __init__(self, query: Form, strict: bool) -> None:
        self._form, self._strict = query, strict
        self._lists = {
            name
            for name, field in query.fields.items()
            if isinstance(field, Shape) and is_list(field.shape)
        }
        self._needed = any(field.required for field in query.fields.values())

    def __call__(self, environ: WSGIEnvironment) -> dict[str, Any]:
        if not (environ.get("QUERY_STRING") or self._needed):
            return {}
        given: dict[str, Any] = {}
        for name, value in query_pairs(environ):
            if (bare := LIST_INDEX.sub("", name)) in self._lists:  # as `a,b`, or repeated
                given.setdefault(bare, []).extend(filter(None, map(str.strip, value.split(","))))
            elif self._strict or name in self._form.fields:
                given.setdefault(name, value)
        return self._form.read(given)


class HeaderReader:
    def __init__(self, headers: Mapping[str, Shape]) -> None:
        self._form = form("Headers", dict(headers))
        self._keys = {name: "HTTP_" + name.upper().replace("-", "_") for name in headers}

    def __call__(self, environ: WSGIEnvironment) -> dict[str, Any]:
        sent = {name: environ.get(key) for name, key in self._keys.items()}
        given = {name: value for name, value in sent.items() if value and value not in NOTHING}
        read = self._form.read(given) if given else {}
        return {name.lower().replace("-", "_"): value for name, value in read.items()}


def bearer_of(environ: WSGIEnvironment) -> str | None:
    scheme, _, credential = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return (str(credential.strip()) or None) if scheme.lower() == "bearer" else None
