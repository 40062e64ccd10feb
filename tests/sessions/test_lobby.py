"""Public sessions: listing, joining without an invite, leaving, and the deal at the start."""

import pytest

from tablejudge.sessions import session as session_module
from tests.sessions.online import CHAOS, MOLES, Online, bots, personal_token

CREATE = f"/v1/games/{MOLES}/sessions"


def public(call, game=MOLES, **request):
    return Online(call, game, join=False, public=True, **request)


def lobby(call, query=""):
    """Every page, by id."""
    found, cursor = {}, ""
    while cursor is not None:
        page = call("GET", f"/v1/lobby?cursor={cursor}&{query}").ok
        found |= {summary["id"]: summary for summary in page["sessions"]}
        cursor = page["next"]
    return found


def test_the_lobby_shows_what_was_made_public_and_nothing_else(call):
    private = Online(call, join=False, title="Ours")
    game = public(call, players=3, title="<b>{x}%s</b>", metadata={"room": "secret"}, bots=bots(2))
    game.sit(personal_token(), name="Zoë {seat}")
    listed = lobby(call)
    assert private.id not in listed
    shown = listed[game.id]
    assert (shown["title"], shown["status"]) == ("<b>{x}%s</b>", "waiting")
    assert [(s["name"], s["joined"], s["bot"]) for s in shown["seats"]] == [
        ("Zoë {seat}", True, None),
        (None, False, None),
        (None, True, "random"),
    ]
    assert not shown.keys() & {"metadata", "role", "you", "is_host", "view", "seed"}
    assert game.get().ok["metadata"] == {"room": "secret"}
    assert game.events()[-1]["text"] == "Zoë {seat} joins."
    assert game.id not in lobby(call, f"game={CHAOS}")


def test_a_session_leaves_the_lobby_when_it_starts_closes_or_is_erased(call):
    started, closed, erased = (public(call, bots=bots(1)) for _ in range(3))
    assert {started.id, closed.id, erased.id} <= lobby(call, f"game={MOLES}").keys()
    started.sit(personal_token())
    closed.close()
    erased.delete(erased.host)
    assert not {started.id, closed.id, erased.id} & lobby(call).keys()


def test_an_abandoned_lobby_leaves_within_the_hour_and_a_watched_one_stays(service):
    service.stop_clock()
    abandoned, watched = public(service.call), public(service.call)
    for _ in range(3):
        service.now += 20 * 60
        assert watched.get(token=watched.host).ok["version"] == 1
        abandoned.get()  # a spectator keeps nothing alive
    assert lobby(service.call).keys() & {abandoned.id, watched.id} == {watched.id}
    abandoned.get(token=abandoned.host)
    assert abandoned.id in lobby(service.call)


def test_pages_hold_each_session_once_and_the_newest_first(service):
    service.stop_clock()
    made = []
    for number in range(7):
        service.now += number % 2  # some are made in the same millisecond
        made.append(public(service.call, CHAOS).id)
    listed = [id for id in lobby(service.call, f"game={CHAOS}&limit=2") if id in made]
    assert sorted(listed) == sorted(made)
    assert (set(listed[:2]), listed[-1]) == (set(made[-2:]), made[0])
    for query in ("cursor=nonsense", "game=chess", "limit=101"):
        assert service.call("GET", f"/v1/lobby?{query}").problem == (422, "invalid_request")


def test_a_stranger_takes_the_lowest_free_seat_or_the_one_asked_for(call):
    game, (ann, bob, cy, dee) = public(call, players=3), (personal_token() for _ in range(4))
    assert game.sit(ann, seat=1).ok["seat"] == 1
    assert game.sit(bob, seat=1).problem == (409, "seat_taken")
    assert game.sit(bob, seat=3).problem == (409, "no_such_seat")
    assert game.sit(ann, seat=2).problem == (409, "token_in_use")
    assert [game.sit(token).ok["seat"] for token in (bob, cy, ann, bob, cy)] == [0, 2, 1, 0, 2]
    assert game.sit(dee).problem == (409, "seat_taken")
    assert (game.version, game.get().ok["status"]) == (4, "playing")


def test_a_seat_needs_an_invite_in_a_private_session_and_once_play_has_begun(call):
    assert Online(call, join=False).sit(personal_token()).problem == (403, "forbidden")
    game = public(call, bots=bots(1))
    assert game.post("/join", None, {"name": "Ann"}).problem == (422, "invalid_request")
    game.sit(personal_token())
    invite = game.post("/seats/0/invite", game.host).ok["invite"]
    assert game.sit(personal_token()).problem == (403, "forbidden")
    assert game.sit(personal_token(), invite).ok["seat"] == 0


def test_of_two_people_for_the_last_seat_one_gets_it(call, overtake):
    game, quick, slow = public(call, bots=bots(0)), personal_token(), personal_token()
    overtake(lambda: game.sit(quick))
    assert game.sit(slow).problem == (409, "seat_taken")
    assert game.get(token=quick).ok["you"] == 1
    assert call("GET", "/v1/sessions", slow).ok["sessions"] == []


