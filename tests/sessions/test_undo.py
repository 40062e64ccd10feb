"""Taking moves back: who may, what the record then says, and races."""

import pytest

from tablejudge.sessions.verifying import BadRecord, verify_record
from tests.sessions.online import Online, bots


def position(game):
    seen = [game.get(token=token).ok for token in game.tokens.values()]
    return [{field: s[field] for field in ("view", "legal", "digest", "to_act")} for s in seen]


def undo(game, token, **body):
    """Undo, and check that `can_undo` had foretold the answer."""
    could = game.get(token=token).ok["can_undo"]
    reply = game.post("/undo", token, {"version": game.version} | body)
    assert body or could == (reply.status == 200), reply.text
    return reply


@pytest.mark.parametrize("checkpoint", [3, 4, 200])
def test_an_undo_adds_a_version_and_restores_the_position(call, referee, monkeypatch, checkpoint):
    monkeypatch.setattr("tablejudge.sessions.moves.MOVES_A_CHECKPOINT", checkpoint)
    game = Online(call, referee.game.id, undo="host")
    game.play(8)
    before, version = position(game), game.version
    game.play(9)
    answer = undo(game, game.host, to_version=version).ok
    assert (answer["version"], answer["repeated"]) == (version + 10, False)
    (told,) = answer["events"]
    assert (told["type"], told["to_version"], told["moves"]) == ("undone", version, 9)
    assert position(game) == before


@pytest.mark.parametrize(
    ("rule", "mover", "other", "host"),
    [
        ("none", 409, 409, 409),
        ("safe", 200, 409, 403),
        ("host", 403, 403, 200),
        ("anyone", 200, 409, 200),
    ],
)
def test_who_may_undo(call, rule, mover, other, host):
    for who, status in enumerate([mover, other, host, 403]):
        game = Online(call, first_seat=0, undo=rule)
        game.play(1)
        assert undo(game, [*game.tokens.values(), game.host, game.spectator][who]).status == status


def test_a_player_undoes_their_last_move_and_all_after_it_and_the_host_the_last(call):
    game = Online(call, first_seat=0, undo="anyone")
    assert undo(game, game.host).problem == (409, "nothing_to_undo")
    game.finish_turn()
    game.finish_turn()
    assert undo(game, game.host).ok["events"][0]["text"] == "The host takes back 1 move."
    assert undo(game, game.tokens[0]).ok["events"][0]["moves"] == 2
    assert undo(game, game.tokens[1]).problem == (409, "nothing_to_undo")
    assert undo(game, game.host, to_version=99).problem == (409, "nothing_to_undo")
    assert undo(game, game.tokens[0]).ok["view"]["placed"] == []


def test_safe_undo_ends_when_chance_is_drawn_or_another_seat_moves(call):
    game = Online(call, players=3, first_seat=0, undo="safe")
    game.finish_turn()
    drew = undo(game, game.tokens[0])
    assert (*drew.problem, drew.json["facts"]) == (409, "undo_unsafe", {"reason": "chance"})
    game.play(1)
    game.resign(2)
    assert undo(game, game.tokens[1]).json["facts"] == {"reason": "moved"}
    assert undo(game, game.tokens[2]).status == 200
    assert undo(game, game.tokens[1]).problem == (409, "undo_unsafe")  # seat 1 saw what 2 would do


def test_undo_ends_when_the_seed_is_shown_but_not_when_a_table_game_ends(call):
    seeded, table = Online(call, undo="anyone"), Online(call, table=True)
    for game in (seeded, table):
        game.resign(0)
    assert undo(seeded, seeded.host).problem == (409, "game_over")
    assert undo(table, table.host).ok["status"] == "playing"
    table.play(1)
    table.close()
    assert undo(table, table.host).problem == (409, "game_over")


