"""Gives a test mounts or a network of its own."""

import os
import subprocess

from tests.support.programs import lacking, need


def unshare(*kinds):
    """The start of a command that runs in new namespaces, as their root."""
    return ["unshare", *([] if os.geteuid() == 0 else ["--user", "--map-root-user"]), *kinds]


def need_namespaces(*kinds):
    """`unshare`, where this machine allows it. Elsewhere the test is skipped; in CI it fails."""
    need("unshare", apt=["util-linux"])
    tried = subprocess.run([*unshare(*kinds), "true"], capture_output=True, text=True)
    if tried.returncode:
        lacking(tried.stderr)
    return unshare(*kinds)
