import io

import pytest

from tests.operations.helpers import BASE, GAME, MOVE, OUT_OF_TURN, app_with, bearer

APPLY = f"{BASE}/apply"
ORIGIN = "https://play.example.com"


@pytest.fixture(scope="module")
def guarded(referees):
    origins = "HTTPS://Play.Example.com:443/, http://[::1]:5173"
    return app_with(referees, api_keys="first, second", cors_origins=origins).test_client()


@pytest.mark.parametrize("header", ["Bearer first", "Bearer second", "bearer  second"])
def test_any_of_the_keys_opens_a_route(guarded, header):
    assert guarded.post(APPLY, json=MOVE, headers={"Authorization": header}).status_code == 200


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer firs", "Bearer first, second", "Bearer é", "Basic first"]
)
def test_anything_else_is_401(guarded, header):
    answer = guarded.post(APPLY, json=MOVE, headers={"Authorization": header})
    assert (answer.status_code, answer.json["code"]) == (401, "unauthorized")
    assert answer.headers["WWW-Authenticate"].startswith('Bearer realm="')


def test_every_route_that_the_contract_gives_a_key_asks_for_it(guarded):
    paths = guarded.get("/openapi.json").json["paths"]
    keyed = [
        (method, path.replace("{game}", GAME))
        for path, methods in paths.items()
        for method, operation in methods.items()
        if {"key": []} in operation["security"]
    ]
    assert ("post", APPLY) in keyed
    assert {guarded.open(path, method=method).status_code for method, path in keyed} == {401}


@pytest.mark.parametrize("path", ["/healthz", "/metrics", "/openapi.json", "/docs"])
def test_open_routes_need_no_key(guarded, path):
    assert guarded.get(path).status_code == 200


def test_a_session_needs_a_key_to_begin_and_none_to_play(referees, tmp_path):
    client = app_with(referees, api_keys="first", data_dir=str(tmp_path)).test_client()
    created = client.post(f"{BASE}/sessions", json={"players": 2}, headers=bearer("first"))
    path = f"{BASE}/sessions/{created.json['id']}"
    joined = client.post(f"{path}/join", json={"invite": created.json["seats"][0]["invite"]})
    snapshot = client.get(path, headers=bearer(joined.json["token"]))
    assert snapshot.status_code == 200
    assert {each.headers["Cache-Control"] for each in (created, joined, snapshot)} == {"no-store"}
    assert client.get(path, headers=bearer("first")).status_code == 401


def test_the_key_is_checked_before_the_body_is_read(guarded):
    body = io.BytesIO(b"not JSON")
    answer = guarded.post(APPLY, input_stream=body, content_type="application/json")
    assert (answer.status_code, body.tell()) == (401, 0)


def test_a_preflight_needs_no_key(guarded):
    asking = {
        "Origin": ORIGIN,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    answer = guarded.options(APPLY, headers=asking)
    assert answer.status_code == 200
    assert answer.access_control_allow_origin == ORIGIN
    assert {"POST", "DELETE"} <= set(answer.access_control_allow_methods)
    assert set(answer.access_control_allow_headers) == {"authorization", "content-type"}


@pytest.mark.parametrize(
    ("status", "path", "key", "body"),
    [
        (200, APPLY, "first", MOVE),
        (401, APPLY, "wrong", MOVE),
        (404, "/nowhere", "first", MOVE),
        (405, "/healthz", "first", MOVE),
        (409, APPLY, "first", OUT_OF_TURN),
        (422, APPLY, "first", {}),
    ],
)
def test_a_page_may_read_answers_and_errors(guarded, status, path, key, body):
    answer = guarded.post(path, json=body, headers={"Origin": ORIGIN} | bearer(key))
    assert (answer.status_code, answer.access_control_allow_origin) == (status, ORIGIN)
    exposed = set(answer.access_control_expose_headers)
    assert {"Retry-After", "WWW-Authenticate", "X-Request-Id"} <= exposed
    assert "Origin" in answer.vary


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://[::1]:5173", True),
        ("https://play.example.com.example.net", False),
        ("https://playxexample.com", False),
        ("http://play.example.com", False),
        ("null", False),
    ],
)
def test_only_the_listed_origins_are_allowed(guarded, origin, allowed):
    answer = guarded.get("/healthz", headers={"Origin": origin})
    assert answer.access_control_allow_origin == (origin if allowed else None)


def test_a_star_allows_every_origin_and_the_default_none(referees, client):
    anyone = app_with(referees, cors_origins="*").test_client()
    assert anyone.get("/healthz", headers={"Origin": ORIGIN}).access_control_allow_origin == "*"
    assert client.get("/healthz", headers={"Origin": ORIGIN}).access_control_allow_origin is None
