"""The standard pack of Chaos Kingdoms is big enough, and uses every kind of effect."""

from collections import Counter
from itertools import permutations
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import LASTING, POWERS, Effect, Source


@pytest.fixture
def pack(referees):
    return referees["chaos-kingdoms"].packs.pinned("standard@1")


def test_the_board_is_big_enough(pack):
    terrain = Counter(pack.board.terrain.values())
    assert terrain.total() >= 217
    assert terrain["city"] >= 13
    assert terrain["adventure"] >= 20


def test_water_stands_between_cities_that_one_roll_would_join(pack):
    pairs = permutations([city.at for city in pack.cities.values()], 2)
    near = [(start, end) for start, end in pairs if distance(start, end) <= 6]
    barred = [end for start, end in near if end not in pack.board.routes(start, 6, flying=False)]
    assert len(barred) >= len(near) / 10


@pytest.mark.parametrize("role", ["heroes", "factions"])
def test_there_are_six_characters_and_no_two_alike(pack, role):
    characters = getattr(pack.served, role)
    abilities = {repr(replace(one, id="", name="", flavour="", text="")) for one in characters}
    assert len(abilities) == len(characters) >= 6


def test_the_decks_have_their_sizes_and_kinds(pack):
    encounters, loot = pack.served.encounters, pack.served.loot
    assert (len(encounters), len(loot)) == (60, 40)
    assert {type_of(card) for card in encounters} == {"enemy", "follower", "item", "event"}
    assert {type_of(card) for card in loot} == {"item", "spell"}


@pytest.mark.parametrize("effect", [name for name in LASTING + POWERS if name != "manual"])
def test_every_lasting_effect_and_power_is_used(pack, effect):
    without = getattr(Source(id="plain", name="Plain"), effect)
    assert any(getattr(source, effect) != without for source in pack.sources.values())


def test_the_variants_of_powers_are_used(pack):
    sources = pack.sources.values()
    assert {type(getattr(source, "charges", None)) for source in sources} >= {int, str}
    assert {source.steal.pieces for source in sources if source.steal} == {True, False}
    destroyed = {kind for source in sources if source.destroy for kind in source.destroy.targets}
    assert destroyed == {"item", "spell", "follower"}
    assert 100 in {source.strike for source in sources}


def test_every_effect_of_an_encounter_is_used(pack):
    used = {
        when: {effect.type for card in pack.cards.values() for effect in getattr(card, when, ())}
        for when in ("on_win", "on_loss", "effects")
    }
    assert all(used.values())
    assert set().union(*used.values()) == set(get_args(get_type_hints(Effect)["type"])) - {"manual"}
