"""How the JSON libraries of other languages write a request, and whole games to try them on."""

import json
from functools import cache
from random import Random

from tests.contract.checked import document, operations

# What differs between two sessions that are played alike.
OWN = {"id", "now", "time", "deadline", "expires_at", "digest", "digests", "reserve_seconds"}


def plain(body, schema):
    return json.dumps(body)


def lua(empty):
    """Lua has no null, and one empty table, which a library writes as `[]` or as `{}`."""

    def table(value):
        if isinstance(value, dict):
            return {key: table(v) for key, v in value.items() if v is not None} or empty
        return [*map(table, value)] or empty if isinstance(value, list) else value

    return lambda body, schema: json.dumps(table(body))


def godot(body, schema):
    """Every number that Godot has parsed is a float."""
    return json.dumps(json.loads(json.dumps(body), parse_int=float), sort_keys=True)


def javascript(body, schema):
    """A typed client sets what it does not have to null."""
    return json.dumps(_filled(body, schema, lambda members: None, flat=False))


def unity(body, schema):
    """JsonUtility writes every field of a class, has no null, and one class for all actions."""
    return json.dumps(_filled(body, schema, _unity_blank, flat=True))


HABITS = {
    "dkjson": lua([]),
    "cjson": lua({}),
    "godot": godot,
    "javascript": javascript,
    "unity": unity,
}
AMBIGUOUS = object()  # a 0 that could be meant. The guide says to keep it out of the class.


def _members(schema):
    if "$ref" in schema:
        return _members(document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    inner = schema.get("anyOf") or schema.get("oneOf")
    return [m for each in inner for m in _members(each)] if inner else [schema]


def _unity_blank(members):
    schema = members[0]
    if schema["type"] != "object":
        return {"string": "", "array": []}.get(schema["type"], AMBIGUOUS)
    inner = {name: _unity_blank(_members(s)) for name, s in schema.get("properties", {}).items()}
    required = {name: inner[name] for name in schema.get("required", ())}
    if required and "" not in required.values():
        return AMBIGUOUS
    zeros = {name: 0 for name, blank in required.items() if blank is AMBIGUOUS}
    return {name: blank for name, blank in inner.items() if blank is not AMBIGUOUS} | zeros


def _filled(value, schema, blank_of, flat):
    """The value with a blank in each field that it leaves out."""
    members = _members(schema)
    if isinstance(value, list):
        items = next(member["items"] for member in members if "items" in member)
        return [_filled(entry, items, blank_of, flat) for entry in value]
    if not isinstance(value, dict):
        return blank_of(members) if value is None else value
    classes = [member["properties"] for member in members if "properties" in member]
    tag = [value.get("type")]
    own = next((c for c in classes if len(classes) == 1 or c["type"]["enum"] == tag), {})
    filled = {name: _filled(value.get(name), s, blank_of, flat) for name, s in own.items()}
    for other in classes if flat else ():
        for name in other.keys() - own.keys():
            blank = blank_of(_members(other[name]))
            filled[name] = 0 if blank is AMBIGUOUS else blank
    return value | {name: inner for name, inner in filled.items() if inner is not AMBIGUOUS}


@cache
def _operations():
    return operations(document())


class Speaker:
    """Calls one game's operations in one habit, and keeps what it was answered."""

    def __init__(self, client, game, spell):
        self.client, self.game, self.spell, self.answers = client, game, spell, []

    def __call__(self, name, body, token=None, keep=True, **parameters):
        own = f"{self.game.replace('-', '_')}_{name}"
        operation = _operations().get(own) or _operations()[name]
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        answer = self.client.open(
            operation["path"].format(game=self.game, **parameters),
            method=operation["method"],
            data=self.spell(body, schema),
            content_type="application/json",
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        assert answer.status_code < 300 or "needs" in answer.json, (name, answer.json)
        if keep:
            self.answers.append((name, _without_its_own(answer.json)))
        return answer.json


def _without_its_own(answer):
    if "version" not in answer:
        return answer
    events = [{key: event[key] for key in event.keys() - OWN} for event in answer.get("events", ())]
    return {key: answer[key] for key in answer.keys() - OWN} | {"events": events}


def _choose(step, stream):
    """Any kind of action as likely as any other, so that the rare ones are sent too."""
    actions = {offer["action"]["type"]: offer["action"] for offer in step["legal"]}
    return stream.choice(list(actions.values()))


def _with_chance(send, move, stream):
    while need := (answer := send(move)).get("needs"):
        kind = "dice" if need["kind"] == "die" else "cards"
        chance = {"dice": [], "cards": []} | move.get("chance", {})
        chance[kind] = [*chance[kind], stream.choice(need.get("one_of", range(1, 7)))]
        move |= {"chance": chance}
    return answer


def play_stateless(call, setup, most_moves):
    """A game that ends by itself, or else by a resignation after `most_moves`."""
    stream, moves = Random(1), []
    step = call("new", setup)
    while not step["outcome"]:
        position = {"state": step["state"]}
        action = _choose(step, stream)
        if len(moves) >= most_moves:
            action = {"type": "resign", "seat": step["to_act"]}
        elif len(moves) % 3:
            action = call("suggest", position | {"bot": "greedy"})["action"]
        elif len(moves) % 4 == 0:
            call("inspect", position)
            call("validate", position | {"action": action})
        moves.append({"action": action})
        step = _with_chance(lambda move, at=position: call("apply", at | move), moves[-1], stream)
    call("replay", {"setup": setup, "moves": moves})


def play_online(call, setup, most_moves):
    stream = Random(1)
    new = call("create_session", setup | {"undo": "anyone"}, keep=False)
    at = {"id": new["id"]}
    tokens = [
        call("join_session", {"invite": seat["invite"]}, keep=False, **at)["token"]
        for seat in new["seats"]
    ]
    call("pause_session", {}, new["host_token"], **at)
    turn = call("resume_session", {}, new["host_token"], **at)
    path = f"/v1/games/{call.game}/sessions/{new['id']}"
    for count in range(most_moves + len(tokens)):
        token = tokens[turn["to_act"]]
        seen = call.client.get(path, headers={"Authorization": f"Bearer {token}"}).json
        resigning = {"type": "resign", "seat": seen["you"]}
        action = _choose(seen, stream) if count < most_moves else resigning
        move = {"version": seen["version"], "action": action}
        call("validate_in_session", move, token, **at)
        turn = _with_chance(lambda move, by=token: call("act", move, by, **at), move, stream)
        if turn["outcome"]:
            return
        if count == 2:
            turn = call("undo", {}, token, **at)


def answers_in(client, game, spell, most_moves):
    """All that is answered in a seeded and a table game, each stateless and online."""
    call = Speaker(client, game, spell)
    for setup in ({"players": 2, "seed": "habits", "options": {}}, {"players": 2, "table": True}):
        play_stateless(call, setup, most_moves)
        play_online(call, setup, most_moves // 3)
    return call.answers
