"""The docs' example clients each play a whole game against the running service."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.commands import run
from tests.support.programs import need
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


def test_python(server, tmp_path):
    tools = Path(sys.executable).parent
    generate = ["generate", "--path", ROOT / "openapi.yaml", "--meta", "none", "--fail-on-warning"]
    generate += ["--config", EXAMPLES / "generated_client.yaml"]
    path = f"{tools}{os.pathsep}{os.environ['PATH']}"
    run(tools / "openapi-python-client", *generate, cwd=tmp_path, PATH=path)
    script = EXAMPLES / "generated_client.py"
    output = run(sys.executable, script, server.url, cwd=tmp_path, PYTHONPATH=str(tmp_path))
    assert WON.search(output)
    assert output.count(" covers ") > 30


def test_lua(server, tmp_path):
    lua = need("lua5.4", apt=["lua5.4", "lua-socket", "lua-dkjson"])
    output = run(lua, EXAMPLES / "table.lua", server.url, cwd=tmp_path)
    assert WON.search(output)
    assert " draws " in output
