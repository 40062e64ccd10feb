"""Abilities in a pack: their errors, limits and text, and fresh sets of cards."""

import re
from pathlib import Path

import pytest

from tablejudge.engine.messages import Reader
from tablejudge.engine.referee import Setup
from tablejudge.games.chaos_kingdoms.actions import AttackPlayer
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.events.battles import Battle
from tablejudge.games.chaos_kingdoms.state import HeldItem, Options
from tablejudge.games.chaos_kingdoms.words import ChaosWords
from tablejudge.registry.packs import built_in_files
from tests.packs.kit import ISLES, changed, complaints, line_of, load, play, referee_of, served
from tests.support.server import ROOT

GUIDE = (ROOT / "docs/guides/abilities.md").read_text("utf-8")
NESTED = "{who: {if: " * 4 + "{has: item}" + "}}" * 4


def with_card(ability, kind="item", section="loot"):
    card = f"  - id: new\n    kind: {kind}\n    name: New\n    abilities:\n      - {ability}\n"
    return changed(ISLES, f"{section}:\n", f"{section}:\n{card}")


@pytest.mark.parametrize(
    ("ability", "advice"),
    [
        ("{atack: 1}", "Did you mean 'attack'?"),
        ("{when: wun, do: [roll]}", "Did you mean 'won'?"),
        ("{when: won, do: [{gian: {xp: 1}}]}", "Did you mean 'gain'?"),
        ("{when: won, do: [{attack: 1}]}", "put it inside `apply`"),
        ("{when: won, do: [{gain: {xp: 1}, lose: {xp: 1}}]}", "an entry of its own"),
        ("{when: won, do: [{gain: {xp: -1}}]}", "never below 0"),
        ("{when: won, do: [cancel]}", "`cancel` works only with `when`"),
        ("{when: won, attack: 1}", "A trigger has no modifier"),
        ("{when: won, do: [{roll: {1-3: [roll], 3: [roll]}}]}", "overlaps"),
        ("{when: won, do: [{apply: {attack: 1}}]}", "add `until`"),
        ("{do: [roll]}", "needs `use` or `when`"),
        ("{use: in_battle, attack: 1, cost: {xp: 1}}", "so that the odds are known"),
        ("{attack: 1, if: {against: dragn}}", "No card has the kind, id or tag 'dragn'"),
        ("{attack: 1, if: {lives: lots}}", "Unknown word 'lots'"),
        ("{attack: {count: xp, per: 0}}", "1 or more"),
        ("{attack: 100000}", "from -9999 to 9999"),
        ("{attack: }", "This is empty"),
        ('{when: won, do: [{manual: "a\\u202eb"}]}', "invisible character"),
        ("{attack: 1, if: " + "{not: " * 12 + "{xp: 1}" + "}" * 13, "nested more than 10"),
        (f"{{when: won, if: {NESTED}, do: [{{who: everyone, if: {NESTED}, roll: true}}]}}", "nest"),
    ],
)
def test_a_bad_ability_is_explained_with_its_line(ability, advice):
    text = with_card(ability)
    [complaint] = complaints(text)
    assert complaint.startswith(f"{line_of(text, ability)}: loot > new > abilities")
    assert advice in complaint


def test_an_event_cannot_have_what_only_a_held_card_can():
    [complaint] = complaints(with_card("{attack: 1}", "event", "encounters"))
    assert "put the modifier in `apply`" in complaint


def test_too_many_abilities_are_refused_before_they_are_read():
    effects = "[" + ", ".join(["{gain: {xp: 1, gold: 1, lives: 1, loot: 1}}"] * 12) + "]"
    abilities = ", ".join([f"{{when: won, do: {effects}}}"] * 8)
    cards = "".join(
        f"  - {{id: c{n}x, kind: item, name: C, copies: 20, abilities: [{abilities}]}}\n"
        for n in range(2)
    )
    [complaint] = complaints(changed(ISLES, "loot:\n", f"loot:\n{cards}"))
    assert "over 12,000 parts" in complaint


