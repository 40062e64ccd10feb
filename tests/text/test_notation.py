"""Notation round-trips, and loose typing finds the action that was meant."""

from random import Random
from typing import Literal

import msgspec
import pytest

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Setup
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Action, Input, Resign
from tablejudge.engine.words import Words
from tablejudge.text.guessing import parse
from tablejudge.text.labels import describe
from tablejudge.text.notation import read, tokens_of, write
from tests.text.games import positions


def test_every_legal_action_round_trips_and_every_offer_has_its_own_words(referee):
    stream, kinds = Random(1), set()
    english, german = referee.reader(), referee.reader("de", ["roll", "1", "axe"])
    for count, match in enumerate(positions(referee, 150)):
        seat, offers = referee.to_act(match), referee.offers(match)
        reader = german if count % 2 else english
        describe(offers, referee.words(match, reader), ["label", "notation"])
        assert all(offer.label and "{" not in offer.label for offer in offers)
        assert len({offer.label for offer in offers}) == len(offers), offers
        for offer in offers:
            assert offer.notation == write(offer.action, referee.words(match, english))
            for action in (offer.action, any_of(offer, stream)):
                line = write(action, referee.words(match))
                assert parse(referee, match, seat, line, reader) == action, line
                if count % 10 == 0 or type(action) not in kinds:
                    shouted = f"  {line.upper().replace('=', ' = ').replace(',', ', ')} "
                    assert parse(referee, match, seat, shouted, reader) == action, shouted
                kinds.add(type(action))
    assert kinds == {rule.action for rule in referee.game.action_rules}


class Point(Input):
    x: int
    y: int


class Entry(Input):
    id: str
    owner: int | msgspec.UnsetType | None = msgspec.UNSET
    at: Point | None = None


class Values(Input):
    lives: int | None = None
    at: Point | None = None


class Anything(Action):
    """An action with fields of every kind."""

    name: str
    cards: list[str]
    more: list[str]
    route: list[Point] = []
    entries: list[Entry] = []
    set: Values = msgspec.field(default_factory=Values)
    size: int | Literal["die"] = 1
    loud: bool = False
    share: float = 0.5
    pair: tuple[int, str] | None = None
    note: str | None = None


TEXTS = [
    "none",
    "7",
    "-7",
    "true",
    "a b",
    'say "hi"',
    "a=b",
    "(",
    ",",
    "ß",
    "名",
    "\n",
    "\\",
    "more",
    "",
]


def test_an_action_with_fields_of_any_kind_round_trips():
    stream, words = Random(2), Words(None)

    def some(make):
        return [make() for _ in range(stream.randrange(3))]

    def text():
        return stream.choice(TEXTS)

    def point():
        return Point(stream.randint(-9, 9), stream.randint(-9, 9))

    def maybe(make):
        return make() if stream.random() < 0.5 else None

    def entry():
        return Entry(text(), stream.choice([None, 2, msgspec.UNSET]), maybe(point))

    for _ in range(400):
        action = Anything(
            *(3, text(), some(text), some(text), some(point), some(entry)),
            Values(maybe(lambda: stream.randint(-1, 1)), maybe(point)),
            *(stream.choice([1, 2, "die"]), stream.random() < 0.5, stream.choice([0.5, -1.25])),
            *(maybe(lambda: (1, text())), maybe(text)),
        )
        line = write(action, words)
        assert "\n" not in line
        assert read(tokens_of(line), [Anything], 3, words) == action, line


def chaos(referees, phase="action", **first):
    """The Knight, in Ash, beside the Squire and Birch, and two hexes from Cedar."""
    referee = referees["chaos-kingdoms"]
    knight = {"seat": 0, "hero": "knight", "faction": "north", "at": {"q": 0, "r": -2}, "xp": 20}
    knight |= {"items": [{"card": "axe"}], "spells": ["blaze", "spark"]} | first
    squire = {"seat": 1, "hero": "squire", "faction": "south", "at": {"q": 0, "r": -1}}
    squire |= {"items": [{"card": "club"}], "followers": ["dog"]}
    state = {"game": "chaos-kingdoms", "format": 1, "rules": 1, "pack": "drill@1", "seed": "s"}
    state |= {"phase": phase, "players": [knight, squire]} | (
        {"roll": 2} if phase == "move" else {}
    )
    state["jabberwockies"] = [{"jabberwocky": n, "at": {"q": n - 2, "r": -3}} for n in (2, 3)]
    return referee, referee.load_state(msgspec.convert(state, referee.game.shapes.state))


