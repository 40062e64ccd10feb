"""Section 2: the roll, the move and water."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Facts, Pending
from tablejudge.games.chaos_kingdoms.actions import Move, Roll
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.events.turns import Moved, Rolled
from tablejudge.games.chaos_kingdoms.rules.conditions import off_board
from tablejudge.games.chaos_kingdoms.rules.dice import await_dice, may_change
from tablejudge.games.chaos_kingdoms.rules.holdings import collect_piles
from tablejudge.games.chaos_kingdoms.rules.modifiers import (
    NO_FACTS,
    allows,
    forbidden,
    forbidder,
    in_force,
    numbers,
    touching,
)
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of
from tablejudge.games.chaos_kingdoms.rules.standing import flies
from tablejudge.games.chaos_kingdoms.rules.triggers import notify, remember
from tablejudge.games.chaos_kingdoms.state import Player, State


def wading(match: Match, player: Player) -> bool:
    """CK-2.4, CK-2.5: on water, without flight or teleportation."""
    return player.at in match.pack.board.water and not flies(match, player)


def steps_allowed(match: Match, player: Player) -> int | None:
    """How far the move may go, or None while the die is still to be rolled."""
    state = match.state
    found = in_force(match, player, "movement")
    if found and any("move" in ability.forbid for ability, _ in found):
        return 0
    if wading(match, player):
        return 1  # CK-2.4, which a longer move does not lift (CK-4.9)
    if not found or state.roll is None:
        return state.roll
    steps = max([state.roll + sum(numbers(found, "move")), 1, *numbers(found, "min_move")])
    return max(min([steps, *numbers(found, "max_move")]), 1)


def destinations(match: Match, player: Player, steps: int) -> Collection[Hex]:
    """CK-2.2, CK-2.3: any other hex up to `steps` away, by a route that stops at water."""
    here = hex_of(player)
    reached = match.pack.board.routes(here, steps, flies(match, player))
    groups = match.pack.abilities.groups
    if reached and "forbid enter" not in groups and "allow stay" not in groups:
        return reached
    open_hexes = may_enter(match, player, reached)
    # CK-9.1: a player who can go nowhere stays.
    return [*open_hexes, here] if not open_hexes or allows(match, player, "stay") else open_hexes


def may_enter(match: Match, player: Player, hexes: Collection[Hex]) -> Collection[Hex]:
    group = match.pack.abilities.groups.get("forbid enter")
    if group is None or not touching(match, group, player, NO_FACTS):
        return hexes
    return [at for at in hexes if not forbidder(match, player, "enter", Facts(that_hex=at))]


def must_move(player: Player, to: Hex, rule: str) -> Iterator[Refusal]:
    if to == player.at:
        yield refusals.must_move(rule)


def go(match: Match, player: Player, to: Hex, by: Literal["move", "jump", "effect"]) -> None:
    start, path = hex_of(player), [to]
    if by == "move":
        steps = steps_allowed(match, player) or 1
        path = match.pack.board.path(start, to, steps, flies(match, player)) if to != start else []
    player.at = to
    match.events.append(Moved(player.seat, start, to, by, path))
    if match.pack.abilities.scripted and to != start:
        steps = len(path) if by == "move" else distance(start, to)
        remember(match, "steps", player, steps)
        notify(match, "moved", player, that_hex=start, path=path, amount=steps, cause=by)
    collect_piles(match, player)


def end_move(state: State) -> None:
    """CK-2.1: the action follows, from the hex reached."""
    if state.phase in ("start", "move"):
        state.phase, state.roll = "action", None


class RollRule(Rule[Roll]):
    action = Roll
    phases = ("start",)

    def refusals(self, match: Match, action: Roll) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        yield from forbidden(match, player, "move")
        if wading(match, player):
            yield refusals.on_water("CK-2.4")

    def perform(self, match: Match, action: Roll) -> None:
        player = match.state.players[action.seat]
        roll = match.chance.die("move", seat=action.seat)
        if may_change(match, player):
            await_dice(match, Pending(rule="move_roll", seat=action.seat, dice=[roll]), "move")
        else:
            _rolled(match, player, roll)


def move_roll(match: Match, step: Pending) -> None:
    state = match.state
    if (state.turn, state.phase) == (step.seat, "start"):
        _rolled(match, state.players[step.seat], step.dice[0])


def _rolled(match: Match, player: Player, roll: int) -> None:
    match.state.phase, match.state.roll = "move", roll
    remember(match, "roll", player, roll)
    match.events.append(Rolled(player.seat, roll, steps_allowed(match, player) or 0))


class MoveRule(Rule[Move]):
    action = Move
    phases = ("start", "move")

    def refusals(self, match: Match, action: Move) -> Iterator[Refusal]:
        player, to = match.state.players[action.seat], action.to
        steps = steps_allowed(match, player)
        if steps is None:
            yield refusals.roll_first("CK-2.2")
        elif to in destinations(match, player, steps):
            return
        yield from forbidden(match, player, "move")
        yield from off_board(match, to, "CK-2.2")
        yield from must_move(player, to, "CK-2.2")
        if to != player.at and to in match.pack.board.terrain:
            yield from forbidden(match, player, "enter", Facts(that_hex=to))
            if steps and to not in match.pack.board.routes(
                hex_of(player), steps, flies(match, player)
            ):
                yield _too_far(match, player, to, steps)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        if (steps := steps_allowed(match, player)) is not None:
            reached = list(destinations(match, player, steps))
            yield Offer(Move(seat, reached[0]), [Choice("to", reached)])

    def perform(self, match: Match, action: Move) -> None:
        go(match, match.state.players[action.seat], action.to, "move")
        end_move(match.state)


def _too_far(match: Match, player: Player, to: Hex, steps: int) -> Refusal:
    """Why another hex of the board is out of a move's reach."""
    away = distance(hex_of(player), to)
    if wading(match, player):
        return refusals.too_far_from_water("CK-2.4", to=to, distance=away, steps=steps)
    for ability, scope in in_force(match, player, "max_move"):
        if away > steps == scope.number(ability.modifiers["max_move"]):
            return refusals.too_far_for_card(
                "CK-9.1", to=to, distance=away, steps=steps, card=ability.card
            )
    if to in match.pack.board.routes(hex_of(player), steps, flying=True):
        return refusals.water_in_the_way("CK-2.3", to=to, distance=away, steps=steps)
    too_far = refusals.too_far_around if away <= steps else refusals.too_far
    return too_far("CK-2.2", to=to, distance=away, steps=steps)
