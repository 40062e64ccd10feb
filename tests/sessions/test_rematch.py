"""Playing again."""

import pytest

from tests.sessions.online import MOLES, Online, bots


def first_seat(game):
    return game.get().ok["view"]["first_seat"]


def test_a_rematch_has_the_same_setup_people_and_bots_and_starts_when_each_has_called(call):
    asked = {
        "title": "Again",
        "metadata": {"a": "b"},
        "undo": "safe",
        "clock": {"turn_seconds": 99},
    }
    setup = {"players": 3, "pack": "drill", "options": {"tiebreak": "tokens"}, "seed": "known"}
    game = Online(call, **setup, **asked, names=["Ann", "Bob"], bots=bots(2))
    assert game.post("/rematch", game.tokens[0]).problem == (409, "not_over")
    game.close()
    assert game.post("/rematch", game.host).status == 403
    again = game.rematch(0)
    before, waiting = game.get().ok, again.get(token=game.tokens[0]).ok
    assert (before["rematch_id"], waiting["rematch_of"]) == (again.id, game.id)
    assert game.events()[-1]["rematch_id"] == again.id
    assert {field: waiting[field] for field in asked} == asked
    assert (waiting["pack"], waiting["options"]) == (before["pack"], before["options"])
    assert [(s["name"], s["joined"]) for s in waiting["seats"]] == [
        ("Ann", True),
        ("Bob", False),
        (None, True),
    ]
    assert (waiting["status"], waiting["view"]["hand"]) == ("waiting", [])
    assert game.rematch(1).id == game.rematch(0).id == again.id
    again.play(3)
    seed = again.close().ok["seed"]
    assert (seed != "known", bool(again.replayed_record()["commitment"])) == (True, True)


def test_the_first_seat_goes_round_and_the_tokens_go_on_working(call):
    for seed in "abcd":
        game = Online(call, players=3, seed=seed)
        for _ in range(2):
            game.close()
            again, *_ = map(game.rematch, range(3))
            assert first_seat(again) == (first_seat(game) + 1) % 3
            game = again


def test_a_bot_stands_in_for_a_friend_who_left_until_they_call(call):
    game = Online(call, players=3)
    game.hand_over(1)
    game.close()
    game.rematch(0)
    again = game.rematch(2)
    seen = again.get().ok
    assert (seen["status"], seen["seats"][1]["stand_in"]) == ("playing", True)
    game.rematch(1)
    assert again.get().ok["seats"][1]["bot"] is None


def test_the_host_may_seat_a_bot_for_somebody_who_does_not_call(call):
    game = Online(call)
    game.resign(1)
    assert game.rematch(0).hand_over(1, game.host).ok["status"] == "playing"


@pytest.mark.parametrize("write", ["create", "swap"])
def test_two_calls_at_once_make_one_session(call, overtake, write):
    game, others = Online(call), []
    version = game.resign(0)["version"]
    overtake(lambda: others.append(game.rematch(1).id), write)
    mine = game.post("/rematch", game.tokens[0], {"version": version}).ok
    assert ([mine["id"]], mine["status"]) == (others, "playing")
    assert game.types().count("rematch_offered") == 1


@pytest.mark.parametrize("write", ["create", "swap"])
def test_a_retry_finishes_a_call_that_broke_off(call, lose_next_answer, write):
    game = Online(call, bots=bots(1))
    game.close()
    lose_next_answer(write)
    assert game.post("/rematch", game.tokens[0]).status == 503
    again = game.rematch(0).get().ok
    assert (again["status"], again["id"]) == ("playing", game.get().ok["rematch_id"])


def test_a_late_call_does_not_bring_back_a_rematch_that_was_erased(call):
    game = Online(call)
    game.close()
    game.rematch(0).delete(game.host)
    assert game.post("/rematch", game.tokens[0]).status == 404


def test_a_session_from_a_state_has_no_rematch(call):
    state = call("POST", f"/v1/games/{MOLES}/new", None, {"players": 2}).ok["state"]
    game = Online(call, state=state)
    game.close()
    assert game.post("/rematch", game.tokens[0]).problem == (409, "no_rematch")


def test_a_table_plays_again_at_once_and_can_no_longer_undo(call):
    game = Online(call, table=True)
    game.resign(0)
    again = game.rematch(1).get().ok
    assert (again["status"], again["table"], again["to_act"]) == ("playing", True, 1)
    assert game.post("/undo", game.host).problem == (409, "game_over")


def test_rematches_in_a_row_are_bounded(call, monkeypatch):
    monkeypatch.setattr("tablejudge.sessions.rematch.MAX_REMATCHES", 1)
    game = Online(call, bots=bots(1))
    game.close()
    again = game.rematch(0)
    again.close()
    assert again.post("/rematch", game.tokens[0]).problem == (409, "no_rematch")


def test_no_bot_moves_for_the_player_who_calls_the_rematch(call, overtake):
    game = Online(call, bots=bots(1))
    game.hand_over(0)
    game.close()

    def look():
        id = game.get().ok["rematch_id"]
        assert call("GET", f"/v1/games/{MOLES}/sessions/{id}", game.spectator).ok

    overtake(lambda: overtake(look))  # before the second write, which seats the caller
    again = game.rematch(0)
    again.close()
    moves = again.get("/record").ok["moves"]
    assert [move for move in moves if move["action"]["seat"] == 0] == []
