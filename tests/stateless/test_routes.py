import hashlib
import subprocess
from random import Random

import pytest

from tests.stateless.positions import ATTACK, CK, at_the_gates, problem
from tests.support.server import TABLEJUDGE, environment


def test_the_catalogue_describes_each_game(client, referee):
    game = referee.game
    assert game.id in [entry["id"] for entry in client.get("/v1/games").json["games"]]
    details = client.get(f"/v1/games/{game.id}").json
    assert details["players"] == {"min": game.players[0], "max": game.players[-1]}
    assert details["packs"][0] == "standard@1"
    assert set(details["options"]) == set(game.shapes.options.__struct_fields__)
    for pack in details["packs"]:
        assert client.get(f"/v1/games/{game.id}/packs/{pack}").json["id"] == pack
    rules = client.get(f"/v1/games/{game.id}/rules").json["rules"]
    assert {rule["kind"] for rule in rules} == {"game", "ruling"}


def test_a_generated_seed_has_256_random_bits(client):
    seeds = {client.post(f"{CK}/new", json={"players": 2}).json["state"]["seed"] for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32] * 3


def test_a_refusal_cites_its_rule_and_gives_the_facts(client):
    state = at_the_gates()
    state["players"][0] |= {"at": {"q": 4, "r": -5}, "items": None}
    body = {"state": state, "action": ATTACK}
    refusal = problem(client.post(f"{CK}/apply", json=body), 409, "out_of_range")
    assert refusal["rule"] == "CK-8.6"
    assert refusal["facts"] == {"distance": 3, "range": 1}
    assert refusal["detail"] == "Ashford is 3 hexes away and your range is 1."
    del refusal["type"], refusal["title"], refusal["status"]
    assert client.post(f"{CK}/validate", json=body).json == {"valid": False, "refusal": refusal}


def test_validate_gives_exact_odds(client):
    verdict = client.post(f"{CK}/validate", json={"state": at_the_gates(), "action": ATTACK}).json
    assert verdict == {"valid": True, "odds": {"attack": 6, "defence": 5, "wins": 21, "out_of": 31}}


def test_a_table_is_asked_for_one_die_at_a_time(client):
    def apply(*dice):
        body = {"state": at_the_gates(), "action": ATTACK, "chance": {"dice": dice}}
        return client.post(f"{CK}/apply", json=body)

    asked = {"kind": "die", "for": "battle", "attack": 6, "defence": 5}
    first = problem(apply(), 409, "chance_required")
    assert first["needs"] == asked | {"side": "attacker", "attempt": 1, "seat": 0}
    assert first["events"] == []
    after_a_tie = problem(apply(3, 4, 2), 409, "chance_required")
    assert after_a_tie["needs"] == asked | {"side": "defender", "attempt": 2}
    battle = apply(3, 4, 2, 1).json["events"][0]
    assert battle["rolls"] == [{"attacker": 3, "defender": 4}, {"attacker": 2, "defender": 1}]
    problem(apply(3, 4, 2, 1, 6), 409, "chance_left_over")


def test_a_viewer_gets_offers_only_when_they_are_to_act(client):
    def inspect(viewer):
        return client.post(f"{CK}/inspect", json={"state": at_the_gates(), "viewer": viewer})

    assert inspect(0).json["legal"] == inspect(None).json["legal"] != []
    assert (inspect(1).json["legal"], inspect(1).json["to_act"]) == ([], 0)
    problem(inspect(2), 409, "no_such_seat")


@pytest.fixture(scope="module")
def played(client, referee):
    """A whole game that was played through `apply`: its path, record, events and last step."""
    path, stream = f"/v1/games/{referee.game.id}", Random(3)
    setup = {"players": 2, "seed": "record"}
    step = client.post(f"{path}/new", json=setup).json
    events, moves = step["events"], []
    while not step["outcome"]:
        action = stream.choice(step["legal"])["action"]
        if len(moves) == 120:
            action = {"type": "resign", "seat": 1}
        moves.append({"action": action})
        step = client.post(f"{path}/apply", json={"state": step["state"], "action": action}).json
        events = events + step["events"]
    commitment = hashlib.sha256(b"commit:record").hexdigest()
    claims = {"game": referee.game.id, "commitment": commitment, "outcome": step["outcome"]}
    return f"{path}/replay", {"setup": setup, "moves": moves} | claims, events, step


def test_a_replay_ends_as_the_game_did(client, played):
    route, record, events, last = played
    assert client.post(route, json=record).json == last
    assert client.post(route, json=record | {"events": True}).json == last | {"events": events}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("game", "chess"),
        ("commitment", "0" * 64),
        ("outcome", {"winners": [0, 1], "reason": "last_standing"}),
        ("outcome", {"winners": [], "reason": "closed"}),
    ],
)
def test_a_replay_checks_the_records_claims(client, played, field, value):
    route, record, *_ = played
    refusal = problem(client.post(route, json=record | {field: value}), 409, "record_mismatch")
    assert refusal["facts"] == {"field": field}


def test_a_replay_names_the_move_that_it_refuses(client, played):
    route, record, *_ = played
    moves = record["moves"]
    refusal = problem(client.post(route, json=record | {"moves": moves * 2}), 409, "game_over")
    assert refusal["move"] == len(moves)


def test_a_replay_takes_a_setup_or_a_state_but_not_both(client, played):
    route, record, _, last = played
    problem(client.post(route, json=record | {"state": last["state"]}), 422, "invalid_request")
    problem(client.post(route, json=record | {"setup": None}), 422, "invalid_request")


def test_a_suggestion_is_legal_and_repeatable(client, referee):
    path = f"/v1/games/{referee.game.id}"
    state = client.post(f"{path}/new", json={"players": 3, "seed": "bots"}).json["state"]

    def suggest(**fields):
        return client.post(f"{path}/suggest", json={"state": state} | fields).json["action"]

    for bot in referee.bots:
        assert suggest(bot=bot) == suggest(bot=bot)
        body = {"state": state, "action": suggest(bot=bot)}
        assert client.post(f"{path}/validate", json=body).json["valid"]
    assert len({str(suggest(bot="random", seed=str(number))) for number in range(8)}) > 1


def test_a_replay_does_not_make_a_seed_up(client, played):
    route, record, *_ = played
    unseeded = {"setup": {"players": 2}, "moves": record["moves"]}
    problem(client.post(route, json=unseeded), 409, "seed_required")


def test_serve_says_that_its_port_is_taken(server):
    command = [*TABLEJUDGE, "serve", "--port", str(server.port)]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "already in use. Choose another with --host and --port." in done.stderr
