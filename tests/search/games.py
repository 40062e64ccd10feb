"""Two games with nothing but rules, as a third party might write them."""

from typing import Literal

from msgspec import Struct

from tablejudge.engine import wire
from tablejudge.engine.game import ActionRule, Game, Prompt
from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.packs import Pack, PackFile, PackSet
from tablejudge.engine.referee import Referee

GOAL = 20


class State(wire.State, kw_only=True):
    players: list[int]  # each seat's points
    turn: int = 0
    pot: int = 0
    secret: int = 0
    notes: str = ""


class View(Struct):
    viewer: int | None
    players: list[int]
    pot: int
    secret: int | None = None


class Roll(wire.Action):
    pass


class Hold(wire.Action):
    pass


class Guess(wire.Action):
    number: int


def next_turn(state):
    state.pot, state.turn = 0, (state.turn + 1) % len(state.players)


class RollRule(ActionRule):
    action, phases = Roll, ("play",)

    def perform(self, match, action):
        match.state.pot += (roll := match.chance.die("pot"))
        if roll == 1:
            next_turn(match.state)


class HoldRule(ActionRule):
    action, phases = Hold, ("play",)

    def perform(self, match, action):
        match.state.players[action.seat] += match.state.pot
        next_turn(match.state)


class GuessRule(ActionRule):
    action, phases = Guess, ("play",)

    def offers(self, match, seat):
        yield Offer(Guess(seat, 0), [Choice("number", list(range(6)))])

    def perform(self, match, action):
        match.state.players[action.seat] += GOAL * (action.number == match.state.secret)
        next_turn(match.state)


class Pig(Game):
    id = name = "pig"
    players = range(2, 5)
    action_rules = (RollRule(), HoldRule())
    bots = {}

    class shapes:
        options = Struct
        reason = Literal["goal"]

    def empty_state(self, header, players, options):
        return State(**header, players=[0] * players)

    def begin(self, match, first_seat):
        match.state.turn = first_seat

    def is_playing(self, state, seat):
        return True

    def prompt(self, match):
        return None if self.outcome(match) else Prompt(match.state.turn, "play")

    def outcome(self, match):
        winners = [seat for seat, points in enumerate(match.state.players) if points >= GOAL]
        return wire.Outcome(winners, "goal") if winners else None

    def view(self, match, viewer):
        return View(viewer, match.state.players, match.state.pot)

    pack_faults = build_pack = check_state = resign = default_action = render = None


class Guessing(Pig):
    """Seat 1 knows a number, and the game's author has not written `hide`."""

    action_rules = (GuessRule(),)

    def view(self, match, viewer):
        return View(viewer, match.state.players, 0, match.state.secret if viewer == 1 else None)


def referee_of(game, planners):
    packs = PackSet()
    packs.by_id["standard@1"] = Pack(PackFile(game=game.id, name="standard", version=1))
    return Referee(game, packs, planners)
