"""What the blobs of every store must do."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablejudge.storage.store import StoreFull


def test_blobs_are_shared_kept_and_held_to_one_quota_until_they_expire(worker, monkeypatch):
    stores, start = [worker(upload_quota_mib=1) for _ in range(4)], time.time()
    blobs, data = stores[0].blobs, secrets.token_bytes(300_000)

    def put(number):
        try:
            stores[number % 4].blobs.put(f"pack {number}", data, start + 100)
        except StoreFull:
            return None
        return f"pack {number}"

    with ThreadPoolExecutor(8) as pool:
        kept, renewed, unused = filter(None, pool.map(put, range(8)))
    assert [store.blobs.get(kept) for store in stores] == [data] * 4
    assert blobs.get("unknown") is None
    assert not blobs.keep("unknown", start + 100)

    assert blobs.keep(kept, start + 300)
    assert blobs.keep(kept, start + 50)
    blobs.put(renewed, data, start + 300)  # it takes no more room
    blobs.put(renewed, data, start + 50)
    monkeypatch.setattr(time, "time", lambda: start + 200)
    assert [blobs.get(id) for id in (kept, renewed, unused)] == [data, data, None]
    assert not blobs.keep(unused, start + 300)
    blobs.put(unused, data, start + 300)
    assert blobs.get(unused) == data
    with pytest.raises(StoreFull, match="uploads"):
        blobs.put("one more", data, start + 300)
