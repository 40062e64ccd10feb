"""Effects that put an ability on a player for a time, or take one off."""

from collections.abc import Iterator
from typing import Annotated

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import MOST_APPLIED, Applied, Memory
from tablejudge.games.chaos_kingdoms.events.abilities import EffectApplied
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import Ability, Effect, Kinds, Number, OneOf
from tablejudge.games.chaos_kingdoms.language.vocabulary import UNTIL
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.triggers import end

SHARE_OF_GAME = {"game_end": 1.0, "battle_end": 0.15, "fired": 0.25}  # to a bot


class Apply(Effect):
    """Give the player an ability for a time: a modifier, a trigger or a power.

    In it, `you` is that player and `owner` is who applied it. It remembers `die` and `chosen`.
    """

    apply: Annotated[Ability, "The ability."]
    until: Annotated[str, OneOf("until"), "When it ends."]
    times: Annotated[Number, "How often that must come first."] = 1
    next_turn: Annotated[bool, "It begins only with the player's next turn."] = False

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.until == "fired" and not (self.apply.when or self.apply.use):
            yield "until", "Only a trigger or a power is `fired`: name another end."
        if self.apply.use == "in_battle" or self.apply.on_board:
            yield "apply", "`in_battle` and `on_board` belong on a card: use `when: battle` here."

    def is_possible(self, run: Run) -> bool:
        return len(run.state.applied) < MOST_APPLIED and run.number(self.times) > 0

    def do(self, run: Run, plan: None) -> None:
        seat, number = run.they.seat, self.apply.number
        memory = {name: getattr(run.facts, name) for name in Memory.__struct_fields__}
        memory["owner"] = run.you.seat
        this_turn_too = (
            self.until == "next_turn_end" and run.state.turn == seat and not self.next_turn
        )
        times = run.number(self.times) + this_turn_too
        run.state.applied.append(
            Applied(
                card=run.card,
                ability=number,
                seat=seat,
                until=self.until,
                times=times,
                waiting=self.next_turn,
                **memory,
            )
        )
        run.match.events.append(EffectApplied(seat, run.card, number, self.until))

    def phrase(self) -> Message:
        span = UNTIL[self.until]
        if self.times != 1:
            span = Message("{span}, {times} times", span=span, times=phrases.number(self.times))
        if self.next_turn:
            span = Message("from the next turn, {span}", span=span)
        return Message("“{ability}” {span}", ability=phrases.ability(self.apply), span=span)

    def worth(self) -> float:
        return (
            worth.ability_worth(self.apply)
            * SHARE_OF_GAME.get(self.until, 0.3)
            * worth.guess(self.times)
        )


class Dispel(Effect):
    """End the abilities that cards have applied to the player."""

    dispel: Annotated[Kinds, "Those of which cards."]

    def _found(self, run: Run) -> list[Applied]:
        own = (applied for applied in run.state.applied if applied.seat == run.they.seat)
        return [applied for applied in own if run.is_kind(applied.card, self.dispel)]

    def is_possible(self, run: Run) -> bool:
        return bool(self._found(run))

    def do(self, run: Run, plan: None) -> None:
        for applied in self._found(run):
            end(run.match, applied)

    def phrase(self) -> Message:
        return Message("end the lasting effects of any {what}", what=phrases.kinds(self.dispel))

    def worth(self) -> float:
        return 3.0
