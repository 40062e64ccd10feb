"""Every request of whole games, passed through the JSON libraries of real Lua and Godot."""

import json
import socket
import subprocess
from contextlib import contextmanager
from functools import cache

import pytest

from tests.contract.habits import HABITS, answers_in, plain
from tests.support.lua import lua_with
from tests.support.programs import need

TO_THE_END = 400
LUA = """
local json = require("%s")
for line in io.lines() do print(json.encode((json.decode(line)))) io.stdout:flush() end
"""
# Godot 3 cannot read its standard input, so it connects to the test.
GODOT = """extends SceneTree
func _init():
\tvar requests = StreamPeerTCP.new()
\trequests.connect_to_host("127.0.0.1", %d)
\twhile requests.get_status() == StreamPeerTCP.STATUS_CONNECTING:
\t\tpass
\trequests.set_no_delay(true)
\twhile true:
\t\trequests.put_utf8_string(to_json(parse_json(requests.get_utf8_string())))
"""


@cache
def expected(client, game):
    return answers_in(client, game, plain, TO_THE_END)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("library", ["dkjson", "cjson"])
def test_lua(client, referee, library):
    program = lua_with(library)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with running(program, "-e", LUA % library, **pipes) as lua:

        def spell(body, schema):
            print(json.dumps(body), file=lua.stdin, flush=True)
            return lua.stdout.readline()

        game = referee.game.id
        assert answers_in(client, game, spell, TO_THE_END) == expected(client, game)


@pytest.mark.long
def test_godot(client, referee, tmp_path):
    godot = need("godot3-server", apt=["godot3-server"])
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(120)
        (tmp_path / "echo.gd").write_text(GODOT % listener.getsockname()[1])
        with running(godot, "-s", "echo.gd", cwd=tmp_path), listener.accept()[0] as link:
            answers = link.makefile("rb")

            def spell(body, schema):
                text = json.dumps(body).encode()
                link.sendall(len(text).to_bytes(4, "little") + text)
                return answers.read(int.from_bytes(answers.read(4), "little"))

            game = referee.game.id
            assert answers_in(client, game, spell, TO_THE_END) == expected(client, game)


@pytest.mark.parametrize("habit", ["godot", "javascript", "unity"])
def test_the_others_as_they_are_modelled(client, referee, habit):
    game = referee.game.id
    assert answers_in(client, game, HABITS[habit], TO_THE_END) == expected(client, game)
