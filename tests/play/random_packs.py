"""Makes up packs of Chaos Kingdoms from the shapes of the language, so new words are tried too."""

from types import NoneType
from typing import Annotated, get_args, get_origin

from tablejudge.games.chaos_kingdoms import cards
from tablejudge.games.chaos_kingdoms.checks.abilities import card_faults
from tablejudge.games.chaos_kingdoms.effects import EFFECTS
from tablejudge.games.chaos_kingdoms.language.reading import (
    VOCABULARIES,
    AbilityReader,
    keys_of,
    rest_of,
)
from tablejudge.games.chaos_kingdoms.language.shapes import Ability, Effect, OneOf
from tablejudge.games.chaos_kingdoms.language.vocabulary import MOMENTS, USES
from tablejudge.games.chaos_kingdoms.pack import PackSize

MAP = "A . * ~ . B\n * * ~ * . -\n. C * ~ * D\n . * E . . -\n"
KINDS = {
    "hero": cards.Character,
    "enemy": cards.Enemy,
    "event": cards.EventCard,
    "follower": cards.Follower,
    "item": cards.Item,
    "spell": cards.Spell,
}
SECTIONS = {
    "heroes": ["hero"] * 3,
    "factions": ["hero"] * 3,
    "encounters": ["enemy", "event", "event", "follower", "item"] * 3,
    "loot": ["item", "spell"] * 5,
}


class PackMaker:
    def __init__(self, stream):
        self.stream = stream
        self.reader = AbilityReader(EFFECTS, ["red", "blue"], [])

    def pack(self):
        file = {"game": "chaos-kingdoms", "name": "random", "version": 1, "map": MAP}
        file["cities"] = [{"mark": mark, "id": mark.lower(), "name": mark} for mark in "ABCDE"]
        for section, kinds in SECTIONS.items():
            file[section] = [self.card(f"{section}{n}", kind, n) for n, kind in enumerate(kinds)]
        return file

    def card(self, id, kind, number):
        card = {"id": id, "name": id, "tags": [["red", "blue"][number % 2]]}
        if kind in ("enemy", "follower"):
            card["strength"] = self.stream.randint(0, 5)
        face = KINDS[kind](**card)
        if kind == "hero":
            card["attack"] = 2
        else:
            card["kind"] = kind
        if kind == "item" and self.stream.random() < 0.4:
            card["charges"] = self.stream.choice([2, "die"])
        if kind in ("item", "spell") and self.stream.random() < 0.3:
            card |= self.stream.choice(
                [{"strike": 3}, {"jump": 2}, {"stride": 1}, {"steal": {"range": 9}}]
            )
        return card | {
            "abilities": [self.sound_ability(face) for _ in range(self.stream.randint(1, 2))]
        }

    def sound_ability(self, face):
        """Most of what is made up has a fault, which the reader must find without failing."""
        while True:
            data = self.ability(0)
            ability = self.reader.ability(data, "")
            if ability and not any(card_faults(face, [("", ability)], PackSize(25, 22))):
                return data

    def ability(self, depth):
        stream = self.stream
        data = self.keys(Ability, depth, 0.06, without=("use", "when", "do"))
        kind = stream.choice(["modifier", "use", "when", "when", "drawn"])
        if kind == "modifier":
            return data
        data = {
            key: data[key]
            for key in data
            if key in ("who", "if", "may", "once", "choose", "cost", "on_board")
        }
        if kind == "use" and stream.random() < 0.25:
            return {
                "use": "in_battle",
                **self.keys(Ability, depth, 0.06, without=("when", "do", "use")),
            }
        data |= (
            {"use": stream.choice(list(USES))}
            if kind == "use"
            else {"when": "drawn" if kind == "drawn" else stream.choice(list(MOMENTS))}
        )
        return data | {
            "do": [self.effect(depth, data.get("when")) for _ in range(stream.randint(1, 3))]
        }

    def effect(self, depth, moment=None):
        fitting = [key for key, effect in EFFECTS.items() if moment in effect.INTERRUPTS]
        plain = [key for key, effect in EFFECTS.items() if not effect.INTERRUPTS]
        keyword = self.stream.choice(fitting if fitting and self.stream.random() < 0.5 else plain)
        shape = EFFECTS[keyword]
        needed = [
            key
            for key, spec in keys_of(shape).items()
            if key in (keyword, "until", "to", "do")
            or spec.field in shape.__match_args__[: 2 * (keyword == "move_jabberwocky")]
        ]
        given = {key: self.value(keys_of(shape)[key].hint, depth + 1) for key in needed}
        return self.keys(shape, depth, 0.15) | given

    def keys(self, shape, depth, rate, without=()):
        stream, (rest, rest_hint) = self.stream, rest_of(shape)
        likely = {
            key
            for key in keys_of(shape)
            if stream.random() < rate / (1 + depth) ** 0.7 and depth < 4
        }
        if shape.SHORT and stream.random() < 0.9:
            likely.add(shape.SHORT.removesuffix("_"))
        data = {
            key: self.value(spec.hint, depth + 1)
            for key, spec in keys_of(shape).items()
            if key in likely and key not in without
        }
        if rest and stream.random() < 0.8:
            data.setdefault(
                stream.choice([key for key in rest if key != "all"]),
                self.value(rest_hint, depth + 1),
            )
        return data

    def value(self, hint, depth, words=""):
        stream, origin, args = self.stream, get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.value(
                args[0], depth, next((a.vocabulary for a in args if isinstance(a, OneOf)), words)
            )
        if origin is list:
            return [self.value(args[0], depth) for _ in range(stream.randint(1, 2))]
        if origin is dict:
            key = stream.choice(["1-3", "4+"]) if args[0] is str else self.value(args[0], depth)
            return {key: self.value(args[1], depth)}
        if origin:
            members = [arg for arg in args if arg is not NoneType]
            return self.value(
                members[0] if stream.random() < 0.7 or depth > 3 else members[-1], depth, words
            )
        if words:
            return stream.choice(
                [
                    *VOCABULARIES[words],
                    *(["red", "blue", "item", "loot"] * 2 if words == "kinds" else []),
                ]
            )
        if hint in (int, bool, str):
            return {int: stream.choice([-2, 0, 1, 1, 2, 2, 3, 50]), bool: True, str: "Bow."}[hint]
        if hint is Effect:
            return self.effect(depth + 1) if depth < 4 else "roll"
        return self.ability(depth + 1) if hint is Ability else self.keys(hint, depth, 0.25)
