"""Runs an earlier release of the service, taken from the repository's history."""

import io
import subprocess
import sys
import tarfile

from tests.support.server import ROOT

COMMITS = {"0.1.0": "77a9eb4"}
# 0.1.0 imports apispec, which is no longer a dependency, so it is one of the `dev` extras.
LAUNCH = (
    "import runpy, sys; sys.path.insert(0, sys.argv.pop(1));"
    " runpy.run_module('tablejudge', run_name='__main__', alter_sys=True)"
)


def checkout(folder, version="0.1.0"):
    """Unpack a release's files into `folder`, and return their root."""
    root = folder / f"tablejudge-{version}"
    if not root.exists():
        archive = subprocess.check_output(["git", "archive", COMMITS[version]], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(root, filter="data")
    return root


def released_command(folder, version="0.1.0"):
    """The release's `tablejudge` command, also for `running_server(folder, command=...)`."""
    return [sys.executable, "-c", LAUNCH, str(checkout(folder, version) / "service")]
