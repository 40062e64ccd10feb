import json
from codecs import BOM_UTF8

import pytest
import requests

from tests.stateless.positions import ATTACK, CK, at_the_gates, problem

MIB = 1024 * 1024


def post_raw(client, body, route="new", content_type="application/json"):
    return client.post(f"{CK}/{route}", data=body, content_type=content_type)


def pointers(response):
    return {e["pointer"]: e["detail"] for e in problem(response, 422, "invalid_request")["errors"]}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b'{"players": 2} trailing',
        b'{"players": NaN}',
        b'{"players": 2, "seed": "\\ud800"}',
        b'{"players": 2, "seed": "\xff"}',
        '{"players": 2}'.encode("utf-16"),
        b"[" * 200_000,
        b"[" * 33 + b"]" * 33,
        b'{"players": 2, "options": ' + b'{"a":' * 40 + b"1" + b"}" * 41,
        b'{"players": ' + b"9" * 5000 + b"}",
    ],
    ids=lambda body: repr(body[:30]),
)
def test_what_is_not_json_within_the_limits_is_400(client, body):
    problem(post_raw(client, body), 400, "malformed_json")


@pytest.mark.parametrize("body", ["null", "3", '"x"', "[]", "[" * 32 + "]" * 32])
def test_a_body_must_be_an_object(client, body):
    assert "Must be an object" in pointers(post_raw(client, body))[""]


@pytest.mark.parametrize(
    "players", ["3.5", '"3"', "true", "null", "1", "7", "1e400", "1e300", "[3]"]
)
def test_what_is_no_integer_in_range_is_422(client, players):
    assert list(pointers(post_raw(client, '{"players": %s}' % players))) == ["/players"]  # noqa: UP031


@pytest.mark.parametrize("seat", [0.5, "0", False, None, 2**53])
def test_an_integer_inside_an_action_is_as_strict(client, seat):
    body = {"state": at_the_gates(), "action": ATTACK | {"seat": seat}}
    assert list(pointers(client.post(f"{CK}/apply", json=body))) == ["/action/seat"]


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_another_media_type_is_415(client, content_type):
    response = post_raw(client, '{"players": 2}', content_type=content_type)
    assert "application/json" in problem(response, 415, "unsupported_media_type")["detail"]


def test_the_size_limit_is_two_mebibytes(server):
    def post(body):
        headers = {"Content-Type": "application/json"}
        return requests.post(f"{server.url}{CK}/new", data=body, headers=headers, timeout=60)

    fits = b'{"players": 2}'.ljust(2 * MIB)
    assert post(fits).status_code == post(iter([fits])).status_code == 200
    for too_long in (fits + b" ", iter([fits, b" "])):
        response = post(too_long)
        assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_the_limits_on_a_seed_and_on_moves(client):
    assert client.post(f"{CK}/new", json={"players": 2, "seed": "é" * 256}).status_code == 200
    assert (
        "256" in pointers(client.post(f"{CK}/new", json={"players": 2, "seed": "x" * 257}))["/seed"]
    )
    record = {"state": at_the_gates(), "moves": [{"action": ATTACK}] * 10_001}
    assert "10000" in pointers(client.post(f"{CK}/replay", json=record))["/moves"]


def test_every_error_is_reported_at_once_with_its_place(client):
    state = at_the_gates(round="4")
    state["players"][1] |= {"livs": 3, "at": {"q": 1}}
    body = {"state": state, "action": {"type": "atack_city"}, "chance": {"dice": [7]}, "a/b": None}
    errors = pointers(client.post(f"{CK}/apply", json=body))
    assert set(errors) == {
        "/state/round",
        "/state/players/1/livs",
        "/state/players/1/at/r",
        "/action/type",
        "/chance/dice/0",
        "/a~1b",
    }
    assert "Did you mean 'lives'?" in errors["/state/players/1/livs"]
    assert "Did you mean 'attack_city'?" in errors["/action/type"]


def test_a_flood_of_errors_gets_a_short_answer(client):
    flood = {f"field{number}": number for number in range(50_000)}
    for route, body in [("new", flood), ("replay", {"moves": [{"action": 1}] * 10_000})]:
        assert len(pointers(client.post(f"{CK}/{route}", json=body))) <= 100


