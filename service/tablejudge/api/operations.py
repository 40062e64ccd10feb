"""One declaration for each route, from which both Flask and the OpenAPI document are built."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from tablejudge.engine.referee import Referee
from tablejudge.parsing.validation import Form, Shape

JSON = "application/json"
SVG = "image/svg+xml"
PNG = "image/png"
BYTES = "application/octet-stream"
EVENT_STREAM = "text/event-stream"

ANY_GAME = "/v1/games/{game}"
MAX_BODY = 2 * 1024 * 1024
NO_STORE = {"Cache-Control": "no-store"}
# For the `Reply` of an immutable route whose address names a version, such as `standard@1`.
PINNED = {"Cache-Control": "max-age=86400, immutable"}


@dataclass(frozen=True)
class Example:
    """A real request, and the answer that it got."""

    answer: Any
    body: Any = None


@dataclass(frozen=True)
class RawBody:
    """A body that is a file, of any media type. The handler gets its bytes as `body`."""

    about: str
    max_bytes: int = MAX_BODY


class Reply(NamedTuple):
    """What a handler returns in place of a bare answer, to say how that is sent.

    `bytes` are sent as they are. An `EVENT_STREAM` is an iterator of `bytes`, each sent at once.
    """

    answer: Any
    headers: Mapping[str, str] = {}  # each one of the operation's `answer_headers`
    media_type: str | None = None  # one of its `other_media`
    status: int | None = None  # one of its `other_statuses`


@dataclass(frozen=True, kw_only=True)
class Operation:
    """A route. One that belongs to a game is declared for each game, with that game's shapes."""

    method: str
    # As OpenAPI spells it. If it begins with `ANY_GAME`, the document describes it only once.
    path: str
    name: str
    summary: str
    description: str = ""
    # Called with the fields of the path, the query, the headers and the body as keywords.
    handler: Callable[..., Any]
    referee: Referee | None = None  # of the game that the route belongs to
    test_only: bool = False  # always described, but served only under `serve --test`

    # The request.
    parameters: Mapping[str, dict[str, Any]] = field(default_factory=dict)  # the path's, by name
    query: Form | None = None  # of `Shape` fields that are `from_text`; a list has commas
    strict_query: bool = False  # an unknown name is refused, and not ignored as a cache buster
    headers: Mapping[str, Shape] = field(default_factory=dict)  # `Last-Event-ID` is `last_event_id`
    body: Form | RawBody | None = None
    body_optional: bool = False  # no body then means `{}`

    # Who may call. `key` needs an API key if any is set. The handler checks a `token` itself.
    access: Literal["open", "key", "token"] = "open"
    takes_bearer: bool = False  # as the keyword `bearer`, which only `token` access insists on
    rate_limited: bool = False  # for an `open` route: the others always are
    # Given a token, the id in `?session=` and the path's fields: whether that does for a key.
    session_admits: Callable[..., bool] | None = None
    # Given a token and the path's `id`: the seat that it plays, which has its own rate limit.
    seat_of: Callable[[str, str], int | None] | None = None

    # The answer.
    answer: Any  # the shape of a JSON answer, `str` for text, `bytes`, or None for no body
    media_type: str = JSON
    status: int = 200
    other_media: Mapping[str, Any] = field(default_factory=dict)  # each one's shape
    other_statuses: Mapping[int, str] = field(default_factory=dict)  # each one's meaning
    answer_headers: Mapping[str, str] = field(default_factory=dict)  # each one's meaning
    private: bool = False  # no cache may keep any answer; a `token` route always is
    immutable: bool = False  # it changes only with a release and holds no secret: ETag and gzip
    judges: bool = False  # it judges an action, so its verdicts are counted
    problems: Sequence[int] = ()  # statuses besides those that reading a request can give
    # OpenAPI links from the answer, by the `name` of an operation of the same game.
    links: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    examples: Callable[[], Mapping[str, Example]] = dict

    @property
    def id(self) -> str:
        return operation_id(self.referee, self.name)

    @property
    def served_path(self) -> str:
        return self.path.replace("{game}", self.referee.game.id) if self.referee else self.path

    @cached_property
    def is_private(self) -> bool:
        return self.private or self.access == "token"

    @property
    def is_rate_limited(self) -> bool:
        return self.rate_limited or self.access != "open"


@dataclass(frozen=True, kw_only=True)
class Webhook:
    """A request that the service sends, for the OpenAPI document."""

    name: str
    summary: str
    description: str = ""
    body: Any  # its shape
    headers: Mapping[str, str] = field(default_factory=dict)  # each one's meaning
    example: Any = None


def operation_id(referee: Referee | None, name: str) -> str:
    return f"{referee.game.id.replace('-', '_')}_{name}" if referee else name
