import pytest

from tablejudge.games.mole_king.game import MoleKing
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.packs import PackLoader
from tests.mole_king.playing import MK

GOOD = """\
game: mole-king
name: mine
version: 1
colours: [red, blue, green, yellow]
start: . . / . .
cards:
  - {id: plain, copies: 14, face: M . / . .}
  - id: odd
    face: |
      m N
      . 3f
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (path := tmp_path / "mine.yaml").write_text(text, "utf-8")
        return PackLoader([MoleKing()]).add(path)[1]

    return load


def test_letters_are_relative_to_the_card_and_digits_are_not(load):
    cards = {card.id: card for card in load(GOOD).served.cards}
    assert len(cards) == 60
    assert cards["red-odd"].rows == [[(0,), (1,)], [(), (3, 2)]]
    assert cards["yellow-odd"].rows == [[(3,), (0,)], [(), (3, 1)]]
    assert cards["blue-plain-14"].colour == 1


def test_a_card_may_be_in_one_colour_only(load):
    own = "".join(
        f"  - {{id: king, colour: {colour}, face: {face}}}\n"
        for colour, face in {"Red": "M", "blue": "MM", "green": "M M", "yellow": "M / M"}.items()
    )
    pack = load(GOOD.replace("14", "13") + own)
    sizes = [pack.faces[f"{colour}-king"][0].size for colour in pack.served.colours]
    assert sizes == [(1, 1), (1, 1), (2, 1), (1, 2)]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("14", "60", 6, "1 to 60 cards, but red, blue, green, yellow have 61 cards"),
        ("id: odd", "id: odd\n    colour: red", 6, "as blue, 14, but red has 15 cards: remove 1"),
        ("id: odd", "id: odd\n    colour: gren", 9, "Did you mean 'green'?"),
        ("green, yellow", "green, Red", 4, "'Red' is listed twice"),
        ("id: odd", "id: PLAIN", 8, "'PLAIN' is used twice"),
        ("id: odd", "id: plain-2", 8, "'red-plain-2': rename one. The other is on line 7."),
        ("id: odd", f"id: {'o' * 60}", 8, "over 64 characters"),
        (". 3f", ". X", 11, "'X' is not a section"),
        (". 3f", ". 4", 11, "'4' is not a section"),
        (". 3f", ". MMMMM", 11, "5 moles in one section"),
        (". 3f", ". . .", 9, "rows have 2, 3 sections"),
        ("M . / . .}", "M. / M.}", 7, "Put spaces between the sections"),
        ("M . / . .}", "M . . . .}", 7, "5 wide and 1 high"),
        ("M . / . .}", "M/././././.}", 7, "1 wide and 6 high"),
        ("M . / . .}", "/}", 7, "The face is empty"),
        ("start: . .", "start: M .", 5, "no colour of its own"),
    ],
)
def test_one_slip_is_one_complaint_on_its_line(load, old, new, line, words):
    with pytest.raises(BadDocument) as bad:
        load(GOOD.replace(old, new))
    [complaint] = bad.value.complaints
    assert f"mine.yaml:{line}: " in complaint
    assert words in complaint


def test_a_colour_that_cannot_score_is_refused(load):
    with pytest.raises(BadDocument, match="No card of red, blue, green shows a mole of its own"):
        load(GOOD.replace("M . /", ". . /").replace("m N", "N N"))


def test_faults_of_different_kinds_come_at_once(load):
    with pytest.raises(BadDocument) as bad:
        load(GOOD.replace("14", "60").replace("3f", "?").replace("odd", "plain") + "titel: A\n")
    assert len(bad.value.complaints) == 4


def test_the_standard_pack_is_as_the_rulebook_says(client):
    pack = client.get(f"{MK}/packs/standard").json
    assert pack["start"]["rows"] == [[[], []], [[], []]]
    decks = [[], [], [], []]
    for card in pack["cards"]:
        assert [len(row) for row in card["rows"]] == [2, 2]
        sections = [section for row in card["rows"] for section in row]
        assert all(section in ([], [card["colour"]]) for section in sections)
        decks[card["colour"]].append([len(section) for section in sections])
    assert len(decks[0]) == 15
    assert decks == [decks[0]] * 4
