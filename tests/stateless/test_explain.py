"""`explain` answers a rules question as a referee would."""

from itertools import combinations
from random import Random

import msgspec
import pytest

from tablejudge.engine.referee import Setup
from tablejudge.gamekit.checks.guesses import Guesser
from tablejudge.gamekit.checks.playing import choose, encode, played
from tablejudge.registry.explaining import explain

CK = "/v1/games/chaos-kingdoms"
ASHFORD = {"q": 4, "r": -8}
THREE_AWAY = {"q": 4, "r": -5}
ATTACK = {"type": "attack_city", "seat": 0, "city": "ashford"}


def position(state=(), **knight):
    players = [
        {"seat": 0, "hero": "knight", "faction": "iron-legion", "at": THREE_AWAY} | knight,
        {"seat": 1, "hero": "ranger", "faction": "sky-clans", "at": {"q": -3, "r": 4}},
    ]
    header = {"game": "chaos-kingdoms", "format": 1, "rules": 1, "pack": "standard@1"}
    return header | {"phase": "action", "players": players} | dict(state)


def ask(client, state, action, query=""):
    answer = client.post(f"{CK}/explain{query}", json={"state": state, "action": action})
    assert answer.status_code == 200, answer.text
    return answer.json


def codes(answer):
    return [blocker["code"] for blocker in answer["blockers"]]


def test_a_shrine_that_is_blocked_three_ways_lists_all_three(client):
    answer = ask(client, position(at=ASHFORD), {"type": "build_shrine", "seat": 0})
    assert codes(answer) == ["not_your_city", "not_enough_attack", "not_enough_xp"]
    assert all("shrine" in blocker["rule_text"] for blocker in answer["blockers"])
    assert not answer["valid"] and "battle" not in answer


def test_a_city_out_of_range_says_which_card_reaches_it(client):
    answer = ask(client, position(spells=["far-sight", "fireball", "mend"]), ATTACK)
    assert codes(answer) == ["out_of_range"]
    first, *others = answer["battle"]["remedies"]
    assert first["text"] == "Reach it with Fireball and boost with Fireball: 91% to win."
    assert first["action"] == ATTACK | {"source": "fireball", "boosts": ["fireball"]}
    assert "far-sight" in [remedy["action"]["source"] for remedy in others]
    assert all(remedy["valid"] for remedy in [first, *others])


def test_out_of_turn_it_also_says_what_else_would_block_it(client):
    answer = ask(client, position({"turn": 1, "phase": "start"}, spells=["far-sight"]), ATTACK)
    assert codes(answer) == ["not_your_turn", "wrong_phase", "out_of_range"]
    assert [remedy["valid"] for remedy in answer["battle"]["remedies"]] == [False]


def test_a_fight_gives_both_totals_and_the_fewest_boosts_that_make_it_better_than_even(client):
    fight = {"phase": "end", "decision": {"type": "fight", "seat": 0, "card": "red-dragon"}}
    state = position(fight, spells=["battle-cry", "blessing", "giant-strength", "stoneskin"])
    battle = ask(client, state, {"type": "fight", "seat": 0})["battle"]
    assert battle["attacker"] == {
        "total": 5,
        "parts": [
            {"amount": 3, "text": "The Knight", "source": "knight"},
            {"amount": 2, "text": "the Iron Legion", "source": "iron-legion"},
        ],
    }
    assert battle["defender"] == {"total": 9, "parts": [{"amount": 9, "text": "Its own attack"}]}
    best = battle["remedies"][0]  # +4 alone only makes it even
    assert (best["action"]["boosts"], best["odds"]["attack"]) == (
        ["giant-strength", "blessing"],
        12,
    )


def test_a_defender_is_told_their_own_chance(client):
    state = position({"phase": "end"}, at={"q": -3, "r": 3})
    state["decision"] = {"type": "defend", "seat": 1, "attacker": 0}
    state["players"][1]["spells"] = ["chaos-surge"]
    [remedy] = ask(client, state, {"type": "defend", "seat": 1}, "?lang=de")["battle"]["remedies"]
    assert remedy["text"].endswith(": 97 % Siegchance.")
    assert (remedy["odds"]["wins"], remedy["odds"]["out_of"]) == (1, 34)


def test_the_rule_is_quoted_with_the_values_in_force(client):
    setup = {"players": 2, "seed": "a", "first_seat": 0, "options": {"silver_price": 7}}
    step = client.post("/v1/games/mole-king/new", json=setup).json
    body = {"state": step["state"], "action": step["legal"][0]["action"]}
    state = client.post("/v1/games/mole-king/apply", json=body).json["state"]
    body = {"state": state, "action": {"type": "pay", "seat": 0, "token": "silver"}}
    [blocker] = client.post("/v1/games/mole-king/explain", json=body).json["blockers"]
    assert "7" in blocker["detail"] and "7 silver" in blocker["rule_text"]


def test_it_agrees_with_the_verdict_in_any_position_and_keeps_secrets(referee):
    for pack in referee.packs.by_id:
        stream = Random(pack)
        match = referee.begin(Setup(3, "explain", pack=pack, rules=referee.game.revisions[-1]))
        guesser = Guesser(referee, stream)
        for _ in range(120):
            if referee.to_act(match) is None:
                break
            before = encode(match.state)
            for guess in guesser.guesses(match.state, referee.offers(match), 5):
                action = msgspec.structs.replace(
                    guess, seat=stream.choice([guess.seat] * 3 + [0, 7])
                )
                check_explanation(referee, match, action)
            assert encode(match.state) == before
            match, _ = played(referee, match, choose(referee, match, stream), stream)


def check_explanation(referee, match, action):
    answer, verdict = explain(referee, match, action), referee.verdict(match, action)
    assert answer.valid == verdict.valid
    if not answer.valid:
        first, refusal = answer.blockers[0], verdict.refusal
        assert (first.code, first.rule, first.detail) == (
            refusal.code,
            refusal.rule,
            refusal.detail,
        )
    if referee.is_playing(match, action.seat):
        twin = referee.known_to(match, action.seat)
        twin.state.seed = "twin"
        twin = twin.copy()
        referee.game.deal(twin, action.seat)
        assert explain(referee, twin, action) == answer
    if battle := answer.battle:
        assert battle.odds == (verdict.odds or battle.odds)
        for side in (battle.attacker, battle.defender):
            assert side.total == sum(part.amount for part in side.parts)
        for remedy in battle.remedies:
            assert remedy.odds == (referee.verdict(match, remedy.action).odds or remedy.odds)


@pytest.mark.parametrize("enemy", ["ogre", "wyvern", "red-dragon"])
def test_no_fewer_boosts_would_do(client, enemy):
    spells = ["battle-cry", "blessing", "fireball", "meteor", "stoneskin"]
    state = position(
        {"phase": "end", "decision": {"type": "fight", "seat": 0, "card": enemy}}, spells=spells
    )
    fight = {"type": "fight", "seat": 0}
    best = ask(client, state, fight)["battle"]["remedies"][0]
    assert 2 * best["odds"]["wins"] > best["odds"]["out_of"]
    for fewer in combinations(spells, len(best["action"]["boosts"]) - 1):
        odds = ask(client, state, fight | {"boosts": fewer})["battle"]["odds"]
        assert 2 * odds["wins"] <= odds["out_of"]
