"""openapi-generator's clients, made as the guide says, build and play whole online games."""

import os
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from tablejudge.games import GAMES
from tests.support.commands import run
from tests.support.programs import TOOLS, need
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples/openapi-generator"
GENERATOR = files("openapi_generator_cli") / "openapi-generator.jar"
SHORT_LIVED = "-XX:TieredStopAtLevel=1"  # halves the time that the JVM takes


def java(program="java"):
    return need(program, apt=["default-jdk-headless"], brew=["openjdk"])


@pytest.fixture
def generate(tmp_path):
    def generated(language):
        folder = shutil.copytree(EXAMPLES / language, tmp_path / language)
        flags = ["-i", ROOT / "openapi.yaml", "-c", "config.yaml", "-o", "client"]
        flags += ["--global-property", "apiTests=false,modelTests=false,modelDocs=false"]
        run(java(), SHORT_LIVED, "-jar", GENERATOR, "generate", *flags, cwd=folder)
        return folder

    return generated


def assert_played(output):
    for game in GAMES:
        assert re.search(rf"^{game.id} is over: \w+$", output, re.M)
    assert re.search(r"^Battle: \d+ against \d+$", output, re.M)
    assert re.search(r"^Over in round \d+$", output, re.M)


def test_go(server, generate):
    go = need("go", apt=["golang-go"], brew=["go"], conda=["go"])
    assert_played(run(go, "run", ".", server.url, cwd=generate("go"), CGO_ENABLED="0"))


def test_python(server, generate):
    folder = generate("python")
    assert_played(run(sys.executable, "play.py", server.url, cwd=folder, PYTHONPATH="client"))


def test_typescript_fetch(server, generate):
    npm, folder = need("npm", apt=["npm"], brew=["node"]), generate("typescript-fetch")
    run(npm, "install", "--no-audit", "--no-fund", cwd=folder)
    run(folder / "node_modules/.bin/tsc", cwd=folder)
    assert_played(run("node", "play.js", server.url, cwd=folder))


def test_java(server, generate):
    folder = generate("java")
    # The generator's own jar holds Jackson and all but this annotation, so Maven is not needed.
    members = "String value(); String date(); String comments();"
    marker = f"package javax.annotation; public @interface Generated {{ {members} }}"
    (folder / "Generated.java").write_text(marker)
    path = ["-cp", f"{GENERATOR}{os.pathsep}classes"]
    sources = [*folder.glob("*.java"), *folder.glob("client/src/main/java/**/*.java")]
    javac = [java("javac"), f"-J{SHORT_LIVED}", "-proc:none", *path, "-d", "classes"]
    run(*javac, *sources, cwd=folder)
    assert_played(run(java(), SHORT_LIVED, *path, "Play", server.url, cwd=folder))


def test_csharp(server, generate, monkeypatch):
    monkeypatch.setenv("PATH", str(TOOLS / "lib/dotnet"), prepend=os.pathsep)
    dotnet = need("dotnet", brew=["dotnet@8"], conda=["dotnet-sdk=8", "dotnet-aspnetcore=8"])
    folder = generate("csharp")
    run(sys.executable, "mend.py", cwd=folder)
    settings = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    build = ["build", "Play.csproj", "-o", "out", "--source", ".", "--disable-build-servers"]
    run(dotnet, *build, "-p:NuGetAudit=false", "-p:WarningLevel=0", cwd=folder, **settings)
    assert_played(run(dotnet, Path("out/Play.dll"), server.url, cwd=folder, **settings))


def test_redocly_finds_nothing(tmp_path):
    npm = need("npm", apt=["npm"], brew=["node"])
    install = ["install", "--no-audit", "--no-fund", "--prefix", "."]
    run(npm, *install, "@redocly/cli@2.77.0", cwd=tmp_path)
    quiet = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    lint = [tmp_path / "node_modules/.bin/redocly", "lint", "--format", "json"]
    output = run(*lint, ROOT / "openapi.yaml", cwd=tmp_path, **quiet)
    assert re.search(r'"errors": 0,\s+"warnings": 0,', output), output
