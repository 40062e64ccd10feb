"""Table sessions: real dice on several phones, corrections, and their records."""

import pytest

from tablejudge.sessions.verifying import BadRecord, verify_record
from tests.sessions.online import CHAOS, MOLES, Online, personal_token

HEROES = [
    {"seat": 0, "hero": "knight", "faction": "iron-legion", "at": {"q": 0, "r": 0}},
    {"seat": 1, "hero": "ranger", "faction": "sky-clans", "at": {"q": -3, "r": 4}},
]
HALF_PLAYED = {"game": CHAOS, "format": 1, "rules": 1, "pack": "standard@1", "phase": "action"}
HALF_PLAYED["players"] = HEROES
ENCOUNTER, FIGHT = {"type": "encounter", "seat": 0}, {"type": "fight", "seat": 0}
CORRECTIONS = {MOLES: {"gold": 0}, CHAOS: {"xp": 7}}


def correction(game, seat=1, **more):
    return {"type": "adjust", "seat": seat, "target": 0, "set": CORRECTIONS[game.game]} | more


def new_state(call, game, **setup):
    return call("POST", f"/v1/games/{game}/new", None, {"players": 2} | setup).ok["state"]


def test_a_table_starts_at_once_and_phones_join_as_they_come(call, referee):
    game = Online(call, referee.game.id, join=False, table=True, names=["Ann", "Bob"])
    seen = game.get(token=game.host).ok
    assert (seen["status"], seen["commitment"], seen["undo"]) == ("playing", None, "anyone")
    move = {"version": 1, "action": seen["legal"][0]["action"]}
    assert game.post("/actions", game.spectator, move).status == 403
    assert game.post("/validate", game.host, move).ok["valid"]
    assert game.post("/actions", game.host, move).ok["events"][0]["text"].startswith("Ann")
    game.sit(personal_token(), game.invites[1])
    assert game.post("/actions", game.tokens[1], move).status == 403
    assert game.hand_over(1).problem == (409, "no_bots_at_table")
    assert "seed" not in game.close().ok
    assert [move["by"] for move in game.replayed_record()["moves"]] == ["host"]


def test_the_phone_that_acts_types_the_dice_one_at_a_time(call, referees):
    game = Online(call, CHAOS, table=True, state=HALF_PLAYED)
    asked = game.act(3, ENCOUNTER)
    assert (*asked.problem, asked.json["needs"]["kind"]) == (409, "chance_required", "card")
    game.act(3, ENCOUNTER, chance={"cards": ["bridge-troll"]})
    so_far = game.act(4, FIGHT, chance={"dice": [6, 2]}).json
    assert (so_far["events"][0]["winner"], game.version) == ("attacker", 4)
    chance = {"dice": [6, 2], "cards": ["longbow"]}
    assert [game.act(4, FIGHT, chance=chance).ok["repeated"] for _ in range(2)] == [False, True]
    assert game.act(4, FIGHT, chance=chance | {"dice": [5, 2]}).problem == (409, "stale_version")
    digest = game.close().ok["digest"]
    record = game.replayed_record()
    assert record["moves"][1]["chance"] == chance
    assert "were real" in " ".join(verify_record(referees, record, digest=digest))
    record["moves"][1]["chance"]["dice"] = [5, 2]
    with pytest.raises(BadRecord, match="Move 1"):
        verify_record(referees, record)


def test_a_seeded_session_takes_no_dice_and_a_table_no_seed(call):
    game = Online(call, CHAOS, state=HALF_PLAYED | {"seed": "mine"})
    chosen = game.act(3, ENCOUNTER, chance={"cards": ["bridge-troll"]})
    assert chosen.problem == (409, "chance_not_allowed")
    assert game.act(3, ENCOUNTER, chance={"dice": [], "cards": []}).status == 200
    for request in ({"players": 2, "seed": "x"}, {"state": HALF_PLAYED | {"seed": "x"}}):
        refused = call("POST", f"/v1/games/{CHAOS}/sessions", None, request | {"table": True})
        assert refused.problem == (409, "seed_not_allowed")


def test_a_correction_is_a_move_like_any_other(call, referee, referees):
    begun = {"state": HALF_PLAYED} if referee.game.id == CHAOS else {}
    game = Online(call, referee.game.id, table=True, **begun)
    note = "<i>{seat}</i> 100% forgot"
    action, version = correction(game, note=note), game.version
    (told,) = [e for e in game.act(version, action).ok["events"] if e["type"] == "adjusted"]
    assert (told["note"], note in told["text"]) == (note, True)
    assert game.act(version, action).ok["repeated"]
    game.close()
    record = game.replayed_record()
    assert record["moves"][-1] == {"action": action, "by": "player"}
    assert "1 correction" in " ".join(verify_record(referees, record))


def test_no_session_that_did_not_ask_for_corrections_takes_one(call, referee):
    id, off = referee.game.id, {"allow_adjust": False}
    table_state = new_state(call, id, table=True)
    for request in [
        {},
        {"undo": "anyone"},
        {"state": new_state(call, id)},
        {"table": True, "options": off},
        {"table": True, "state": table_state | {"options": off}},
    ]:
        game = Online(call, id, **request)
        assert game.act(3, correction(game)).problem == (409, "adjust_not_allowed"), request
    for request in [{"table": True, "state": table_state}, {"options": {"allow_adjust": True}}]:
        assert Online(call, id, **request).get().ok["options"] == {"allow_adjust": True}


@pytest.mark.parametrize("limit", [{"decision_seconds": 30}, {"clock": {"turn_seconds": 30}}])
def test_a_correction_restarts_no_clock(service, limit):
    deadline = service.stop_clock() + 30
    game = Online(service.call, first_seat=0, options={"allow_adjust": True}, **limit)
    for seat in (0, 1):
        service.now += 10
        assert game.act(game.version, correction(game, seat)).ok["deadline"] == deadline
