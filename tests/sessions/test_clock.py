"""Turn clocks, timeouts, pauses and rests."""

import pytest

from tablejudge.sessions.repository import SessionRepository
from tests.sessions.online import CHAOS, Online, bots, personal_token

DAY = 24 * 60 * 60


@pytest.fixture
def timed(service):
    """Makes a Mole King session with a clock. Seat 0 begins, and time stands still."""
    service.stop_clock()

    def timed(turn=30, reserve=0, increment=0, on_timeout="default", **request):
        clock = {"turn_seconds": turn, "reserve_seconds": reserve, "increment_seconds": increment}
        request |= {} if "state" in request else {"first_seat": 0}
        return Online(service.call, clock=clock | {"on_timeout": on_timeout}, **request)

    return timed


def left(game):
    seen = game.get().ok
    return seen["deadline"] and seen["deadline"] - seen["now"]


def reserves(game):
    return [seat["reserve_seconds"] for seat in game.get().ok["seats"]]


def trading(call):
    """Chaos Kingdoms, where seat 0 may offer seat 1 a trade: a question out of turn."""
    players = [
        {"seat": 0, "hero": "knight", "faction": "iron-legion", "at": {"q": 0, "r": 0}},
        {"seat": 1, "hero": "ranger", "faction": "sky-clans", "at": {"q": 0, "r": 0}},
    ]
    players[0]["items"] = [{"card": "longbow"}]
    header = {"game": CHAOS, "format": 1, "rules": 1, "pack": "standard@1", "seed": "s"}
    return {"game": CHAOS, "state": header | {"phase": "action", "players": players}}


OFFER = {"type": "offer_trade", "seat": 0, "target": 1, "give": ["longbow"]}


def test_a_turn_has_one_allowance_and_then_the_reserve_which_gains_the_increment(service, timed):
    game = timed(turn=30, reserve=100, increment=5)
    service.now += 20
    game.play(1)
    assert (left(game), reserves(game)) == (110, [100, 100])
    service.now += 25
    assert (left(game), reserves(game)) == (85, [85, 100])
    game.act(game.version, {"type": "end_turn", "seat": 0})
    assert (left(game), reserves(game)) == (130, [90, 100])
    service.now += 1
    game.finish_turn()
    assert (left(game), reserves(game)) == (120, [90, 105])


def test_a_turn_is_suspended_and_not_refilled_while_another_seat_is_asked(service, timed):
    game = timed(turn=30, reserve=10, increment=5, **trading(service.call))
    service.now += 12
    assert game.act(3, OFFER).ok["to_act"] == 1
    assert left(game) == 40
    service.now += 33
    assert game.act(4, {"type": "decline", "seat": 1}).ok["to_act"] == 0
    assert (left(game), reserves(game)) == (18 + 10, [10, 7])


def test_at_zero_the_rest_of_the_turn_is_played_by_default(service, timed):
    game = timed(turn=30, reserve=10)
    service.now += 39.999
    assert game.version == 3
    service.now += DAY
    seen = game.get().ok
    assert (seen["version"], seen["to_act"], left(game), reserves(game)) == (5, 1, 40, [0, 10])
    assert game.types().count("timed_out") == 1
    game.finish_turn()
    assert left(game) == 30
    service.now += 30
    assert game.types().count("timed_out") == 2


def test_at_zero_a_bot_plays_until_the_player_is_back(service, timed):
    game = timed(on_timeout="bot")
    service.now += 30
    seen = game.get().ok
    assert (seen["to_act"], seen["seats"][0]["bot"]) == (1, "greedy")
    assert game.types(after=3)[:2] == ["timed_out", "bot_seated"]
    game.finish_turn()
    game.take_back(0)
    assert (game.get().ok["to_act"], left(game)) == (0, 30)


def test_a_player_who_is_back_in_the_turn_that_ran_out_gets_time_to_finish_it(
    service, timed, monkeypatch
):
    monkeypatch.setattr("tablejudge.sessions.due.DUE_AT_ONCE", 1)
    game = timed(on_timeout="bot")
    service.now += 30
    game.get()
    assert game.take_back(0).ok["deadline"] == service.now + 30


def test_handing_over_and_taking_back_wins_no_time(service, timed):
    game = timed()
    service.now += 20
    game.hand_over(0)
    assert game.take_back(0).ok["deadline"] == service.now + 10


@pytest.mark.parametrize("table", [False, True])
def test_at_zero_the_seat_resigns(service, timed, table):
    game = timed(on_timeout="resign", table=table)
    service.now += 30
    assert game.get().ok["outcome"]["winners"] == [1]
    assert game.replayed_record()["moves"] == [
        {"action": {"type": "resign", "seat": 0}, "by": "timeout"}
    ]


@pytest.mark.parametrize("limit", [{"decision_seconds": 30}, {"clock": {"turn_seconds": 30}}])
def test_a_deadline_stands_when_another_seat_resigns(service, limit):
    service.stop_clock()
    game = Online(service.call, players=3, first_seat=0, **limit)
    service.now += 20
    game.resign(2)
    assert left(game) == 10


