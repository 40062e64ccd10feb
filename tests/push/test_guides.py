"""Runs the examples of the guides on push and on CI."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from tests.docs.test_examples import EXCHANGE, is_excerpt
from tests.sessions.online import Online
from tests.support.programs import need
from tests.support.server import ROOT, wait_until

CI, PUSH = ((ROOT / f"docs/guides/{name}.md").read_text("utf-8") for name in ("ci", "push"))


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", page, re.S)[1]


def test_the_first_request_of_the_ci_guide(client):
    ((path, request, shown),) = EXCHANGE.findall(CI)
    assert is_excerpt(json.loads(shown), client.post(path, json=json.loads(request)).json)


def test_the_clients_test_of_the_ci_guide(served, monkeypatch):
    monkeypatch.setenv("REFEREE_URL", served.url)
    exec(block(CI, "python"), module := {})
    module["test_a_lost_answer_and_a_day_of_silence"]()


def test_curl_follows_a_new_session(served):
    need("curl", apt=["curl"])
    script = block(PUSH, "sh").replace("http://127.0.0.1:8000", served.url)
    with subprocess.Popen(
        ["bash", "-ec", script], stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as shell:
        heard = shell.stdout.readline() + shell.stdout.readline()
        os.killpg(shell.pid, signal.SIGTERM)
    assert re.fullmatch(".*".join(map(re.escape, block(PUSH, "text").split("…"))), heard)


def test_fetch_follows_a_session_through_a_failure(served, call):
    node, game = need("node", apt=["nodejs"], brew=["node"]), Online(call)
    assert game.post("/test/faults", game.host, {"on": "events", "status": 503}).ok
    arguments = json.dumps([served.url + game.path, game.tokens[0]])
    script = f"{block(PUSH, 'js')}follow(...{arguments}, (p) => console.log(JSON.stringify(p)));"
    with subprocess.Popen([node, "-e", script], stdout=subprocess.PIPE, text=True) as browser:
        lines = [browser.stdout.readline()]
        game.play(3)
        game.close()
        lines += browser.stdout
    heard = [event for line in lines for event in json.loads(line)["events"]]
    assert heard == game.events(game.tokens[0])


class Chat:
    def __init__(self, process, folder):
        self._process, self._folder, self._unread = process, folder, []
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self._process.stdout:
            print(line, end="")
            self._unread.append(line)

    def say(self, message):
        print(message, file=self._process.stdin, flush=True)

    def hear(self, pattern):
        """The first unread post that fits."""
        fits = re.compile(pattern).match
        found = wait_until(lambda: next(filter(None, map(fits, self._unread)), None), pattern)
        self._unread.remove(found.string)
        return found

    def turn(self, channel):
        name, picture = self.hear(rf"{channel} Your turn, (\w+)\. \[(.*)\]").groups()
        assert (self._folder / picture).read_bytes().startswith(b"\x89PNG")
        return name


@pytest.fixture
def running_bot(served, tmp_path):
    @contextmanager
    def running_bot():
        with subprocess.Popen(
            [sys.executable, ROOT / "docs/examples/chat_bot.py", served.url],
            env=os.environ | {"SECRET": str(tmp_path)},
            cwd=tmp_path,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield Chat(process, tmp_path)
            finally:
                process.terminate()
                process.wait(60)

    return running_bot


def test_the_chat_bot_hosts_two_games_across_a_restart(running_bot):
    with running_bot() as chat:
        chat.say("#hexes ada new chaos-kingdoms ada bob")
        chat.say("#moles ada new mole-king ada cyd")
        first, mole = chat.turn("#hexes"), chat.turn("#moles")
        chat.say(f"#hexes {first} dance")
        chat.hear(f"#hexes {first}: ")
        chat.say(f"#hexes {first} choose Knight iron legion")
        chat.hear(f"#hexes .*{first}.*Knight")
        assert chat.turn("#hexes") == first
    with running_bot() as chat:
        assert (chat.turn("#hexes"), chat.turn("#moles")) == (first, mole)
        chat.say("#moles cyd resign")
        chat.hear("#moles cyd resigns. ada .*wins")
        chat.hear("#moles Game over")
