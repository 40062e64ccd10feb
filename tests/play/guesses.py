"""Makes up actions that are well-formed and nearly right, without asking the rules."""

from collections import defaultdict

import msgspec
from msgspec import inspect

from tablejudge.engine.wire import Adjust, Resign
from tests.play.driver import encode, leaves


class Guesser:
    def __init__(self, referee, stream):
        self.shape = referee.game.shapes.action
        self.kinds = [
            k for k in inspect.type_info(self.shape).types if not issubclass(k.cls, Resign | Adjust)
        ]
        self.stream = stream
        self.seen = defaultdict(list)  # the values that each field has been offered with

    def guesses(self, step, count):
        """Offered actions with one field changed, and actions of any type from known values."""
        stream = self.stream
        offers = msgspec.json.decode(encode(step.legal))
        for offer in offers:
            for name, value in offer["action"].items():
                self.seen[name] = [*self.seen[name][-30:], value]
            for choice in offer["choices"]:
                value = stream.choice(choice.get("one_of") or choice["some_of"])
                self.seen[choice["field"]].append(value if "one_of" in choice else [value])
        players = msgspec.json.decode(encode(step.state))["players"]
        words = [value for _, value in leaves(players) if isinstance(value, str)] or ["nothing"]
        for _ in range(count):
            if stream.random() < 0.6:
                action = dict(stream.choice(offers)["action"])
                kind = next(kind for kind in self.kinds if kind.tag == action["type"])
                fields = [stream.choice(kind.fields)]
            else:
                kind = stream.choice(self.kinds)
                action = {"type": kind.tag, "seat": step.to_act}
                fields = [f for f in kind.fields[1:] if f.required or stream.random() < 0.3]
            for field in fields:
                action[field.name] = self._value(field, action.get(field.name), words)
            try:
                yield msgspec.convert(action, self.shape)
            except msgspec.ValidationError:
                continue

    def _value(self, field, old, words):
        stream = self.stream
        if old is None or stream.random() < 0.5:
            old = stream.choice(self.seen[field.name] or [[], "", 0])
            if stream.random() < 0.5:
                return old
        if isinstance(old, dict):
            return {axis: number + stream.randint(-3, 3) for axis, number in old.items()}
        if isinstance(old, list):
            return stream.choices(words + old * 5, k=stream.randint(0, 3))
        if isinstance(old, str):
            return stream.choice(words)
        return old + stream.choice([-10, -1, 1, 2, 10])
