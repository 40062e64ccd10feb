"""Handing a seat to a bot, and taking it back."""

from tablejudge.bots.budget import SearchBusy
from tablejudge.sessions.due import SEARCHES_AT_ONCE
from tests.sessions.online import MOLES, Online, bots, personal_token


def test_a_bot_plays_for_a_player_until_they_take_the_seat_back(call):
    game = Online(call, first_seat=0)
    for _ in range(2):
        seat = game.hand_over(1).ok["seats"][1]
        assert (seat["bot"], seat["stand_in"], game.version) == ("random", True, 4)
    assert game.act(4, {"type": "resign", "seat": 1}).problem == (409, "bot_seat")
    game.finish_turn()
    assert game.get().ok["to_act"] == 0
    for _ in range(2):
        assert game.take_back(1).ok["seats"][1]["bot"] is None
    game.finish_turn()
    game.finish_turn()
    told = [(e["type"], e["by"]) for e in game.events() if e["type"].startswith("bot_")]
    assert told == [("bot_seated", "player"), ("bot_removed", "player")]
    game.close()
    moves = game.replayed_record()["moves"]
    assert {move["by"] for move in moves if move["action"]["seat"] == 1} == {"bot", "player"}


def test_a_late_retry_does_not_hand_the_seat_over_again(call):
    game = Online(call, first_seat=0)
    game.hand_over(1, version=3)
    game.delete(game.tokens[1], "/seats/1/bot?version=4")
    assert game.hand_over(1, version=3).problem == (409, "stale_version")
    game.hand_over(1, version=5)
    assert game.delete(game.tokens[1], "/seats/1/bot?version=4").problem == (409, "stale_version")


def test_the_host_may_seat_a_bot_only_where_nobody_plays(service):
    service.stop_clock()
    game = Online(service.call, players=3, first_seat=0, decision_seconds=30)
    for token in (game.host, game.spectator, game.tokens[1]):
        assert game.hand_over(0, token).status == 403
    game.hand_over(1)
    assert game.take_back(1, game.host).status == 403
    game.post("/seats/2/invite", game.host)
    assert game.hand_over(2, game.host).ok["seats"][2]["bot"] == "random"
    service.now += 30
    assert game.get().ok["seats"][0]["timed_out"]
    assert game.hand_over(0, game.host).status == 200
    assert game.take_back(0).ok["seats"][0]["timed_out"] is False
    assert game.hand_over(0, game.host).status == 403
    assert game.hand_over(0, bot="oracle").status == 422


def test_a_bot_in_the_last_empty_seat_starts_play_and_gives_way_to_the_invited(call):
    game = Online(call, join=False, first_seat=0)
    game.sit(personal_token(), game.invites[0])
    assert game.hand_over(1, game.host).ok["status"] == "playing"
    game.finish_turn()
    game.asked()
    game.sit(personal_token(), game.invites[1])
    assert game.types()[-2:] == ["seat_joined", "bot_removed"]
    assert game.get().ok["seats"][1]["bot"] is None


def test_a_player_who_returns_while_the_bot_thinks_makes_the_move(call, overtake):
    game = Online(call, first_seat=0)
    game.hand_over(0)
    overtake(lambda: game.take_back(0))
    seen = game.get(token=game.tokens[0]).ok
    assert (seen["version"], seen["to_act"], bool(seen["legal"])) == (5, 0, True)


def test_a_bot_that_moves_first_does_not_keep_the_player_out(call, overtake):
    game = Online(call, first_seat=0)
    game.hand_over(0)
    overtake(game.get)
    back = game.take_back(0).ok
    assert (back["to_act"], back["seats"][0]["bot"]) == (1, None)


def test_a_request_spends_little_on_searching_and_waits_when_the_worker_is_busy(
    call, referees, monkeypatch, caplog
):
    def busy(*arguments):
        raise SearchBusy(1)

    planners = referees[MOLES].planners
    monkeypatch.setitem(planners, "search", busy)
    game = Online(call, bots=bots(0, 1, bot="search"))
    assert (game.version, caplog.text) == (1, "")
    monkeypatch.setitem(planners, "search", lambda r, k, s, offers, stream: offers[0].action)
    assert game.version == 1 + SEARCHES_AT_ONCE
