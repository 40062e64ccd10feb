"""0.1.0 and this version on one SQLite file, as during an upgrade."""

import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tablejudge.storage.sqlite import FILE_NAME
from tests.sessions.online import Online, over_http, persistent
from tests.support.released import released_command
from tests.support.server import TABLEJUDGE, environment, running_server


def test_both_versions_play_on_one_file_and_damage_nothing(tmp_path):
    with running_server(tmp_path, command=released_command(tmp_path)) as old_server:
        old = persistent(over_http(old_server))
        stays, moves_on, erased = (Online(old) for _ in range(3))
        moves_on.play(3)
        backup = [*TABLEJUDGE, "backup", tmp_path / "copy"]
        said = subprocess.check_output(backup, env=environment(data_dir=tmp_path), text=True)
        assert said.startswith("Copied 3 sessions")

        with running_server(tmp_path, max_sessions=4) as new_server, ThreadPoolExecutor() as pool:
            new = persistent(over_http(new_server))
            heard = pool.submit(new, "GET", f"{stays.path}/events?after=3&wait=55", stays.host)
            moves_on.call, fresh = new, Online(new)
            list(pool.map(lambda game: game.play(10), (stays, moves_on, fresh)))
            assert heard.result(30).ok["next_after"] > 3
            refused = old("POST", f"{moves_on.path}/close", moves_on.host)
            assert refused.problem == (409, "unsupported_format")

            assert erased.delete(erased.host).status == 204
            Online(new)  # the cap has counted what the old version erased
            for game, moves in ((stays, 10), (moves_on, 13), (fresh, 10)):
                game.call = new
                game.close()
                assert len(game.replayed_record()["moves"]) == moves
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
