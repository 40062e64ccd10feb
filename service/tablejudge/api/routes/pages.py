"""The pages for people: the playground at `/`, the API docs at `/docs`, and their files."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

import flask_swagger_ui
from flask import Flask, Response, request
from werkzeug.exceptions import NotFound

from tablejudge.api.answers import cacheable
from tablejudge.engine.referee import Referee

WEB = Path(__file__).parents[2] / "web"
SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"

# Spelt out because `mimetypes` asks the host, and a browser refuses a module of the wrong type.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def add_pages(app: Flask, referees: Sequence[Referee]) -> None:
    """Serve the pages. They need no key, as they hold nothing but the client's own code."""
    files = dict(_files_in(WEB, ""))
    for referee in referees:
        files.update(_files_in(referee.game.folder / "web", f"games/{referee.game.id}/"))
    for name in ("swagger-ui-bundle.js", "swagger-ui.css"):
        files[f"swagger-ui/{name}"] = SWAGGER_UI / name

    # The playground asks for these of every game, and a game need not have them.
    optional = {f"games/{r.game.id}/presentation{end}" for r in referees for end in (".js", ".css")}

    def static(name: str) -> Response:
        if name in optional and name not in files:
            return _page(b"", Path(name).suffix)
        if name not in files:
            raise NotFound("The pages have no such file.")
        return _send(files[name])

    def playground() -> Response:
        if request.script_root and not request.environ["PATH_INFO"]:
            # The page's links are relative, so under a prefix they need its slash.
            return Response(status=308, headers={"Location": quote(request.script_root) + "/"})
        return _send(WEB / "index.html")

    app.add_url_rule("/", "playground", playground, strict_slashes=False)
    app.add_url_rule("/docs", "docs", partial(_send, WEB / "docs.html"))
    app.add_url_rule("/static/<path:name>", "page_file", static)


def _files_in(folder: Path, prefix: str) -> Iterable[tuple[str, Path]]:
    for path in folder.rglob("*"):
        if path.suffix in MEDIA_TYPES and path.suffix != ".html":
            yield prefix + path.relative_to(folder).as_posix(), path


def _send(path: Path) -> Response:
    body = _read_once(path) if path.parent == SWAGGER_UI else path.read_bytes()
    return _page(body, path.suffix)


def _page(body: bytes, suffix: str) -> Response:
    media_type = f"{MEDIA_TYPES[suffix]}; charset=utf-8"
    return cacheable(body, media_type, request.environ, HEADERS).for_flask()


_read_once = cache(Path.read_bytes)
