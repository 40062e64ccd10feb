"""Reads a request's query and headers."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from tablejudge.parsing.schemas import form
from tablejudge.parsing.validation import Form, Shape


def is_list(shape: Any) -> bool:
    bare = get_args(shape)[0] if get_origin(shape) is Annotated else shape
    return get_origin(bare) in (list, tuple)


def query_pairs(environ: WSGIEnvironment) -> list[tuple[str, str]]:
    """The query's names and values. One without a value counts as left out."""
    return parse_qsl(environ.get("QUERY_STRING", "").encode("latin-1").decode(errors="replace"))


class QueryReader:
    def __init__(self, query: Form, *, lenient: bool) -> None:
        self._form, self._lenient = query, lenient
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
            if name in self._lists:  # as `a,b`, or with the name repeated
                given.setdefault(name, []).extend(filter(None, map(str.strip, value.split(","))))
            elif name in self._form.fields or not self._lenient:
                given.setdefault(name, value)
        return self._form.read(given)


class HeaderReader:
    def __init__(self, headers: Mapping[str, Shape]) -> None:
        self._form = form("Headers", dict(headers))
        self._keys = {name: "HTTP_" + name.upper().replace("-", "_") for name in headers}

    def __call__(self, environ: WSGIEnvironment) -> dict[str, Any]:
        given = {name: environ[key] for name, key in self._keys.items() if environ.get(key)}
        read = self._form.read(given) if given else {}
        return {name.lower().replace("-", "_"): value for name, value in read.items()}


def bearer_of(environ: WSGIEnvironment) -> str | None:
    scheme, _, credential = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return (str(credential.strip()) or None) if scheme.lower() == "bearer" else None