def test_a_player_leaves_and_may_ask_again_or_come_back(call):
    game, ann, bob = public(call, players=3), personal_token(), personal_token()
    game.sit(ann, name="Ann")
    game.sit(bob)
    assert (
        game.delete(bob, "/seats/0").status == game.delete(game.spectator, "/seats/0").status == 403
    )
    assert game.delete(ann, "/seats/0?version=2").problem == (409, "stale_version")
    for _ in range(2):
        left = game.delete(ann, "/seats/0?version=3").ok
        assert (left["version"], left["seats"][0]["name"], "role" in left) == (4, None, False)
    assert game.get(token=ann).status == 401
    assert [event["text"] for event in game.events()] == [
        "Ann joins.",
        "Seat 1 joins.",
        "Ann leaves.",
    ]
    assert game.sit(ann, version=1).problem == (409, "stale_version")  # a late retry
    assert game.sit(ann).ok["seat"] == 0
    game.sit(personal_token())
    assert game.delete(ann, "/seats/0").problem == (409, "already_started")


def test_a_token_that_the_host_removed_stays_out(call):
    game, rude = public(call, players=3), personal_token()
    game.sit(rude, game.invites[0])
    assert game.delete(game.host, "/seats/0").ok["seats"][0]["joined"] is False
    assert game.events()[-1]["by"] == "host"
    assert game.sit(rude).status == game.sit(rude, game.invites[1]).status == 403
    assert game.sit(personal_token(), game.invites[0]).status == 403
    assert game.sit(personal_token()).ok["seat"] == 0


def test_the_deal_waits_for_the_start_and_is_then_the_usual_one(call, referee):
    random_setup = {"options": {"setup": "random"}} if referee.game.id == CHAOS else {}

    def waiting(seed, **more):
        game = Online(call, referee.game.id, join=False, seed=seed, **random_setup, **more)
        game.sit(personal_token(), game.invites[0])
        return game

    def seen(game):
        return game.get(token=game.tokens[0]).ok["view"], game.get("/render", game.tokens[0]).text

    late, other, usual = (
        waiting("a", deal_at_start=True),
        waiting("b", deal_at_start=True),
        waiting("a"),
    )
    assert seen(late) == seen(other) != seen(usual)
    assert late.types() == ["seat_joined"]
    for game in (late, usual):
        game.sit(personal_token(), game.invites[1])
    assert seen(late) == seen(usual)
    assert late.types(after=2) == ["seat_joined", *usual.types()[:-2]]
    late.play(3)
    for game in (late, other):
        game.close()
        assert game.replayed_record()["setup"]["seed"] in "ab"


def test_a_lobby_that_is_flooded_closes_at_the_version_limit(call, monkeypatch):
    monkeypatch.setattr(session_module, "MAX_VERSIONS", 4)
    game, token = public(call), personal_token()
    game.sit(token)
    game.delete(token, "/seats/0")
    game.sit(token)
    assert game.events()[-1]["by"] == "version_limit"
    assert game.delete(token, "/seats/0").problem == (409, "game_over")
    assert game.id not in lobby(call)


@pytest.mark.parametrize(
    ("request_", "pointer"),
    [
        ({"title": "x" * 81}, "/title"),
        ({"names": ["x" * 41]}, "/names/0"),
        ({"metadata": {"a": "é" * 1024}}, "/metadata"),
        ({"metadata": {"a": 1}}, "/metadata/a"),
        ({"metadata": ["a"]}, "/metadata"),
        ({"host_token": "short"}, "/host_token"),
        ({"host_token": "a-token-of-my-own-making\n"}, "/host_token"),
        ({"clock": {"turn_seconds": 0}}, "/clock/turn_seconds"),
        ({"undo": "always"}, "/undo"),
    ],
)
def test_what_is_past_a_limit_is_named(call, request_, pointer):
    refused = call("POST", CREATE, None, {"players": 2} | request_)
    assert (refused.status, refused.json["errors"][0]["pointer"]) == (422, pointer)


def test_fields_that_rule_each_other_out_are_refused(call):
    state = call("POST", f"/v1/games/{MOLES}/new", None, {"players": 2}).ok["state"]
    clock, two = {"turn_seconds": 5}, {"players": 2}
    for request in [
        two | {"public": True, "seed": "mine"},
        {"public": True, "state": state},
        {"deal_at_start": True, "state": state},
        two | {"public": True, "table": True},
        two | {"table": True, "bots": bots(1)},
        two | {"table": True, "clock": clock},
        two | {"table": True, "decision_seconds": 5},
        two | {"clock": clock, "decision_seconds": 5},
    ]:
        assert call("POST", CREATE, None, request).problem == (409, "conflicting_fields"), request
