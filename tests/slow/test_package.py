"""The package, installed in a new environment and run from outside the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.slow.shipped import assert_serves_everything
from tests.support.pages import blocks, run_shell
from tests.support.server import ROOT, environment, running_server

PACKAGE = "service/tablejudge/"


def run(*command, folder):
    clean = {
        name: value
        for name, value in environment().items()
        if name != "PYTHONPATH" and not name.startswith("GIT_")
    }
    done = subprocess.run(command, cwd=folder, env=clean, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def sources():
    """The files that a commit of the checkout would hold."""
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", folder=ROOT).split("\0")
    return [name for name in listed if (ROOT / name).is_file()]


def wheel(pip, folder):
    run(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", ROOT, folder=folder)
    (built,) = (folder / "dist").glob("tablejudge-*-py3-none-any.whl")
    return built


def git_url(pip, folder):
    """A repository of its own, so that work not yet committed is tested too."""
    copy = folder / "repository"
    for name in sources():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-nm", "Test"]):
        run(*git, *command, folder=copy)
    return f"git+{copy.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, pytest.param(git_url, marks=pytest.mark.long)])
def installed(request, tmp_path_factory):
    """An environment with the package and only the dependencies that it declares."""
    folder = tmp_path_factory.mktemp("package")
    run(sys.executable, "-m", "venv", "venv", folder=folder)
    pip = [folder / "venv/bin/python", "-m", "pip"]
    pins = ROOT / "service/pins/dev.txt"
    run(
        *pip,
        "install",
        "--no-compile",
        "--constraint",
        pins,
        request.param(pip, folder),
        folder=folder,
    )
    return folder / "venv"


def test_every_file_of_the_service_is_installed(installed):
    where = "import tablejudge; print(tablejudge.__path__[0], end='')"
    package = Path(run(installed / "bin/python", "-c", where, folder=installed))
    assert package.resolve().is_relative_to(installed.resolve())
    files = [path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    assert {PACKAGE + path.relative_to(package).as_posix() for path in files} == {
        name for name in sources() if name.startswith(PACKAGE)
    }


def test_it_serves_and_passes_its_own_cases(installed, tmp_path):
    command = installed / "bin/tablejudge"
    with running_server(tmp_path, command=[command]) as server:
        assert_serves_everything(server.url)
        report = run(command, "conform", "--url", server.url, folder=tmp_path)
    assert re.fullmatch(r"([1-9]\d*) cases: \1 passed, 0 failed\.\n", report)


@pytest.mark.parametrize("installed", [wheel], indirect=True)
def test_the_guide_to_a_game_of_your_own(installed, tmp_path):
    page, programs = "guides/new-game.md", installed / "bin"
    (starting, _), (checking, verdicts), (request, answer) = blocks(page, "sh")
    shutil.copytree(ROOT / "docs/examples/games", tmp_path, dirs_exist_ok=True)
    try:
        assert run_shell(checking, tmp_path, programs).endswith(verdicts)
        run_shell(starting.replace("tablejudge serve", "#"), tmp_path, programs)
        for script in (
            blocks(page, "python")[-2][0],
            blocks("reference/gamekit.md", "python")[0][0],
        ):
            run(programs / "python", "-c", script, folder=tmp_path)
        for script in (
            "pip install ./high-card pytest && tablejudge game check high-card",
            "cd stones && pytest -p no:cacheprovider && tablejudge conform --game stones",
            "tablejudge simulate pig --games 5",
        ):
            run_shell(script, tmp_path, programs)
        with running_server(tmp_path, command=[programs / "tablejudge"]) as server:
            assert run_shell(request, tmp_path, programs, server.url) == answer
    finally:
        games = [f"tablejudge-{name}" for name in ("pig", "high-card", "stones")]
        run(programs / "pip", "uninstall", "--yes", *games, folder=tmp_path)
