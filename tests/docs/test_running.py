"""The page on running the service lists what the service really has."""

import re

from tablejudge.cli.serve import serve
from tests.support.server import ROOT

PAGE = (ROOT / "docs/operating/running.md").read_text("utf-8")


def test_every_metric_is_described():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    declared = re.findall(r'(?:Counter|Gauge|Histogram|at_scrape)\(\s*"(tablejudge_\w+)"', source)
    listed = re.findall(r"^\| `(tablejudge_\w+?)(?:_total)?`", PAGE, re.M)
    assert sorted(listed) == sorted(declared)


def test_every_flag_is_described():
    assert [option.name for option in serve.params if f"`--{option.name}`" not in PAGE] == []
