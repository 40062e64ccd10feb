"""Section 2: the roll, the move and water."""

from collections.abc import Iterable
from typing import Literal

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms.actions import Move, Roll
from tablejudge.games.chaos_kingdoms.board import Hex, distance, hexes
from tablejudge.games.chaos_kingdoms.events import Moved, Rolled
from tablejudge.games.chaos_kingdoms.rules.holdings import collect_piles
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, flies, hex_of, name
from tablejudge.games.chaos_kingdoms.rules.refusals import off_board
from tablejudge.games.chaos_kingdoms.state import Player

GOES = {"move": "moves", "jump": "jumps", "effect": "is carried"}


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


def must_move(player: Player, to: Hex, rule: str) -> Refusal | None:
    if to != player.at:
        return None
    return Refusal("must_move", rule, "A move may not end where it began.")


def go(match: Match, player: Player, to: Hex, by: Literal["move", "jump", "effect"]) -> None:
    start, player.at = hex_of(player), to
    city = match.pack.city_at.get(to)
    text = f"{name(match, player)} {GOES[by]} to {f'{city.name} ' if city else ''}{to}."
    match.events.append(Moved(text, player.seat, start, to, by))
    collect_piles(match, player)


def finish_move(match: Match, player: Player, to: Hex, by: Literal["move", "jump"]) -> None:
    """CK-2.1: the action follows, from the hex reached."""
    match.state.phase, match.state.roll = "action", None
    go(match, player, to, by)


class RollRule(Rule[Roll]):
    action = Roll
    phases = ("start",)

    def refusal(self, match: Match, action: Roll) -> Refusal | None:
        if wading(match, match.state.players[action.seat]):
            detail = "A move that begins on water is one hex, with no roll: send `move`."
            return Refusal("on_water", "CK-2.4", detail)
        return None

    def perform(self, match: Match, action: Roll) -> None:
        state = match.state
        player = state.players[action.seat]
        roll = match.chance.die("move", seat=action.seat)
        state.phase, state.roll = "move", roll
        steps = steps_allowed(match, player) or roll
        text = f"{name(match, player)} rolls {roll} and may move up to {hexes(steps)}."
        match.events.append(Rolled(text, action.seat, roll, steps))


class MoveRule(Rule[Move]):
    action = Move
    phases = ("start", "move")

    def refusal(self, match: Match, action: Move) -> Refusal | None:
        player, to = match.state.players[action.seat], action.to
        steps = steps_allowed(match, player)
        if steps is None:
            return Refusal("roll_first", "CK-2.2", "Roll the die before you move.")
        if to in destinations(match, player, steps):
            return None
        return (
            off_board(match, to, "CK-2.2")
            or must_move(player, to, "CK-2.2")
            or _far(match, player, to, steps)
        )

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        if steps := steps_allowed(match, player):
            reached = list(destinations(match, player, steps))
            yield Offer(Move(seat, reached[0]), [Choice("to", reached)])

    def perform(self, match: Match, action: Move) -> None:
        finish_move(match, match.state.players[action.seat], action.to, "move")


def _far(match: Match, player: Player, to: Hex, steps: int) -> Refusal:
    """Why another hex of the board is out of a move's reach."""
    away = distance(hex_of(player), to)
    facts: dict[str, int | str] = {"distance": away, "steps": steps}
    where = f"The hex {to} is {hexes(away)} away"
    if wading(match, player):
        return Refusal("too_far", "CK-2.4", f"{where}, and a move from water is one hex.", facts)
    if to in match.pack.board.routes(hex_of(player), steps, flying=True):
        detail = f"{where}, but every route of up to {steps} enters water, which ends the move."
        return Refusal("water_in_the_way", "CK-2.3", detail, facts)
    around = " by a straight line that leaves the board" if away <= steps else ""
    return Refusal("too_far", "CK-2.2", f"{where}{around}, and you may move {steps}.", facts)
