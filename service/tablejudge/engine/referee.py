"""Referees one game: starts it, judges and applies actions, and says what each seat may see."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from tablejudge.engine.chance import Seeded, Table, TableChance, new_seed
from tablejudge.engine.game import AnyGame, AnyMatch, AnyRule, Bot, resumed
from tablejudge.engine.offers import Odds, Offer, any_of
from tablejudge.engine.packs import STANDARD, PackSet
from tablejudge.engine.refusals import MAX_FAULTS, Fault, Refusal, Refused, refused, summarise
from tablejudge.engine.wire import (
    Action,
    Adjust,
    Event,
    GameEvent,
    GameState,
    GameView,
    Outcome,
    Resign,
    Seat,
    State,
    doc,
    type_of,
    visible,
)
from tablejudge.engine.wording import listing


@dataclass(frozen=True)
class Setup:
    """How a game is to begin."""

    players: int
    seed: str | None = None
    table: bool = False
    first_seat: int | None = None
    pack: str = STANDARD
    rules: int | None = None
    options: Any = None


class Step(Struct):
    """A position, how it came about and what may happen next."""

    state: Annotated[GameState, doc("Send this back with the next action. It holds every secret.")]
    view: GameView
    events: list[GameEvent]
    to_act: Annotated[Seat | None, doc("Null when the game is over.")]
    legal: Annotated[list[Offer], doc("Together, exactly the legal actions, but for `resign`.")]
    outcome: Outcome | None


class Verdict(Struct, omit_defaults=True):
    """Whether an action is legal."""

    valid: bool
    odds: Annotated[Odds | None, doc("For a legal battle.")] = None
    refusal: Annotated[Refusal | None, doc("For an illegal action.")] = None


def random_bot(view: Any, offers: list[Offer], pack: Any, stream: Random) -> Action:
    return any_of(stream.choice(offers), stream)


# A bot that looks ahead. It is given `Referee.known_to` its seat, never the match itself.
Planner = Callable[["Referee", AnyMatch, int, list[Offer], Random], Action]


class Referee:
    def __init__(self, game: AnyGame, packs: PackSet, planners: Mapping[str, Planner] = {}) -> None:
        self.game = game
        self.packs = packs
        self.bots: dict[str, Bot] = {"random": random_bot, **game.bots}
        self.planners = planners
        self.bot_names = [*self.bots, *planners]
        self._rules: dict[str, dict[type, AnyRule]] = {}
        for rule in game.action_rules:
            for phase in rule.phases:
                self._rules.setdefault(phase, {})[rule.action] = rule

    def begin(self, setup: Setup) -> AnyMatch:
        """A new game, with the events of its setup in the match."""
        game = self.game
        rules = game.revisions[0] if setup.rules is None else setup.rules
        self.check_versions(game.formats[-1], rules)
        if setup.table and setup.seed is not None:
            raise refused("seed_not_allowed", "A table game has no seed: send `seed` or `table`.")
        _check_seat("first_seat", setup.first_seat, setup.players)
        header = {
            "game": game.id,
            "format": game.formats[-1],
            "rules": rules,
            "pack": self.packs.find(setup.pack).id,
            "seed": None if setup.table else setup.seed or new_seed(),
        }
        options = setup.options or game.shapes.options()
        match = self.resume(game.empty_state(header, setup.players, options))
        first_seat = setup.first_seat
        if first_seat is None:
            first_seat = 0 if setup.table else match.chance.lot(range(setup.players))
        game.begin(match, first_seat)
        return match

    def check_versions(self, state_format: int, rules: int) -> None:
        if state_format not in self.game.formats:
            detail = f"This release reads format {listing(self.game.formats)}, not {state_format}."
            raise refused("unsupported_format", detail, format=state_format)
        if rules not in self.game.revisions:
            detail = f"This release plays rules {listing(self.game.revisions)}, not {rules}."
            raise refused("unsupported_rules", detail, rules=rules)

    def resume(self, state: State) -> AnyMatch:
        """Go on with a state that this referee produced itself, so without checking it."""
        return resumed(state, self.packs.pinned(state.pack))

    def load_state(self, state: State) -> AnyMatch:
        """Go on with a submitted state, if it is possible."""
        self.check_versions(state.format, state.rules)
        match = self.resume(state)
        faults = self.game.check_state(match)
        if state.draws and state.seed is None:
            faults.append(Fault("/draws", "Only a seeded game counts draws: add its seed."))
        if faults:
            errors = [fault.under("/state") for fault in faults[:MAX_FAULTS]]
            raise Refused(Refusal("impossible_state", None, summarise(errors), errors=errors))
        return match

    def is_playing(self, match: AnyMatch, seat: int) -> bool:
        return seat < self.game.seats(match.state) and self.game.is_playing(match.state, seat)

    def known_to(self, match: AnyMatch, seat: int) -> AnyMatch:
        """A copy without the seed and without what the seat cannot see. `Game.deal` refills it."""
        known = match.copy()
        self.game.hide(known, seat)
        known.state.seed, known.state.draws, known.chance = None, 0, Table()
        return known

    def to_act(self, match: AnyMatch) -> int | None:
        asked = self.game.prompt(match)
        return asked.seat if asked else None

    def offers(self, match: AnyMatch) -> list[Offer]:
        offers: list[Offer] = []
        if asked := self.game.prompt(match):
            seat, phase = asked
            for rule in self._rules[phase].values():
                offers += rule.offers(match, seat)
        return offers

    def game_over(self, match: AnyMatch) -> Refusal:
        """The refusal of anything that is asked of a game that has ended."""
        outcome = self.game.outcome(match)
        assert outcome is not None
        detail = f"The game is over, by {outcome.reason}."
        return Refusal("game_over", self.game.end_rules[outcome.reason], detail)

    def _judge(self, match: AnyMatch, action: Action) -> Refusal | AnyRule | None:
        """The refusal, else the rule that performs the action, or None for a resignation."""
        game = self.game
        asked = game.prompt(match)
        if asked is None:
            return self.game_over(match)
        if isinstance(action, Resign | Adjust):
            if not self.is_playing(match, action.seat):
                detail = f"Seat {action.seat} is not playing, so it cannot {type_of(action)}."
                return Refusal("not_playing", game.turn_rule, detail, {"seat": action.seat})
            return None if isinstance(action, Resign) else self._judge_correction(match, action)
        seat, phase = asked
        if action.seat != seat:
            detail = f"Seat {seat} is to act, in phase {phase}; seat {action.seat} is not."
            return Refusal("not_your_turn", game.turn_rule, detail, {"to_act": seat})
        rule = self._rules[phase].get(type(action))
        if rule is None:
            answers = ", ".join(map(type_of, self._rules[phase]))
            detail = f"Phase {phase} does not take {type_of(action)}. Its actions are: {answers}."
            return Refusal("wrong_phase", game.turn_rule, detail, {"phase": phase})
        return rule.refusal(match, action) or rule

    def _judge_correction(self, match: AnyMatch, action: Adjust) -> Refusal | AnyRule:
        rule = self.game.adjust_rule
        if rule is None or not self.game.allows_adjust(match.state):
            detail = "Corrections are off in this game: they need the option `allow_adjust`."
            return Refusal("adjust_not_allowed", None, detail)
        if refusal := rule.refusal(match, action):
            return refusal
        # Tried on a copy with dice of its own, so the verdict says nothing of the coming ones.
        trial = match.copy()
        trial.chance = Seeded(match.copy().state, "trial")
        rule.perform(trial, action)
        self.game.settle(trial)
        if faults := self.game.check_state(trial):
            errors = [fault.under("/state") for fault in faults[:MAX_FAULTS]]
            return Refusal("impossible_adjustment", None, summarise(errors), errors=errors)
        return rule

    def verdict(self, match: AnyMatch, action: Action) -> Verdict:
        """Judge an action without rolling or changing anything."""
        judged = self._judge(match, action)
        if isinstance(judged, Refusal):
            return Verdict(False, refusal=judged)
        return Verdict(True, judged.odds(match, action) if judged else None)

    def play(
        self, match: AnyMatch, action: Action, chance: TableChance | None = None
    ) -> list[Event]:
        """Apply an action to the match in place and return its events, or raise `Refused`.

        The rules refuse before anything changes. Only a table's chance can fail midway,
        and the match is then of no further use.
        """
        judged = self._judge(match, action)
        if isinstance(judged, Refusal):
            raise Refused(judged)
        table = None
        if match.state.seed is None:
            table = match.chance = Table(chance)
        elif chance is not None:
            detail = "This state has a seed, which decides all chance: leave out `chance`."
            raise refused("chance_not_allowed", detail)
        match.events = []
        try:
            if judged:
                judged.perform(match, action)
            else:
                self.game.resign(match, action.seat)
            self.game.settle(match)
        except Refused as stop:
            if stop.refusal.needs:
                stop.refusal.events = match.events
            raise
        if table:
            table.check_used_up()
        return match.events

    def view(self, match: AnyMatch, viewer: int | None) -> Struct:
        _check_seat("viewer", viewer, self.game.seats(match.state))
        return self.game.view(match, viewer)

    def step(self, match: AnyMatch, events: list[Event], viewer: int | None = None) -> Step:
        """The public view with all events and offers; or, for a viewer, what that seat may see."""
        to_act = self.to_act(match)
        return Step(
            match.state,
            self.view(match, viewer),
            events if viewer is None else visible(events, viewer),
            to_act,
            self.offers(match) if viewer in (None, to_act) else [],
            self.game.outcome(match),
        )

    def default_action(self, match: AnyMatch) -> Action:
        """What the seat to act does on a timeout."""
        return self.game.default_action(match, self.offers(match))

    def suggest(self, match: AnyMatch, bot: str, stream: Random | None = None) -> Action:
        """A bot's action for the seat to act. Without a stream, its view seeds one."""
        seat = self.to_act(match)
        if seat is None:
            raise Refused(self.game_over(match))
        view = self.game.view(match, seat)
        stream = stream or Random(msgspec.json.encode(view))
        if planner := self.planners.get(bot):
            return planner(self, self.known_to(match, seat), seat, self.offers(match), stream)
        return self.bots[bot](view, self.offers(match), match.pack, stream)


def _check_seat(field: str, seat: int | None, seats: int) -> None:
    if seat is not None and seat >= seats:
        detail = f"`{field}` is {seat}, but the seats of this game are 0 to {seats - 1}."
        raise refused("no_such_seat", detail, seat=seat, players=seats)
