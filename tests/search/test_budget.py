"""How much of a worker's time callers can make it spend on `search`."""

import pytest

from tablejudge.bots import budget
from tablejudge.bots.budget import BURST, ONE_SEARCH, SearchBudget, SearchBusy


class Clock:
    """Stands in for the module `time`."""

    def __init__(self):
        self.now = self.cpu = 0.0

    def monotonic(self):
        return self.now

    def process_time(self):
        return self.cpu

    def sleep(self, seconds):
        self.now += seconds

    def work(self, seconds):
        self.now += seconds
        self.cpu += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(budget, "time", clock := Clock())
    return clock


def ask(planner):
    return planner(None, None, 0, [], None)


def test_one_eager_caller_is_slowed_to_the_share(clock):
    planner = SearchBudget(0.2).limited(lambda *_: clock.work(ONE_SEARCH))
    for _ in range(400):
        ask(planner)
    assert clock.cpu / clock.now == pytest.approx(0.2, abs=0.01)


def test_even_the_smallest_share_serves_a_caller_who_waits_as_told(clock):
    planner = SearchBudget(0.01).limited(lambda *_: clock.work(ONE_SEARCH))
    with pytest.raises(SearchBusy) as busy:
        for _ in range(20):
            ask(planner)
    clock.sleep(busy.value.retry_after)
    before = clock.cpu
    ask(planner)
    assert clock.cpu > before


def test_decisions_that_need_no_thought_cost_nothing(clock):
    planner = SearchBudget(0.01).limited(lambda *_: None)
    for _ in range(1000):
        ask(planner)
    assert clock.now == 0


def test_a_crowd_is_refused_before_any_work_is_done(clock, monkeypatch):
    monkeypatch.setattr(clock, "sleep", lambda seconds: None)  # all arrive at once
    admitted = []

    def admit_another(*_):
        admitted.append(None)
        ask(planner)

    planner = SearchBudget(0.5).limited(admit_another)
    with pytest.raises(SearchBusy):
        ask(planner)
    assert BURST <= len(admitted) * ONE_SEARCH <= 2 * BURST
