"""Creating, joining, inviting anew, closing and erasing."""

import hashlib

import pytest

from tablejudge.sessions import seats
from tests.sessions.online import CHAOS, MOLES, Online
from tests.sessions.service import service_with

CREATE = f"/v1/games/{MOLES}/sessions"
OWN_TOKEN = "a-token-of-my-own-making"


def new_state(call, game=MOLES, **setup):
    return call("POST", f"/v1/games/{game}/new", None, {"players": 2} | setup).ok["state"]


def test_every_write_raises_the_version_by_one(call):
    game = Online(call, join=False)
    versions = [game.version]
    for write in (
        lambda: game.tokens.update({0: game.join(game.invites[0]).ok["token"]}),
        lambda: game.tokens.update({1: game.join(game.invites[1]).ok["token"]}),
        lambda: game.play(1),
        lambda: game.post("/seats/1/invite", game.host),
        game.close,
    ):
        write()
        versions.append(game.version)
    assert versions == [1, 2, 3, 4, 5, 6]
    assert sorted({event["version"] for event in game.events()}) == versions


def test_play_starts_once_everyone_has_joined(call):
    game = Online(call, join=False, first_seat=0, decision_seconds=60)
    token = game.tokens[0] = game.join(game.invites[0]).ok["token"]
    early = game.get(token=token).ok
    assert (early["status"], early["role"], early["you"]) == ("waiting", "player", 0)
    assert (early["to_act"], early["legal"], early["deadline"]) == (None, [], None)
    assert [seat["joined"] for seat in early["seats"]] == [True, False]
    resign = {"type": "resign", "seat": 0}
    assert game.act(2, resign).problem == (409, "not_started")
    assert game.post("/validate", token, {"action": resign}).ok["refusal"]["code"] == "not_started"

    other = game.join(game.invites[1]).ok["token"]
    started = game.get(token=token).ok
    assert (started["status"], started["to_act"]) == ("playing", 0)
    assert started["legal"]
    assert [game.get(token=t).ok["legal"] for t in (other, game.host, game.spectator)] == [[]] * 3


def test_an_invite_works_once_and_a_join_with_its_own_token_may_be_repeated(call):
    game = Online(call, join=False)
    joined = {"seat": 1, "token": OWN_TOKEN}
    assert game.join(game.invites[1], token=OWN_TOKEN).ok == joined
    assert game.join(game.invites[1], token=OWN_TOKEN).ok == joined
    assert game.join(game.invites[1], token=OWN_TOKEN + "2").problem == (409, "invite_used")
    assert game.join(game.invites[1]).problem == (409, "invite_used")
    assert game.version == 2
    assert game.get(token=OWN_TOKEN).ok["you"] == 1


def test_only_an_invite_of_this_session_joins(call):
    game, other = Online(call, join=False), Online(call, join=False)
    for wrong in (other.invites[0], game.host, game.spectator, "ü"):
        assert game.join(wrong).problem == (403, "forbidden")
    assert game.get(token=game.invites[0]).status == 401


def test_a_token_that_someone_else_knows_cannot_be_chosen(call):
    game = Online(call, join=False)
    taken = game.join(game.invites[0]).ok["token"]
    for known in (taken, game.host, game.spectator, *game.invites.values()):
        assert game.join(game.invites[1], token=known).problem == (409, "token_in_use")


@pytest.mark.parametrize(
    "token", ["short", OWN_TOKEN + "\n", OWN_TOKEN + " x", "é" * 20, "x" * 257]
)
def test_a_token_that_no_header_could_carry_leaves_the_invite_unused(call, token):
    game = Online(call, join=False)
    refused = game.join(game.invites[0], token=token)
    assert (refused.status, refused.json["errors"][0]["pointer"]) == (422, "/token")
    assert game.join(game.invites[0]).ok["seat"] == 0


def test_inviting_anew_voids_the_token_in_public_and_play_goes_on(call):
    game = Online(call, first_seat=0)
    hand = game.get(token=game.tokens[1]).ok["view"]["hand"]
    invite = game.post("/seats/1/invite", game.host).ok["invite"]
    assert game.get(token=game.tokens[1]).status == 401
    assert game.join(game.invites[1], token=game.tokens[1]).status == 403
    told = game.events(game.tokens[0])[-1]
    assert (told["type"], told["seat"]) == ("seat_invited", 1)
    game.play(1)
    assert game.get(token=game.join(invite).ok["token"]).ok["view"]["hand"] == hand


def test_invites_are_for_seats_of_people_and_are_bounded(call, monkeypatch):
    monkeypatch.setattr(seats, "MAX_INVITES", 1)
    game = Online(call, bots=[{"seat": 1, "bot": "random"}])
    assert list(game.invites) == [0]
    assert game.post("/seats/1/invite", game.host).problem == (409, "bot_seat")
    for seat in ("2", "-1", "x", "٠", "9" * 5000):
        assert game.post(f"/seats/{seat}/invite", game.host).status == 404
    assert game.post("/seats/0/invite", game.host).status == 200
    assert game.post("/seats/0/invite", game.host).problem == (409, "too_many_invites")


def test_only_the_host_invites_closes_and_erases(call):
    game = Online(call)
    for token in (game.spectator, game.tokens[0]):
        assert game.post("/seats/0/invite", token).status == 403
        assert game.post("/close", token).status == 403
        assert game.delete(token).status == 403
    assert game.version == 3


