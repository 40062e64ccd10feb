"""Actions and their retries, bots, clocks and limits."""

from unittest.mock import Mock

import pytest

from tablejudge.sessions import session as session_module
from tablejudge.sessions.due import DUE_AT_ONCE
from tests.sessions.online import CHAOS, MOLES, Online, bots


def test_a_refused_action_cites_its_rule_and_changes_nothing(service):
    service.stop_clock()
    game = Online(service.call, first_seat=0)
    before = game.asked()
    refused = game.act(3, {"type": "end_turn", "seat": 1})
    assert (*refused.problem, refused.json["rule"]) == (409, "not_your_turn", "MK-1.4")
    assert game.act(3, {"type": "end_turn", "seat": 0}).problem == (409, "wrong_phase")
    assert game.asked() == before


def test_validate_judges_without_moving(call):
    game = Online(call, first_seat=0)
    version, action = game.next_move()

    def verdict(**body):
        return game.post("/validate", game.tokens[0], body).ok

    assert verdict(action=action) == verdict(action=action, version=version) == {"valid": True}
    assert verdict(action={"type": "end_turn", "seat": 0})["refusal"]["code"] == "wrong_phase"
    assert verdict(action=action, version=1)["refusal"]["code"] == "stale_version"
    assert game.version == version


def test_a_repeated_action_gets_its_own_events_however_much_has_happened_since(call):
    game = Online(call, first_seat=0, bots=bots(1))
    version, action = game.next_move()
    first = game.act(version, action).ok
    assert (first["repeated"], first["version"]) == (False, version + 1)
    game.play(6)
    game.close()
    again = game.act(version, dict(reversed(action.items()))).ok
    assert (again["repeated"], again["events"]) == (True, first["events"])
    assert again["version"] == game.version
    assert "bot" in {move["by"] for move in game.replayed_record()["moves"]}


def test_any_other_action_at_another_version_is_stale(call):
    game = Online(call, first_seat=0)
    version, action = game.next_move()
    game.act(version, action)
    other_seat, other_place = {"type": "resign", "seat": 1}, action | {"at": {"x": 9, "y": 9}}
    for sent in [(version, other_seat), (version, other_place), *((v, action) for v in (0, 2, 5))]:
        refused = game.act(*sent)
        assert (*refused.problem, refused.json["version"]) == (409, "stale_version", version + 1)


def test_a_write_whose_answer_was_lost_is_safe_to_send_again(call, lose_next_answer):
    game = Online(call, join=False, first_seat=0, bots=bots(1))
    token = game.tokens[0] = "a-token-of-my-own-making"
    lose_next_answer()
    assert game.join(game.invites[0], token=token).status == 503
    assert game.join(game.invites[0], token=token).ok["seat"] == 0
    move = game.next_move()
    lose_next_answer()
    assert game.act(*move).status == 503
    assert game.act(*move).ok["repeated"]
    lose_next_answer()
    assert game.close().status == 503
    assert game.close().ok["version"] == 4


def test_a_token_voided_while_its_move_is_judged_does_not_move(call, overtake):
    game = Online(call, first_seat=0)
    move = game.next_move()
    overtake(lambda: game.post("/seats/0/invite", game.host))
    assert game.act(*move).status == 401
    assert game.events()[-1]["type"] == "seat_invited"


def test_a_move_is_one_read_and_one_write_and_never_touches_the_log(service, monkeypatch):
    game, store, spy = Online(service.call), service.sessions.store, Mock()
    move = game.next_move()
    for name in ("head", "entries", "swap", "confirm"):
        getattr(spy, name).side_effect = getattr(store, name)
        monkeypatch.setattr(store, name, getattr(spy, name))
    assert game.act(*move).status == 200
    assert [call[0] for call in spy.mock_calls] == ["head", "swap"]


