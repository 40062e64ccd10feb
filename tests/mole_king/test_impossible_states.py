import pytest

from tests.mole_king.playing import MK, at_a_table, laid

RED, BLUE = laid("red-full", 2, 0), laid("blue-full", 3, 1)
HANDS = [[f"{colour}-single-{n}" for n in range(1, 5)] for colour in ("red", "blue")]
ON_RED = {"marker": {"x": 2, "y": 0}}
OUT = {"resigned": True}


def seeded(red_hand, *placed, **fields):
    return at_a_table(*placed, players=[{"hand": red_hand}, {"hand": HANDS[1]}], seed="s", **fields)


def pointers(client, state):
    answer = client.post(f"{MK}/inspect", json={"state": state}).json
    assert answer.get("code") in (None, "impossible_state")
    return [error["pointer"].removeprefix("/state") for error in answer.get("errors", [])]


@pytest.mark.parametrize(
    ("state", "pointer"),
    [
        (at_a_table(players=[{}]), "/players"),
        (at_a_table(players=[{}] * 5), "/players"),
        (at_a_table(players=[{}, {"seat": 0}]), "/players/1/seat"),
        (at_a_table(turn=2), "/turn"),
        (at_a_table(first_seat=-1), "/first_seat"),
        (at_a_table(round=0), "/round"),
        (at_a_table(laid("red-joker", 0, 0)), "/placed/0/card"),
        (at_a_table(laid("green-full", 0, 0)), "/placed/0/card"),
        (at_a_table(RED, RED), "/placed/1/card"),
        (at_a_table(laid("red-full", 2, 2)), "/placed/0/at"),
        (at_a_table(BLUE, RED), "/placed/0/at"),
        (at_a_table(laid("red-full", 2**31 - 1, 2**31 - 1)), "/placed/0/at"),
        (at_a_table(players=[{"gold": 2}, {}]), "/players/0/gold"),
        (at_a_table(players=[{"silver": -1}, {}]), "/players/0/silver"),
        (at_a_table(players=[{"silver": 940}, {}]), "/players/0/silver"),
        (at_a_table(players=[{"hand": HANDS[0]}, {}]), "/players/0/hand"),
        (seeded(HANDS[0][:3]), "/players/0/hand"),
        (seeded(HANDS[0], RED, phase="finish"), "/players/0/hand"),
        (seeded([*HANDS[0][:3], "blue-full"]), "/players/0/hand/3"),
        (seeded([*HANDS[0][:3], "red-full"], RED), "/players/0/hand/3"),
        (at_a_table(RED, players=[ON_RED, {}]), "/players/0/marker"),
        (at_a_table(RED, players=[{}, ON_RED]), "/players/1/marker"),
        (at_a_table(RED, players=[ON_RED | OUT, {}, {}], turn=1), "/players/0/marker"),
        (
            at_a_table(RED, BLUE, players=[ON_RED, {}], turn=1, options={"marker_guards": "card"}),
            "/players/0/marker",
        ),
        (at_a_table(phase="finish"), "/phase"),
        (at_a_table(RED, BLUE, phase="finish"), "/phase"),
        (at_a_table(RED, phase="finish", paid=True), "/paid"),
        (at_a_table(players=[OUT, {}, {}]), "/turn"),
        (at_a_table(players=[{}, OUT]), "/phase"),
        (at_a_table(phase="over"), "/phase"),
        (at_a_table(players=[OUT, OUT], phase="over"), "/players"),
        (at_a_table(players=[{}, OUT], phase="over", paid=True), "/paid"),
    ],
)
def test_the_one_fault_is_pointed_at(client, state, pointer):
    assert pointers(client, state) == [pointer]


def test_no_turn_comes_round_to_a_seat_that_has_run_out(moles, client):
    reds = [laid(card, 0, 0) for card in moles.packs.find("standard").decks[0]]
    assert pointers(client, at_a_table(*reds, turn=1)) == []
    assert pointers(client, at_a_table(*reds, turn=0)) == ["/phase"]
    assert pointers(client, at_a_table(*reds, turn=1, first_seat=1)) == ["/turn"]


def test_a_state_comes_back_in_its_shortest_form(client):
    spelt_out = {"gold": 1, "silver": 0, "hand": [], "marker": None, "resigned": False}
    options = {"marker_guards": "section", "max_overlap": None, "tiebreak": "shared"}
    state = at_a_table(players=[spelt_out, {}], options=options, phase="place", paid=False)
    short = {field: value for field, value in at_a_table().items() if field != "placed"}
    assert client.post(f"{MK}/inspect", json={"state": state}).json["state"] == short
