"""What the routes that speak to people share: `lang`, `names`, `include` and pictures."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta

from tablejudge.api.operations import PNG, SVG, Reply
from tablejudge.api.problems import MEANINGS, Meaning
from tablejudge.drawing.png import DEFAULT_WIDTH, NARROWEST, WIDEST, PicturesBusy, png_of
from tablejudge.engine.messages import MAX_NAME
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.parsing.schemas import Fields
from tablejudge.parsing.validation import Shape
from tablejudge.text.guessing import MAX_TEXT
from tablejudge.text.labels import Include

MEANINGS[PicturesBusy] = Meaning(503)

Format = Literal["svg", "png"]
_Names = Annotated[list[Annotated[str, Meta(max_length=MAX_NAME)] | None], Meta(max_length=64)]
_Width = Annotated[int, Meta(ge=NARROWEST, le=WIDEST)]


def _query(shape: Any, about: str) -> Shape:
    return Shape(shape, about, from_text=True)


LANG: Fields = {"lang": _query(str, "A language, such as `de`. An unknown one gives English.")}
INCLUDE: Fields = {"include": _query(list[Include], "What to add to each offer in `legal`.")}
PICTURE: Fields = {
    "format": _query(Format, "Default: svg."),
    "width": _query(_Width, f"Of a PNG, in pixels. Default: {DEFAULT_WIDTH}."),
    "coordinates": _query(bool, "True to label all that notation names."),
}
NAMES: Fields = {"names": Shape(_Names, "What to call each seat. Null or empty for no name.")}
TEXT: Fields = {
    "text": Shape(Annotated[str, Meta(max_length=MAX_TEXT)], "What a person typed.", required=True)
}

# Keywords of an `Operation`.
WORDED: dict[str, Any] = {"answer_headers": {"Content-Language": "The language that was chosen."}}
DRAWN: dict[str, Any] = WORDED | {"answer": str, "media_type": SVG, "other_media": {PNG: bytes}}


def worded(referee: Referee, handler: Callable[..., Any]) -> Callable[..., Reply]:
    """Gives a handler a `reader` in place of `lang` and `names`, and says which language it got."""

    def answer(lang: str | None = None, names: Sequence[str | None] = (), **rest: Any) -> Reply:
        reader = referee.reader(lang, names)
        headers = {"Content-Language": reader.language.code}
        try:
            reply = handler(reader=reader, **rest)
        except Refused as stop:
            vars(stop)["headers"] = headers  # for the problem document
            raise
        if type(reply) is Reply:
            return reply._replace(headers={**reply.headers, **headers})
        return Reply(reply, headers)

    return answer


def picture(svg: str, format: Format = "svg", width: int = DEFAULT_WIDTH) -> Reply:
    return Reply(png_of(svg, width), media_type=PNG) if format == "png" else Reply(svg)
