"""schemathesis hooks. Random states never reach the rules, so most calls get real ones.

A valid case is given a real state or session and, usually, a legal action. A case that is meant to
be invalid keeps its body and gets a real token, so that it reaches the schema. Each answer's
status is appended to the file named by TALLY.
"""

import os
from collections import Counter, defaultdict
from itertools import cycle
from pathlib import Path
from random import Random

import requests
import schemathesis
from hypothesis.strategies import binary
from schemathesis.core.parameters import ParameterLocation
from schemathesis.specs.openapi.checks import negative_data_rejection

from tablejudge.api.parameters import NOTHING

stream = Random(0)
http = requests.Session()
steps = defaultdict(list)
sessions = {}
calls = Counter()
games = cycle(os.environ["GAMES"].split())
# Of the sessions that schemathesis made itself, by following links.
latest_token, first_invite, issued = {}, {}, set()
TO_BE_FILLED = "Bearer to-be-filled"
PERSONAL = "Bearer tjp_" + "x" * 32
ISSUING = ("create_session", "join_session")
LONG_WAITS = [str(seconds) for seconds in range(2, 56)]
# The routes that leave a session fit for the next case. The others get a new one.
OF_A_PLAYER = ("{id}", "actions", "validate", "explain", "parse", "render", "events", "undo")


def mostly(case):
    """True for four in five of an operation's cases. The fifth keeps what was generated."""
    calls[case.operation.label] += 1
    return calls[case.operation.label] % 5 != 0


def game_url(case):
    game = case.operation.path.split("/")[3].replace("{game}", case.path_parameters.get("game", ""))
    return f"{case.operation.base_url.rstrip('/')}/v1/games/{game}"


def real_step(url, stream=stream):
    if not steps[url]:
        for scenario in http.get(f"{url}/scenarios?revision=2").json()["scenarios"]:
            state = http.get(f"{url}/scenarios/{scenario['name']}").json()["state"]
            step = http.post(f"{url}/inspect", json={"state": state}).json()
            steps[url] += [step] if step["legal"] else []
    return stream.choice(steps[url])


def real_session(url, fresh):
    """A session under way: its id and tokens, and the snapshot of the seat to act."""
    while True:
        if fresh or url not in sessions:
            new = http.post(f"{url}/sessions", json={"state": real_step(url)["state"]}).json()
            joining = f"{url}/sessions/{new['id']}/join"
            tokens = {
                seat["seat"]: http.post(joining, json={"invite": seat["invite"]}).json()["token"]
                for seat in new["seats"]
                if seat.get("invite")
            }
            sessions[url] = new | {"tokens": tokens}
        session = sessions.pop(url) if fresh else sessions[url]
        address = f"{url}/sessions/{session['id']}"
        to_act = http.get(address, headers=bearer(session["host_token"])).json()["to_act"]
        if to_act is not None:
            token = session["tokens"][to_act]
            return session, token, http.get(address, headers=bearer(token)).json()
        del sessions[url]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def is_for_any_game(case):
    """Its schema takes any object as a state or an action, so only a real one is valid."""
    return "{game}" in case.operation.path


def feed_stateless(case, route):
    step, body = real_step(game_url(case)), case.body
    body |= {"state": step["state"]}
    if mostly(case) or is_for_any_game(case):
        for field in body.keys() - {"state", "action", "bot", "seed", "events", "text"}:
            del body[field]
        action = stream.choice(step["legal"])["action"]
        if "action" in body:
            body["action"] = action
        elif route == "replay":
            body["moves"] = [{"action": action}]
    elif route == "replay":
        body.pop("setup", None)


def feed_session(case, route, valid):
    fresh = route not in OF_A_PLAYER or case.operation.method.upper() == "DELETE"
    hosting = fresh and route not in ("bot", "rematch")
    session, token, snapshot = real_session(game_url(case), fresh)
    if valid and "seat" in case.path_parameters and mostly(case):
        case.path_parameters["seat"] = snapshot["you"]
    case.path_parameters["id"] = session["id"]
    case.headers.update(bearer(session["host_token"] if hosting else token))
    body = case.body if valid and isinstance(case.body, dict) else {}
    if "action" in body:
        if route != "explain":
            body["version"] = snapshot["version"]
        if mostly(case) or is_for_any_game(case):
            body["action"] = stream.choice(snapshot["legal"])["action"]
            body.pop("chance", None)
    elif "bot" in body:
        body["bot"] = "random"
    elif route == "chance" and "dice" in body:
        body["dice"] = [min(die, 6) for die in body["dice"] or ()]


def feed_upload(case):
    """The built-in pack, with the bytes that were generated as a comment."""
    pack = http.get(f"{game_url(case)}/packs/standard/file").content
    case.body = pack + f"\n# {case.body!r}\n".encode("ascii", "replace")


def feed_creation(case):
    """One open seat against bots, so that the links lead from joining to a move."""
    step = real_step(game_url(case), Random(str(case.body)))
    others = set(range(len(step["view"]["players"]))) - {step["to_act"]}
    case.body = {"state": step["state"], "bots": [{"seat": s, "bot": "random"} for s in others]}