def test_every_digest_that_a_player_saw_verifies_after_nested_undos(call, referees):
    game, seen = Online(call, undo="anyone", seed="nested"), set()
    for round_, (moves, to_version) in enumerate([(5, 6), (4, 11), (2, 4), (3, None)]):
        for move in range(moves):
            game.play(1, seed=10 * round_ + move)
            seen.add(game.get().ok["digest"])
        if to_version:
            assert undo(game, game.host, to_version=to_version).status == 200
    game.close()
    record = game.replayed_record()
    assert len(record["moves"]) == 4
    assert [(u["after"], len(u["moves"])) for u in record["undone"]] == [(3, 2), (5, 2), (1, 6)]
    undone = seen - set(record["digests"])
    findings = [" ".join(verify_record(referees, record, digest=digest)) for digest in seen]
    assert sum("lists as undone" in found for found in findings) == len(undone) >= 8
    for digest in undone:
        with pytest.raises(BadRecord, match="your digest"):
            verify_record(referees, record | {"undone": []}, digest=digest)


@pytest.mark.parametrize("with_version", [True, False])
def test_a_retried_undo_undoes_once(call, lose_next_answer, overtake, with_version):
    game = Online(call, first_seat=0, undo="anyone")
    game.play(4)
    body = {"version": 7} if with_version else None
    lose_next_answer()
    assert game.post("/undo", game.host, body).status == 503
    again = game.post("/undo", game.host, body).ok
    assert (again["repeated"], again["version"], again["events"][0]["moves"]) == (True, 8, 1)
    game.play(1)
    body = {"version": 9} if with_version else None
    overtake(lambda: game.post("/undo", game.host, body))
    assert game.post("/undo", game.host, body).ok["repeated"]
    assert game.version == 10
    assert game.post("/undo", game.tokens[0], {"version": 9}).problem == (409, "stale_version")


def test_a_retried_move_that_was_undone_is_stale(call):
    game = Online(call, first_seat=0, undo="anyone")
    kept = game.next_move()
    game.act(*kept)
    undone = game.next_move()
    game.act(*undone)
    undo(game, game.host)
    assert game.act(*undone).problem == (409, "stale_version")
    assert game.act(*kept).ok["repeated"]
    assert game.act(game.version, undone[1]).ok["repeated"] is False


def test_an_undo_and_a_move_at_one_version_do_not_both_happen(call, overtake):
    game = Online(call, first_seat=0, undo="safe")
    game.play(1)
    end_turn = {"type": "end_turn", "seat": 0}
    overtake(lambda: game.post("/undo", game.tokens[0], {"version": 4}))
    assert game.act(4, end_turn).problem == (409, "stale_version")
    game.play(1)
    overtake(lambda: game.act(6, end_turn))
    assert game.post("/undo", game.tokens[0], {"version": 6}).problem == (409, "stale_version")
    game.close()
    assert len(game.replayed_record()["moves"]) == 2


@pytest.mark.parametrize("version", [{"version": 4}, {}])
def test_an_undo_that_a_timeout_overtakes_is_refused(service, overtake, version):
    service.stop_clock()
    game = Online(service.call, first_seat=0, undo="safe", decision_seconds=5)
    game.play(1)
    service.now += 5
    overtake(game.get)
    code = "stale_version" if version else "undo_unsafe"
    assert game.post("/undo", game.tokens[0], version).problem == (409, code)


def test_of_an_undo_and_a_bots_reply_the_first_stands(call, overtake):
    def after_a_turn():
        game = Online(call, first_seat=0, undo="anyone", bots=bots(1))
        return game, {"version": game.finish_turn()["version"]}

    game, body = after_a_turn()
    overtake(game.get)
    assert game.post("/undo", game.tokens[0], body).problem == (409, "stale_version")
    game, body = after_a_turn()
    overtake(lambda: game.post("/undo", game.tokens[0], body))
    assert game.get().ok["version"] == body["version"] + 1
    game.close()
    assert [move["by"] for move in game.replayed_record()["moves"]] == ["player"]


def test_a_rematch_that_an_undo_overtakes_is_refused(call, overtake):
    game = Online(call, table=True)
    game.resign(0)
    overtake(lambda: game.post("/undo", game.host))
    assert game.post("/rematch", game.tokens[1]).problem == (409, "not_over")
    assert game.get().ok["rematch_id"] is None
