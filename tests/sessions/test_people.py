"""Personal tokens, the list of one's sessions, retried creation, and guests."""

import time
from unittest.mock import Mock

import pytest

from tablejudge.sessions import indexes, listing
from tablejudge.sessions.auth import person_of
from tablejudge.storage.store import StoreDown
from tests.sessions.online import CHAOS, MOLES, Online, bots, personal_token
from tests.sessions.service import service_with

CREATE = f"/v1/games/{MOLES}/sessions"


def mine(call, token, query=""):
    return [summary["id"] for summary in call("GET", f"/v1/sessions?{query}", token).ok["sessions"]]


def seated(call, token, game=MOLES, **request):
    online = Online(call, game, join=False, **request)
    online.sit(token, online.invites[0])
    return online


def test_one_token_lists_its_sessions_in_every_game_with_filters(service):
    service.stop_clock()
    call, me, made = service.call, personal_token(), []
    for game, request in [
        (MOLES, {}),
        (CHAOS, {"bots": bots(1), "first_seat": 0}),
        (MOLES, {"first_seat": 1}),
        (MOLES, {"bots": bots(1)}),
    ]:
        service.now += 1
        made.append(seated(call, me, game, **request))
    made[2].sit(personal_token(), made[2].invites[1])
    made[3].close()
    waiting, my_turn, their_turn, over = (game.id for game in made)
    assert mine(call, me) == [over, their_turn, my_turn, waiting]
    assert mine(call, me, "my_turn=true") == mine(call, me, f"game={CHAOS}") == [my_turn]
    assert mine(call, me, "my_turn=false&status=playing") == [their_turn]
    assert (mine(call, me, "status=waiting"), mine(call, me, "status=over")) == ([waiting], [over])
    made[1].post("/pause", made[1].host)
    assert mine(call, me, "my_turn=true") == []


def test_only_a_personal_token_has_a_list(call):
    assert call("GET", "/v1/sessions", personal_token()).ok == {"sessions": [], "next": None}
    game = seated(call, short := personal_token()[:-1])
    for token in (None, game.host, short):
        assert call("GET", "/v1/sessions", token).status == 401


def test_a_personal_token_may_be_host_and_player(call):
    me = personal_token()
    game = Online(call, join=False, host_token=me, metadata={"channel": "7"})

    def role():
        (summary,) = call("GET", "/v1/sessions", me).ok["sessions"]
        assert summary["metadata"] == {"channel": "7"}
        return summary["role"], summary["is_host"], summary["you"]

    assert (game.host, role()) == (me, ("host", True, None))
    game.sit(me, game.invites[1])
    assert role() == ("player", True, 1)
    assert game.sit(me, game.invites[0]).problem == (409, "token_in_use")
    assert game.delete(me, "/seats/1").ok["role"] == "host"
    game.sit(me, game.invites[1])
    assert game.close().ok["role"] == "player"


def test_a_list_never_shows_a_session_that_is_gone_or_lost(service, monkeypatch):
    call, store, me = service.call, service.sessions.store, personal_token()
    voided, left, erased, vanished, kept = (seated(call, me) for _ in range(5))
    swap = store.swap  # as if each worker died after its head, before it dropped the hints
    monkeypatch.setattr(store, "swap", lambda *args, drop, **more: swap(*args, **more))
    voided.post("/seats/0/invite", voided.host)
    left.delete(me, "/seats/0")
    erased.delete(erased.host)
    store.erase(vanished.id)
    assert mine(call, me) == [kept.id]
    hinted = {
        hint.member for hint in store.indexes.page(indexes.person_key(person_of(me)), None, 9)
    }
    assert hinted <= {kept.id, vanished.id}  # a new hint without a head is kept for a minute


def test_a_worker_that_dies_between_hint_and_head_loses_and_shows_nothing(service, monkeypatch):
    call, store, me = service.call, service.sessions.store, personal_token()
    game, swap = Online(call, join=False), store.swap

    def dying(*arguments, put, **options):
        store.indexes.put(put)
        raise StoreDown

    monkeypatch.setattr(store, "swap", dying)
    assert game.sit(me, game.invites[0]).status == 503
    assert mine(call, me) == []

    def listed_meanwhile(*arguments, put, **options):
        store.indexes.put(put)
        assert mine(call, me) == []  # this must not discard the hint whose head is on its way
        return swap(*arguments, **options)

    monkeypatch.setattr(store, "swap", listed_meanwhile)
    assert game.sit(me, game.invites[0]).status == 200
    assert mine(call, me) == [game.id]


def test_a_session_stays_listed_for_as_long_as_it_is_played(service):
    service.stop_clock()
    me = personal_token()
    game = seated(service.call, me, bots=bots(1))
    service.now += 29 * 24 * 3600
    game.play(1)
    (hint,) = service.sessions.store.indexes.page(indexes.person_key(person_of(me)), None, 9)
    assert hint.until >= game.get().ok["expires_at"]


def test_a_filter_reads_a_bounded_number_of_sessions_a_page(service, monkeypatch):
    monkeypatch.setattr(listing, "MOST_READ", 3)
    service.stop_clock()
    me = personal_token()
    wanted = Online(service.call, CHAOS, join=False, host_token=me)
    service.now += 1
    for _ in range(4):
        Online(service.call, join=False, host_token=me)
    first = service.call("GET", f"/v1/sessions?game={CHAOS}", me).ok
    assert first["sessions"] == []
    assert mine(service.call, me, f"game={CHAOS}&cursor={first['next']}") == [wanted.id]


