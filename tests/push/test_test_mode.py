"""`serve --test`: a session's clock, dice and faults in its host's hands."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.push.listeners import Stream
from tests.sessions.online import CHAOS, Online, in_process
from tests.support.server import wait_until

DAY = 24 * 60 * 60
BODIES = {
    "clock": {"advance": 1},
    "chance": {"dice": [1]},
    "faults": {"on": "join", "status": 503},
}


def control(game, what, **body):
    return game.post(f"/test/{what}", game.host, body)


def types(events):
    return [event["type"] for event in events]


def test_it_is_off_unless_asked_for(client):
    game = Online(in_process(client.application))
    assert [control(game, what, **body).status for what, body in BODIES.items()] == [404] * 3
    assert "test_mode" not in client.get("/readyz").json


def test_it_warns_and_shows(served, call):
    assert "Test mode is on" in served.log.read_text()
    assert call("GET", "/readyz").ok["test_mode"] is True


def test_only_the_host_controls_a_session(call):
    game = Online(call)
    for what, body in BODIES.items():
        for token, status in [(game.tokens[0], 403), (game.spectator, 403), ("stranger", 401)]:
            assert game.post(f"/test/{what}", token, body).status == status


@pytest.mark.parametrize(
    ("what", "body"),
    [
        ("clock", {}),
        ("clock", {"advance": -1}),
        ("clock", {"advance": 1, "to": 1}),
        ("clock", {"advance": 1e30}),
        ("chance", {"dice": [7]}),
        ("faults", {"on": "render", "status": 500}),
        ("faults", {"on": "join", "status": 404}),
    ],
)
def test_a_bad_body_is_refused(call, what, body):
    assert control(Online(call, join=False), what, **body).problem == (422, "invalid_request")


def test_time_moves_for_that_session_alone(call):
    game, other = (Online(call, first_seat=0, clock={"turn_seconds": DAY}) for _ in range(2))
    before = control(game, "clock", advance=DAY - 100).ok
    assert (before["version"], before["to_act"]) == (3, 0)
    assert before["now"] - other.get().ok["now"] == pytest.approx(DAY - 100, abs=60)
    for _ in range(2):  # `to` is safe to send twice
        after = control(game, "clock", to=before["deadline"]).ok
        assert (after["to_act"], after["seats"][0]["timed_out"]) == (1, True)
    assert other.version == 3


def test_each_deadline_on_the_way_fires_at_its_own_time(call, receiver):
    game = Online(call, first_seat=0, clock={"turn_seconds": DAY})
    first = game.get().ok["deadline"]
    control(game, "clock", advance=3.5 * DAY)
    timeouts = [event for event in game.events() if event["type"] == "timed_out"]
    assert [event["seat"] for event in timeouts] == [0, 1, 0]
    assert [(event["time"] - first) / DAY for event in timeouts] == pytest.approx(
        [0, 1, 2], abs=0.01
    )
    hooks = [each.message["type"] for each in receiver.of(game.id, 8)]
    assert hooks.count("session.timed_out") == 3


def test_a_decision_times_out_once_and_a_waiting_poll_hears_it(call, metric):
    game = Online(call, decision_seconds=600)
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(game.get, "/events?after=3&wait=55")
        wait_until(lambda: metric("tablejudge_waiters"), "the poll")
        assert control(game, "clock", advance=DAY).ok["version"] == 4
        assert types(poll.result(30).ok["events"])[0] == "timed_out"


def test_a_session_expires_by_its_own_time(call, served):
    game = Online(call)
    with Stream(served.port, f"{game.path}/events", game.host) as stream:
        assert control(game, "clock", to=next(stream)["expires_at"] + 1).ok
        assert list(stream) == []
    assert game.get().status == 404


def test_scripted_dice_come_first_and_the_record_says_so_and_replays(call):
    game, plain = (Online(call, CHAOS, seed="scripted") for _ in range(2))
    assert control(game, "chance", dice=[1, 1, 1, 1]).ok["version"] == 3
    assert control(game, "chance", dice=[6, 5, 4]).ok  # which replaces those
    for each in (game, plain):
        each.play(40)
        each.close()
    record = game.replayed_record()
    used = [die for move in record["moves"] for die in move.get("chance", {}).get("dice", [])]
    assert (record["scripted"], used) == (True, [6, 5, 4])
    assert next(e["roll"] for e in game.events() if e["type"] == "rolled") == 6
    assert "scripted" not in plain.replayed_record()


def test_a_scripted_card_is_the_next_drawn(call):
    twin, game = (Online(call, seed="cards", first_seat=0) for _ in range(2))

    def drawn(game):
        game.play(12)
        events = game.events(game.tokens[0], after=3)
        return [card for e in events if e["type"] == "cards_seen" for card in e["cards"]]

    first, *_, later = drawn(twin)
    assert control(game, "chance", cards=[later]).ok
    assert drawn(game)[0] == later != first


def test_chance_that_cannot_come_is_refused(call):
    misspelt = control(Online(call, CHAOS), "chance", cards=["vorpal-blaid"])
    assert misspelt.problem == (409, "card_unavailable")
    assert "vorpal-blade" in misspelt.json["detail"]
    table = Online(call, CHAOS, table=True)
    assert control(table, "chance", dice=[1]).problem == (409, "chance_not_allowed")


@pytest.mark.parametrize("after_write", [False, True])
@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_move_fails_so_many_times_before_or_after_its_write(call, status, after_write):
    game, other = Online(call), Online(call)
    move = game.next_move()
    assert control(game, "faults", on="actions", status=status, times=2, after_write=after_write).ok
    assert other.act(*other.next_move()).ok
    for failed in (game.act(*move), game.act(*move)):
        assert failed.status == failed.json["status"] == status
        assert ("Retry-After" in failed.headers) == (status != 500)
    assert game.version == 3 + after_write
    assert game.act(*move).ok["repeated"] is after_write


def test_joins_polls_and_streams_fail_too_and_a_plan_can_be_ended(call, served):
    game = Online(call, join=False)
    assert control(game, "faults", on="join", status=500, after_write=True).ok
    assert control(game, "faults", on="events", status=503, times=9, after_write=True).ok
    assert game.join(game.invites[0]).status == 500
    assert game.join(game.invites[0]).problem == (409, "invite_used")
    assert game.get("/events").status == 503
    assert Stream(served.port, f"{game.path}/events", game.host).answer.status == 503
    assert control(game, "faults", on="events", status=503, times=0).ok
    assert game.get("/events").ok
