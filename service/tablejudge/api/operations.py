"""One declaration for each route, from which both Flask and the OpenAPI document are built."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tablejudge.engine.referee import Referee
from tablejudge.parsing.validation import Form

JSON = "application/json"
SVG = "image/svg+xml"


@dataclass(frozen=True)
class Example:
    """A real request, and the answer that it got."""

    answer: Any
    body: Any = None


@dataclass(frozen=True, kw_only=True)
class Operation:
    method: str
    path: str  # as OpenAPI spells it: /packs/{pack}
    name: str
    summary: str
    description: str = ""
    # Called with the fields of the path, the query and the body as keywords.
    handler: Callable[..., Any]
    referee: Referee | None = None  # of the game that the route belongs to
    parameters: Mapping[str, dict[str, Any]] = field(default_factory=dict)  # the path's, by name
    query: Form | None = None  # of `Shape` fields that are `typed`
    body: Form | None = None
    # `key` needs an API key if any is set. `token` needs a session's, which the handler checks.
    access: Literal["open", "key", "token"] = "open"
    answer: Any  # the shape of a JSON answer, `str` for text, or None for no body
    media_type: str = JSON
    status: int = 200
    problems: Sequence[int] = ()  # statuses besides those that reading a body can give
    # OpenAPI links from the answer, by the `name` of an operation of the same game.
    links: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    examples: Callable[[], Mapping[str, Example]] = dict
