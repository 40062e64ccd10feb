"""The drawings, read back as XML."""

import re
from collections import Counter
from itertools import combinations
from math import dist
from random import Random
from xml.etree.ElementTree import fromstring

import msgspec
import pytest

from tablejudge.drawing import svg
from tablejudge.engine.referee import Setup
from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.registry.rulebooks import scenarios_of
from tests.drawings.odd_packs import CITY_NAMES, MARKUP, write_odd_packs

HARMLESS = {"svg", "title", "defs", "g", "use", "text", "pattern"}
HARMLESS |= {"path", "polygon", "rect", "circle", "ellipse"}


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    files = write_odd_packs(tmp_path_factory.mktemp("packs"))
    return {referee.game.id: referee for referee in referees_for(GAMES, files)}


def drawn(referee, match, viewer=None):
    root = fromstring(referee.render(match, viewer))
    for element in root.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return root


def scenario(referee, name):
    return referee.load_state(scenarios_of(referee.game)[name].state)


def board_of(root):
    return root.find(".//*[@data-part='board']")


def stamps(element):
    return [use.get("href").removeprefix("#") for use in element.iter("use")]


def titled(root):
    return {group.findtext("title"): group for group in root.iterfind(".//g[title]")}


def origin_and_scale(group):
    x, y, scale = [*map(float, re.findall(r"-?[\d.]+", group.get("transform"))), 1][:3]
    return (x, y), scale


