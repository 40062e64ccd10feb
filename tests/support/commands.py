"""Runs a program that must succeed."""

import os
import subprocess


def run(*command, cwd, **variables):
    """What it printed. `variables` are added to its environment."""
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout + done.stderr