def typed(referee, match, text, lang=None, seat=None):
    seat = referee.to_act(match) if seat is None else seat
    action = parse(referee, match, seat, text, referee.reader(lang, ["Ann", "Böb Smith"]))
    return write(action, referee.words(match))


def refused(*arguments, **keywords):
    with pytest.raises(Refused) as stop:
        typed(*arguments, **keywords)
    assert stop.value.refusal.code == "unreadable_action"
    return stop.value.refusal


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Attack Birch", "attack-city birch"),
        ("attack_city  BIRCH.", "attack-city birch"),
        ("attack bob smith with Blaze and spark", "attack-player 1 boosts=blaze,spark"),
        ("attack the squire", "attack-player 1"),
        ("attack 1", "attack-player 1"),
        ("attack dog boosts = Blaze", "attack-follower dog boosts=blaze"),
        ("attack Jabberwocky 6", "attack-jabberwocky 6"),
        ("attack j8", "attack-jabberwocky 8"),
        ("sell the axe and spark", "sell axe,spark"),
        ("cash in 20 XP", "cash-in 20"),
        ("trade with Böb Smith axe for club", "offer-trade 1 give=axe take=club"),
        ("give axe to squire", "offer-trade 1 give=axe"),
        ("pass", "pass"),
        ("give up", "resign"),
    ],
)
def test_loose_typing_is_understood(referees, text, meant):
    assert typed(*chaos(referees), text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Birke angreifen", "attack-city birch"),
        ("greife Knappe mit Lohe an", "attack-player 1 boosts=blaze"),
        ("verkaufe Axt", "sell axe"),
        ("attack birch", "attack-city birch"),
    ],
)
def test_german_and_english_are_understood_under_german(referees, text, meant):
    assert typed(*chaos(referees), text, "de") == meant


@pytest.mark.parametrize("text", ["move 1,-2", "go to (1, −2)", "1 -2", "m 1,-2", "move to Birch"])
def test_a_hex_may_be_typed_in_several_ways(referees, text):
    assert typed(*chaos(referees, "move"), text) == "move 1,-2"


def test_an_illegal_action_is_explained(referees):
    refusal = refused(*chaos(referees), "attack cedar")
    assert refusal.detail == "Cedar is 2 hexes away and your range is 1."
    assert (refusal.rule, refusal.facts) == ("CK-8.6", {"refusal": "out_of_range"})
    assert refusal.suggestions[0].startswith("attack-city ")


def test_text_that_fits_several_actions_or_none_gets_suggestions(referees):
    several = refused(*chaos(referees), "attack")
    assert "several" in several.detail
    assert {"attack-player 1", "attack-city birch"} <= set(several.suggestions)
    assert refused(*chaos(referees), "pss").suggestions[0] == "pass"


@pytest.mark.parametrize(
    "text",
    ["", " ", "=", "= =", '"', "(((", "axe", "sell=", "sell " + "axe " * 4000,
     "move 1," + "9" * 5000,
     "attack " + "with the blaze " * 13, "{seat}", "pass seat=1", "attack ²", "up"],
    ids=lambda text: ascii(text[:12]),
)  # fmt: skip
def test_nonsense_is_refused(referees, text):
    assert refused(*chaos(referees), text).suggestions


def test_another_seat_may_resign_and_is_told_nothing_of_the_offers(referees):
    referee = referees["mole-king"]
    match = referee.begin(Setup(2, "secret", first_seat=0))
    assert parse(referee, match, 1, "resign") == Resign(1)
    refusal = refused(referee, match, "place pair 0,2", seat=1)
    assert (refusal.detail, refusal.suggestions) == ("Ann is to act, not Böb Smith.", [])


def test_a_card_of_mole_king_goes_by_its_short_name_and_copies_are_one(referees):
    referee = referees["mole-king"]
    match = referee.begin(Setup(2, "cards", first_seat=1))
    match.state.players[1].hand = ["blue-full", "blue-pair-2", "blue-pair-3", "blue-trio-1"]
    assert (
        typed(referee, match, "place pair at 0,1 turned 90°") == "place blue-pair-2 0,1 rotation=90"
    )
    assert typed(referee, match, "Trio 1 0 2") == "place blue-trio-1 0,2"
    assert typed(referee, match, "full 0 1 0") == "place blue-full 0,1"
    assert "not in your hand" in refused(referee, match, "single 0,2").detail
    assert "several" in refused(referee, match, "place 0,2").detail
