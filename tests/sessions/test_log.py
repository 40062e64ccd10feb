"""The compressed log."""

import pytest

from tablejudge.sessions import log
from tablejudge.storage.store import StoreDown
from tests.sessions.online import CHAOS, Online, bots


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(log, "LOOSE_IN_PLAY", 4)
    monkeypatch.setattr(log, "LOOSE_AT_THE_END", 1)
    monkeypatch.setattr(log, "VERSIONS_A_BLOCK", 7)


def items(service, game):
    return service.sessions.store.entries(game.id, 1, 20_000)


def test_every_range_of_versions_reads_the_same_before_and_after_packing(service, small_blocks):
    game = Online(service.call, CHAOS)
    heard = game.events()
    for _ in range(20):
        heard += game.act(*game.next_move()).ok["events"]
    assert len(items(service, game)) < 10
    for is_over in (False, True):
        for after in range(game.version + 1):
            later = [event for event in heard if event["version"] > after]
            assert game.events(after=after)[: -1 if is_over else None] == later
        game.close()
    assert len(game.replayed_record()["moves"]) == 20


def test_a_reader_whose_log_is_packed_under_it_reads_again(service, small_blocks, overtake):
    for after in range(4):
        game = Online(service.call)
        game.play(1)
        expected = game.events(after=after)
        overtake(lambda game=game: game.play(4), "entries")
        assert game.get(f"/events?after={after}").ok["events"] == expected


def test_a_move_stands_although_packing_fails(service, small_blocks, monkeypatch):
    game, store = Online(service.call), service.sessions.store
    swap = store.swap

    def failing(*arguments, **options):
        if "keep" in options:
            raise StoreDown
        return swap(*arguments, **options)

    monkeypatch.setattr(store, "swap", failing)
    game.play(4)
    assert len(items(service, game)) == 7
    monkeypatch.setattr(store, "swap", swap)
    game.play(1)
    assert len(items(service, game)) == 2


def test_a_move_that_packing_overtakes_is_still_made(service, overtake):
    game, store = Online(service.call), service.sessions.store
    move, head = game.next_move(), store.head(game.id)
    overtake(lambda: store.swap(game.id, head, head + b" ", []))  # a write without a version
    assert game.act(*move).ok["repeated"] is False


@pytest.mark.parametrize("damage", [[b"{x"] * 3, [b"junk"] * 3, [b"{}"]])
def test_a_damaged_log_is_reported_and_the_host_can_erase_it(service, damage):
    game, store = Online(service.call), service.sessions.store
    head = store.head(game.id)
    store.swap(game.id, head, head, damage, keep=0)
    assert "damaged" in game.get("/events").json["detail"]
    assert game.delete(game.host).status == 204


def test_a_finished_game_of_four_is_small_and_stores_no_sentence(service):
    game = Online(service.call, CHAOS, players=4, seed="size", bots=bots(0, 1, 2, 3, bot="greedy"))
    assert b'"text"' not in b"".join(items(service, game))
    game.play()
    stored = [service.sessions.store.head(game.id), *items(service, game)]
    assert game.version > 250
    assert sum(map(len, stored)) < 13_000
