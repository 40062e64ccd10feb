"""Makes up actions that are well-formed and nearly right, without asking the rules."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec
from msgspec import inspect

from tablejudge.engine.offers import Offer
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action, Adjust, Resign, State
from tablejudge.gamekit.checks.playing import leaves, plain
from tablejudge.parsing.sheets.columns import members_of


class Guesser:
    def __init__(self, referee: Referee, stream: Random) -> None:
        self.shape = referee.game.shapes.action
        self.kinds = [
            kind
            for kind in members_of(inspect.type_info(self.shape))
            if isinstance(kind, inspect.StructType) and not issubclass(kind.cls, Resign | Adjust)
        ]
        self.stream = stream
        self.seen: dict[str, list[Any]] = defaultdict(list)  # what each field was offered with

    def guesses(self, state: State, legal: list[Offer], count: int) -> Iterator[Action]:
        """Offered actions with one field changed, and actions of any type from known values."""
        stream, offers = self.stream, plain(legal)
        for offer in offers:
            for name, value in offer["action"].items():
                self.seen[name] = [*self.seen[name][-30:], value]
            for choice in offer["choices"]:
                value = stream.choice(choice.get("one_of") or choice["some_of"])
                self.seen[choice["field"]].append(value if "one_of" in choice else [value])
        data = plain(state)
        held = leaves(data.get("players", data))
        words = [value for _, value in held if isinstance(value, str)] or ["nothing"]
        for _ in range(count):
            if stream.random() < 0.6:
                action = dict(stream.choice(offers)["action"])
                kind = next(kind for kind in self.kinds if kind.tag == action["type"])
                fields = [stream.choice(kind.fields)]
            else:
                kind = stream.choice(self.kinds)
                action = {"type": kind.tag, "seat": legal[0].action.seat}
                fields = [f for f in kind.fields[1:] if f.required or stream.random() < 0.3]
            for field in fields:
                name = field.encode_name
                action[name] = self._value(name, action.get(name), words)
            try:
                yield msgspec.convert(action, self.shape)
            except msgspec.ValidationError:
                continue

    def _value(self, name: str, old: Any, words: list[str]) -> Any:
        stream = self.stream
        if old is None or stream.random() < 0.5:
            old = stream.choice(self.seen[name] or [[], "", 0, False])
            if stream.random() < 0.5:
                return old
        if isinstance(old, dict):
            return {k: v + stream.randint(-3, 3) if type(v) is int else v for k, v in old.items()}
        if isinstance(old, list):
            return stream.choices(words + old * 5, k=stream.randint(0, 3))
        if isinstance(old, str):
            return stream.choice(words)
        return not old if isinstance(old, bool) else old + stream.choice([-10, -1, 1, 2, 10])
