"""The SQLite file: its locks, its copies, and what 0.1.0 left in it."""

import fcntl
import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from tablejudge.cli.backup import backup
from tablejudge.storage.sqlite import FILE_NAME, database
from tablejudge.storage.store import StoreFull, StoreUnwritable
from tests.sessions.online import Online, over_http
from tests.storage.workers import new, opened
from tests.support.server import ROOT, running_server, wait_until


def run_backup(folder, file, **more):
    variables = {"TABLEJUDGE_DATA_DIR": str(folder), "TABLEJUDGE_REDIS_URL": None} | more
    return CliRunner().invoke(backup, [str(file)], env=variables)


def restored(file, folder):
    folder.mkdir()
    shutil.copy(file, folder / FILE_NAME)
    return opened(data_dir=str(folder))


def test_a_server_that_is_stopped_leaves_one_whole_file(tmp_path):
    with running_server(tmp_path, 2) as server:
        ids = [Online(over_http(server), join=False).id for _ in range(30)]
    with restored(tmp_path / FILE_NAME, tmp_path / "copy") as copy:
        assert all(copy.heads(ids))


def test_after_a_clean_stop_the_one_file_is_whole_whoever_else_has_it_open(tmp_path):
    with opened(data_dir=str(tmp_path)) as idle:
        idle.head("any")
        with opened(data_dir=str(tmp_path)) as store:
            ids = [new(store) for _ in range(30)]
        with restored(tmp_path / FILE_NAME, tmp_path / "copy") as copy:
            assert copy.heads(ids) == [b"head 1"] * 30


def test_looking_for_what_is_due_makes_no_file(tmp_path):
    with opened(data_dir=str(tmp_path)) as store:
        assert store.indexes.claim("due", 9e9, 10, 10) == []
    assert not list(tmp_path.iterdir())


def test_the_log_shrinks_again_after_a_long_reader(tmp_path):
    log = tmp_path / f"{FILE_NAME}-wal"
    with opened(data_dir=str(tmp_path)) as store:
        new(store)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT 1 FROM sessions").fetchall()
            store.create("large", bytes(12 * 2**20))
            assert log.stat().st_size > 12 * 2**20
        for _ in range(3):
            new(store)
        assert log.stat().st_size <= 8 * 2**20


def test_a_backup_of_a_store_in_use_holds_one_moment(tmp_path):
    folder, file, stop = tmp_path / "data", tmp_path / "a copy?.db", threading.Event()
    with opened(data_dir=str(folder)) as store:
        id = new(store)
        store.erase(new(store))
        store.blobs.put("pack", b"cards", 2e9)

        def move_on():
            version = 1
            while not stop.wait(0.0005):
                store.swap(id, b"head %d" % version, b"head %d" % (version + 1), [b"entry"])
                version += 1

        writer = threading.Thread(target=move_on)
        writer.start()
        wait_until(lambda: store.entries(id, 5, 5), "some moves")
        file.write_text("yesterday's")
        result = run_backup(folder, file)
        stop.set()
        writer.join()
    assert (result.exit_code, result.output) == (0, f"Copied 1 session to {file}.\n")
    assert file.stat().st_mode & 0o777 == 0o600
    with restored(file, tmp_path / "restored") as copy:
        length = len(copy.entries(id, 1, 10**6))
        assert length >= 5
        assert copy.swap(id, b"head %d" % length, b"next", [b"entry"])
        assert copy.blobs.get("pack") == b"cards"


def test_a_backup_that_cannot_be_made_says_why_and_harms_no_file(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "copy"
    file.write_text("yesterday's")

    def refusal(*arguments, **more):
        result = run_backup(*arguments, **more)
        assert result.exit_code == 2
        return result.output

    assert "no store" in refusal(folder, file)
    assert "redis-cli --rdb" in refusal(folder, file, TABLEJUDGE_REDIS_URL="redis://127.0.0.1:1")
    folder.mkdir()
    (folder / FILE_NAME).write_text("This is no database. " * 50)
    assert "not a database" in refusal(folder, file)
    assert "the store itself" in refusal(folder, folder / FILE_NAME)
    assert "No such file" in refusal(folder, tmp_path / "missing/copy")
    assert file.read_text() == "yesterday's"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", "data"]


def test_nobody_writes_while_another_worker_holds_the_folder(tmp_path, monkeypatch):
    """A worker holds it through its checkpoints, which is what avoids SQLite's WAL-reset bug."""
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.05)
    with opened(data_dir=str(tmp_path)) as store:
        id, other = new(store), os.open(tmp_path, os.O_RDONLY)
        fcntl.flock(other, fcntl.LOCK_EX)
        with pytest.raises(StoreUnwritable):
            new(store)
        assert store.head(id) == b"head 1"
        os.close(other)
        new(store)


def test_a_create_under_a_cap_does_no_more_work_among_many_sessions(tmp_path):
    def steps_of_a_create(store):
        steps = []
        store._database._db.set_progress_handler(lambda: steps.append(1), 1)
        new(store)
        store._database._db.set_progress_handler(None, 1)
        return len(steps)

    with opened(data_dir=str(tmp_path), max_sessions=10**6) as store:
        new(store)
        among_few = steps_of_a_create(store)
        for _ in range(500):
            new(store)
        assert steps_of_a_create(store) <= among_few


def test_the_cap_counts_what_0_1_0_stored_before_and_stores_meanwhile(tmp_path):
    shutil.copy(ROOT / "tests/sessions/samples/format-1" / FILE_NAME, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as old:
        old.execute("UPDATE sessions SET expires = 9e9")
        (stored,) = old.execute("SELECT count(head) FROM sessions").fetchone()
        with opened(data_dir=str(tmp_path), max_sessions=stored + 2) as store:
            new(store)
            old.execute("INSERT INTO sessions VALUES ('by 0.1.0', 1, 9e9, 'head')")
            with pytest.raises(StoreFull):
                new(store)
            old.execute("UPDATE sessions SET head = NULL WHERE id = 'by 0.1.0'")
            new(store)