def test_a_request_plays_a_bounded_number_of_bots_moves(call):
    game = Online(call, CHAOS, players=3, bots=bots(0, 1, 2))
    assert [game.version, game.version] == [1 + DUE_AT_ONCE, 1 + 2 * DUE_AT_ONCE]
    game.close()
    assert {move["by"] for move in game.replayed_record()["moves"]} == {"bot"}


def test_bots_wait_for_the_players_and_move_for_no_stranger(call):
    game = Online(call, join=False, first_seat=1, bots=bots(1))
    assert game.version == 1
    game.join(game.invites[0])
    assert game.get(token="a stranger").status == 401
    assert game.close().ok["version"] == 3


def test_a_bots_choices_follow_from_the_seed(call):
    def opening(seed):
        # The first view of Chaos Kingdoms is the same under every seed.
        game = Online(call, CHAOS, seed=seed, first_seat=0, bots=bots(0, 1))
        game.get()
        game.close()
        return game.get("/record").ok["moves"][:2]

    assert opening("one") == opening("one") != opening("two")


def crashing(view, offers, pack, stream):
    raise KeyError(view.hand[0])


def cheating(view, offers, pack, stream):
    offers[0].action.card = "no-such-card"
    return offers[0].action


@pytest.mark.parametrize("bot", [crashing, cheating])
def test_a_failing_bot_makes_the_default_move(call, referees, monkeypatch, caplog, bot):
    monkeypatch.setitem(referees[MOLES].bots, "random", bot)
    game = Online(call, first_seat=1, bots=bots(1))
    assert game.asked()["you"] == 0
    assert "The bot random gave" in caplog.text
    cards = referees[MOLES].packs.find("standard").served.cards
    assert not any(card.id in caplog.text for card in cards)


def test_a_deadline_counts_from_the_start_and_then_from_the_last_move(service):
    service.stop_clock()
    game = Online(service.call, join=False, decision_seconds=30)
    service.now += 1000
    game.tokens = {seat: game.join(invite).ok["token"] for seat, invite in game.invites.items()}
    assert game.get().ok["deadline"] == service.now + 30
    service.now += 29.5
    moved = game.act(*game.next_move()).ok
    assert (moved["now"], moved["deadline"]) == (service.now, service.now + 30)
    assert moved["expires_at"] == service.now + 30 * 24 * 60 * 60
    service.now += 10
    game.post("/seats/0/invite", game.host)
    assert game.get().ok["deadline"] == moved["deadline"]


def test_a_late_action_finds_the_default_made_and_only_one_decision_lost(service, referee):
    service.stop_clock()
    game = Online(service.call, referee.game.id, decision_seconds=30)
    version, action = game.next_move()
    service.now += 3600
    assert game.act(version, action).problem == (409, "stale_version")
    after = game.get().ok
    assert (after["version"], after["deadline"]) == (version + 1, service.now + 30)
    told = game.events(after=version)[0]
    assert (told["type"], told["seat"], told["index"]) == ("timed_out", action["seat"], 0)
    game.close()
    assert [move["by"] for move in game.replayed_record()["moves"]] == ["timeout"]


def test_timeouts_alone_finish_a_game(service):
    service.stop_clock()
    game = Online(service.call, decision_seconds=1)
    while deadline := game.get().ok["deadline"]:
        service.now = deadline
    assert game.replayed_record()["outcome"]["reason"] == "most_moles"


@pytest.mark.parametrize("seated", [[], bots(0, 1)])
def test_a_session_closes_at_the_move_limit(call, monkeypatch, seated):
    monkeypatch.setattr(session_module, "MAX_MOVES", 5)
    game = Online(call, bots=seated)
    game.play()
    record = game.replayed_record()
    assert (len(record["moves"]), record["outcome"]["reason"]) == (5, "closed")
    assert game.events()[-1]["by"] == "move_limit"


def test_a_session_whose_pack_has_gone_says_so_and_can_be_erased(call, referees, monkeypatch):
    game = Online(call)
    monkeypatch.setattr(referees[MOLES].packs, "by_id", {})
    assert game.get().problem == (409, "unknown_pack")
    assert game.delete(game.host).status == 204
