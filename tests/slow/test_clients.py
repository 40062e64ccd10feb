"""The docs' example clients each play a whole game against the running service. So do 0.1.0's."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.commands import run
from tests.support.lua import lua_with
from tests.support.programs import need
from tests.support.released import checkout, released_command
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples"
WON = re.compile(r"^Winners: \d(, \d)*\. Reason: \w+\.$", re.M)


def test_typescript(server, tmp_path):
    npm = need("npm", apt=["npm"], brew=["node"])
    folder = shutil.copytree(EXAMPLES / "typescript", tmp_path / "client")
    tools = folder / "node_modules/.bin"
    run(npm, "install", "--no-audit", "--no-fund", cwd=folder)
    run(tools / "openapi-typescript", ROOT / "openapi.yaml", "-o", "api.d.ts", cwd=folder)
    run(tools / "tsc", cwd=folder)
    output = run("node", "play.js", server.url, cwd=folder)
    assert WON.search(output)
    assert "Rolls: 1." in output

    # The types are exact enough to catch a field that an event does not have.
    script = folder / "play.ts"
    script.write_text(script.read_text().replace('=== "battle"', '=== "moved"'))
    checked = subprocess.run([tools / "tsc"], cwd=folder, capture_output=True, text=True)
    assert "'rolls' does not exist" in checked.stdout


def play_with_python(release, server, folder):
    tools = Path(sys.executable).parent
    examples = release / "docs/examples"
    generate = ["generate", "--path", release / "openapi.yaml", "--meta", "none"]
    generate += ["--config", examples / "generated_client.yaml", "--fail-on-warning"]
    path = f"{tools}{os.pathsep}{os.environ['PATH']}"
    run(tools / "openapi-python-client", *generate, cwd=folder, PATH=path)
    script = examples / "generated_client.py"
    output = run(sys.executable, script, server.url, cwd=folder, PYTHONPATH=str(folder))
    assert WON.search(output)
    assert output.count(" covers ") > 30


def test_python(server, tmp_path):
    play_with_python(ROOT, server, tmp_path)


def test_a_client_generated_from_the_last_release(server, tmp_path):
    """It raises on any event type or enum value that it was not generated with."""
    play_with_python(checkout(tmp_path), server, tmp_path)
    script = Path(__file__).with_name("released_client.py")
    output = run(sys.executable, script, server.url, cwd=tmp_path, PYTHONPATH=str(tmp_path))
    assert output.split() == ["chaos_kingdoms", "mole_king"]


def test_the_conformance_suite_of_the_last_release(server, tmp_path):
    output = run(*released_command(tmp_path), "conform", "--url", server.url, cwd=tmp_path)
    assert int(re.search(r"(\d+) passed", output)[1]) > 300, output


def test_lua(server, tmp_path):
    lua = lua_with("socket", "dkjson")
    output = run(lua, EXAMPLES / "table.lua", server.url, cwd=tmp_path)
    assert WON.search(output)
    assert " draws " in output
