"""The greedy bot of Chaos Kingdoms: what it does in telling positions, and that it is legal."""

from random import Random

import msgspec
import pytest

from tablejudge.engine.referee import Setup
from tablejudge.engine.wire import type_of
from tablejudge.games import GAMES
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation
from tablejudge.games.chaos_kingdoms.state import Claim, HeldItem, Options
from tablejudge.registry.packs import referees_for
from tablejudge.registry.rulebooks import scenarios_of
from tests.support.server import ROOT

ISLES = ROOT / "tests/packs/own/isles.yaml"


@pytest.fixture(scope="module")
def chaos():
    return next(r for r in referees_for(GAMES, [ISLES]) if r.game.id == "chaos-kingdoms")


@pytest.fixture(scope="module")
def position(chaos):
    """A scenario, with changes to the state and to the seat that is to act."""
    scenarios = scenarios_of(chaos.game)

    def position(name, state=None, **player):
        data = msgspec.to_builtins(scenarios[name].state) | msgspec.to_builtins(state or {})
        data["players"][scenarios[name].action.seat] |= msgspec.to_builtins(player)
        return chaos.load_state(msgspec.convert(data, chaos.game.shapes.state))

    return position


@pytest.fixture(scope="module")
def choice(chaos, position):
    def choice(*args, **changes):
        match = position(*args, **changes)
        action = chaos.suggest(match, "greedy")
        assert chaos.verdict(match, action).valid
        return msgspec.to_builtins(action)

    return choice


@pytest.mark.parametrize("win", ["the-tesseract", "five-shrines", "last-standing"])
def test_it_takes_a_win(chaos, position, win):
    match = position(f"one-move-from-{win}")
    chaos.play(match, chaos.suggest(match, "greedy"))
    assert chaos.game.outcome(match).winners == [0]


@pytest.mark.parametrize(
    ("name", "aim"),
    [
        ("the-tesseract", "tesseract"),
        ("five-shrines", "shrines"),
        ("last-standing", "last_standing"),
    ],
)
def test_it_aims_at_the_nearest_win(chaos, position, name, aim):
    match = position(f"one-move-from-{name}")
    assert Valuation(chaos.view(match, 0), match.pack, 0).aim == aim


def test_it_walks_towards_its_win(choice):
    far = {"phase": "move", "roll": 3}
    to = choice("one-move-from-the-tesseract", far, at=Hex(-4, 0))["to"]
    assert distance(Hex(**to), Hex(-2, 7)) < distance(Hex(-4, 0), Hex(-2, 7))


def test_it_weighs_the_odds_and_its_lives(choice):
    bare = {"items": [], "spells": []}
    assert choice("at-the-gates", gold_attack=3, **bare)["type"] == "attack_city"
    assert choice("at-the-gates", lives=1, **bare)["type"] != "attack_city"
    held = {"cities": [Claim("ashford", 1)]}
    assert choice("at-the-gates", held, **bare)["type"] != "attack_city"


def test_late_in_a_game_it_stops_trading_one_city_back_and_forth(chaos, position):
    def action(round_):
        state = {"round": round_, "cities": [Claim("ashford", 1)]}
        match = position("at-the-gates", state, at=Hex(5, -7), gold_attack=20, xp=0)
        match.state.players[1].gold_attack = 40
        match.state.cities += [
            Claim(city, 1, True) for city in ("crowmarket", "dunmere", "juniper")
        ]
        return type_of(chaos.suggest(match, "greedy"))

    assert (action(30), action(150)) == ("attack_city", "encounter")


def test_it_spends_boosts_only_when_they_matter(choice):
    assert choice("facing-an-ogre")["boosts"]
    assert "boosts" not in choice("facing-an-ogre", gold_attack=5)
    assert sorted(choice("under-attack", lives=1)["boosts"]) == ["giant-strength", "stoneskin"]
    assert "boosts" not in choice("under-attack", gold_attack=9)


def test_in_a_city_it_does_what_is_most_pressing(choice):
    assert choice("market-day", lives=1)["type"] == "heal"
    assert choice("market-day", lives=5, xp=47) == {"type": "cash_in", "seat": 0, "xp": 40}
    sale = choice("market-day", lives=5, xp=0, spells=[])
    assert sale == {"type": "sell", "seat": 0, "cards": ["jewelled-crown"]}