def test_copies_are_cards_of_their_own():
    text = changed(with_card("{move: 1}"), "name: New\n", "name: New\n    copies: 3\n")
    cards = [(card["id"], card.get("copy_of")) for card in served(text)["loot"][:3]]
    assert cards == [("new", None), ("new-2", "new"), ("new-3", "new")]
    [complaint] = complaints(changed(text, "id: gale", "id: new-2"))
    assert "'new-2', which is taken" in complaint


def test_the_text_is_written_in_each_language(referees):
    referee = referees["chaos-kingdoms"]
    pack = referee.packs.find("workshop")

    def texts(language):
        words = ChaosWords(pack, None, Reader(referee.languages[language]))
        return {card.id: card.text for card in words.served_pack().loot}

    assert pack.cards["warhorse"].text == "+2 movement."
    assert texts("de")["warhorse"] == "+2 Bewegung."
    assert "1 Zug aussetzen" in texts("de")["sleep"]


def test_a_manual_power_reads_as_its_owner_wrote_it():
    text = changed(
        ISLES, "loot:\n", "loot:\n  - {id: x, kind: item, name: X, manual: +4 at night.}\n"
    )
    assert served(text)["loot"][0]["text"] == "+4 at night."


@pytest.mark.parametrize("card", re.findall(r"(?s)```yaml\n(.*?)```", GUIDE))
def test_the_cards_of_the_guide_are_played(card):
    section = "encounters" if "kind: event" in card else "loot"
    indented = "".join(f"  {line}\n" for line in card.splitlines())
    play(*load(changed(ISLES, f"{section}:\n", f"{section}:\n{indented}")), 2, 40, seed=1)


@pytest.mark.parametrize("number", range(1, 8))
def test_a_fresh_set_is_played_and_counted(number):
    game, pack = load((Path(__file__).parent / f"fresh/set-{number}.yaml").read_text("utf-8"))
    cards = [*pack.served.heroes, *pack.served.factions, *pack.cards.values()]
    today = sum("inexact" not in card.tags for card in cards)
    new = today - sum("later" in card.tags for card in cards)
    assert len(cards) == 50
    assert re.search(rf"\| {number} \| {new} \({2 * new}%\) \|.*\| {today} \|", GUIDE)
    play(game, pack, 2, 250, seed=number)


def test_a_faction_that_lowers_the_most_lives_gets_through_setup():
    frail = "  - {id: frail, name: Frail, abilities: [{who: everyone, max_lives: -2}]}\n"
    text = re.sub(
        r"(?m)^factions:\n(  .*\n)+", f"factions:\n{frail}{frail.replace('rail', 'ey')}", ISLES
    )
    play(*load(text), 2, 20, seed=1)


def test_the_distance_from_many_hexes_goes_over_gaps(referees):
    board = referees["chaos-kingdoms"].packs.find("workshop").board
    origins = (Hex(-2, 0), *board.called["city"][-4:], *board.called["water"][-3:])
    expected = {at: min(distance(at, origin) for origin in origins) for at in board.terrain}
    assert board.distances(origins) == expected
    assert expected[Hex(-4, 0)] == 2


def test_a_trigger_may_ask_whose_die_it_watches_by_the_battle():
    watcher = "{when: rolled, who: {if: {attacking: true}}, do: [{change_to: 50}]}"
    game, pack = load(with_card(watcher))
    match = referee_of(game, pack).begin(
        Setup(2, "any", pack=pack.name, options=Options(setup="random"))
    )
    attacker, defender = (
        match.state.players[match.state.turn],
        match.state.players[1 - match.state.turn],
    )
    match.state.phase, attacker.at, defender.items = "action", defender.at, [HeldItem("new")]
    events = referee_of(game, pack).play(match, AttackPlayer(attacker.seat, defender.seat))
    assert [event.rolls[-1].attacker for event in events if isinstance(event, Battle)] == [50]


def test_the_built_in_packs_pass_the_check_that_a_start_leaves_out(referee):
    for path in built_in_files(referee.game):
        _, checked = load(path.read_text("utf-8"))
        assert checked.served == referee.packs.by_id[checked.id].served
