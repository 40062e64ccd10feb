"""Effects that change what is about to happen. Each works only in a trigger that interrupts it."""

from typing import Annotated

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import Pending
from tablejudge.games.chaos_kingdoms.constants import HIGHEST_DIE
from tablejudge.games.chaos_kingdoms.events.abilities import Cancelled, DieChanged
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import MOST, Effect, Number, Players
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.state import Player


class _Interrupt(Effect, kw_only=True):
    OUTLIVES_PLAYER = True

    def is_possible(self, run: Run) -> bool:
        step = run.interrupted()
        return step is not None and not step.cancelled and step.rule in self.INTERRUPTS

    def do(self, run: Run, plan: object) -> None:
        step = run.interrupted()
        assert step is not None
        self.alter(run, step, plan)

    def alter(self, run: Run, step: Pending, plan: object) -> None:
        raise NotImplementedError


def _set_amount(run: Run, step: Pending, amount: int) -> None:
    """The abilities that are still to have their say see the new amount too."""
    if step.rule == "rolled":
        amount = max(1, min(amount, HIGHEST_DIE))
        run.match.events.append(DieChanged(step.seat, run.card, step.amount or 0, amount))
    for entry in run.state.pending:
        entry.amount = max(0, min(amount, MOST))
        if entry is step:
            return


class Cancel(_Interrupt):
    """It does not happen. "Instead" is `cancel` and then another effect.

    A cancelled spell stays spent, a cancelled encounter is discarded, and a cancelled death
    leaves 1 life.
    """

    INTERRUPTS = ("encounter", "drawn", "casting", "battle", "losing_life", "dying", "losing_card")

    cancel: Annotated[bool, "Written alone, as `cancel`."] = True

    def alter(self, run: Run, step: Pending, plan: object) -> None:
        step.cancelled = True
        run.match.events.append(Cancelled(step.seat, run.card, step.rule or ""))

    def phrase(self) -> Message:
        return Message("cancel that")

    def worth(self) -> float:
        return worth.LIFE


class Reroll(_Interrupt):
    """Roll the die again. The new roll stands."""

    INTERRUPTS = ("rolled",)

    reroll: Annotated[bool, "Written alone, as `reroll`."] = True

    def alter(self, run: Run, step: Pending, plan: object) -> None:
        _set_amount(run, step, run.match.chance.die("reroll", seat=step.seat, card=run.card))

    def phrase(self) -> Message:
        return Message("roll it again")

    def worth(self) -> float:
        return 3.0


class Change(_Interrupt):
    """Add to the die, or to the lives that are about to be lost. A die never goes below 1."""

    INTERRUPTS = ("rolled", "losing_life")

    change: Annotated[Number, "How much. It may be below 0."]

    def alter(self, run: Run, step: Pending, plan: object) -> None:
        _set_amount(run, step, (step.amount or 0) + run.number(self.change))

    def phrase(self) -> Message:
        return Message("change it by {number}", number=phrases.signed(self.change))

    def worth(self) -> float:
        return 2.0 * abs(worth.guess(self.change))


class ChangeTo(_Interrupt):
    """Replace the die, or the number of lives that are about to be lost."""

    INTERRUPTS = ("rolled", "losing_life")

    change_to: Annotated[Number, "The new number."]

    def alter(self, run: Run, step: Pending, plan: object) -> None:
        _set_amount(run, step, run.number(self.change_to))

    def phrase(self) -> Message:
        return Message("change it to {number}", number=phrases.number(self.change_to))

    def worth(self) -> float:
        return 4.0


class Redirect(_Interrupt):
    """Another player loses the lives, has the encounter, or is the spell's chosen player."""

    INTERRUPTS = ("losing_life", "encounter", "drawn", "casting")

    redirect: Annotated[Players, "Who."]

    def is_possible(self, run: Run) -> bool:
        return super().is_possible(run) and bool(run.targets(self.redirect))

    def plan(self, run: Run) -> Player:
        return run.pick_player(run.targets(self.redirect), self.redirect.random)

    def alter(self, run: Run, step: Pending, plan: object) -> None:
        assert isinstance(plan, Player)
        pending = run.state.pending
        if step.rule == "casting":
            step.opponent = plan.seat
            for entry in pending:
                if entry.card == step.that_card and entry.chosen_player is not None:
                    entry.chosen_player = plan.seat
                elif entry.that_card == step.that_card and not entry.step:
                    entry.opponent = plan.seat  # a trigger that still waits for the spell
            return
        # It begins anew for them, so the abilities that still waited for it are dropped.
        place = next(index for index, entry in enumerate(pending) if entry is step)
        pending[:place] = [entry for entry in pending[:place] if entry.step or entry.rule]
        step.seat, step.announced = plan.seat, False
        step.via = [*step.via, f"{run.card}/{run.ability.number}"]

    def phrase(self) -> Message:
        return Message("it befalls {whom} instead", whom=phrases.one_player(self.redirect))

    def worth(self) -> float:
        return 1.5 * worth.LIFE


class WinBattle(_Interrupt):
    """The player wins the battle, whatever the dice say."""

    INTERRUPTS = ("battle", "rolled")

    win_battle: Annotated[bool, "True if written alone. With `false`, the player loses it."] = True

    def _step(self, run: Run) -> Pending | None:
        step = next(
            (entry for entry in run.state.pending if entry.rule not in (None, "rolled")), None
        )
        fought = step and step.rule in ("battle", "verdict") and step.battle
        return step if fought and run.they.seat in (fought.attacker, fought.defender) else None

    def is_possible(self, run: Run) -> bool:
        return self._step(run) is not None

    def do(self, run: Run, plan: object) -> None:
        if (step := self._step(run)) and (battle := step.battle):
            attacker_wins = (run.they.seat == battle.attacker) == self.win_battle
            battle.winner = "attacker" if attacker_wins else "defender"

    def phrase(self) -> Message:
        return Message("win the battle") if self.win_battle else Message("lose the battle")

    def worth(self) -> float:
        return worth.LIFE if self.win_battle else -worth.LIFE
