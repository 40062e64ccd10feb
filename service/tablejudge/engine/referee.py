"""Referees one game: starts it, judges and applies actions, and says what each seat may see."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from tablejudge.engine.chance import Seeded, Table, TableChance, new_seed
from tablejudge.engine.game import AnyGame, AnyMatch, AnyRule, Bot, Prompt, resumed
from tablejudge.engine.messages import DEFAULT_READER, Language, Reader, best_language
from tablejudge.engine.offers import Odds, Offer, any_of
from tablejudge.engine.packs import STANDARD, PackSet
from tablejudge.engine.refusals import (
    MAX_FAULTS,
    Fault,
    Refusal,
    RefusalKind,
    Refused,
    refused,
    summarise,
)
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
from tablejudge.engine.words import Words

game_is_over = RefusalKind("game_over", "The game is over.")
not_playing = RefusalKind("not_playing", "{seat} is not in the game.")
not_your_turn = RefusalKind("not_your_turn", "{to_act.player} is to act, not {seat}.")
wrong_phase = RefusalKind(
    "wrong_phase", "Phase {phase} does not take {action}. It takes {actions.either}."
)
adjust_not_allowed = RefusalKind(
    "adjust_not_allowed", "Corrections are off in this game: they need the option `allow_adjust`."
)
OUT_OF_TURN = (Resign, Adjust)  # the actions that any seat may send at any time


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
        self.languages: Mapping[str, Language] = {}  # besides English, by tag in lower case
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
        match = self.resume(_shortest(game.empty_state(header, setup.players, options)))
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
        match = self.resume(_shortest(state))
        faults = self.game.check_state(match)
        if state.game != self.game.id:
            faults.append(Fault("/game", f"Must be {self.game.id!r}."))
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
        return self._offers(match, self.game.prompt(match))

    def _offers(self, match: AnyMatch, asked: Prompt | None) -> list[Offer]:
        offers: list[Offer] = []
        if asked:
            seat, phase = asked
            for rule in self._rules[phase].values():
                offers += rule.offers(match, seat)
        return offers

    def reader(self, lang: str | None = None, names: Sequence[str | None] = ()) -> Reader:
        """Someone who asks for the language `lang`, and calls the seats by `names`."""
        if not (lang or names):
            return DEFAULT_READER
        return Reader(best_language(self.languages, lang), names)

    def words(self, match: AnyMatch, reader: Reader = DEFAULT_READER) -> Words:
        return self.game.words(match.pack, match.state, reader)

    def game_over(self, match: AnyMatch, reader: Reader = DEFAULT_READER) -> Refusal:
        """The refusal of anything that is asked of a game that has ended."""
        return self.words(match, reader).refusal(self._game_over(match))

    def _game_over(self, match: AnyMatch) -> Refusal:
        outcome = self.game.outcome(match)
        assert outcome is not None
        return game_is_over(self.game.end_rules[outcome.reason], reason=outcome.reason)

    def refusals(
        self, match: AnyMatch, action: Action, reader: Reader = DEFAULT_READER
    ) -> Iterator[Refusal]:
        """Every independent reason why the action is illegal. The first is the verdict."""
        return map(self.words(match, reader).refusal, self._judge(match, action)[1])

    def _judge(self, match: AnyMatch, action: Action) -> tuple[AnyRule | None, Iterator[Refusal]]:
        """The rule that performs the action, which a resignation lacks, and its refusals."""
        game = self.game
        prompt = game.prompt(match)
        if prompt is None:
            return None, iter([self._game_over(match)])
        if isinstance(action, OUT_OF_TURN):
            if not self.is_playing(match, action.seat):
                return None, iter([not_playing(game.turn_rule, seat=action.seat)])
            if isinstance(action, Resign):
                return None, iter(())
            return game.adjust_rule, self._adjust_refusals(match, action)
        rule = self._rules[prompt.phase].get(type(action))
        if rule is None or action.seat != prompt.seat:
            return None, self._turn_refusals(match, prompt, action)
        return rule, iter(rule.refusals(match, action))

    def _turn_refusals(self, match: AnyMatch, prompt: Prompt, action: Action) -> Iterator[Refusal]:
        rule, answers = self.game.turn_rule, self._rules[prompt.phase]
        if action.seat != prompt.seat:
            yield not_your_turn(rule, to_act=prompt.seat, seat=action.seat)
        if type(action) not in answers:
            actions = [type_of(answer) for answer in answers]
            yield wrong_phase(rule, phase=prompt.phase, action=type_of(action), actions=actions)
        if (own_rule := self.rule_for(action)) and self.is_playing(match, action.seat):
            yield from self.game.refusals_ahead(match, action, own_rule)

    def rule_for(self, action: Action) -> AnyRule | None:
        """The first rule that takes this type of action, in any phase."""
        return next((rule for rule in self.game.action_rules if rule.action is type(action)), None)

    def _adjust_refusals(self, match: AnyMatch, action: Adjust) -> Iterator[Refusal]:
        rule = self.game.adjust_rule
        if rule is None or not self.game.allows_adjust(match.state):
            yield adjust_not_allowed(None)
            return
        if refusals := list(rule.refusals(match, action)):
            yield from refusals
            return
        # Tried on a copy with dice of its own, so the verdict says nothing of the coming ones.
        trial = match.copy()
        trial.chance = Seeded(match.copy().state, "trial")
        rule.perform(trial, action)
        self.game.settle(trial)
        if faults := self.game.check_state(trial):
            errors = [fault.under("/state") for fault in faults[:MAX_FAULTS]]
            yield Refusal("impossible_adjustment", None, summarise(errors), errors=errors)

    def verdict(self, match: AnyMatch, action: Action, reader: Reader = DEFAULT_READER) -> Verdict:
        """Judge an action without rolling or changing anything."""
        rule, refusals = self._judge(match, action)
        if refusal := next(refusals, None):
            return Verdict(False, refusal=self.words(match, reader).refusal(refusal))
        return Verdict(True, rule.odds(match, action) if rule else None)

    def play(
        self,
        match: AnyMatch,
        action: Action,
        chance: TableChance | None = None,
        reader: Reader = DEFAULT_READER,
    ) -> list[Event]:
        """Apply an action to the match in place and return its events, which have no text yet.

        It raises `Refused`, worded for the reader. The rules refuse before anything changes.
        Only a table's chance can fail midway, and the match is then of no further use.
        """
        rule, refusals = self._judge(match, action)
        if refusal := next(refusals, None):
            raise Refused(self.words(match, reader).refusal(refusal))
        table = None
        if match.state.seed is None:
            table = match.chance = Table(chance)
        elif chance and (chance.dice or chance.cards):
            detail = "This state has a seed, which decides all chance: leave out `chance`."
            raise refused("chance_not_allowed", detail)
        match.events = []
        try:
            if rule:
                rule.perform(match, action)
            else:
                self.game.resign(match, action.seat)
            self.game.settle(match)
        except Refused as stop:
            if stop.refusal.needs:
                stop.refusal.events = match.events
            self.words(match, reader).refusal(stop.refusal)
            raise
        if table:
            table.check_used_up()
        return match.events

    def view(self, match: AnyMatch, viewer: int | None, reader: Reader = DEFAULT_READER) -> Struct:
        _check_seat("viewer", viewer, self.game.seats(match.state))
        view: Struct = self.words(match, reader).view(self.game.view(match, viewer))
        return view

    def render(
        self,
        match: AnyMatch,
        viewer: int | None = None,
        reader: Reader = DEFAULT_READER,
        coordinates: bool = False,
    ) -> str:
        """What a seat may see, as an SVG document."""
        return self.game.render(
            self.view(match, viewer, reader), self.words(match, reader), coordinates
        )

    def step(
        self,
        match: AnyMatch,
        events: list[Event],
        viewer: int | None = None,
        reader: Reader = DEFAULT_READER,
    ) -> Step:
        """The public view with all events and offers; or, for a viewer, what that seat may see."""
        asked = self.game.prompt(match)
        to_act = asked.seat if asked else None
        return Step(
            match.state,
            self.view(match, viewer, reader),
            self.words(match, reader).events(events if viewer is None else visible(events, viewer)),
            to_act,
            self._offers(match, asked) if viewer in (None, to_act) else [],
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


def _shortest(state: State) -> State:
    """msgspec leaves `options` out of the JSON only if it is the default object itself."""
    default = _default_options(type(state))
    if default is not None and state.options == default:  # type: ignore[attr-defined]
        state.options = default  # type: ignore[attr-defined]
    return state


@cache
def _default_options(state: type[State]) -> Struct | None:
    defaults = {field.name: field.default for field in msgspec.structs.fields(state)}
    return options if isinstance(options := defaults.get("options"), Struct) else None


def _check_seat(field: str, seat: int | None, seats: int) -> None:
    if seat is not None and seat >= seats:
        detail = f"`{field}` is {seat}, but the seats of this game are 0 to {seats - 1}."
        raise refused("no_such_seat", detail, seat=seat, players=seats)
