"""Every game's named positions are possible, cover its phases and outcomes, and are served."""

from typing import get_args

import msgspec

from tablejudge.registry.rulebooks import scenarios_of


def test_each_is_possible_seeded_and_shows_its_phase(referee):
    for name, scenario in scenarios_of(referee.game).items():
        match = referee.load_state(scenario.state)
        assert match.state.seed, name
        assert referee.view(match, None).phase == scenario.phase, name


def test_each_has_a_legal_action_unless_it_is_over(referee):
    for name, scenario in scenarios_of(referee.game).items():
        match = referee.load_state(scenario.state)
        assert (scenario.action is None) == (referee.to_act(match) is None), name
        if scenario.action:
            assert referee.verdict(match, scenario.action).refusal is None, name


def test_every_phase_has_one(referee):
    phases = {phase for rule in referee.game.action_rules for phase in rule.phases}
    assert phases <= {scenario.phase for scenario in scenarios_of(referee.game).values()}


def test_every_outcome_has_one_that_is_over_and_one_a_move_short(referee):
    game, over, a_move_short = referee.game, set(), set()
    for name, scenario in scenarios_of(game).items():
        match = referee.load_state(scenario.state)
        if scenario.action:
            referee.play(match, scenario.action)
        if outcome := game.outcome(match):
            (a_move_short if scenario.action else over).add(outcome.reason)
        if name.startswith("one-move-from"):
            assert outcome, name
            assert outcome.winners in ([], [scenario.action.seat]), name
    assert over == a_move_short == set(get_args(game.shapes.reason))


def test_the_routes_serve_them_ready_to_send_back(referee, client):
    base, scenarios = f"/v1/games/{referee.game.id}", scenarios_of(referee.game)
    unasked = client.get(f"{base}/scenarios").json["scenarios"]
    assert {scenarios[entry["name"]].state.rules for entry in unasked} == {1}
    listed = client.get(f"{base}/scenarios?revision=2").json["scenarios"]
    assert [entry["name"] for entry in listed] == list(scenarios)
    for name, scenario in scenarios.items():
        served = client.get(f"{base}/scenarios/{name}").json
        assert served == msgspec.json.decode(msgspec.json.encode(scenario))
        request = {field: served[field] for field in ("state", "action") if field in served}
        answer = client.post(f"{base}/{'apply' if scenario.action else 'inspect'}", json=request)
        assert answer.status_code == 200, (name, answer.json)
