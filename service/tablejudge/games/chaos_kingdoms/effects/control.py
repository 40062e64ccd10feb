"""Effects that choose, roll, branch and repeat."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from marshmallow import ValidationError
from msgspec.structs import replace

from tablejudge.engine.chance import SIDES
from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.packs import Prose
from tablejudge.games.chaos_kingdoms.constants import MOST_REPEATS
from tablejudge.games.chaos_kingdoms.events.abilities import DieRolled
from tablejudge.games.chaos_kingdoms.events.cards import ManualEffect
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import (
    FIRST_BRANCH,
    MOST,
    Cards,
    Choosing,
    Effect,
    Number,
    Players,
)
from tablejudge.games.chaos_kingdoms.rules.dice import await_dice
from tablejudge.games.chaos_kingdoms.rules.position import holder_of
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.triggers import first
from tablejudge.parsing.validation import convert, faults_of

MOST_NUMBERS = 200  # that a player chooses among
_FACES = re.compile(r"(\d{1,3})\s*(?:(\+)|[-–]\s*(\d{1,3}))?")


class Choose(Effect):
    """Name a player, cards, a hex, a number or a word, which later effects know as `chosen`."""

    choose: Annotated[Choosing, "What is chosen."]

    def _options(self, run: Run) -> Sequence[Any]:
        what = self.choose
        if what.player:
            return run.targets(what.player)
        if what.cards:
            return run.card_options(what.cards)
        if what.hex:
            return run.places(what.hex)
        if what.word:
            return range(len(what.word))
        return range(run.number(what.from_), run.number(what.number or 0) + 1)[:MOST_NUMBERS]

    def is_possible(self, run: Run) -> bool:
        return bool(self._options(run))

    def plan(self, run: Run) -> dict[str, Any]:
        what, options = self.choose, list(self._options(run))
        if what.player:
            return {"chosen_player": run.pick_player(options, what.player.random).seat}
        if what.cards:
            cards = run.pick_cards(options, what.cards)
            memory, owner = (
                {"chosen_cards": cards},
                holder_of(run.state, cards[0]) if cards else None,
            )
        elif what.hex:
            at = run.pick_hex(options, what.hex)
            memory, owner = {"chosen_hex": at}, run.city_owner(at)  # type: ignore[dict-item]
        elif what.word:
            return {"chosen_number": run.ask("option", options, words=what.word) + 1}
        else:
            return {"chosen_number": run.ask("number", options)}
        return (
            {**memory, "chosen_player": owner.seat} if owner and owner is not run.they else memory
        )

    def do(self, run: Run, plan: dict[str, Any]) -> None:
        run.remember(**plan)

    def phrase(self) -> Message:
        return phrases.choice(self.choose)


class Remember(Effect):
    """Work a number out now. Later effects, and what `apply` gives, know it as `chosen`."""

    remember: Annotated[Number, "The number."]

    def do(self, run: Run, plan: None) -> None:
        run.remember(chosen_number=run.number(self.remember))

    def phrase(self) -> Message:
        return Message("let the chosen number be {number}", number=phrases.number(self.remember))


def faces_of(key: str) -> range | None:
    """The totals that `4`, `1-2` or `5+` stands for."""
    if span := _FACES.fullmatch(key):
        return range(int(span[1]), (MOST if span[2] else int(span[3] or span[1])) + 1)
    return None


class Roll(Effect):
    """Roll, and do what is listed for the total. Later effects know it as `die`.

    A total below 1 counts as 1.
    """

    roll: Annotated[
        dict[str, list[Effect]], "Effects by total: `4`, `1-2` or `5+`. Or alone, as `roll`."
    ]
    dice: Annotated[int, "How many dice are added up, 6 at most."] = 1
    plus: Annotated[Number, "Added to them."] = 0

    def faults(self) -> Iterator[tuple[str, str]]:
        if not 1 <= self.dice <= SIDES:
            yield "dice", f"Must be from 1 to {SIDES}."
        taken: list[range] = []
        for key in self.roll:
            faces = faces_of(key)
            if not faces:
                yield "roll", f"{key[:40]!r} is no total: write it like 4, 1-2 or 5+."
            elif any(faces.start < other.stop and other.start < faces.stop for other in taken):
                yield "roll", f"{key} overlaps another total: list each once."
            elif self.plus == 0 and (faces.start > SIDES * self.dice or faces.stop <= self.dice):
                yield "roll", f"The dice never show {key}."
            else:
                taken.append(faces)

    def own_branches(self) -> Sequence[list[Effect]]:
        return list(self.roll.values())

    def do(self, run: Run, plan: None) -> None:
        seat = run.they.seat
        dice = [run.match.chance.die("ability", seat=seat, card=run.card) for _ in range(self.dice)]
        run.match.events.append(DieRolled(seat, dice.copy(), run.card))
        await_dice(run.match, replace(run.entry, rule="card_roll", dice=dice, answers=[]), "effect")

    def after_dice(self, run: Run) -> None:
        total = sum(run.entry.dice) + run.number(self.plus)
        run.remember(die=total)
        for number, key in enumerate(self.roll, FIRST_BRANCH):
            faces = faces_of(key) or ()
            if max(total, 1) in faces or total in faces:
                run.enter(number)
                return

    def phrase(self) -> Message:
        said: Message = Plural("roll {count} die", "roll {count} dice", self.dice)
        if self.plus != 0:
            said = Message("{what} + {more}", what=said, more=phrases.number(self.plus))
        results = [
            Message("on {faces}, {effect}", faces=key, effect=phrases.effects(effects))
            for key, effects in self.roll.items()
        ]
        return (
            Message("{main} ({details})", main=said, details=phrases.semicolons(results))
            if results
            else said
        )

    def worth(self) -> float:
        totals = range(self.dice, SIDES * self.dice + 1)
        return sum(
            worth.effects_worth(effects) * sum(total in (faces_of(key) or ()) for total in totals)
            for key, effects in self.roll.items()
        ) / len(totals)


class RollOff(Effect):
    """Each of some players rolls a die. Those with the highest and the lowest total do something.

    Players who tie all do it. If all tie, they roll again. No ability changes these dice.
    """

    roll_off: Annotated[Players, "Who rolls."]
    plus: Annotated[Number, "What each adds to their die."] = 0
    highest: Annotated[list[Effect], "What the highest do."] = []
    lowest: Annotated[list[Effect], "What the lowest do."] = []

    def own_branches(self) -> Sequence[list[Effect]]:
        return self.highest, self.lowest

    def is_possible(self, run: Run) -> bool:
        return len(run.targets(self.roll_off)) > 1

    def do(self, run: Run, plan: None) -> None:
        players, totals = run.targets(self.roll_off), [0]
        while len(set(totals)) == 1:
            totals = []
            for player in players:
                die = run.match.chance.die("ability", seat=player.seat, card=run.card)
                run.match.events.append(DieRolled(player.seat, [die], run.card))
                totals.append(die + run.touching(player).number(self.plus))
        for number, best in ((FIRST_BRANCH + 1, min(totals)), (FIRST_BRANCH, max(totals))):
            for player, total in reversed(list(zip(players, totals, strict=True))):
                if total == best:
                    run.enter(number, player)

    def phrase(self) -> Message:
        die = (
            Message("a die")
            if self.plus == 0
            else Message("a die + {more}", more=phrases.number(self.plus))
        )
        return Message(
            "{whom} roll {die} (the highest: {highest}; the lowest: {lowest})",
            whom=phrases.players(self.roll_off),
            die=die,
            highest=phrases.effects(self.highest),
            lowest=phrases.effects(self.lowest),
        )

    def worth(self) -> float:
        return (worth.effects_worth(self.highest) + worth.effects_worth(self.lowest)) / 4


class Either(Effect):
    """Choose an option.

    One whose first effect cannot be done in full is not offered, unless none can.
    """

    either: Annotated[list[list[Effect]], "The options, each an effect or a list of them."]

    def faults(self) -> Iterator[tuple[str, str]]:
        if len(self.either) < 2:
            yield "either", "List at least two options. For yes or no, use `may: true`."

    def own_branches(self) -> Sequence[list[Effect]]:
        return self.either

    def plan(self, run: Run) -> int:
        def is_open(effect: Effect) -> bool:
            if effect.who:
                return bool(run.targets(effect.who))
            return run.holds(effect.if_) and effect.is_affordable(run)

        numbers = range(len(self.either))
        offered = [number for number in numbers if all(map(is_open, self.either[number][:1]))]
        return int(run.ask("option", offered or list(numbers)))

    def do(self, run: Run, plan: int) -> None:
        run.enter(FIRST_BRANCH + plan)

    def phrase(self) -> Message:
        options = [Message("({effect})", effect=phrases.effects(option)) for option in self.either]
        return Message("choose: {options}", options=phrases.either(options))

    def worth(self) -> float:
        return (min if self.by else max)(map(worth.effects_worth, self.either))


class Do(Effect):
    """Several effects as one, to share a `who`, `if` or `may`, or to be repeated."""

    OUTLIVES_PLAYER = True

    do_: Annotated[list[Effect], "The effects."]
    times: Annotated[Number, "How often, 10 at most."] = 1

    def own_branches(self) -> Sequence[list[Effect]]:
        return [self.do_]

    def is_possible(self, run: Run) -> bool:
        return run.number(self.times) > 0

    def do(self, run: Run, plan: None) -> None:
        for _ in range(min(run.number(self.times), MOST_REPEATS)):
            run.enter(FIRST_BRANCH)

    def phrase(self) -> Message:
        said = Message("({effect})", effect=phrases.effects(self.do_))
        if self.times == 1:
            return said
        return Message("{times} × {what}", times=phrases.number(self.times), what=said)

    def worth(self) -> float:
        return worth.effects_worth(self.do_) * worth.guess(self.times)


class ForEach(Effect):
    """Do effects once for each of some hexes or cards, 10 at most. Each in turn is `chosen`."""

    for_each: Annotated[Choosing, "`hex` or `cards`. For players, use `who`."]
    do_: Annotated[list[Effect], "The effects."]

    def faults(self) -> Iterator[tuple[str, str]]:
        if not (self.for_each.hex or self.for_each.cards):
            yield "for_each", "Give `hex` or `cards`. For players, use `who`."

    def own_branches(self) -> Sequence[list[Effect]]:
        return [self.do_]

    def do(self, run: Run, plan: None) -> None:
        hexes, cards = self.for_each.hex, self.for_each.cards
        each: list[dict[str, Any]] = (
            [{"chosen_hex": at} for at in run.places(hexes)] if hexes else []
        )
        each += [{"chosen_cards": [card]} for card in run.card_options(cards)] if cards else []
        if entry := run.branch(FIRST_BRANCH):
            first(run.match, *(replace(entry, **chosen) for chosen in each[:MOST_REPEATS]))

    def phrase(self) -> Message:
        hexes, cards = self.for_each.hex, self.for_each.cards
        what = phrases.places(hexes) if hexes else phrases.some_cards(cards or Cards())
        return Message(
            "for each of these, {what}: ({effect})", what=what, effect=phrases.effects(self.do_)
        )

    def worth(self) -> float:
        return 2 * worth.effects_worth(self.do_)


class Manual(Effect):
    """Anything else, as text for the players to carry out. They record it with `adjust`."""

    manual: Annotated[str, "What they are to do."]

    def faults(self) -> Iterator[tuple[str, str]]:
        try:
            self.manual = convert(self.manual, Prose, from_text=True)
        except ValidationError as error:
            yield "manual", faults_of(error)[0].detail

    def do(self, run: Run, plan: None) -> None:
        run.match.events.append(ManualEffect(run.they.seat, run.card, self.manual))

    def phrase(self) -> Message:
        return Message("{text.pack_text}", text=self.manual)
