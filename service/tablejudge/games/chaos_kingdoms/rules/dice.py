"""Dice that abilities may change before they count."""

from tablejudge.games.chaos_kingdoms.ability_state import Pending
from tablejudge.games.chaos_kingdoms.events.abilities import DieRolled
from tablejudge.games.chaos_kingdoms.rules.modifiers import NO_FACTS
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.rules.triggers import first, is_watched, triggered
from tablejudge.games.chaos_kingdoms.state import Player


def may_change(match: Match, player: Player) -> bool:
    """Whether any ability watches this player's dice."""
    if match.pack.abilities.dice_watched_by_condition:  # which only the die itself can answer
        return True
    return is_watched(match, "rolled") and bool(triggered(match, "rolled", player, NO_FACTS))


def await_dice(match: Match, step: Pending, cause: str) -> None:
    """Have a step done with its `dice`, once abilities have had their say on each."""
    rolled, seat = [], step.seat if step.they is None else step.they
    if may_change(match, match.state.players[seat]):
        if step.rule != "card_roll":  # which has told its dice
            match.events.append(DieRolled(seat, step.dice.copy()))
        rolled = [
            Pending(
                rule="rolled", seat=seat, amount=die, cause=cause, slot=slot, that_card=step.card
            )
            for slot, die in enumerate(step.dice)
        ]
    first(match, *rolled, step)


def die_stands(match: Match, rolled: Pending) -> None:
    """Hand a die to the step that waits for it."""
    step = next((entry for entry in match.state.pending if entry.rule != "rolled"), None)
    if step and rolled.slot < len(step.dice):
        step.dice[rolled.slot] = rolled.amount or 1
