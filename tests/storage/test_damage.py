"""A session whose stored head cannot be read, and the operator's way to remove it."""

import pytest
from click.testing import CliRunner

from tablejudge.cli.erase import erase
from tablejudge.settings import variable
from tests.sessions.online import Online
from tests.sessions.service import service_with

DAMAGE = {
    "cut short": lambda head: head[: len(head) // 2],
    "empty": lambda head: b"",
    "not text": lambda head: b"\xff\0" * 40,
    "another shape": lambda head: b'{"format": 1, "game": 7}',
}


def run_erase(id, settings):
    variables = {"TABLEJUDGE_REDIS_URL": None} | {variable(k): v for k, v in settings.items()}
    return CliRunner().invoke(erase, [id], env=variables)


def test_a_damaged_session_says_so_harms_no_other_and_can_be_erased(referees, store_settings):
    with service_with(referees, **store_settings) as service:
        store, sound = service.sessions.store, Online(service.call)
        for name, damage in DAMAGE.items():
            game = Online(service.call)
            head = store.head(game.id)
            assert store.swap(game.id, head, damage(head), [])
            for reply in (game.get(), game.delete(game.host)):
                assert reply.status == 500, name
                assert f"`tablejudge erase {game.id}`" in reply.json["detail"], name
            assert run_erase(game.id, store_settings).exit_code == 0
            assert game.get().status == 404
            assert run_erase(game.id, store_settings).exit_code == 1
        sound.play(1)


@pytest.mark.parametrize("id", ["abc", "not an id"])
def test_erase_makes_no_store_where_there_is_none(tmp_path, id):
    assert run_erase(id, {"data_dir": str(tmp_path)}).exit_code == 2
    assert not list(tmp_path.iterdir())
