"""What the indexes of every store must do."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablejudge.storage.store import BadCursor, Hint
from tests.storage.workers import new


@pytest.fixture
def index():
    return f"test:{secrets.token_hex(8)}"


def hint(index, member, score=0.0, version=1, lasts=600):
    return Hint(index, member, score, round(time.time() + lasts, 3), version)


def members(store, index):
    return [hint.member for hint in store.indexes.page(index, None, 1000)]


def test_pages_give_each_hint_once_in_order_also_among_equal_and_negative_scores(store, index):
    scores = [-1798176796.123, -1.5, 0, 0.001, 1798176796.5]
    hints = [hint(index, member, score) for score in scores for member in ("a", "a:b", "b")]
    store.indexes.put(hints[::-1] + hints)
    store.indexes.put([hint(f"{index}:other", "c")])
    listed, cursor = [], None
    while page := store.indexes.page(index, cursor, 2):
        listed += page
        cursor = page[-1].cursor
        store.indexes.discard(page[-1:])  # a cursor outlives its hint
    assert listed == hints


@pytest.mark.parametrize("cursor", ["", "a", "1_", "1.5_a", "9" * 30 + "_a", "1_a\n", "1_é"])
def test_a_bad_cursor_is_refused(store, index, cursor):
    with pytest.raises(BadCursor):
        store.indexes.page(index, cursor, 5)


def test_a_hint_outlasts_a_reader_who_saw_an_earlier_head_until_it_has_settled(
    store, index, monkeypatch
):
    store.indexes.put([hint(index, "a", version=5), hint(index, "b", version=5)])
    store.indexes.put([hint(index, "a", version=3)])  # a writer that was overtaken
    store.indexes.discard([hint(index, "a", version=4), hint(index, "b", version=0)])
    assert members(store, index) == ["a", "b"]
    store.indexes.discard([hint(index, "a", version=5)])
    assert members(store, index) == ["b"]
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    store.indexes.discard([hint(index, "b", version=0)])
    assert members(store, index) == []


def test_expired_hints_are_left_out_and_a_page_is_still_filled(store, index, monkeypatch):
    store.indexes.put(
        [hint(index, f"{n:03}", lasts=600 if n % 40 == 0 else 50) for n in range(200)]
    )
    store.indexes.put([hint(index, "000", lasts=50), hint(index, "001")])  # the later time counts
    later = time.time() + 100
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: later)
        assert [h.member for h in store.indexes.page(index, None, 3)] == ["000", "001", "040"]
    assert members(store, index)[:3] == ["000", "001", "040"]  # they were removed, not hidden


def test_writes_put_and_drop_hints(store, index):
    kept, old, fresh = (hint(index, member) for member in ("kept", "old", "fresh"))
    id = new(store, put=[kept, old])
    assert not store.swap(id, b"another head", b"head 2", [], drop=[kept])
    assert store.swap(id, b"head 1", b"head 2", [], put=[kept, fresh], drop=[kept, old])
    assert members(store, index) == ["fresh", "kept"]
    store.erase(id, drop=[kept, fresh])
    assert members(store, index) == []


def test_what_is_due_goes_to_one_worker_and_comes_back_after_the_lease(worker, store, index):
    due = [hint(index, f"{n:02}", 100 - n) for n in range(60)]
    store.indexes.put([*due, hint(index, "later", 100.001)])

    def claim_all(store):
        claimed = []
        while hints := store.indexes.claim(index, 100, 30, 7):
            claimed += hints
        return claimed

    with ThreadPoolExecutor(4) as pool:
        claimed = [h for own in pool.map(claim_all, [worker() for _ in range(4)]) for h in own]
    assert sorted(claimed) == [hint._replace(score=130) for hint in due]
    store.indexes.discard(claimed[1:])
    assert [h.member for h in store.indexes.claim(index, 129.999, 30, 99)] == ["later"]
    assert [h.member for h in store.indexes.claim(index, 130, 30, 99)] == [claimed[0].member]


def test_two_due_hints_of_one_session_are_claimed_as_one_with_the_later_version(store, index):
    store.indexes.put([hint(index, "a", 1, version=7), hint(index, "a", 2, version=6)])
    assert [(h.member, h.version) for h in store.indexes.claim(index, 5, 5, 9)] == [("a", 7)]
    assert members(store, index) == ["a"]