def test_a_damaged_session_spoils_no_list(service):
    me, store = personal_token(), service.sessions.store
    damaged, sound = seated(service.call, me), seated(service.call, me)
    store.swap(damaged.id, store.head(damaged.id), b"\xff{", [])
    assert mine(service.call, me) == [sound.id]
    assert "damaged" in damaged.get().json["detail"]


def test_a_usual_move_writes_no_hint(service, monkeypatch):
    service.stop_clock()
    game = seated(service.call, personal_token(), bots=bots(1), first_seat=0)
    swap = Mock(wraps=service.sessions.store.swap)
    monkeypatch.setattr(service.sessions.store, "swap", swap)
    game.play(1)
    assert (swap.call_args.kwargs["put"], swap.call_args.kwargs["drop"]) == ([], [])


def create(call, key, game=MOLES, **request):
    body = {"players": 2} | request
    return call("POST", f"/v1/games/{game}/sessions", None, body, {"Idempotency-Key": key})


def test_a_retried_create_gets_the_same_session(call, lose_next_answer, overtake):
    me = personal_token()
    lose_next_answer("create")
    assert create(call, "one", host_token=me).status == 503
    first = create(call, "one", host_token=me)
    Online(call, created=first.ok).play(2)
    again = create(call, "one", host_token=me)
    assert (again.status, again.json) == (201, first.json)
    raced = []
    overtake(lambda: raced.append(create(call, "two", host_token=me).ok), "create")
    assert [create(call, "two", host_token=me).ok] == raced
    assert len(mine(call, me)) == 2


def test_an_idempotency_key_belongs_to_one_host_and_one_request(call):
    me = personal_token()
    first = create(call, "key", host_token=me).ok
    for other in ({"title": "Another"}, {"game": CHAOS}, {"public": True}):
        assert create(call, "key", host_token=me, **other).problem == (409, "idempotency_conflict")
    assert first["id"] not in call("GET", "/v1/lobby").text
    others = [
        create(call, "key", host_token=personal_token()),
        create(call, "key"),
        create(call, "key"),
    ]
    assert len({first["id"], *(reply.ok["id"] for reply in others)}) == 4


def test_the_seed_does_not_follow_from_the_key(call):
    me = personal_token()
    first = Online(call, created=create(call, "key", host_token=me).ok, join=False)
    first.delete(me)
    second = create(call, "key", host_token=me).ok
    assert (second["id"], second["commitment"] == first.created["commitment"]) == (first.id, False)


def test_a_key_of_any_length_is_ignored_without_a_host_token(call):
    assert create(call, "k" * 300).ok["id"] != create(call, "k" * 300).ok["id"]


def test_a_session_that_gets_an_erased_ones_id_does_not_get_its_rematch(call, service):
    me, rematches = personal_token(), set()
    for service.now in (time.time(), time.time() + 1):
        game = Online(call, created=create(call, "key", host_token=me).ok, join=False)
        game.sit(personal_token(), game.invites[0])
        game.close()
        rematches.add(game.rematch(0).id)
        game.delete(me)
    assert len(rematches) == 2


@pytest.fixture(scope="module")
def keyed(referees, tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("keyed"))
    with service_with(referees, data_dir=folder, api_keys="the-operators-own-api-key") as service:
        yield service.call


def test_a_guest_with_only_an_invite_can_do_all_that_a_player_needs(keyed):
    def created():
        body = {"players": 2, "bots": bots(1)}
        return Online(
            keyed, created=keyed("POST", CREATE, "the-operators-own-api-key", body).ok, join=False
        )

    game, other, me, root = created(), created(), personal_token(), f"/v1/games/{MOLES}"
    game.sit(me, game.invites[0], name="Guest")
    for path in (root, f"{root}/rules", f"{root}/packs/standard@1", f"{root}/packs/standard"):
        assert keyed("GET", f"{path}?session={game.id}", me).status == 200
        assert keyed("GET", f"{path}?session={other.id}", me).status == 401
        assert keyed("GET", path, me).status == 401
    for path in (f"{root}/packs/drill@1", f"{root}/scenarios", f"/v1/games/{CHAOS}"):
        assert keyed("GET", f"{path}?session={game.id}", me).status == 401
    assert keyed("POST", f"{CREATE}?session={game.id}", me, {"players": 2}).status == 401
    assert keyed("GET", "/v1/lobby").status == 200
    game.play(2)
    game.resign(0)
    assert game.get("/record", me).status == 200
    following = game.rematch(0)
    assert set(mine(keyed, me)) == {game.id, following.id}


def test_a_page_reads_only_its_own_sessions(service, monkeypatch):
    me, store = personal_token(), service.sessions.store
    for _ in range(12):
        Online(service.call, join=False, host_token=me)
    heads = Mock(wraps=store.heads)
    monkeypatch.setattr(store, "heads", heads)
    assert len(mine(service.call, me, "limit=3")) == 3
    assert [len(call.args[0]) for call in heads.mock_calls] == [4]  # one more shows there is a next