def test_input_means_the_same_however_it_is_spelt(client):
    body = {"state": at_the_gates(seed="spelling"), "action": ATTACK}
    expected = client.post(f"{CK}/apply", json=body).data
    text = json.dumps(body)
    with_nulls = json.loads(text) | {"chance": None, "viewer": None}
    with_nulls["action"] |= {"source": None, "boosts": None}
    with_nulls["state"] |= {"options": {"setup": None}, "round": None, "piles": [], "draws": 0}
    with_nulls["state"]["players"][0] |= {"xp": None, "spells": None, "lives": 5}
    spellings = [
        json.dumps(json.loads(text, parse_int=float)).encode(),
        json.dumps(body, sort_keys=True, indent=2).replace("\n", "\r\n").encode(),
        BOM_UTF8 + text.encode(),
        json.dumps(with_nulls).encode(),
    ]
    for spelling in spellings:
        answer = post_raw(client, spelling, "apply", "Application/JSON; charset=utf-8")
        assert answer.data == expected


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"format": 2, "shape": "of the future", "players": 3}, "unsupported_format"),
        ({"rules": 3, "shape": "of the future"}, "unsupported_rules"),
        ({"format": 2}, "unsupported_format"),
        ({"pack": "standard@99"}, "unknown_pack"),
        ({"pack": "standard"}, "unknown_pack"),
    ],
)
def test_versions_are_checked_before_the_schema(client, changes, code):
    problem(client.post(f"{CK}/inspect", json={"state": at_the_gates(**changes)}), 409, code)


@pytest.mark.parametrize(
    ("player", "changes", "pointer"),
    [
        ({"spells": ["no-such-card"]}, {}, "/state/players/1/spells/0"),
        ({"spells": ["longbow"]}, {}, "/state/players/1/spells/0"),
        ({"items": [{"card": "longbow"}]}, {}, "/state/players/1/items/0"),
        ({"hero": "knight"}, {}, "/state/players/1/hero"),
        ({}, {"discards": ["longbow"]}, "/state/discards/0"),
        ({"items": [{"card": "fire-wand"}]}, {}, "/state/players/1/items/0/charges"),
        ({"at": {"q": 40, "r": 0}}, {}, "/state/players/1/at"),
        ({"lives": 6}, {}, "/state/players/1/lives"),
        ({"xp": -1}, {}, "/state/players/1/xp"),
        ({}, {"round": 0}, "/state/round"),
        ({}, {"turn": 2}, "/state/turn"),
        ({}, {"draws": 3}, "/state/draws"),
        ({}, {"phase": "move"}, "/state/roll"),
        ({}, {"phase": "over"}, "/state/phase"),
        ({}, {"decision": {"type": "retaliate", "seat": 1, "attacker": 0}}, "/state/decision"),
    ],
)
@pytest.mark.parametrize("route", ["inspect", "validate"])
def test_an_impossible_state_is_refused_with_its_place(client, route, player, changes, pointer):
    state = at_the_gates(**changes)
    state["players"][1] |= player
    body = {"state": state} | ({"action": ATTACK} if route == "validate" else {})
    refusal = problem(client.post(f"{CK}/{route}", json=body), 409, "impossible_state")
    assert pointer in [error["pointer"] for error in refusal["errors"]]


@pytest.mark.parametrize(
    "path", ["/v1/games/chess", f"{CK}/packs/none", f"{CK}/scenarios/none", "/v1//games", f"{CK}/"]
)
def test_an_unknown_address_is_404(client, path):
    problem(client.get(path), 404, "not_found")


def test_a_wrong_method_is_405_with_allow(client):
    response = client.get(f"{CK}/apply")
    problem(response, 405, "method_not_allowed")
    assert "POST" in response.headers["Allow"]


@pytest.mark.parametrize(
    ("player", "advice"),
    [
        ({"attack": 5}, "The fields here are: seat, hero"),
        ({"items": ["pike"]}, "Must be an object with `card`"),
        ({"at": [1, 2]}, "with `q` and `r`"),
        ({"items": [{"card": "fireball"}]}, "'fireball' belongs in `spells`"),
        ({"items": [{"card": "tesseract-1"}]}, "belongs in `pieces`"),
        ({"followers": ["War Hound"]}, "Did you mean 'war-hound'?"),
        ({"hero": "Ranger"}, "Did you mean 'ranger'?"),
        ({"items": [{"card": "longbow"}]}, "it is at /players/0/items/0 too"),
    ],
)
def test_a_slip_in_a_hand_written_state_is_told_what_to_change(client, player, advice):
    state = at_the_gates()
    state["players"][1] |= player
    assert advice in client.post(f"{CK}/inspect", json={"state": state}).json["detail"]


def test_other_slips_are_told_what_to_change(client):
    def apply(action=ATTACK, **changes):
        return client.post(f"{CK}/apply", json={"state": at_the_gates(**changes), "action": action})

    for response, advice in [
        (apply(pack="standard"), "write standard@1"),
        (apply({"action": ATTACK}), "/action/type: This field is required."),
        (apply(ATTACK | {"city": "Ashford"}), "Did you mean 'ashford'?"),
        (post_raw(client, b" "), "It is empty."),
        (post_raw(client, "{}".encode("utf-16")), "send it as UTF-8"),
        (post_raw(client, '{"players": 1e999}'), "not inf"),
        (client.get(f"{CK}/new"), "takes POST"),
        (client.get("/v1/games/chess"), "/v1/games lists the games"),
    ]:
        assert advice in response.json["detail"]
