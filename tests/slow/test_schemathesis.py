import pytest

from tests.contract.fuzzing import PARTS, assert_the_rules_were_reached, run_schemathesis


@pytest.mark.parametrize("part", PARTS)
def test_examples_and_fuzzing(tmp_path, part):
    config = "[phases.fuzzing.generation]\nmax-examples = 15"
    statuses = run_schemathesis(tmp_path, part, "examples,fuzzing", config=config)
    assert_the_rules_were_reached(statuses, part, 0.4)


@pytest.mark.long
def test_following_links(tmp_path, referee):
    part, config = f"{referee.game.id} sessions", "[phases.stateful.generation]\nmax-examples = 100"
    unreached = {"create_session", "join_session", "get_session", "act", "close_session"}
    # Where a seed's walks lead differs between versions of Python, so one may not be enough.
    for seed in range(1, 6):
        statuses = run_schemathesis(tmp_path, part, "stateful", seed, config)
        unreached -= {name for _, name, status in statuses if status < 300}
        if not unreached:
            break
    assert not unreached
