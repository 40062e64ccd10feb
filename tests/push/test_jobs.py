"""A job's claims, when a hint and its head disagree."""

import time

import gevent
import pytest

from tablejudge.jobs.job import Job
from tablejudge.sessions.indexes import DUE
from tablejudge.sessions.repository import SessionRepository
from tablejudge.storage.store import Hint
from tests.sessions.online import Online
from tests.sessions.service import service_with

CLOCK = {"turn_seconds": 600}


@pytest.fixture
def service(referees, tmp_path):
    with service_with(referees, data_dir=str(tmp_path)) as service:
        service.repository = SessionRepository(referees.values(), service.sessions)
        yield service


def run(service, work, until):
    job, give_up_at = Job(service.repository, DUE, work, at_once=4, lease=5), time.time() + 60
    job.start()
    try:
        while not until():
            assert time.time() < give_up_at
            gevent.sleep(0.01)
    finally:
        job.stop()
        job.finish(60)


def due_times(service):
    hints = service.sessions.store.indexes.page(DUE, None, 99)
    return [(hint.member, hint.score) for hint in hints]


def test_a_stale_hint_is_dropped_and_plays_nothing(service):
    game, worked = Online(service.call, clock=CLOCK), []
    right = [(game.id, game.get().ok["deadline"])]
    service.sessions.store.indexes.put([Hint(DUE, game.id, 1, time.time() + 600, 2)])
    run(service, worked.append, until=lambda: due_times(service) == right)
    assert worked == []


def test_a_hint_that_comes_before_its_head_waits_for_it(service):
    game, worked = Online(service.call, clock=CLOCK), []
    store = service.sessions.store
    earlier = store.head(game.id)
    game.play(1)
    (hint,) = store.indexes.page(DUE, None, 9)
    store.indexes.put([hint._replace(version=4)])
    heads = iter([earlier, earlier])
    head, store.head = store.head, lambda id: next(heads, None) or head(id)
    service.now = time.time() + 601
    run(service, lambda session: worked.append(session) or session, until=lambda: worked)
    assert [session.head.version for session in worked] == [4]


def test_a_worker_works_on_one_session_only_once_at_a_time(service):
    game, steps = Online(service.call, clock=CLOCK), []

    def play(session):
        steps.append("began")
        service.sessions.store.indexes.put([Hint(DUE, game.id, 1, time.time() + 600, 3)])
        service.now += 0.01
        gevent.sleep(0.4)  # the job claims that hint meanwhile
        service.repository.catch_up(session)
        steps.append("ended")
        return session

    service.now = time.time() + 601
    run(service, play, until=lambda: "ended" in steps)
    assert steps == ["began", "ended"]


@pytest.mark.parametrize("fault", ["damaged", "failing"])
def test_a_session_that_cannot_be_played_is_put_off_and_holds_up_no_other(service, fault, caplog):
    bad, good = (Online(service.call, clock=CLOCK) for _ in range(2))
    store = service.sessions.store
    if fault == "damaged":
        assert store.swap(bad.id, store.head(bad.id), b"damaged", [])

    def play(session):
        assert session.id == good.id
        service.repository.catch_up(session)
        return session

    service.now = time.time() + 601
    run(service, play, until=lambda: min(at for _, at in due_times(service)) > service.now + 60)
    assert [id for id, _ in due_times(service)] == [bad.id, good.id]
    assert "left for later" in caplog.text
    assert any(seat.timed_out for seat in service.repository.load(good.id).head.seats)
