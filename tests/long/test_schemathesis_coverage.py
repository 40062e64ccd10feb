import pytest

from tests.contract.fuzzing import PARTS, assert_the_rules_were_reached, run_schemathesis


@pytest.mark.parametrize("part", PARTS)
def test_the_boundaries_of_every_field(tmp_path, part):
    statuses = run_schemathesis(tmp_path, part, "coverage")
    assert_the_rules_were_reached(statuses, part, 0.5)
