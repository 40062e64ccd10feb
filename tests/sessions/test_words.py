"""Names, languages, typed moves, pictures and explanations in a session."""

import pytest

from tests.sessions.online import CHAOS, Online, personal_token


def test_sentences_use_the_seats_names_and_the_readers_language(service):
    now = service.stop_clock()
    game = Online(service.call, join=False, first_seat=0)
    for seat, name in enumerate(["Ann {0} %s", "Bob"]):
        game.sit(personal_token(), game.invites[seat], name=name)
    service.now += 5
    game.play(1)
    english, german = (game.get(f"/events?after=2&lang={lang}") for lang in ("xx", "de-AT"))
    assert [reply.headers["Content-Language"] for reply in (english, german)] == ["en", "de"]
    assert [reply.ok["events"][0]["text"] for reply in (english, german)] == [
        "Bob joins.",
        "Bob kommt dazu.",
    ]
    placed = [reply.ok["events"][1] for reply in (english, german)]
    assert placed[0]["text"] != placed[1]["text"]
    assert all("Ann {0} %s" in event["text"] for event in placed)
    assert [event["time"] for event in english.ok["events"][:2]] == [now, now + 5]
    assert "Ann {0} %s" in game.get("/render").text


def test_refusals_are_in_the_readers_language_too(call):
    game = Online(call, first_seat=0, names=["Ann", "Bob"])
    move = {"version": 3, "action": {"type": "end_turn", "seat": 1}}

    def detail(path, body=None):
        return game.post(f"{path}?lang=de", game.tokens[1], body).json["detail"]

    assert detail("/actions", move) == "Ann ist an der Reihe, nicht Bob."
    assert detail("/actions", move | {"version": 1}).startswith("Die Partie ist bei Version 3")
    assert detail("/rematch") == "Frag noch einmal, wenn das Spiel vorbei ist."


def test_an_offers_notation_parses_to_a_move_that_is_ready_to_send(call, referee):
    game = Online(call, referee.game.id, first_seat=0)
    for _ in range(6):
        token = game.tokens[game.get().ok["to_act"]]
        offer = game.get("?include=label,notation", token).ok["legal"][0]
        assert offer["label"]
        move = game.post("/parse", token, {"text": offer["notation"].upper()}).ok
        assert move["action"] == offer["action"]
        assert game.post("/actions", token, move).status == 200
    assert game.post("/parse", token, {"text": "xyzzy"}).problem == (409, "unreadable_action")


@pytest.mark.parametrize("route", ["/parse", "/explain"])
def test_asking_shows_nothing_of_another_hand(call, referees, route):
    game = Online(call, first_seat=0)
    _, action = game.next_move()
    hand = game.get(token=game.tokens[0]).ok["view"]["hand"]
    cards = [c.id for c in referees[game.game].packs.find("standard").served.cards if c.colour == 0]

    def ask(token, card, seat):
        body = {"action": action | {"card": card, "seat": seat}}
        if route == "/parse":
            body = {"text": f"place {card}", "seat": seat}
        return game.post(route, token, body)

    for token in (game.host, game.spectator, game.tokens[1]):
        assert ask(token, hand[0], 0).status == 403
    held, unheld = hand[0], next(card for card in cards if card not in hand)
    answers = {ask(game.tokens[1], card, 1).text.replace(card, "CARD") for card in (held, unheld)}
    assert len(answers) == 1


def test_explain_begins_with_what_validate_says(call):
    game = Online(call, first_seat=0)
    question = {"action": {"type": "end_turn", "seat": 1}}

    def codes():
        explained = game.post("/explain", game.tokens[1], question).ok
        verdict = game.post("/validate", game.tokens[1], question).ok
        assert explained["blockers"][0]["detail"] == verdict["refusal"]["detail"]
        return [blocker["code"] for blocker in explained["blockers"]]

    assert codes() == ["not_your_turn", "wrong_phase"]
    game.post("/pause", game.host)
    assert codes() == ["paused", "not_your_turn", "wrong_phase"]


def test_the_host_of_a_table_types_for_the_seat_to_act_or_for_any_other(call):
    game = Online(call, CHAOS, table=True, first_seat=1)

    def parsed(**body):
        return game.post("/parse", game.host, {"text": "resign"} | body)

    assert [parsed(**body).ok["action"]["seat"] for body in ({}, {"seat": 0})] == [1, 0]
    assert parsed(seat=9).status == 409


def test_a_session_is_drawn_with_coordinates_and_as_a_png(service):
    game = Online(service.call)
    assert len(game.get("/render?coordinates=true").text) > len(game.get("/render").text)
    answer = service.app.test_client().get(
        f"{game.path}/render?format=png&width=400", headers={"Authorization": f"Bearer {game.host}"}
    )
    assert (answer.content_type, int.from_bytes(answer.data[16:20])) == ("image/png", 400)
