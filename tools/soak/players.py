"""Clients that play, retry and listen, and the check of what they were told against the records."""

import random
import secrets
import threading
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any

import msgspec

SESSIONS = "/v1/games/chaos-kingdoms/sessions"
MOVES_A_GAME = 120
GIVE_UP_SECONDS = 600
RETRY_SECONDS = 0.1


class Unexpected(Exception):
    """An answer that a client who sent a legal request must never get."""


@dataclass
class Game:
    path: str
    host: str
    acknowledged: list[Any] = field(default_factory=list)
    heard: list[Any] | None = None  # the events, if a spectator listened


@dataclass
class Ledger:
    """What all clients have been told."""

    games: list[Game] = field(default_factory=list)
    surprises: list[str] = field(default_factory=list)
    repeated: int = 0
    longest_wait: float = 0.0  # for an answer, since the soak last reset it

    @property
    def moves(self) -> int:
        return sum(len(game.acknowledged) for game in self.games)


class Client:
    def __init__(self, port: int) -> None:
        self._http = HTTPConnection("127.0.0.1", port, timeout=90)

    def call(self, method: str, path: str, token: str = "", body: object = None) -> Any:
        """Send a request until it gets an answer other than 503."""
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else msgspec.json.encode(body)
        give_up_at = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < give_up_at:
            try:
                self._http.request(method, path, data, headers)
                answer = self._http.getresponse()
                text = answer.read()
            except (OSError, HTTPException):
                self._http.close()
            else:
                if answer.status < 300:
                    return msgspec.json.decode(text)
                if answer.status != 503:
                    raise Unexpected(f"{method} {path}: {answer.status} {text[:200]!r}")
            time.sleep(RETRY_SECONDS)
        raise Unexpected(f"{method} {path}: no answer")

    def finish(self, game: Game) -> None:
        if not self.call("GET", game.path, game.host)["outcome"]:
            self.call("POST", f"{game.path}/close", game.host)

    def events(self, game: Game, wait: int = 0) -> list[Any]:
        """Which events a session has. With `wait`, it listens until the end."""
        events, after = [], 0
        while True:
            try:
                page = self.call("GET", f"{game.path}/events?after={after}&wait={wait}", game.host)
            except Unexpected as error:
                # A listener may hear of a move that is never acknowledged, and then lost.
                if "stale_version" not in str(error):
                    raise
                events, after = [], 0
                continue
            events += [(e["version"], e["index"], e["type"]) for e in page["events"]]
            after = page["next_after"]
            if after == page["version"] and (page["outcome"] or not wait):
                return events


class Table:
    """Plays both seats of one game after another."""

    def __init__(self, port: int, ledger: Ledger, pause: float, *, with_spectator: bool) -> None:
        self._port = port
        self._client = Client(port)
        self._ledger = ledger
        self._pause = pause
        self._with_spectator = with_spectator
        self._stream = random.Random()

    def play_until(self, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                self._play_a_game(stop)
            except Unexpected as error:
                self._ledger.surprises.append(str(error))
                time.sleep(RETRY_SECONDS)

    def _call(self, method: str, path: str, token: str = "", body: object = None) -> Any:
        began = time.monotonic()
        answer = self._client.call(method, path, token, body)
        self._ledger.longest_wait = max(self._ledger.longest_wait, time.monotonic() - began)
        return answer

    def _play_a_game(self, stop: threading.Event) -> None:
        created = self._call("POST", SESSIONS, body={"players": 2})
        game = Game(f"{SESSIONS}/{created['id']}", created["host_token"])
        self._ledger.games.append(game)
        tokens = [secrets.token_hex(16) for _ in created["seats"]]
        for seat, token in zip(created["seats"], tokens, strict=True):
            self._call("POST", f"{game.path}/join", body={"invite": seat["invite"], "token": token})
        spectator = threading.Thread(target=self._listen, args=(game,), daemon=True)
        if self._with_spectator:
            spectator.start()
        self._move(game, tokens, stop)
        self._client.finish(game)
        if self._with_spectator:
            spectator.join()

    def _move(self, game: Game, tokens: list[str], stop: threading.Event) -> None:
        seen = self._call("GET", game.path, tokens[0])
        while not (seen["outcome"] or stop.is_set() or len(game.acknowledged) >= MOVES_A_GAME):
            version, token = seen["version"], tokens[seen["to_act"]]
            if seen["you"] != seen["to_act"]:
                seen = self._call("GET", game.path, token)
                if seen["version"] != version:
                    raise Unexpected(f"{game.path} went from {version} to {seen['version']}")
            action = self._stream.choice(seen["legal"])["action"]
            move = {"version": version, "action": action}
            seen = self._call("POST", f"{game.path}/actions", token, move)
            game.acknowledged.append(action)
            self._ledger.repeated += seen["repeated"]
            time.sleep(self._pause)

    def _listen(self, game: Game) -> None:
        try:
            game.heard = Client(self._port).events(game, wait=55)
        except Unexpected as error:
            self._ledger.surprises.append(str(error))


@dataclass
class Findings:
    lost_sessions: int = 0
    lost_moves: int = 0
    doubled_moves: int = 0
    misheard_games: int = 0  # whose spectator did not hear each event once and in order


def check(port: int, games: list[Game]) -> Findings:
    """Compare every acknowledged move with the records, after the last fault."""
    client, findings = Client(port), Findings()
    for game in games:
        try:
            client.finish(game)
            record = client.call("GET", f"{game.path}/record", game.host)
        except Unexpected:
            findings.lost_sessions += 1
            findings.lost_moves += len(game.acknowledged)
            continue
        recorded = [move["action"] for move in record["moves"]]
        pairs = list(zip(recorded, game.acknowledged, strict=False))
        agreed = next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))
        findings.lost_moves += len(game.acknowledged) - agreed
        findings.doubled_moves += max(len(recorded) - len(game.acknowledged), 0)
        findings.misheard_games += game.heard is not None and game.heard != client.events(game)
    return findings
