"""Runs the code in a page of the manual."""

import os
import re
import subprocess
from pathlib import Path

from tests.support.server import ROOT, environment

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```\n(?:```text\n(.*?)^```)?", re.S | re.M)


def blocks(page, language):
    """Each block of that language, with the output that is shown right under it, if any."""
    found = _BLOCK.findall((ROOT / "docs" / page).read_text("utf-8"))
    return [(code, shown) for kind, code, shown in found if kind == language]


def run_shell(script, folder, programs, url=""):
    """Run it as a reader would, with the folder `programs` first on the path."""
    variables = environment(data_dir=folder) | {"PATH": f"{Path(programs)}:{os.environ['PATH']}"}
    variables.pop("PYTHONPATH", None)
    command = ["bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", url)]
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
