"""Who can learn what."""

import pytest

from tests.sessions.online import CHAOS, MOLES, Online
from tests.sessions.peeking import watch_whole_game


def test_the_tests_know_every_route_that_takes_a_token(call):
    game = Online(call)
    document = call("GET", "/openapi.json").ok
    declared = {
        (method.upper(), path.format(game=MOLES, id=game.id, seat=0))
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
        if "/sessions/" in path and CHAOS not in path and "/test/" not in path
        if {"token": []} in operation["security"]
    }
    assert declared == {(method, path) for method, path, _ in game.routes()}


def test_no_route_takes_the_token_of_another_session(call):
    game, other = Online(call), Online(call)
    for token in (None, other.host, other.tokens[0]):
        assert {call(method, path, token, body).status for method, path, body in game.routes()} == {
            401
        }
    assert game.version == 3


@pytest.mark.parametrize("route", ["/actions", "/validate"])
def test_nobody_learns_a_hand_by_trying_its_cards(call, route):
    game = Online(call, first_seat=0)
    version, held = game.next_move()
    for token in (game.tokens[1], game.host, game.spectator):
        replies = [
            game.post(route, token, {"version": sent, "action": action})
            for action in (held, held | {"card": "not-held"})
            for sent in (version, version - 1)
        ]
        assert {reply.status for reply in replies} == {403}
        assert len({reply.text for reply in replies}) == 1


def test_nobody_gets_a_moves_private_events_by_repeating_it(call):
    game = Online(call, first_seat=0)
    game.play(1)
    move = {"version": 4, "action": {"type": "end_turn", "seat": 0}}
    assert "private_to" in game.post("/actions", game.tokens[0], move).text
    assert game.post("/actions", game.tokens[1], move).status == 403


def test_a_card_of_another_hand_is_refused_like_one_of_that_deck(call, referees):
    game = Online(call, first_seat=0)
    _, action = game.next_move()
    cards = referees[MOLES].packs.find("standard").served.cards
    verdicts = {
        game.post("/validate", game.tokens[0], {"action": action | {"card": card.id}}).text.replace(
            card.id, "CARD"
        )
        for card in cards
        if card.colour == 1
    }
    assert len(verdicts) == 1


def test_the_host_sees_what_a_spectator_sees(service):
    service.now = 2e9
    game = Online(service.call)
    game.play(6)
    hosts, spectators = (game.get("/events", t).ok for t in (game.host, game.spectator))
    assert hosts == spectators | {"role": "host", "is_host": True}
    assert game.get("/render", game.host).text == game.get("/render").text


def test_the_store_holds_no_token_or_invite(service):
    game, store = Online(service.call), service.sessions.store
    invite = game.post("/seats/0/invite", game.host).ok["invite"]
    stored = b"".join([store.head(game.id), *store.entries(game.id, 1, 9)]).decode()
    secrets = [game.host, game.spectator, invite, *game.invites.values(), *game.tokens.values()]
    assert not [secret for secret in secrets if secret in stored]


def test_a_session_from_a_state_does_not_show_that_state(call):
    new = call("POST", f"/v1/games/{CHAOS}/new", None, {"players": 2}).ok
    game = Online(call, CHAOS, state=new["state"])
    watch_whole_game(game, moves=10)
    assert game.replayed_record()["state"]["seed"] == new["state"]["seed"]
