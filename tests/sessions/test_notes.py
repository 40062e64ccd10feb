"""A note that a card has a player write is kept from every other seat (CK-9.10)."""

import json

import msgspec

from tablejudge.registry.rulebooks import scenarios_of
from tests.sessions.online import Online

CHAOS = "chaos-kingdoms"


def state_of(referees, name):
    return msgspec.to_builtins(scenarios_of(referees[CHAOS].game)[name].state)


def seen_after(service, referees, option):
    game = Online(service.call, CHAOS, state=state_of(referees, "card-asks-for-a-secret"))
    assert game.act(game.get().ok["version"], {"type": "choose", "seat": 1, "option": option}).ok
    tokens = {**game.tokens, "spectator": game.created["spectator_token"]}
    answers = {who: game.get("/events", token).ok for who, token in tokens.items()}
    return {
        who: json.dumps([answer["view"], answer["legal"], [e["text"] for e in answer["events"]]])
        for who, answer in answers.items()
    }


def test_only_the_writer_sees_a_difference_between_two_notes(service, referees):
    heads, tails = (seen_after(service, referees, option) for option in (0, 1))
    assert [who for who in heads if heads[who] != tails[who]] == [1]


def test_a_move_that_has_probed_a_secret_hex_is_no_safe_undo(service, referees):
    def undo_of_a_move(applied):
        state = state_of(referees, "one-move-from-a-winning-card")
        state |= {"phase": "move", "roll": 1, "applied": applied}
        game = Online(service.call, CHAOS, state=state, undo="safe")
        move = {"type": "move", "seat": 0, "to": {"q": 0, "r": 0}}
        assert game.act(game.get().ok["version"], move).ok
        return game.post("/undo", game.tokens[0])

    note = {"seat": 1, "at": {"q": 1, "r": 1}}
    web = {"card": "web", "ability": 1, "seat": 1, "until": "game_end", "notes": [note]}
    assert undo_of_a_move([]).ok
    assert undo_of_a_move([web]).problem == (409, "undo_unsafe")
