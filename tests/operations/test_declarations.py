"""What a route declares is what it does, by the shortcut and through Flask alike."""

import gzip
import json
import zlib
from dataclasses import replace
from typing import Literal

import pytest
from flask import Flask

from tablejudge.api import problems
from tablejudge.api.metrics import Metrics
from tablejudge.api.middleware.guards import Guards
from tablejudge.api.operations import EVENT_STREAM, MAX_BODY, PNG, Operation, RawBody, Reply
from tablejudge.api.routing import add_routes, with_shortcut
from tablejudge.parsing.schemas import form
from tablejudge.parsing.validation import Shape
from tablejudge.settings import Settings

ECHO = Operation(
    method="POST", path="/it", name="it", summary="", handler=lambda **got: got, answer=dict
)
NUMBER = form("Number", {"n": Shape(int)})


@pytest.fixture(params=["shortcut", "flask"])
def serving(request):
    def client_of(settings=None, **declared):
        app = Flask("test")
        problems.answer_errors_as_problems(app)
        add_routes(app, [replace(ECHO, **declared)], Guards(settings or Settings()), Metrics())
        if request.param == "shortcut":
            app.wsgi_app = with_shortcut(app, has_cors=False)
        return app.test_client()

    return client_of


@pytest.mark.parametrize(
    "query",
    [
        "with=a,b&n=3",
        "with=a&with=b&n=3.0&_=1700000000",
        "with[]=a&with[]=b&n=3",
        "with%5B0%5D=a&with%5B1%5D=b&n=3",
        "with=a%2C+b,&n=3",
        *(f"with=a,b&n=3&flag={it}" for it in ("", "undefined", "null", "nil", "%3Cnull%3E")),
    ],
)
def test_a_query_means_the_same_however_it_is_spelt(serving, query):
    shapes = {"with": list[Literal["a", "b"]], "n": int, "flag": bool}
    fields = {name: Shape(shape, from_text=True) for name, shape in shapes.items()}
    client = serving(query=form("Query", fields))
    assert client.post(f"/it?{query}").json == {"with": ["a", "b"], "n": 3}
    assert client.post("/it?flag=True").json == {"flag": True}


def test_a_number_in_a_path_may_have_a_fraction_of_nothing(serving):
    client = serving(path="/it/{n}", parameters={"n": {"schema": {"type": "integer"}}})
    assert [client.post(f"/it/{n}").json["n"] for n in ("1", "1.0", "1.5")] == ["1", "1", "1.5"]


def test_headers_arrive_as_keywords(serving):
    client = serving(headers={"Last-Event-ID": Shape(int, from_text=True)})
    assert client.post("/it").json == {}
    assert client.post("/it", headers={"last-event-id": "7"}).json == {"last_event_id": 7}
    assert "Last-Event-ID" in client.post("/it", headers={"Last-Event-ID": "x"}).json["detail"]


def test_an_optional_body_may_be_missing_but_is_never_ignored(serving):
    client = serving(body=NUMBER, body_optional=True)
    assert client.post("/it").json == client.post("/it", content_type="text/plain").json == {}
    assert client.post("/it", data="{}", content_type="text/plain").json == {}
    assert client.post("/it", json={"m": 1}).status_code == 422
    assert client.post("/it", data='{"n": 1}').status_code == 415


def test_a_file_has_its_own_limit(serving):
    client = serving(body=RawBody("", 3), handler=lambda body: list(body))
    assert client.post("/it", data=b"\0\1\2").json == [0, 1, 2]
    assert client.post("/it", data=b"1234").status_code == 413


@pytest.mark.parametrize(
    ("coding", "sent", "status"),
    [
        ("gzip", gzip.compress(b'{"n": 1}'), 200),
        ("Deflate", zlib.compress(b'{"n": 1}'), 200),
        ("gzip", gzip.compress(b'{"n": 1}'.ljust(MAX_BODY)), 200),
        ("gzip", gzip.compress(b'{"n": 1}'.ljust(MAX_BODY + 1)), 413),
        ("gzip", gzip.compress(b'{"n": 1}')[:-4], 400),
        ("gzip", gzip.compress(b'{"n": 1}') + b"more", 400),
        ("gzip", b'{"n": 1}', 400),
        ("br", b'{"n": 1}', 415),
    ],
    ids=lambda value: len(value) if isinstance(value, bytes) else value,
)
def test_a_body_may_be_compressed(serving, coding, sent, status):
    headers = {"Content-Encoding": coding, "Content-Type": "application/json"}
    answer = serving(body=NUMBER).post("/it", data=sent, headers=headers)
    assert answer.status_code == status
    assert (answer.json == {"n": 1}) == (status == 200)
    assert ("Accept-Encoding" in answer.headers) == (status == 415)


def test_a_reply_sets_the_status_the_headers_and_the_media_type(serving):
    reply = Reply(b"picture", {"Content-Language": "de"}, PNG, 201)
    answer = serving(handler=lambda: reply, private=True).post("/it")
    assert (answer.status_code, answer.data) == (201, b"picture")
    assert dict(answer.headers) == {
        "Content-Type": PNG,
        "Content-Length": "7",
        "Content-Language": "de",
        "Cache-Control": "no-store",
    }


def test_a_stream_is_not_buffered_and_is_closed(serving):
    closed = []

    def events():
        try:
            yield b"one"
            pytest.fail("It was read ahead")
        finally:
            closed.append(True)

    answer = serving(handler=lambda: Reply(events(), media_type=EVENT_STREAM)).post("/it")
    assert (next(answer.response), answer.headers["X-Accel-Buffering"]) == (b"one", "no")
    answer.close()
    assert closed


def test_an_immutable_answer_has_an_etag_and_is_compressed_for_who_asks(serving):
    value = ["words"] * 1000
    client = serving(method="GET", handler=lambda: value, immutable=True)
    plain = client.get("/it", headers={"Accept-Encoding": "gzip;q=0"})
    packed = client.get("/it", headers={"Accept-Encoding": "br, gzip"})
    assert plain.json == json.loads(gzip.decompress(packed.data)) == value
    assert plain.headers["Vary"] == "Accept-Encoding"
    known = {"If-None-Match": f'"other", {packed.headers["ETag"]}'}
    again = client.get("/it", headers=known)
    assert (again.status_code, again.data, again.headers["ETag"]) == (
        304,
        b"",
        plain.headers["ETag"],
    )
    value.append("changed")
    assert client.get("/it", headers=known).status_code == 200


def test_an_error_takes_the_meaning_of_its_nearest_class(serving, monkeypatch):
    class Late(LookupError):
        retry_after = 7

    def fail():
        raise Late("Come back later.")

    monkeypatch.setitem(problems.MEANINGS, LookupError, problems.Meaning(429, code="late"))
    answer = serving(handler=fail).post("/it")
    assert (answer.status_code, answer.headers["Retry-After"]) == (429, "7")
    assert (answer.json["code"], answer.json["detail"]) == ("late", "Come back later.")
    assert answer.headers["Cache-Control"] == "no-store"