def test_the_seat_after_one_that_resigns_in_its_turn_has_its_whole_time(service):
    service.stop_clock()
    game = Online(service.call, players=3, first_seat=0, decision_seconds=30)
    service.now += 20
    game.resign(0)
    assert left(game) == 30


@pytest.mark.parametrize(
    "limit", [{"decision_seconds": 40 * DAY}, {"clock": {"turn_seconds": 30 * DAY}}]
)
def test_a_session_outlasts_its_deadline(service, limit, monkeypatch):
    service.stop_clock()
    game, store, lifetimes = Online(service.call, **limit), service.sessions.store, []
    swap = store.swap
    monkeypatch.setattr(
        store, "swap", lambda *a, **k: lifetimes.append(k["lifetime"]) or swap(*a, **k)
    )
    moved = game.act(*game.next_move()).ok
    assert moved["expires_at"] == moved["deadline"] + 30 * DAY == service.now + lifetimes[0]


def test_a_pause_stops_clocks_bots_and_moves(service, timed):
    game = timed(players=3, bots=bots(1))
    version, action = game.next_move()
    service.now += 10
    assert game.post("/pause", game.tokens[0]).status == 403
    paused = game.post("/pause", game.host, {"version": version}).ok
    assert (paused["paused"], paused["deadline"], paused["status"]) == (True, None, "playing")
    assert game.events()[-1]["expires_at"] == paused["expires_at"]
    service.now += DAY
    assert game.get(token=game.tokens[0]).ok["legal"] == []
    assert game.act(version + 1, action).problem == (409, "paused")
    again = game.post("/pause", game.host).ok
    assert (again["version"], again["expires_at"]) == (version + 1, paused["expires_at"] + DAY)
    assert game.post("/resume", game.tokens[0]).status == 403
    for _ in range(2):
        assert game.post("/resume", game.host).ok["deadline"] == service.now + 20
    assert game.post("/pause", game.host, {"version": version}).problem == (409, "stale_version")
    version = game.finish_turn()["version"]
    game.post("/pause", game.host)
    assert game.version == version + 1


def until_it_rests(service, game):
    for _ in range(20):
        if (seen := game.get().ok)["resting"]:
            return [e["seat"] for e in game.events() if e["type"] == "turn_started"]
        service.now = seen["deadline"] or service.now
    raise AssertionError("It never rested")


@pytest.mark.parametrize("on_timeout", ["default", "bot"])
def test_a_session_rests_once_every_person_has_missed_three_turns(service, timed, on_timeout):
    game = timed(players=3, bots=bots(2), on_timeout=on_timeout)
    assert until_it_rests(service, game) == [0, 1, 2] * 3 + [0]
    version = game.version
    service.now += DAY
    assert (game.version, left(game), game.types()[-1]) == (version, None, "session_resting")
    back = game.take_back(0).ok if on_timeout == "bot" else game.act(*game.next_move()).ok
    assert (back["resting"], back["deadline"]) == (False, service.now + 30)


def test_a_player_whose_turn_it_is_not_may_end_a_rest(service, timed):
    game = timed()
    until_it_rests(service, game)
    assert game.post("/resume", game.spectator).status == 403
    assert game.post("/resume", game.tokens[1]).ok["deadline"] == service.now + 30


def test_one_person_who_plays_keeps_a_session_awake(service, timed):
    game = timed()
    for _ in range(5):
        game.finish_turn()
        service.now += 30
        assert game.get().ok["resting"] is False


def test_only_sessions_that_ask_for_it_run_with_nobody_looking(service, timed, referees):
    repository = SessionRepository(referees.values(), service.sessions)

    def due_in(game):
        due_at = repository.load(game.id).head.due_at
        return due_at and due_at - service.now

    def with_a_bot_to_act(token):
        game = Online(service.call, join=False, first_seat=1, bots=bots(1), decision_seconds=5)
        game.sit(token, game.invites[0])
        return game

    clocked, personal = timed(players=3), with_a_bot_to_act(personal_token())
    assert (due_in(clocked), due_in(personal)) == (30, 0)
    assert due_in(with_a_bot_to_act("a-token-for-this-session")) is None
    personal.asked()
    assert due_in(personal) is None  # `decision_seconds` waits for a request
    clocked.post("/pause", clocked.host)
    assert due_in(clocked) is None
    deserted = timed(players=3, bots=bots(1, 2))
    deserted.resign(0)
    assert due_in(deserted) is None


def test_an_undo_gives_no_time_back(service, timed):
    game = timed(turn=30, reserve=10, increment=5, undo="anyone")
    service.now += 20
    game.play(1)
    service.now += 12
    game.post("/undo", game.tokens[0])
    assert (left(game), reserves(game)) == (8, [8, 10])
    game.finish_turn()
    service.now += 35
    assert reserves(game) == [13, 5]
    game.post("/undo", game.tokens[0])
    assert (left(game), reserves(game)) == (8, [8, 5])


def test_moving_and_undoing_does_not_put_a_decision_off(service):
    service.stop_clock()
    game = Online(service.call, first_seat=0, decision_seconds=30, undo="safe")
    for expected in (20, 10):
        game.play(1)
        service.now += 10
        assert game.post("/undo", game.tokens[0]).ok["deadline"] == service.now + expected