def test_closing_ends_the_game_without_winners_and_reveals_the_committed_seed(call, referee):
    game = Online(call, referee.game.id)
    game.play(5)
    version, action = game.next_move()
    assert game.get("/record").problem == (409, "not_over")
    closed = game.close().ok
    assert closed["outcome"] == {"winners": [], "reason": "closed"}
    assert (closed["status"], closed["to_act"], closed["version"]) == ("over", None, version + 1)
    commitment = hashlib.sha256(f"commit:{closed['seed']}".encode()).hexdigest()
    assert commitment == closed["commitment"] == game.created["commitment"]
    assert len(closed["seed"]) == 64
    assert game.close().ok["version"] == version + 1
    assert game.act(version + 1, action).problem == (409, "game_over")
    assert game.get(token=game.tokens[action["seat"]]).ok["legal"] == []
    assert len(game.replayed_record()["moves"]) == 5


def test_a_finished_game_cannot_be_closed_to_undo_its_outcome(call):
    game = Online(call)
    assert game.act(3, {"type": "resign", "seat": 0}).ok["outcome"]["winners"] == [1]
    assert game.close().problem == (409, "game_over")


def test_an_erased_session_is_gone(call):
    game = Online(call)
    assert game.delete(game.host).status == 204
    assert {call(method, path, game.host, body).status for method, path, body in game.routes()} == {
        404
    }
    assert game.join(game.invites[0]).status == 404


def test_a_session_is_found_only_under_its_own_game_and_id(call):
    game = Online(call)
    for path in (game.path.replace(MOLES, CHAOS), game.path + "%0A", CREATE + "/}{", CREATE + "/é"):
        assert call("GET", path, game.host).problem == (404, "not_found")


def test_the_record_has_the_setup_as_sent_with_seed_rules_and_pack_pinned(call):
    setup = {"players": 3, "seed": "mine", "first_seat": 2, "options": {"tiebreak": "tokens"}}
    game = Online(call, **setup, pack="standard", table=False, decision_seconds=500)
    assert game.created["commitment"] is None
    assert game.close().ok["options"] == {"tiebreak": "tokens"}
    assert game.replayed_record()["setup"] == setup | {"pack": "standard@1", "rules": 1}


def test_a_session_from_a_state_goes_on_with_that_state_and_its_draws(call, referee):
    state = new_state(call, referee.game.id, seed="begun elsewhere")
    game = Online(call, referee.game.id, state=state)
    assert game.created["commitment"] is None
    game.play(25)
    game.close()
    record = game.replayed_record()
    assert state["draws"] > 0
    assert record["state"] == state
    assert "setup" not in record


def test_a_seat_that_is_out_of_a_state_is_not_waited_for(call):
    request = {"state": new_state(call, players=3), "action": {"type": "resign", "seat": 2}}
    state = call("POST", f"/v1/games/{MOLES}/apply", None, request).ok["state"]
    game = Online(call, join=False, state=state)
    game.join(game.invites[0])
    game.join(game.invites[1])
    assert game.get().ok["status"] == "playing"


def test_what_cannot_be_a_session_is_refused_with_its_cause(call):
    state, bot = new_state(call), {"seat": 1, "bot": "random"}
    for request, problem in [
        ({}, (422, "invalid_request")),
        ({"players": 2, "state": state}, (422, "invalid_request")),
        ({"players": 2, "bots": [{"seat": 0, "bot": "oracle"}]}, (422, "invalid_request")),
        ({"players": 2, "decision_seconds": 0}, (422, "invalid_request")),
        ({"state": new_state(call, table=True)}, (409, "seed_required")),
        ({"state": state, "seed": "other"}, (409, "state_with_setup")),
        ({"state": state | {"turn": 7}}, (409, "impossible_state")),
        ({"players": 2, "pack": "none"}, (409, "unknown_pack")),
        ({"players": 2, "bots": [bot, bot]}, (409, "duplicate_bot")),
        ({"players": 2, "bots": [bot | {"seat": 2}]}, (409, "no_such_seat")),
    ]:
        assert call("POST", CREATE, None, request).problem == problem, request


def test_past_the_cap_a_new_session_is_refused_and_the_others_play_on(
    referees, store_settings, tmp_path
):
    settings = store_settings | {"data_dir": str(tmp_path), "max_sessions": 1}
    with service_with(referees, **settings) as service:
        game = Online(service.call)
        refused = service.call("POST", CREATE, None, {"players": 2})
        assert (refused.status, refused.headers["Retry-After"]) == (503, "60")
        game.play(1)
        game.delete(game.host)
        game = Online(service.call)
        assert game.delete(game.host).status == 204


def test_a_winner_who_is_replaced_after_the_end_still_reads_the_record(call):
    game = Online(call, names=["Ann", "Bob"])
    game.resign(0)
    winner = game.tokens[1]

    def invite():
        return game.post("/seats/1/invite", game.host).ok["invite"]

    for _ in range(2):
        other = game.join(invite(), name="Mallory").ok["token"]
        assert game.get("/record", other).ok == game.get("/record", winner).ok
    seen = game.get(token=winner).ok
    assert (seen["role"], seen["seats"][1]["name"]) == ("spectator", "Bob")
    assert game.join(invite(), token=winner).ok["seat"] == 1
    assert (game.get(token=winner).ok["you"], game.get(token=other).status) == (1, 401)


def test_a_closed_session_cannot_be_joined(call):
    closed = Online(call, join=False)
    closed.close()
    assert closed.join(closed.invites[1]).problem == (409, "game_over")


def test_an_invite_with_a_body_that_it_does_not_know_throws_nobody_out(call):
    game = Online(call)
    assert game.post("/seats/1/invite", game.host, {"bot": "greedy"}).status == 422
    assert game.post("/seats/1/invite", game.host, {"version": 2}).problem == (409, "stale_version")
    assert game.get(token=game.tokens[1]).status == 200
