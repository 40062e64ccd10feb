"""Section 2: the roll, the move and water."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Move, Roll
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.events.turns import Moved, Rolled
from tablejudge.games.chaos_kingdoms.rules.conditions import off_board
from tablejudge.games.chaos_kingdoms.rules.holdings import collect_piles
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, flies, hex_of
from tablejudge.games.chaos_kingdoms.state import Player


def wading(match: Match, player: Player) -> bool:
    """CK-2.4, CK-2.5: on water, without flight or teleportation."""
    return player.at in match.pack.board.water and not flies(match, player)


def steps_allowed(match: Match, player: Player) -> int | None:
    """How far the move may go, or None while the die is still to be rolled."""
    if wading(match, player):
        return 1  # CK-2.4, which a longer move does not lift (CK-4.9)
    state = match.state
    if state.roll is None:
        return None
    return state.roll + sum(match.pack.sources[source].stride or 0 for source in state.activated)


def destinations(match: Match, player: Player, steps: int) -> dict[Hex, int]:
    """CK-2.2, CK-2.3: any other hex up to `steps` away, by a route that stops at water."""
    return match.pack.board.routes(hex_of(player), steps, flies(match, player))


def must_move(player: Player, to: Hex, rule: str) -> Iterator[Refusal]:
    if to == player.at:
        yield refusals.must_move(rule)


def go(match: Match, player: Player, to: Hex, by: Literal["move", "jump", "effect"]) -> None:
    start, path = hex_of(player), [to]
    if by == "move":
        steps = steps_allowed(match, player) or 1
        path = match.pack.board.path(start, to, steps, flies(match, player))
    player.at = to
    match.events.append(Moved(player.seat, start, to, by, path))
    collect_piles(match, player)


def finish_move(match: Match, player: Player, to: Hex, by: Literal["move", "jump"]) -> None:
    """CK-2.1: the action follows, from the hex reached."""
    go(match, player, to, by)
    match.state.phase, match.state.roll = "action", None


class RollRule(Rule[Roll]):
    action = Roll
    phases = ("start",)

    def refusals(self, match: Match, action: Roll) -> Iterator[Refusal]:
        if wading(match, match.state.players[action.seat]):
            yield refusals.on_water("CK-2.4")

    def perform(self, match: Match, action: Roll) -> None:
        state = match.state
        player = state.players[action.seat]
        roll = match.chance.die("move", seat=action.seat)
        state.phase, state.roll = "move", roll
        steps = steps_allowed(match, player) or roll
        match.events.append(Rolled(action.seat, roll, steps))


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
        yield from off_board(match, to, "CK-2.2")
        yield from must_move(player, to, "CK-2.2")
        if steps is not None and to != player.at and to in match.pack.board.terrain:
            yield _too_far(match, player, to, steps)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        if steps := steps_allowed(match, player):
            reached = list(destinations(match, player, steps))
            yield Offer(Move(seat, reached[0]), [Choice("to", reached)])

    def perform(self, match: Match, action: Move) -> None:
        finish_move(match, match.state.players[action.seat], action.to, "move")


def _too_far(match: Match, player: Player, to: Hex, steps: int) -> Refusal:
    """Why another hex of the board is out of a move's reach."""
    away = distance(hex_of(player), to)
    if wading(match, player):
        return refusals.too_far_from_water("CK-2.4", to=to, distance=away, steps=steps)
    if to in match.pack.board.routes(hex_of(player), steps, flying=True):
        return refusals.water_in_the_way("CK-2.3", to=to, distance=away, steps=steps)
    too_far = refusals.too_far_around if away <= steps else refusals.too_far
    return too_far("CK-2.2", to=to, distance=away, steps=steps)
