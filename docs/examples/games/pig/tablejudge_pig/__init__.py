"""Pig: roll as often as you dare, and hold before a 1 takes it all."""

from collections.abc import Iterator

from tablejudge import gamekit as kit

GOAL = 100


class Player(kit.Player):
    score: kit.Count = 0
    pot: kit.Count = 0


class State(kit.TurnState):
    players: list[Player]


Match = kit.Match[State, kit.Pack]


class Roll(kit.Action):
    """Roll the die."""


class Hold(kit.Action):
    """Add the pot to the score, and end the turn."""


class Rolled(kit.Event):
    seat: int
    die: int
    pot: int
    sentence = "{seat} rolls a {die}. The pot is {pot}."


class Held(kit.Event):
    seat: int
    score: int
    sentence = "{seat} holds, and has {score} points."


class RollRule(kit.ActionRule[State, kit.Pack, Roll]):
    action = Roll

    def perform(self, match: Match, action: Roll) -> None:
        player = match.state.players[action.seat]
        die = match.chance.die("pot", seat=action.seat)
        player.pot = 0 if die == 1 else player.pot + die  # PIG-1
        match.events.append(Rolled(action.seat, die, player.pot))
        if die == 1:
            kit.end_turn(match)


class HoldRule(kit.ActionRule[State, kit.Pack, Hold]):
    action = Hold

    def refusals(self, match: Match, action: Hold) -> Iterator[kit.Refusal]:
        if not match.state.players[action.seat].pot:
            yield kit.Refusal("empty_pot", "PIG-2", "The pot is empty: roll first.")

    def perform(self, match: Match, action: Hold) -> None:
        player = match.state.players[action.seat]
        player.score, player.pot = player.score + player.pot, 0  # PIG-2
        match.events.append(Held(action.seat, player.score))
        kit.end_turn(match)


class Pig(kit.TurnGame[State]):
    id = "pig"
    name = "Pig"
    players = range(2, 7)
    state = State
    action_rules = (HoldRule(), RollRule())
    events = (Rolled, Held)
    turn_rule = "PIG-1"
    win_rule = "PIG-3"

    def winners(self, match: Match) -> list[int] | None:
        return [p.seat for p in match.state.players if p.score + p.pot >= GOAL] or None
