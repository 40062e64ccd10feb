"""Webhooks, and the moves that are played with nobody looking."""

import threading
import time
from datetime import datetime

import pytest

from tablejudge.jobs.webhooks import retry_delay
from tablejudge.sessions import outbox
from tablejudge.sessions.repository import SessionRepository
from tests.sessions.online import MOLES, Online, personal_token
from tests.sessions.service import service_with
from tests.support.server import wait_until

DAY = 24 * 60 * 60
BOT = [{"seat": 1, "bot": "random"}]


def told(deliveries):
    return [(each.message["type"], each.message["data"]["to_act"]) for each in deliveries]


def advance(game, seconds):
    return game.post("/test/clock", game.host, {"advance": seconds}).ok


def finish_turn(game):
    seat = game.asked()["to_act"]
    while game.get().ok["to_act"] == seat:
        game.play(1)


def test_a_game_is_told_from_start_to_end_with_nothing_secret(call, receiver):
    game = Online(call, first_seat=0, metadata={"channel": "7"})
    finish_turn(game)
    seed = game.close().ok["seed"]
    deliveries = receiver.of(game.id, 4)
    assert told(deliveries) == [
        ("session.started", 0),
        ("session.turn", 0),
        ("session.turn", 1),
        ("session.over", None),
    ]
    assert len({each.id for each in deliveries}) == 4
    for each in deliveries:
        data = each.message["data"]
        assert data["metadata"] == {"channel": "7"}
        assert data["status"] == ("over" if data["outcome"] else "playing")
        assert not data.keys() & {"view", "legal", "seed", "role", "you"}
        time_of = datetime.fromisoformat(each.message["timestamp"]).timestamp()
        assert time_of == pytest.approx(data["now"], abs=0.002)
        secrets = [seed, game.host, game.spectator, *game.tokens.values(), *game.invites.values()]
        assert not any(secret in each.text for secret in secrets)


def test_a_session_with_an_erased_ones_id_has_new_webhook_ids(call, receiver):
    asked = {"players": 2, "first_seat": 0, "host_token": personal_token()}
    for count in (2, 4):
        created = call("POST", f"/v1/games/{MOLES}/sessions", None, asked, {"Idempotency-Key": "k"})
        game = Online(call, created=created.ok)
        deliveries = receiver.of(game.id, count)
        game.delete(game.host)
    assert len({each.id for each in deliveries}) == 4


def test_a_bot_and_a_deadline_need_no_request(call, receiver):
    game = Online(call, first_seat=1, bots=BOT, clock={"turn_seconds": 1, "on_timeout": "resign"})
    _, turn, timed_out, over = (each.message for each in receiver.of(game.id, 4))
    assert (turn["type"], turn["data"]["to_act"]) == ("session.turn", 0)
    assert (timed_out["type"], over["type"]) == ("session.timed_out", "session.over")
    assert timed_out["data"]["now"] >= turn["data"]["deadline"]
    assert [seat["timed_out"] for seat in timed_out["data"]["seats"]] == [True, False]


def test_bots_alone_wait_for_a_request(call, receiver):
    alone = Online(call, bots=[{"seat": 0, "bot": "random"}, *BOT])
    company = Online(call, first_seat=1, bots=BOT)
    receiver.of(company.id, 2)
    assert alone.post("/pause", alone.host).ok["version"] == 2


@pytest.mark.parametrize("status", [500, 302, 307])
def test_a_refused_message_is_sent_again_as_it_was_and_holds_up_no_other(call, receiver, status):
    game = Online(call, join=False, first_seat=0, clock={"turn_seconds": 600})
    receiver.answers[game.id] = lambda sent: status if sent["type"] == "session.started" else 204
    game.tokens = {seat: game.join(invite).ok["token"] for seat, invite in game.invites.items()}
    refused = receiver.of(game.id, 2, taken=False)[0]
    finish_turn(game)
    assert told(receiver.of(game.id, 2)) == [("session.turn", 0), ("session.turn", 1)]
    del receiver.answers[game.id]
    advance(game, 60)
    again = receiver.of(game.id, 3)[-1]
    assert again.id == refused.id
    unchanged = {"expires_at": None}
    assert again.message["data"] | unchanged == refused.message["data"] | unchanged
    assert receiver.paths == {"/hooks"}


def test_a_message_is_dropped_after_a_day(call, receiver, metric):
    dropped = 'tablejudge_webhooks_total{result="dropped"}'
    before, game = metric(dropped), Online(call, join=False)
    receiver.answers[game.id] = lambda sent: 503
    game.close()
    tries = len(receiver.of(game.id, 1, taken=False))
    time.sleep(0.1)
    advance(game, DAY - 600)
    receiver.of(game.id, tries + 1, taken=False)
    assert metric(dropped) == before
    wait_until(lambda: advance(game, 600) and metric(dropped) == before + 1, "the drop")
    assert metric('tablejudge_webhooks_total{result="failed"}') >= 3


def test_retries_start_within_seconds_and_slow_to_one_an_hour():
    assert 1 < retry_delay(1) <= 2 < retry_delay(2) <= 6 < retry_delay(3)
    assert 2800 < retry_delay(40) <= 3600


def test_a_receiver_that_hangs_delays_no_move_and_no_bot(call, receiver):
    game, released = Online(call, join=False, first_seat=0, bots=BOT), threading.Event()
    receiver.answers[game.id] = lambda sent: released.wait(60) and 200
    game.tokens[0] = game.join(game.invites[0]).ok["token"]
    version, action = game.next_move()
    while (moved := game.act(version, action).ok)["to_act"] == 0:
        version, action = moved["version"], moved["legal"][0]["action"]
    # Unlike a read, this route plays no bot.
    wait_until(lambda: game.post("/test/chance", game.host, {}).ok["to_act"] == 0, "the bot", 9)
    assert receiver.of(game.id) == []
    released.set()
    assert told(receiver.of(game.id, 3))[1:] == [("session.turn", 0)] * 2


def test_the_outbox_is_bounded_and_keeps_the_start_and_the_newest(referees, tmp_path, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_UNDELIVERED", 3)
    with service_with(referees, data_dir=str(tmp_path)) as service:
        service.sessions.before_write.append(outbox.add_notices)
        game = Online(service.call)
        for _ in range(4):
            finish_turn(game)
        game.close()
        notices = SessionRepository(referees.values(), service.sessions).load(game.id).head.outbox
    assert [notice.news for notice in notices] == ["started", "turn", "over"]
    assert sum(notice.displaced for notice in notices) == 4
