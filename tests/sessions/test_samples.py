"""Sessions that earlier releases stored still open, play on and give a true record."""

import json
import shutil
from pathlib import Path

import pytest

from tablejudge.sessions.stored import FORMAT
from tablejudge.sessions.verifying import verify_record
from tablejudge.storage.sqlite import FILE_NAME
from tests.sessions.online import Online
from tests.sessions.service import service_with

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_the_samples_of_every_format_open(referees, store_settings, request, tmp_path, number):
    folder = SAMPLES / f"format-{number}"
    if "redis_url" in store_settings:
        client = request.getfixturevalue("shared_redis").client
        for key, values in json.loads((folder / "redis.json").read_bytes()).items():
            client.delete(key)  # every format has the same ids
            client.rpush(key, *(value.encode(errors="surrogateescape") for value in values))
    else:
        shutil.copy(folder / FILE_NAME, tmp_path)
    with service_with(referees, **store_settings | {"data_dir": str(tmp_path)}) as service:
        for name, known in json.loads((folder / "known.json").read_bytes()).items():
            service.now = known["now"]
            game = Online(service.call, name.split()[0], created=known["created"], join=False)
            game.tokens = {int(seat): token for seat, token in known["tokens"].items()}
            seen = game.get("/events", game.tokens[0]).ok
            assert {field: seen[field] for field in known["seen"]} == known["seen"]
            assert [event["type"] for event in seen["events"]] == known["events"]
            if seen["status"] == "waiting":
                game.tokens[1] = game.join(game.invites[1]).ok["token"]
            game.play(3)
            game.close()
            record = game.replayed_record()
            assert verify_record(referees, record, game.created["commitment"], seen["digest"])


@pytest.mark.parametrize("change", [{}, {"seats": "of another shape"}])
def test_a_session_of_a_later_format_is_refused_and_left_alone(service, change):
    game, store = Online(service.call), service.sessions.store
    head = store.head(game.id)
    later = json.dumps(json.loads(head) | {"format": FORMAT + 1} | change).encode()
    assert store.swap(game.id, head, later, [b"{}"])
    assert game.get().problem == game.close().problem == (409, "unsupported_format")
    assert store.head(game.id) == later
