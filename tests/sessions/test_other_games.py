"""A game that brings nothing but its rules gets all that sessions offer."""

import pytest

from tablejudge.registry.packs import referees_for
from tablejudge.sessions.verifying import verify_record
from tests.gamekit.examples import HIGH_CARD, PIG, example
from tests.sessions.online import Online, bots, personal_token
from tests.sessions.service import service_with


@pytest.fixture(scope="module")
def others():
    games = [example(PIG).Pig(), example(HIGH_CARD).HighCard()]
    return {referee.game.id: referee for referee in referees_for(games)}


@pytest.fixture(scope="module")
def service(others, tmp_path_factory):
    with service_with(others, data_dir=str(tmp_path_factory.mktemp("others"))) as service:
        yield service


@pytest.mark.parametrize("id", ["pig", "high-card"])
def test_a_lobby_a_clock_a_bot_an_undo_and_a_rematch(service, others, id):
    service.stop_clock()
    clock = {"turn_seconds": 10, "on_timeout": "bot"}
    asked = {"players": 3, "first_seat": 0, "bots": bots(2), "clock": clock, "undo": "anyone"}
    game = Online(service.call, id, join=False, public=True, **asked)
    assert game.get("/render").status == 200
    assert game.id in service.call("GET", f"/v1/lobby?game={id}").text
    for name in ("Ann", "Bob"):
        game.sit(personal_token(), name=name)
    before = game.asked()
    game.play(1)
    assert game.post("/undo", game.tokens[0]).ok["view"] == before["view"]
    service.now += 10
    assert game.get().ok["seats"][0]["bot"] == "random"
    game.close()
    assert verify_record(others, game.replayed_record(), game.created["commitment"])
    game.rematch(0)
    assert game.rematch(1).get().ok["to_act"] == 1


def test_a_table_game_with_larger_dice_is_stored_undone_and_verified(service, others):
    state = service.call("POST", "/v1/games/high-card/new", None, {"players": 2}).ok["state"]
    del state["seed"], state["draws"]
    game = Online(service.call, "high-card", table=True, state=state)
    game.play(1)
    version, action = game.next_move()
    assert game.act(version, action).json["needs"]["sides"] == 12
    for repeated in (False, True):
        assert game.act(version, action, chance={"dice": [12]}).ok["repeated"] == repeated
    game.play(1)
    assert game.post("/undo", game.host).ok["view"]["prize"] == 12
    digest = game.close().ok["digest"]
    assert verify_record(others, game.replayed_record(), digest=digest)


def test_safe_undo_holds_in_a_game_that_knows_nothing_of_it(service):
    game = Online(service.call, "high-card", first_seat=0, undo="safe")
    game.play(1)
    assert game.post("/undo", game.tokens[0]).status == 200
    game.play(2)  # the second bid ends the round, and the next prize is rolled
    assert game.post("/undo", game.tokens[1]).problem == (409, "undo_unsafe")