def take_the_seat_and_move(case, session):
    """A random walk seldom joins, looks and acts in that order, so fill in what it has skipped."""
    address = f"{game_url(case)}/sessions/{session}"
    joined = http.post(f"{address}/join", json={"invite": first_invite[session]})
    if joined.ok:
        latest_token[session] = f"Bearer {joined.json()['token']}"
    case.headers["Authorization"] = latest_token[session]
    snapshot = http.get(address, headers={"Authorization": latest_token[session]}).json()
    if snapshot.get("legal"):
        case.body = {"version": snapshot["version"], "action": snapshot["legal"][0]["action"]}


def follow(case, route, valid):
    """In the stateful phase, only complete what the links began.

    Nothing here is left to chance: Hypothesis gives up on a walk that does not repeat.
    """
    session = case.path_parameters.get("id")
    if valid and route == "actions" and session in first_invite:
        take_the_seat_and_move(case, session)
    elif case.headers.get("Authorization") == TO_BE_FILLED and session in latest_token:
        case.headers["Authorization"] = latest_token[session]
    elif valid and route == "sessions":
        feed_creation(case)
    elif valid and route == "join" and session in first_invite:
        case.body["invite"] = first_invite[session]


schemathesis.openapi.media_type("application/octet-stream", binary(max_size=200))


def has_a_blank(value):
    if isinstance(value, dict | list):
        return not value or any(map(has_a_blank, value.values() if type(value) is dict else value))
    return value is None or (type(value) is str and (value in NOTHING or not value.strip(", ")))


@schemathesis.check
def only_blanks_are_forgiven(ctx, response, case):
    """The service reads Lua's and Unity's empty values, which the schemas do not allow."""
    parts = [part for part in (case.query, dict(case.headers)) if part]
    if not any(map(has_a_blank, [*parts, case.body])):
        negative_data_rejection(ctx, response, case)


@(
    schemathesis.auth(refresh_interval=None)
    .apply_to(path_regex="/sessions/|^/v1/sessions")
    .skip_for(path_regex="/join$")
)
class RealTokens:
    """Tells schemathesis which tokens are real, so that it tries the route without one too."""

    def get(self, case, context):
        return TO_BE_FILLED

    def set(self, case, data, context):
        if case.headers.get("Authorization") not in issued:
            case.headers["Authorization"] = data


@schemathesis.hook
def before_call(context, case, kwargs):
    if case.method.upper() != case.operation.method.upper():
        return
    route = case.operation.path.rsplit("/", 1)[1]
    valid = case.meta and case.meta.generation.mode.is_positive
    if route == "events" and str((case.query or {}).get("wait")) in LONG_WAITS:
        case.query["wait"] = 0
    if is_for_any_game(case) and not case.meta.is_negative_at(ParameterLocation.PATH):
        case.path_parameters["game"] = next(games)
    if valid and case.query:
        case.query.pop("cursor", None)  # only the service can make one
    if valid and route == "join" and not (case.body.get("invite") or case.body.get("token")):
        case.body["invite"] = "unknown"  # the schema cannot say that one of the two is needed
    if case.meta and case.meta.phase.name.value == "stateful":
        follow(case, route, valid)
    elif case.operation.path == "/v1/sessions":
        if case.headers.get("Authorization") == TO_BE_FILLED:
            case.headers["Authorization"] = PERSONAL
    elif case.headers.get("Authorization") == TO_BE_FILLED:
        if not case.meta.is_negative_at(ParameterLocation.PATH):
            feed_session(case, route, valid)
    elif valid and route == "sessions":
        if mostly(case):
            feed_creation(case)
    elif valid and route == "packs":
        feed_upload(case)
    elif valid and isinstance(case.body, dict) and case.body.get("state") is not None:
        feed_stateless(case, route)


@schemathesis.hook
def after_call(context, case, response):
    name = case.operation.definition.raw["operationId"]
    phase = case.meta and case.meta.phase.name.value
    if response.status_code == 204 and phase != "stateful":
        # schemathesis repeats this case with wrong tokens next, which needs a session to refuse.
        case.path_parameters["id"] = real_session(game_url(case), fresh=True)[0]["id"]
    if case.method == "POST" and response.status_code < 300 and name.endswith(ISSUING):
        answer = response.json()
        session = answer.get("id") or case.path_parameters["id"]
        latest_token[session] = f"Bearer {answer.get('host_token') or answer['token']}"
        issued.add(latest_token[session])
        if answer.get("seats"):
            first_invite[session] = answer["seats"][0]["invite"]
    # A body that was swapped for a file no longer counts as valid by its schema.
    if case.meta and (case.meta.generation.mode.is_positive or name == "upload_pack"):
        with Path(os.environ["TALLY"]).open("a") as tally:
            tally.write(f"{phase} {name} {response.status_code}\n")
