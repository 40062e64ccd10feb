"""Runs the examples in the README and the docs."""

import hmac
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tablejudge.engine.chance import commitment_to, draw
from tests.support.programs import need
from tests.support.server import ROOT, environment, free_port

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXCHANGE = re.compile(
    r"^`POST (\S+)`\n\n```json\n(.*?)```(?:(?:(?!`POST|\n## ).)*?```json\n(.*?)```)?", re.S | re.M
)


def is_excerpt(part, whole):
    if isinstance(part, dict):
        return all(key in whole and is_excerpt(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        rest = iter(whole)
        return all(any(is_excerpt(wanted, entry) for entry in rest) for wanted in part)
    return part == whole


def test_the_readme_goes_from_curl_to_a_battle(server):
    need("curl", apt=["curl"])
    readme = (ROOT / "README.md").read_text("utf-8")
    command, shown = re.search(r"```sh\n(curl .*?)```\n```text\n(.*?)```", readme, re.S).groups()
    command = command.replace("http://127.0.0.1:8000", server.url)
    assert subprocess.check_output(command, shell=True, text=True) == shown


@pytest.mark.parametrize(("page", "count"), [("reference/states.md", 2)])
def test_the_requests_in_a_page_get_the_answers_shown(client, page, count):
    exchanges = EXCHANGE.findall((ROOT / "docs" / page).read_text("utf-8"))
    assert len(exchanges) >= count
    state = None
    for path, request, shown in exchanges:
        body = json.loads(request)
        if body.get("state") == "…":
            body["state"] = state
        response = client.post(path, json=body)
        assert (
            is_excerpt(json.loads(shown), response.json) if shown else response.status_code == 200
        )
        state = response.json.get("state") or body["state"]


def test_the_chance_vectors():
    page = (ROOT / "docs/reference/chance.md").read_text("utf-8")
    vectors = re.findall(r"^\| `(.+)` \| (\d+) \| `(\w{64})` \| (\d) \| (\d+) \|$", page, re.M)
    assert len(vectors) == 5
    for seed, number, digest, die, index in vectors:
        assert hmac.new(seed.encode(), f"draw:{number}".encode(), "sha256").hexdigest() == digest
        assert draw(seed, int(number), 6) + 1 == int(digest, 16) % 6 + 1 == int(die)
        assert draw(seed, int(number), 40) == int(index)
    assert f"`{commitment_to('hello')}`" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_ci_job_starts_the_referee(tmp_path):
    need("curl", apt=["curl"])
    page = (ROOT / "docs/guides/ci.md").read_text("utf-8")
    job = yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.S)[1])["jobs"]["client"]
    (start,) = [step["run"] for step in job["steps"] if step.get("name") == "Start the referee"]
    script = "trap 'kill $!; wait' EXIT\n" + start.replace("8000", str(free_port()))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = environment(data_dir=tmp_path, workers=1) | {"PATH": path}
    output = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=variables)
    assert json.loads(output) == {"status": "ok"}