def test_it_keeps_the_xp_for_its_last_shrine(choice):
    action = choice("one-move-from-five-shrines", at=Hex(4, -8), xp=35)
    assert action == {"type": "cash_in", "seat": 0, "xp": 20}


def test_it_heals_by_a_power_when_hurt(choice):
    assert choice("powers-before-the-roll")["source"] in ("mend", "healing-herbs")


def test_it_jumps_to_a_win_and_otherwise_keeps_the_spell(choice):
    start = {"phase": "start"}
    jump = choice("one-move-from-five-shrines", start, at=Hex(-8, 8), spells=["portal"])
    assert (jump["source"], jump["to"]) == ("portal", {"q": 4, "r": 0})
    assert choice("one-move-from-five-shrines", start, at=Hex(3, 0), spells=["portal"]) == {
        "type": "roll",
        "seat": 0,
    }


def test_it_uses_its_best_items_and_discards_its_worst(choice):
    assert set(choice("spares-to-equip")["items"]) == {"vorpal-blade", "broadsword", "rusty-sword"}
    items = [HeldItem(card) for card in ("longbow", "sling", "broadsword")]
    items.append(HeldItem("war-hammer", spare=True))
    assert choice("one-item-too-many", items=items)["cards"] == ["sling"]


def test_it_collects_a_pile_and_steals_the_best_card(choice):
    assert distance(Hex(**choice("spoils-of-the-fallen")["to"]), Hex(5, 1)) <= 1
    assert choice("a-thief-at-your-elbow")["card"] == "vorpal-blade"


def test_it_retaliates_only_with_a_fair_chance(choice):
    assert choice("striking-back", gold_attack=6)["type"].startswith("attack")
    assert choice("striking-back", lives=1, items=[], spells=[])["type"] == "decline"


def test_it_accepts_only_a_trade_that_pays(choice):
    assert choice("a-fair-swap")["type"] == "accept"
    begging = {"decision": {"type": "trade", "seat": 1, "take": ["mend"]}}
    assert choice("a-fair-swap", begging)["type"] == "decline"


def test_it_shelters_only_the_harmless(choice):
    assert choice("asking-at-the-gate")["type"] == "decline"
    asked = {"turn": 5, "decision": {"type": "permission", "seat": 0, "city": "ashford"}}
    assert choice("six-kingdoms", asked)["type"] == "accept"


def test_it_copes_with_every_spell_at_once(chaos, choice):
    cards = chaos.packs.find("standard").cards.values()
    spells = [card.id for card in cards if type_of(card) == "spell"]
    for phase in ("start", "action"):
        assert choice("at-the-gates", {"phase": phase}, spells=spells, xp=9999)["seat"] == 0


@pytest.mark.parametrize("pack", ["standard", "drill", "îles"])
@pytest.mark.parametrize("jabberwockies", ["final", "prototype"])
def test_it_is_legal_on_any_pack_and_its_turns_end(chaos, pack, jabberwockies):
    """Random moves in between bring it to positions that it would never choose."""
    stream, options = Random(pack), Options(jabberwockies, round_limit=15)
    for players in (2, 6):
        match = chaos.begin(Setup(players, f"{pack}-{players}", pack=pack, options=options))
        for _ in range(3000):
            if chaos.to_act(match) is None:
                break
            action = chaos.suggest(match, "greedy", stream)
            assert chaos.verdict(match, action).valid, action
            wild = stream.random() < 0.3
            chaos.play(match, chaos.suggest(match, "random", stream) if wild else action)
        assert chaos.game.outcome(match)


def test_every_bot_answers_every_scenario_over_the_api(referee, client):
    base = f"/v1/games/{referee.game.id}"
    for name, scenario in scenarios_of(referee.game).items():
        state = msgspec.to_builtins(scenario.state)
        for bot in referee.bots if scenario.action else ():
            suggested = client.post(f"{base}/suggest", json={"state": state, "bot": bot}).json
            verdict = client.post(f"{base}/validate", json={"state": state} | suggested).json
            assert verdict["valid"], (name, bot, verdict)
