"""Plays one online game: two clients that choose at random, and one of the service's bots.

python online_client.py [URL [GAME]]

It needs only Python. If the service has API keys, put one in the variable API_KEY.
"""

import json
import os
import random
import secrets
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Problem(Exception):
    """The service said no."""

    def __init__(self, problem):
        super().__init__(problem["detail"])
        self.code = problem["code"]


def send(url, token=None, body=None):
    """GET, or POST a body. Until there is a verdict, send the very same request again."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(30):
        try:
            with urlopen(request, timeout=40) as answer:  # longer than any `wait` below
                return json.load(answer)
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                raise Problem(json.load(error)) from None
            trouble, pause = error, int(error.headers.get("Retry-After", 1))
        except (OSError, HTTPException) as error:
            trouble, pause = error, 1
        print(f"{trouble}; trying again.", file=sys.stderr)
        time.sleep(pause + random.random())
    sys.exit(f"{url} does not answer.")


def play(session, invite, name, show):
    """What each player's device does. Returns the last snapshot."""
    token = secrets.token_urlsafe(32)  # save it before joining, and no crash can lose the seat
    send(f"{session}/join", body={"invite": invite, "token": token, "name": name})
    after = 0
    while True:
        page = send(f"{session}/events?after={after}&wait=30", token)
        for event in page["events"]:
            show(event["text"])
        after = page["next_after"]
        if after < page["version"]:
            continue  # more events are ready
        if page["outcome"]:
            return page
        if page["legal"]:
            action = random.choice(page["legal"])["action"]
            try:
                send(f"{session}/actions", token, {"version": page["version"], "action": action})
            except Problem as problem:
                # Something else came first, such as a timeout. The next page shows what.
                if problem.code != "stale_version":
                    raise


def main(url="http://127.0.0.1:8000", game="mole-king"):
    sessions = f"{url.rstrip('/')}/v1/games/{game}/sessions"
    key = os.environ.get("API_KEY")
    wanted = {
        "players": 3,
        "rules": send(f"{url.rstrip('/')}/v1/games/{game}", key)["latest_rules"],
        "bots": [{"seat": 2, "bot": "greedy"}],
        "clock": {"turn_seconds": 60},
        "deal_at_start": True,
    }
    created = send(sessions, key, wanted)
    session = f"{sessions}/{created['id']}"

    # A real host would hand each invite to its player. Here both play from this process.
    first, second = (seat["invite"] for seat in created["seats"])
    with ThreadPoolExecutor() as pool:
        other = pool.submit(play, session, second, "Bob", show=lambda text: None)
        last = play(session, first, "Ann", show=print)
        other.result()

    record = send(f"{session}/record", created["spectator_token"])
    Path("record.json").write_text(json.dumps(record), encoding="utf-8")
    print("\nThe game is in record.json. To check it:")
    kept = f"--commitment {created['commitment']} --digest {last['digest']}"
    print(f"tablejudge verify record.json {kept}")


if __name__ == "__main__":
    main(*sys.argv[1:])
