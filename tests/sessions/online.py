"""A client of the session routes, for the application in process or for real servers."""

import random
import secrets
import time
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import msgspec
import requests

MOLES, CHAOS = "mole-king", "chaos-kingdoms"


@dataclass
class Reply:
    status: int
    text: str
    headers: Any

    @property
    def json(self):
        return msgspec.json.decode(self.text)

    @property
    def ok(self):
        """The body of a success."""
        assert self.status < 300, self.text
        return self.json

    @property
    def problem(self):
        return self.status, self.json["code"]


def personal_token():
    return "tjp_" + secrets.token_hex(16)


def bots(*seats, bot="random"):
    return [{"seat": seat, "bot": bot} for seat in seats]


def _bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def in_process(app):
    def call(method, path, token=None, body=None, headers=None):
        headers = _bearer(token) | (headers or {})
        answer = app.test_client().open(path, method=method, headers=headers, json=body)
        return Reply(answer.status_code, answer.text, answer.headers)

    return call


def over_http(*servers):
    """Each request goes to the next server, on a new connection, and so to any worker."""
    urls = cycle([server.url for server in servers])

    def call(method, path, token=None, body=None, headers=None):
        headers = _bearer(token) | (headers or {})
        with requests.Session() as http:
            http.trust_env = False
            answer = http.request(method, next(urls) + path, headers=headers, json=body, timeout=90)
        return Reply(answer.status_code, answer.text, answer.headers)

    return call


def persistent(call):
    """Sends a request again until the service answers it, as every client should."""

    def again(*request):
        give_up_at = time.monotonic() + 120
        while True:
            try:
                if (reply := call(*request)).status != 503:
                    return reply
            except requests.RequestException:
                pass
            assert time.monotonic() < give_up_at, f"No answer to {request}"
            time.sleep(0.1)

    return again


class Online:
    """A new session, or one already `created`. Unless `join` is false, everyone has joined."""

    def __init__(self, call, game=MOLES, join=True, created=None, **request):
        self.call, self.game = call, game
        request = request if "state" in request else {"players": 2} | request
        self.created = created or call("POST", f"/v1/games/{game}/sessions", None, request).ok
        self.id = self.created["id"]
        self.path = f"/v1/games/{game}/sessions/{self.id}"
        self.host, self.spectator = self.created["host_token"], self.created["spectator_token"]
        self.invites = {seat["seat"]: seat["invite"] for seat in self.created["seats"]}
        self.tokens = {}
        for seat, invite in self.invites.items() if join else ():
            self.tokens[seat] = self.join(invite, token=f"{self.id[::-1]}-{seat}").ok["token"]

    def get(self, path="", token=None):
        return self.call("GET", self.path + path, token or self.spectator, None)

    def post(self, path, token, body=None):
        return self.call("POST", self.path + path, token, body)

    def delete(self, token, path=""):
        return self.call("DELETE", self.path + path, token, None)

    def hand_over(self, seat, token=None, **more):
        body = {"bot": "random"} | more
        return self.call("PUT", f"{self.path}/seats/{seat}/bot", token or self.tokens[seat], body)

    def take_back(self, seat, token=None):
        return self.delete(token or self.tokens[seat], f"/seats/{seat}/bot")

    def sit(self, token, invite=None, **more):
        """Join with a token of one's own, which this client then plays with."""
        reply = self.join(invite, token=token, **more)
        if reply.status == 200:
            self.tokens[reply.json["seat"]] = token
        return reply

    def rematch(self, seat):
        """Call for a rematch, and return a client of it."""
        id = self.post("/rematch", self.tokens[seat]).ok["id"]
        following = Online(self.call, self.game, join=False, created=self.created | {"id": id})
        following.tokens = dict(self.tokens)
        return following

    def join(self, invite, **more):
        return self.post("/join", None, {"invite": invite} | more)

    def act(self, version, action, **more):
        body = {"version": version, "action": action} | more
        return self.post("/actions", self.tokens[action["seat"]], body)

    def close(self):
        return self.post("/close", self.host)

    @property
    def version(self):
        return self.get().ok["version"]

    def asked(self):
        """The snapshot of the player to act, once there is one; None when the game is over."""
        while (seen := self.get().ok)["status"] == "playing":
            if seen["to_act"] in self.tokens:
                return self.get(token=self.tokens[seen["to_act"]]).ok
        return None

    def next_move(self):
        asked = self.asked()
        return asked["version"], asked["legal"][0]["action"]

    def finish_turn(self):
        """Mole King: the player to act places a card and ends their turn."""
        version, action = self.next_move()
        assert self.act(version, action).ok
        return self.act(version + 1, {"type": "end_turn", "seat": action["seat"]}).ok

    def resign(self, seat):
        return self.act(self.version, {"type": "resign", "seat": seat}).ok

    def types(self, after=0):
        return [event["type"] for event in self.events(after=after)]

    def play(self, moves=10_000, seed=0):
        """Make so many random moves, or play to the end."""
        stream = random.Random(seed)
        for _ in range(moves):
            if not (asked := self.asked()):
                break
            assert self.act(asked["version"], stream.choice(asked["legal"])["action"]).ok

    def events(self, token=None, after=0):
        events = []
        while True:
            page = self.get(f"/events?after={after}", token).ok
            events += page["events"]
            if (after := page["next_after"]) == page["version"]:
                return events

    def replayed_record(self):
        """The record of a finished session, once it has replayed to the final view."""
        record, final = self.get("/record").ok, self.get().ok
        step = self.call("POST", f"/v1/games/{self.game}/replay", None, record).ok
        assert step["view"] == final["view"]
        assert record["digests"][-1] == final["digest"]
        return record

    def routes(self):
        """A well-formed request for every route that takes a token."""
        move = {"version": 1, "action": {"type": "resign", "seat": 0}}
        paths = [
            *(("GET", path, None) for path in ("", "/events", "/render", "/record")),
            *(("POST", path, move) for path in ("/actions", "/validate")),
            *(("POST", path, None) for path in ("/seats/0/invite", "/close", "/undo")),
            *(("POST", path, None) for path in ("/pause", "/resume", "/rematch")),
            ("POST", "/explain", {"action": move["action"]}),
            ("POST", "/parse", {"text": "resign"}),
            ("PUT", "/seats/0/bot", {"bot": "random"}),
            *(("DELETE", path, None) for path in ("/seats/0/bot", "/seats/0", "")),
        ]
        return [(method, self.path + path, body) for method, path, body in paths]
