"""SQLite on a real file system that is full or read-only."""

import errno
import secrets
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest

from tablejudge.storage.sqlite import FILE_NAME, database
from tablejudge.storage.store import StoreDown, StoreFull, StoreUnwritable
from tests.storage.workers import opened
from tests.support.namespaces import need_namespaces
from tests.support.server import ROOT

LARGE = 100_000


@pytest.mark.parametrize(
    "scenario", ["filled_by_sessions", "filled_by_another_program", "read_only"]
)
def test_the_store_survives_a_disk_that_is(scenario, tmp_path):
    """The scenario runs in a mount namespace of its own, so that its disk goes when it ends."""
    call = f"from {__spec__.name} import *; {scenario}(Path(sys.argv[1]))"
    python = [sys.executable, "-c", f"from pathlib import Path; {call}", tmp_path]
    done = subprocess.run(
        [*need_namespaces("--mount"), *python], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def mount(disk):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=48m", "none", disk], check=True)
    database.MEASURE_SECONDS = 0  # this disk fills far faster than a real one


def create(store, **options):
    id = secrets.token_hex(16)
    store.create(id, b"head", bytes(LARGE), **options)
    return id


def move(store, id):
    assert store.swap(id, b"head", b"head", [bytes(LARGE // 10)])


def until(error, work):
    results = []
    with pytest.raises(error):
        for _ in range(10_000):
            results.append(work())
    return results


def assert_sound(disk):
    with closing(sqlite3.connect(disk / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def filled_by_sessions(disk):
    mount(disk)
    with opened(data_dir=str(disk)) as store:
        first, second, *others = until(StoreFull, lambda: create(store, lifetime=600))
        assert store.state() == "full"
        moves = until(StoreUnwritable, lambda: move(store, first))
        assert len(moves) > 1000
        assert store.state() == "unwritable"
        assert len(store.entries(first, 1, 10**6)) == len(moves) + 1
        store.erase(others[0])
        move(store, second)
        until(StoreUnwritable, lambda: move(store, first))

    with opened(data_dir=str(disk)) as store:  # a restart, after which all sessions expire
        assert store.head(first) == b"head"
        later = time.time() + 40 * 24 * 3600
        time.time = lambda: later
        for _ in range(len(others)):
            with suppress(StoreFull):
                create(store)
                break
        assert store.state() == "ok"
    assert_sound(disk)


def fill(disk):
    with (disk / "filler").open("ab", buffering=0) as file, pytest.raises(OSError) as raised:
        while True:
            file.write(bytes(2**16))
    assert raised.value.errno == errno.ENOSPC


def filled_by_another_program(disk):
    mount(disk)
    with opened(data_dir=str(disk)) as store:
        ids = [create(store) for _ in range(10)]
        fill(disk)
        assert store.state() != "ok"
        store.erase(ids.pop())
        move(store, ids[0])
        (disk / "filler").unlink()
        assert store.state() == "ok"
    fill(disk)
    with opened(data_dir=str(disk)) as store:  # it starts on a disk without a free byte
        assert store.head(ids[0]) == b"head"
        store.erase(ids.pop())
        (disk / "filler").unlink()
        create(store)
    assert_sound(disk)


def read_only(disk):
    mount(disk)

    def remount(mode):
        subprocess.run(["mount", "-o", f"remount,bind,{mode}", disk], check=True)

    ids = []
    for _ in ("without a file", "with one"):
        remount("ro")
        with opened(data_dir=str(disk)) as store:
            until(StoreDown, lambda: create(store))
            assert store.state() != "ok"
            remount("rw")
            ids.append(create(store))
            assert store.state() == "ok"
            assert store.heads(ids) == [b"head"] * len(ids)