def assert_self_contained(root):
    """Nothing that runs, fetches or breaks a Content-Security-Policy, and no figure missing."""
    assert {element.tag for element in root.iter()} <= HARMLESS
    names = {name for element in root.iter() for name in element.attrib}
    assert not [name for name in names if name == "style" or name.startswith("on")]
    ids = [element.get("id") for element in root.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    assert set(stamps(root)) <= set(ids)


def test_every_scenario_is_a_self_contained_drawing(referee):
    for entry in scenarios_of(referee.game).values():
        assert_self_contained(drawn(referee, referee.load_state(entry.state), 0))


def test_a_game_with_an_odd_pack_can_be_drawn_throughout(referee, odd):
    referee, stream = odd[referee.game.id], Random(1)
    match = referee.begin(Setup(referee.game.players[-1], "odd", pack="odd"))
    for move in range(120):
        if referee.to_act(match) is None:
            break
        if move % 6 == 0:
            assert_self_contained(drawn(referee, match, referee.to_act(match)))
        referee.play(match, referee.suggest(match, "random", stream))
    assert move > 30


def test_seats_differ_in_shape_and_number(referee):
    seats = referee.game.players[-1]
    root = drawn(referee, referee.begin(Setup(seats, "shapes")))
    emblems = [root.find(f".//*[@id='seat-{seat}']") for seat in range(seats)]
    assert len({emblem.find("path").get("d") for emblem in emblems}) == seats
    assert [emblem.findtext("text") for emblem in emblems] == [str(seat) for seat in range(seats)]


def test_terrain_differs_in_more_than_colour(referees):
    referee = referees["chaos-kingdoms"]
    match = scenario(referee, "six-kingdoms")
    root = drawn(referee, match)
    tiles = Counter(stamps(board_of(root)))
    terrains = Counter(match.pack.board.terrain.values())
    assert {kind: tiles[f"ck-{kind}"] for kind in terrains} == terrains
    assert tiles["ck-castle"] == terrains["city"]
    figures = [root.find(f".//*[@id='ck-{kind}']") for kind in ("plain", "water", "adventure")]
    assert len({tuple(path.get("d") for path in figure.iter("path")) for figure in figures}) == 3


def test_the_map_shows_each_city_with_its_owner_and_shrine(referees):
    referee = referees["chaos-kingdoms"]
    match = scenario(referee, "six-kingdoms")
    plates = {
        g.findtext("text"): stamps(g) for g in titled(board_of(drawn(referee, match))).values()
    }
    cities = referee.view(match, None).cities
    assert any(city.shrine for city in cities)
    for city in cities:
        owner = [] if city.owner is None else [f"seat-{city.owner}"]
        assert plates[match.pack.cities[city.id].name] == owner + ["ck-shrine"] * city.shrine


def test_six_heroes_a_jabberwocky_and_a_pile_share_a_hex_without_hiding_each_other(referees):
    referee = referees["chaos-kingdoms"]
    match = scenario(referee, "six-kingdoms")
    view = referee.view(match, None)
    lair = view.jabberwockies[0]
    pile = referee.view(scenario(referee, "spoils-of-the-fallen"), None).piles[0]
    view.piles = [pile]
    for token in (*view.players, pile):
        token.at = lair.at
    view.jabberwockies = [lair]
    root = fromstring(
        referee.game.render(view, referee.words(match), False).replace(" xmlns=", " ns=")
    )

    tokens = [g for g in titled(board_of(root)).values() if g.find("rect") is None]
    figures = sorted(stamps(token)[0] for token in tokens)
    assert figures == ["ck-jabberwocky", "ck-pile", *(f"seat-{seat}" for seat in range(6))]
    cell = float(board_of(root).get("data-cell"))
    centre = cell * (lair.at.q + lair.at.r / 2), cell * 3**0.5 / 2 * lair.at.r
    placed = [origin_and_scale(token) for token in tokens]
    assert all(dist(at, centre) < cell / 2 for at, _ in placed)
    for (one, its_scale), (other, other_scale) in combinations(placed, 2):
        assert dist(one, other) >= 15 * (its_scale + other_scale)


def test_text_from_a_pack_stays_text_and_neighbouring_names_do_not_overlap(odd):
    referee = odd["chaos-kingdoms"]
    options = msgspec.convert({"setup": "random"}, referee.game.shapes.options)
    root = drawn(referee, referee.begin(Setup(6, "odd", pack="odd", options=options)))
    assert_self_contained(root)
    groups = titled(root)
    assert any(title.startswith(f"{MARKUP}, seat ") for title in groups)
    cell = float(board_of(root).get("data-cell"))
    for name in CITY_NAMES:
        plate = groups[f"{name}, neutral"]
        assert name.startswith(plate.findtext("text").removesuffix("…"))
        assert float(plate.find("rect").get("width")) <= cell


def test_characters_that_xml_cannot_hold_are_replaced():
    root = svg.sheet("a\x00b\ud800c\uffff", svg.Box(0, 0, 1, 1), 1, (1, 1)).root
    assert fromstring(svg.document(root).encode())[0].text == "a\ufffdb\ufffdc\ufffd"


@pytest.mark.parametrize("pack", ["standard", "odd"])
def test_the_table_shows_every_visible_mole_and_marker(odd, pack):
    referee = odd["mole-king"]
    match = referee.begin(Setup(4, "moles", pack=pack))
    for _ in range(30):
        referee.play(match, referee.suggest(match, "greedy"))
    view, root = referee.view(match, None), drawn(referee, match)
    cell = float(board_of(root).get("data-cell"))

    def moles_in(use):
        section = root.find(f".//*[@id='{use.get('href')[1:]}']")
        return tuple(int(name.removeprefix("mk-mole-")) for name in stamps(section))

    shown = {
        (float(use.get("x")) // cell, float(use.get("y")) // cell): moles_in(use)
        for use in board_of(root).findall("use")
    }
    assert shown == {(section.x, section.y): section.moles for section in view.sections}
    markers = sorted(name for name in stamps(board_of(root)) if name.startswith("mk-marker"))
    assert markers == [f"mk-marker-{player.seat}" for player in view.players if player.marker]
    assert markers


def test_a_drawing_shows_the_viewers_hand_and_depends_on_no_other(referees):
    referee = referees["mole-king"]
    match = referee.begin(Setup(2, "hands"))

    def drawings():
        views = (referee.view(match, viewer) for viewer in (None, 0, 1))
        return [referee.game.render(view, referee.words(match), False) for view in views]

    public, first, second = drawings()
    other = match.state.players[1]
    assert all(card in second for card in other.hand)
    other.hand = [card for card in match.pack.decks[1] if card not in other.hand][:4]
    match.state.seed = "another"
    assert drawings()[:2] == [public, first]
    assert drawings()[2] != second
