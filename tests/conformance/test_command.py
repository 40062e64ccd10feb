"""`tablejudge conform`, as a team would use it."""

import json
import re
import subprocess
import threading
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from tablejudge.cli.conform import in_process
from tablejudge.conformance.reading import read_cases
from tablejudge.conformance.remote import Remote
from tablejudge.conformance.runner import run_case
from tests.conformance.support import PLACE, case, command, shipped, written
from tests.support.server import ROOT, TABLEJUDGE, environment, free_port, running_server

KEY = "a-key-that-is-long-enough"


@contextmanager
def serving(answer):
    server = make_server("127.0.0.1", 0, Request.application(answer))
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        thread.join()


def relayed(client, request):
    body, path = request.get_data(), request.path
    real = client.open(path, method=request.method, data=body, content_type="application/json")
    return Response(real.data, real.status_code)


@pytest.fixture
def ours(tmp_path):
    return written(tmp_path, case(f"{{do: {PLACE}, view: {{players: {{0: {{silver: 2}}}}}}}}"))


@pytest.fixture
def gunicorn(tmp_path):
    with running_server(tmp_path, api_keys=KEY) as server:
        yield server.url


def test_against_gunicorn_behind_a_key(gunicorn, referees, ours):
    count = sum(filed.game == "mole-king" for filed in shipped())
    result = command("--url", gunicorn + "/", "--game", "mole-king", TABLEJUDGE_API_KEY=KEY)
    assert (result.exit_code, result.output) == (0, f"{count} cases: {count} passed, 0 failed.\n")

    result = command("--url", gunicorn, "--api-key", "another", ours)
    assert result.exit_code == 2
    assert "401" in result.output and "--api-key" in result.output

    here, there = in_process(referees), Remote(gunicorn, KEY)

    def both(path, body):
        answer = here(path, body)
        assert answer == there(path, body), "In process, it is judged in another way."
        return answer

    assert not any(run_case(filed.game, filed.case, both) for filed in shipped()[::10])


def test_a_server_with_the_wrong_city_bonus_fails_with_the_rule_shown(client, tmp_path):
    def lenient(request):
        response = relayed(client, request)
        response.data = response.data.replace(b'"defence":14', b'"defence":9')
        return response

    report = tmp_path / "reports/junit.xml"
    chosen = ["--case", "ck-523", "--case", "ck-524", "--junit", report]
    with serving(lenient) as url:
        result = command("--url", url, "--game", "chaos-kingdoms", "--rule", "ck-5.6", *chosen)
    assert result.exit_code == 1
    assert "CK-5.6  A player attacked inside a city has +5, or +10 instead" in result.output
    assert re.search(r"5-battle.yaml:\d+\n", result.output)
    assert "/events/0/defence\n      expected  14\n      actual    9\n" in result.output
    assert result.output.endswith("2 cases: 1 passed, 1 failed.\n")
    root = ElementTree.parse(report).getroot()
    assert (root.get("tests"), root.get("failures")) == ("2", "1")
    (failed,) = root.findall("testsuite/testcase[failure]")
    assert failed.get("name").startswith("ck-524 ")
    assert '"action": {"type": "attack_player"' in failed.find("failure").text


def test_what_a_server_says_cannot_steer_the_terminal_or_break_the_xml(ours, tmp_path):
    def rude(request):
        body = json.dumps({"detail": "\x1b[2J\x00</failure>"})
        return Response(body, 200 if request.method == "GET" else 500)

    with serving(rude) as url:
        result = command("--url", url, ours, "--junit", tmp_path / "junit.xml")
    assert r"500: \x1b[2J\x00</failure>" in result.output
    assert r"\x00</failure>" in ElementTree.parse(tmp_path / "junit.xml").findtext(".//failure")


def test_a_busy_server_is_waited_for_but_not_for_ever(client, ours):
    busy = Response("", 429, {"Retry-After": "0"})
    answers = iter([busy, busy])
    with serving(lambda request: next(answers, None) or relayed(client, request)) as url:
        assert command("--url", url, ours).exit_code == 0
    with serving(lambda request: busy) as url:
        result = command("--url", url, ours)
    assert result.exit_code == 2
    assert "still answers 429" in result.output


def test_a_server_without_the_game_cannot_be_tested(ours):
    with serving(lambda request: Response("", 404)) as url:
        result = command("--url", url, ours)
    assert result.exit_code == 2
    assert "/v1/games/mole-king answers 404" in result.output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--rule", "MK-2.3"], "No case matches --rule MK-2.3"),
        (["--rule", "MK-2.4", "--rule", "MK-9"], "No case matches --rule MK-9"),
        (["--game", "chaos-kingdoms"], "No case matches --game"),
        (["--case", "ours-2"], "Did you mean 'ours-1'?"),
        (["missing.yaml"], "missing.yaml: The file cannot be read"),
        (["{folder}/empty"], "no .yaml, .yml, .json file"),
        (["--junit", "{folder}/ours.yaml/junit.xml"], "ours.yaml"),
        (["--url", "http://127.0.0.1:{port}"], "Connection refused"),
        (["--url", "127.0.0.1:{port}"], "http://"),
        (["--url", ""], "http://"),
        (["--url", "http://[::1"], "http://[::1"),
        (["--url", "http://127.0.0.1:{port}", "--api-key", "cl\né"], "API key"),
        (["--export", "{folder}/out", "--url", "http://127.0.0.1:{port}"], "runs nothing"),
    ],
)
def test_it_exits_with_2_if_it_cannot_run(ours, arguments, words):
    (ours.parent / "empty").mkdir()
    result = command(ours, *(a.format(folder=ours.parent, port=free_port()) for a in arguments))
    assert result.exit_code == 2
    assert words in result.output


def test_an_export_is_the_same_suite_in_plain_json(referees, tmp_path):
    assert command("--export", tmp_path).exit_code == 0
    again = read_cases([tmp_path / "cases"], referees)
    assert [filed.case for filed in again] == [filed.case for filed in shipped()]
    exported = json.loads((tmp_path / "cases/mole-king.json").read_text("utf-8"))
    assert exported.keys() == {"format", "game", "cases"}
    assert all(("state" in each) != ("setup" in each) for each in exported["cases"])
    pack = json.loads((tmp_path / "packs/chaos-kingdoms/drill@1.json").read_text("utf-8"))
    assert len(pack["hexes"]) == 60
    assert (tmp_path / "rules/mole-king.json").exists()


def test_the_example_in_the_docs_passes_and_leaves_no_file_behind(tmp_path):
    page = (ROOT / "docs/reference/conformance.md").read_text("utf-8")
    (tmp_path / "ours.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    env = environment() | {"HOME": str(tmp_path)}
    output = subprocess.check_output([*TABLEJUDGE, "conform", "-v", "."], cwd=tmp_path, env=env)
    assert output.decode().startswith("passed ours-1 ")
    assert [path.name for path in tmp_path.iterdir()] == ["ours.yaml"]
