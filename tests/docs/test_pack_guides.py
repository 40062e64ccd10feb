"""Runs the commands in the guides on uploads and spreadsheets."""

import sys
from pathlib import Path

import pytest

from tests.support.pages import blocks, run_shell
from tests.support.programs import need


@pytest.mark.parametrize("page", ["guides/uploads.md", "guides/spreadsheets.md"])
def test_the_commands_print_what_is_shown(page, server, tmp_path):
    need("curl", apt=["curl"])
    commands = blocks(page, "sh")
    assert any(shown for _, shown in commands)
    for script, shown in commands:
        output = run_shell(script, tmp_path, Path(sys.executable).parent, server.url)
        assert output.strip() == shown.strip()
