"""Hosts games in chat channels, and stores nothing: SECRET=… python chat_bot.py URL

Here a chat message is a line `CHANNEL USER TEXT` on standard input, and a post is a printed line.
"""

import hmac
import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import requests

URL, SECRET = sys.argv[1], os.environ["SECRET"].encode()


def token(*names):
    """A personal token that the secret gives again after a restart. The bot's own has no names."""
    return "tjp_" + hmac.new(SECRET, json.dumps(names).encode(), "sha256").hexdigest()


def ask(path, bearer, body=None, **options):
    method, headers = "POST" if body else "GET", {"Authorization": f"Bearer {bearer}"}
    answer = requests.request(method, URL + path, json=body, headers=headers, timeout=45, **options)
    answer.raise_for_status()
    return answer


def post(channel, text, picture=None):
    if picture:
        Path(name := f"board-{time.time_ns()}.png").write_bytes(picture)
        text += f" [{name}]"
    sys.stdout.write(f"{channel} {text}\n")
    sys.stdout.flush()


def on_message(channel, user, text):
    """`new GAME NAME…` starts a game. Anything else is a move in the user's newest game here."""
    mine = token(channel, user)
    if text.startswith("new "):
        game, *names = text.split()[1:]
        setup = {"players": len(names), "host_token": token(), "metadata": {"channel": channel}}
        sessions = f"/v1/games/{game}/sessions"
        new = ask(sessions, token(), setup | {"clock": {"turn_seconds": 24 * 60 * 60}}).json()
        for name, seat in zip(names, new["seats"], strict=True):
            joining = {"invite": seat["invite"], "token": token(channel, name), "name": name}
            ask(f"{sessions}/{new['id']}/join", token(), joining)
        return
    for session in ask("/v1/sessions?status=playing", mine).json()["sessions"][:1]:
        path = f"/v1/games/{session['game']}/sessions/{session['id']}"
        move = ask(f"{path}/parse", mine, {"text": text}).json()
        events = ask(f"{path}/actions", mine, move).json()["events"]
        post(channel, " ".join(event["text"] for event in events if "private_to" not in event))


def announce(game):
    path = f"/v1/games/{game['game']}/sessions/{game['id']}/render?format=png&coordinates=true"
    seat = game["to_act"]
    text = "Game over." if seat is None else f"Your turn, {game['seats'][seat]['name']}."
    post(game["metadata"]["channel"], text, ask(path, token()).content)


def listen():
    announced = {}
    while True:
        with suppress(requests.RequestException):
            for line in ask("/v1/events", token(), stream=True).iter_lines(chunk_size=None):
                game = json.loads(line[6:]) if line.startswith(b"data: ") else {}
                if game.get("status") in ("playing", "over"):
                    if announced.get(game["id"]) != game["version"]:
                        announce(game)
                    announced[game["id"]] = game["version"]
        time.sleep(1)


threading.Thread(target=listen, daemon=True).start()
for message in sys.stdin:
    channel, user, text = message.strip().split(maxsplit=2)
    try:
        on_message(channel, user, text)
    except requests.HTTPError as refusal:
        post(channel, f"{user}: {refusal.response.json()['detail']}")
