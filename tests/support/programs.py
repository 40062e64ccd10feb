"""Finds the programs that tests need beyond Python, and installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

TOOLS = Path(sys.prefix) / "tools"


def need(program, *, apt=(), brew=(), conda=()):
    """The path of a program, installed from the first package manager that works.

    Without it the test is skipped with advice; in CI it fails.
    """
    with FileLock(Path(sys.prefix) / "install.lock"):
        found = _find(program) or any(
            _install(commands) and _find(program) for commands in _ways(apt, brew, conda)
        )
    if not found:
        ways = {"apt-get install": apt, "brew install": brew, "micromamba install": conda}
        how = " or ".join(f"`{tool} {' '.join(names)}`" for tool, names in ways.items() if names)
        lacking(f"Install {program} with {how}")
    return _find(program)


def need_apart(program, package):
    """A program from a conda-forge package that must not shadow the usual one of its name."""
    prefix = Path(sys.prefix) / "tools-apart" / package.replace("=", "-")
    path = prefix / "bin" / program
    with FileLock(Path(sys.prefix) / "install.lock"):
        if not path.exists():
            _install([["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", package]])
    if not path.exists():
        lacking(f"Install micromamba, so that it can fetch {package}")
    return str(path)


def lacking(advice):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def _find(program):
    return shutil.which(program, path=f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}")


def _ways(apt, brew, conda):
    if apt and shutil.which("apt-get"):
        get = ["apt-get", "-qq", "-y", "-o", "DPkg::Lock::Timeout=300"]
        get = ["env", "DEBIAN_FRONTEND=noninteractive", *get]
        get = get if os.geteuid() == 0 else ["sudo", "-n", *get]
        yield [[*get, "update"], [*get, "install", "--no-install-recommends", *apt]]
    if brew and shutil.which("brew"):
        yield [["brew", "install", *brew]]
    if conda and shutil.which("micromamba"):
        verb = "install" if TOOLS.exists() else "create"
        yield [["micromamba", verb, "-qy", "-p", str(TOOLS), "-c", "conda-forge", *conda]]


def _install(commands):
    try:
        return [subprocess.run(command, check=False).returncode for command in commands][-1] == 0
    except OSError:
        return False
