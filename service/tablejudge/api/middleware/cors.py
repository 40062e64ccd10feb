"""Lets pages of the listed origins call the API."""

import re

from flask import Flask
from flask_cors import CORS

from tablejudge.api.middleware.observing import REQUEST_ID

# Besides those that pages may always read, such as Content-Language.
EXPOSED = [
    "Allow",
    "Content-Disposition",
    "ETag",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    REQUEST_ID,
]
PREFLIGHT_LASTS = 2 * 60 * 60  # the most that Chromium honours


def allow_origins(app: Flask, origins: list[str]) -> None:
    anyone = origins == ["*"]
    CORS(
        app,
        origins="*" if anyone else [_exactly(origin) for origin in origins],
        send_wildcard=anyone,
        always_send=False,
        methods=["GET", "HEAD", "POST", "PUT", "DELETE"],
        expose_headers=EXPOSED,
        max_age=PREFLIGHT_LASTS,
    )


def _exactly(origin: str) -> re.Pattern[str]:
    """An origin as a browser spells it. Given text, flask-cors guesses whether it is a pattern."""
    origin = origin.lower().rstrip("/")
    origin = origin.removesuffix(":443" if origin.startswith("https:") else ":80")
    return re.compile(re.escape(origin) + r"\Z")
