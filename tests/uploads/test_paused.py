"""An uploaded pack and a session that is kept by pausing."""

import time
from functools import partial

from tablejudge.server import wiring
from tablejudge.settings import Settings
from tablejudge.uploads import DAY
from tests.packs.kit import BURROWS
from tests.sessions.online import MOLES, Online, in_process


def test_a_pack_lasts_as_long_as_a_session_that_is_paused_again(referees, tmp_path, monkeypatch):
    def worker():
        return wiring.build_app(list(referees.values()), Settings(data_dir=str(tmp_path)))

    context = partial(wiring.SessionContext, clock=lambda: time.time())
    monkeypatch.setattr(wiring, "SessionContext", context)
    app, now = worker(), time.time()
    pack = app.test_client().post(f"/v1/games/{MOLES}/packs", data=BURROWS).json["pack"]
    game = Online(in_process(app), pack=pack)
    for day in (0, 20):
        monkeypatch.setattr(time, "time", lambda day=day: now + day * DAY)
        assert game.post("/pause", game.host).ok["paused"]
    monkeypatch.setattr(time, "time", lambda: now + 45 * DAY)
    game.call = in_process(worker())
    assert game.get().ok["pack"] == pack
