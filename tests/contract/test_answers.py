"""Every answer in whole bot-played games fits openapi.yaml, and every example in it is real."""

from random import Random

import pytest

from tests.contract.checked import CheckedClient

TOKEN = [{"token": []}]


@pytest.fixture
def api(client):
    return CheckedClient(client)


@pytest.fixture
def call(api, referee):
    """Calls an operation of the game by its short name."""
    prefix = referee.game.id.replace("-", "_")
    return lambda name, /, *args, **kwargs: api.call(f"{prefix}_{name}", *args, **kwargs)


@pytest.mark.parametrize("table", [False, True], ids=["seeded", "table"])
def test_a_whole_stateless_game(call, table):
    stream = Random(1)
    setup = {"players": 3} | ({"table": True} if table else {"seed": "contract"})
    step, moves = call("new", setup).json, []
    while not step["outcome"]:
        position = {"state": step["state"]}
        asking = {"bot": stream.choice(["random", *["greedy"] * 5]), "seed": str(len(moves))}
        move = {"action": call("suggest", position | asking).json["action"]}
        if len(moves) % 5 == 0:
            out_of_turn = {"action": move["action"] | {"seat": 5}}
            assert call("validate", position | move).json["valid"]
            assert not call("validate", position | out_of_turn).json["valid"]
            assert call("apply", position | out_of_turn).status_code == 409
            assert call("inspect", position | {"viewer": stream.randrange(3)}).status_code == 200
        while need := (step := call("apply", position | move).json).get("needs"):
            values = need.get("one_of", range(1, 7))
            kind = "dice" if need["kind"] == "die" else "cards"
            move.setdefault("chance", {}).setdefault(kind, []).append(stream.choice(values))
        moves.append(move)
    replayed = call("replay", {"setup": setup, "moves": moves, "events": True}).json
    assert replayed["view"] == step["view"]
    assert call("render", {"state": step["state"]}).status_code == 200


def test_a_whole_session(call):
    bots = [{"seat": 1, "bot": "greedy"}, {"seat": 2, "bot": "random"}]
    setup = {"players": 3, "seed": "contract"}
    new = call("create_session", setup | {"bots": bots, "decision_seconds": 3600}).json
    at = {"id": new["id"]}
    token = call("join_session", {"invite": new["seats"][0]["invite"]}, **at).json["token"]
    stream, after = Random(1), {}
    while True:
        page = call("get_events", token=token, query=after, **at).json
        after = {"after": page["next_after"]}
        if page["outcome"] and page["next_after"] == page["version"]:
            break
        if page["legal"]:
            move = {"version": page["version"], "action": stream.choice(page["legal"])["action"]}
            assert call("validate_in_session", move, token, **at).json["valid"]
            assert call("act", move, token, **at).status_code == 200
            assert call("act", move, token, **at).json["repeated"]
    assert call("get_session", token=new["spectator_token"], **at).json["seed"] == "contract"
    assert call("render_session", token=token, **at).status_code == 200
    record = call("get_record", token=token, **at).json
    assert call("replay", record).json["outcome"] == page["outcome"]
    assert call("delete_session", token=new["host_token"], **at).status_code == 204


def test_the_catalogue(call):
    assert call("get_rules").status_code == 200
    for pack in call("get_game").json["packs"]:
        assert call("get_pack", pack=pack).status_code == 200
    for scenario in call("list_scenarios", query={"revision": 2}).json["scenarios"]:
        state = call("get_scenario", name=scenario["name"]).json["state"]
        assert call("inspect", {"state": state}).json["view"]["phase"] == scenario["phase"]
        assert call("create_session", {"state": state}).status_code == 201


def examples_of(operation):
    """The example's request body and answer, either of which may be missing."""

    def example(part):
        found = [media.get("examples", {}) for media in part.get("content", {}).values()]
        values = [entry["value"] for examples in found for entry in examples.values()]
        assert len(values) <= 1
        return values[0] if values else None

    success = next(iter(operation["responses"].values()))
    return example(operation.get("requestBody", {})), example(success)


def test_the_stateless_examples_give_the_answers_shown(api):
    ran = 0
    for name, operation in api.operations.items():
        body, answer = examples_of(operation)
        in_path = [p for p in operation.get("parameters", ()) if p["in"] == "path"]
        parameters = {p["name"]: p.get("example") for p in in_path}
        sendable = body is not None or "requestBody" not in operation
        if sendable and "/sessions" not in operation["path"] and operation["security"] != TOKEN:
            response = api.call(name, body, **parameters)
            assert response.status_code == 200, name
            assert answer is None or response.json == answer, name
            ran += body is not None
    assert ran >= 14


def test_the_session_examples_play_in_order(api, call, referee):
    """A session's ids, secrets and seed are its own, so only those are swapped in.

    A session whose seed was sent has no commitment.
    """
    prefix = referee.game.id.replace("-", "_") + "_"
    examples = {
        name.removeprefix(prefix): examples_of(operation)
        for name, operation in api.operations.items()
        if name.startswith(prefix) and "/sessions" in operation["path"]
    }
    waiting = {name for name, parts in examples.items() if any(parts)}

    def run(name, token=None, swap=(), **parameters):
        body, shown = examples[name]
        response = call(name, body and body | dict(swap), token, **parameters)
        assert response.status_code < 300, response.json
        assert response.json.keys() | {"commitment"} == shown.keys() | {"commitment"}
        documented = api.operations[prefix + name]["responses"][str(response.status_code)]
        api.validate(shown, documented["content"]["application/json"]["schema"])
        waiting.remove(name)
        return response.json

    shown_seed = examples["get_record"][1]["setup"]["seed"]
    new = run("create_session", swap={"seed": shown_seed})
    at, host = {"id": new["id"]}, new["host_token"]
    token = run("join_session", swap={"invite": new["seats"][0]["invite"]}, **at)["token"]
    run("get_events", token, query={"after": 1}, **at)
    run("validate_in_session", token, **at)
    assert run("act", token, **at)["view"] == examples["act"][1]["view"]
    run("invite", host, seat=0, **at)
    call("close_session", token=host, **at)
    assert run("get_record", host, **at)["moves"] == examples["get_record"][1]["moves"]
    assert not waiting
