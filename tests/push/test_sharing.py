"""What streams share must be what each would have built alone."""

import time
from random import Random
from unittest.mock import Mock

import msgspec
import pytest

from tablejudge.engine.referee import Setup
from tablejudge.sessions import sse
from tablejudge.sessions.feed import Feed
from tablejudge.sessions.repository import SessionRepository
from tablejudge.storage.store import StoreDown
from tablejudge.storage.subscriptions import TooManyWaiters
from tests.play.driver import choose, plain
from tests.sessions.online import MOLES, Online
from tests.sessions.service import service_with


@pytest.fixture
def service(referees, tmp_path):
    with service_with(referees, data_dir=str(tmp_path), max_waiters=20) as service:
        service.feed = Feed(SessionRepository(referees.values(), service.sessions))
        yield service


def data_of(message):
    return msgspec.json.decode(message.partition(b"data: ")[2])


def test_a_seat_that_sees_no_more_has_the_public_view(referee):
    stream = Random(0)
    for pack in referee.packs.by_id.values():
        for players in (referee.game.players[0], min(referee.game.players[-1], 3)):
            match = referee.begin(Setup(players, f"views-{players}", pack=pack.id))
            for _ in range(250):
                if referee.to_act(match) is None:
                    break
                public = referee.view(match, None)
                for seat in range(players):
                    assert (
                        referee.game.sees_more(match, seat) or referee.view(match, seat) == public
                    )
                referee.play(match, choose(referee, match, stream))


def test_shared_messages_have_each_seats_own_view_and_offers(service, referee):
    game = Online(service.call, referee.game.id, seed="shared")
    match, stream = referee.begin(Setup(2, "shared")), Random(0)
    tokens = {None: game.spectator, **game.tokens}
    streams = {seat: service.feed.stream(game.id, token, 3) for seat, token in tokens.items()}
    for version in range(3, 40):
        for seat, messages in streams.items():
            page = data_of(next(messages))
            offers = referee.offers(match) if seat == referee.to_act(match) else []
            assert (page["version"], page["you"]) == (version, seat)
            assert [page["view"], page["legal"]] == plain([referee.view(match, seat), offers])
        action = referee.suggest(match, "random", stream)
        assert game.act(version, plain(action)).ok
        referee.play(match, action)


def test_a_version_is_built_once_for_all_who_see_the_same(service, referees, monkeypatch):
    game, built = Online(service.call), []
    streams = [service.feed.stream(game.id, game.spectator, 3) for _ in range(10)]
    assert all(map(next, streams))
    move, view = game.next_move(), referees[MOLES].view
    monkeypatch.setattr("tablejudge.sessions.following.SHARED_SECONDS", 60)
    monkeypatch.setattr(referees[MOLES], "view", lambda *it: built.append(it[1]) or view(*it))
    game.act(*move)
    assert len({id(message) for message in list(map(next, streams))}) == 1
    assert built == [move[1]["seat"], None]


def test_a_write_that_overtakes_this_workers_own_is_not_missed(service, referees, tmp_path):
    game, store = Online(service.call), service.sessions.store
    store.watch, swap = lambda key: None, store.swap
    messages = service.feed.stream(game.id, game.spectator, 3)
    next(messages)

    def overtaken(*arguments, **keywords):
        """Another worker's move and its wake-up both come before the store's answer."""
        is_stored = swap(*arguments, **keywords)
        with service_with(referees, data_dir=str(tmp_path)) as other:
            Online(other.call, created=game.created, join=False).post("/pause", game.host)
        service.sessions.waiters.notify(game.id)
        return is_stored

    store.swap = overtaken
    game.play(1)
    assert data_of(next(messages))["next_after"] == 5


def test_a_move_that_follows_due_moves_is_not_heard_unless_it_is_stored(service, monkeypatch):
    monkeypatch.setattr("tablejudge.sessions.following.SHARED_SECONDS", 60)
    game, store = Online(service.call, decision_seconds=60), service.sessions.store
    store.watch, swap = lambda key: None, store.swap
    messages = service.feed.stream(game.id, game.spectator, 3)
    next(messages)

    def only_once(*arguments, **keywords):
        store.swap = Mock(side_effect=StoreDown)
        return swap(*arguments, **keywords)

    store.swap, service.now = only_once, time.time() + 61
    assert game.act(4, {"type": "resign", "seat": 0}).status == 503
    assert data_of(next(messages))["version"] == 4


def test_a_client_that_is_ahead_of_this_worker_is_not_refused(referees, tmp_path, monkeypatch):
    monkeypatch.setattr("tablejudge.sessions.following.SHARED_SECONDS", 60)
    monkeypatch.setattr(sse, "HEARTBEAT_SECONDS", 0.01)
    with (
        service_with(referees, data_dir=str(tmp_path)) as deaf,
        service_with(referees, data_dir=str(tmp_path)) as other,
    ):
        monkeypatch.setattr(deaf.sessions.store, "watch", lambda key: None)
        feed, game = Feed(SessionRepository(referees.values(), deaf.sessions)), Online(other.call)
        behind = feed.stream(game.id, game.spectator, 3)
        assert [next(behind), next(behind)][1] == sse.HEARTBEAT
        game.play(1)
        ahead = feed.stream(game.id, game.spectator, 4)
        assert [next(ahead), next(ahead)][1] == sse.HEARTBEAT


def test_a_quiet_stream_sends_heartbeats_and_reads_nothing(service, monkeypatch):
    monkeypatch.setattr(sse, "HEARTBEAT_SECONDS", 0.02)
    game, store, reads = Online(service.call), service.sessions.store, []
    messages = service.feed.stream(game.id, game.spectator, 3)
    next(messages)
    head = store.head
    monkeypatch.setattr(store, "head", lambda id: reads.append(id) or head(id))
    assert [next(messages) for _ in range(10)] == [b":\n\n"] * 10
    assert len(reads) <= 2  # on entering, and as the store starts to listen


def test_streams_are_capped_with_the_polls_and_released(service):
    game = Online(service.call)
    streams = [service.feed.stream(game.id, game.spectator) for _ in range(20)]
    with pytest.raises(TooManyWaiters):
        service.feed.stream(game.id, game.spectator)
    streams.pop().close()
    assert service.sessions.waiting == 19
    service.sessions.release_waiters()
    assert [len(list(messages)) for messages in streams] == [1] * 19
    assert service.sessions.waiting == 0
