"""The protocol that a game implements. The referee does everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

import msgspec
from msgspec import Struct

from tablejudge.engine.chance import Chance, Seeded, Table, TableChance
from tablejudge.engine.forecast import Forecast
from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.packs import Pack, PackFile
from tablejudge.engine.refusals import Fault, Refusal
from tablejudge.engine.wire import CLOSED, Action, Event, Outcome, State
from tablejudge.engine.words import Words

S = TypeVar("S", bound=State)
P = TypeVar("P", bound=Pack)
A = TypeVar("A", bound=Action)


@dataclass(slots=True)
class Match(Generic[S, P]):
    """A game in progress. Rules change `state` in place and add to `events`."""

    state: S
    pack: P
    chance: Chance
    events: list[Event]

    def copy(self) -> "Match[S, P]":
        """The same position with no events. Playing on it leaves this match as it is."""
        return resumed(
            msgspec.json.decode(msgspec.json.encode(self.state), type=type(self.state)), self.pack
        )


def resumed(state: S, pack: P) -> Match[S, P]:
    """A match that takes its chance from the state's seed, or else from a real table."""
    chance = Table() if state.seed is None else Seeded(state, state.seed)
    return Match(state, pack.as_in(state), chance, [])


class Prompt(NamedTuple):
    """The seat that is to act, and the phase that it must answer."""

    seat: int
    phase: str


class ActionRule(ABC, Generic[S, P, A]):
    """Everything about one action: when it is legal, how it is listed and what it does.

    The referee has checked the turn and the phase before it calls any of these.
    """

    action: type[A]
    phases: ClassVar[tuple[str, ...]] = ("play",)

    def refusals(self, match: Match[S, P], action: A) -> Iterable[Refusal]:
        """Every independent condition that the action fails, in order. The first is the verdict.

        Write it as a generator, so that a verdict pays for the first only. It changes nothing
        and draws no chance.
        """
        return ()

    def allows(self, match: Match[S, P], action: A) -> bool:
        return next(iter(self.refusals(match, action)), None) is None

    def offers(self, match: Match[S, P], seat: int) -> Iterable[Offer]:
        """Exactly the actions without refusals. This default suits one without fields."""
        action = self.action(seat)
        return (Offer(action, []),) if self.allows(match, action) else ()

    def odds(self, match: Match[S, P], action: A) -> Odds | None:
        """The exact odds of a legal action that dice decide."""
        return None

    @abstractmethod
    def perform(self, match: Match[S, P], action: A) -> None:
        """Carry out a legal action."""


# A bot picks from the offers, given its seat's view, the pack and a random stream of its own.
Bot = Callable[[Any, list[Offer], Any, Random], Action]


@dataclass(frozen=True)
class Shapes:
    """A game's types on the wire. Each is a msgspec Struct, or a union or literal type."""

    state: type[State]
    options: type[Struct]
    action: Any
    event: Any
    view: type[Struct]
    reason: Any
    choice_value: Any
    pack_file: type[PackFile]
    served_pack: type[Struct]
    chance: type[TableChance] = TableChance

    def named(self) -> dict[str, Any]:
        """The shapes by the names that `of_game` and the OpenAPI document know them by."""
        return {
            "State": self.state,
            "Options": self.options,
            "Action": self.action,
            "Event": self.event,
            "View": self.view,
            "Reason": Literal[(*get_args(self.reason), CLOSED)],
            "ChoiceValue": self.choice_value,
            "Pack": self.served_pack,
            **({} if self.chance is TableChance else {"TableChance": self.chance}),
        }


class Game(ABC, Generic[S, P]):
    """One game's rules, with no knowledge of HTTP, storage or time."""

    id: str
    name: str
    players: range
    folder: Path  # holds rulebook.yaml, scenarios.yaml, packs/, cases/ and locale/
    formats: Sequence[int] = (1,)  # oldest first; a new game takes the last
    revisions: Sequence[int] = (1,)  # of the rulebook, oldest first; the first is the default
    turn_rule: str  # cited when a seat acts out of turn or out of phase
    end_rules: Mapping[str, str]  # by outcome reason: cited when a seat acts after the end
    shapes: Shapes
    action_rules: Sequence[ActionRule[S, P, Any]]  # in the order that offers are listed
    adjust_rule: ActionRule[S, P, Any] | None = None  # for corrections; it has no phases or offers
    bots: Mapping[str, Bot]  # besides those that play any game
    words: type[Words] = Words  # what the game's things are called in sentences and notation

    @abstractmethod
    def pack_faults(self, file: Any) -> Iterable[Fault]:
        """Why a well-formed pack file cannot be played."""

    @abstractmethod
    def build_pack(self, file: Any) -> P:
        """Turn a faultless pack file into the tables that the rules look things up in."""

    @abstractmethod
    def empty_state(self, header: dict[str, Any], players: int, options: Any) -> S:
        """The state before any chance. `header` holds the fields of `State`."""

    @abstractmethod
    def begin(self, match: Match[S, P], first_seat: int) -> None:
        """Set an empty state up, as far as the first decision."""

    @abstractmethod
    def check_state(self, match: Match[S, P]) -> list[Fault]:
        """Put a submitted state in its shortest form, and list why it could not arise in play.

        A state without faults must be playable: no other method may fail on it.
        """

    def seats(self, state: S) -> int:
        """How many seats the game began with. By default, the length of the state's `players`."""
        return len(state.players)  # type: ignore[attr-defined]

    @abstractmethod
    def is_playing(self, state: S, seat: int) -> bool:
        """Whether one of those seats is still in the game."""

    def round(self, match: Match[S, P]) -> int:
        """The round being played, from 1: the unit that game length is measured in."""
        return int(getattr(match.state, "round", 1))

    def turn(self, match: Match[S, P]) -> int:
        """Whose turn it is, also while another seat is asked a question. Clocks go by it."""
        prompt = self.prompt(match)
        return int(getattr(match.state, "turn", prompt.seat if prompt else 0))

    def rule_values(self, revision: int, options: Any) -> Mapping[str, object]:
        """What fills the `{placeholders}` of the rulebook. By default, the options by name."""
        return msgspec.structs.asdict(options)

    def traits(self, match: Match[S, P], seat: int) -> dict[str, str]:
        """What sets a seat apart, such as its hero, for a simulation to count wins by."""
        return {}

    @abstractmethod
    def prompt(self, match: Match[S, P]) -> Prompt | None:
        """Who is to act, or None when the game is over."""

    @abstractmethod
    def outcome(self, match: Match[S, P]) -> Outcome | None:
        """How the game ended, if it has."""

    @abstractmethod
    def resign(self, match: Match[S, P], seat: int) -> None:
        """Take a seat that is still playing out of the game."""

    def settle(self, match: Match[S, P]) -> None:
        """After each action: run on to the next decision, or to the end."""

    @abstractmethod
    def default_action(self, match: Match[S, P], offers: list[Offer]) -> Action:
        """What the seat to act does when its time runs out."""

    @abstractmethod
    def view(self, match: Match[S, P], viewer: int | None) -> Struct:
        """What a seat may see; for None, what everyone may."""

    def sees_more(self, match: Match[S, P], seat: int) -> bool:
        """False if the seat's view is just the public one, which is then built once for all."""
        return True

    def hide(self, match: Match[S, P], seat: int) -> None:
        """Take out of the state all that the seat cannot see. The referee takes out the seed."""

    def deal(self, match: Match[S, P], seat: int) -> None:
        """Put back what `hide` took out, as one random guess that is drawn from `match.chance`."""

    def refusals_ahead(
        self, match: Match[S, P], action: Action, rule: ActionRule[S, P, Any]
    ) -> Iterable[Refusal]:
        """For an action out of turn or out of phase: what else would stop it when its time came."""
        return ()

    def forecast(
        self, match: Match[S, P], action: Action, rule: ActionRule[S, P, Any], words: Words
    ) -> Forecast | None:
        """For an action that is a battle, legal or not: its totals, and what would help."""
        return None

    def allows_adjust(self, state: S) -> bool:
        """Whether the state asks for corrections."""
        return bool(getattr(getattr(state, "options", None), "allow_adjust", False))

    @abstractmethod
    def render(self, view: Any, words: Any, coordinates: bool) -> str:
        """A view as an SVG document. `words` is the game's `Words`, which has the pack."""


AnyGame = Game[Any, Any]
AnyMatch = Match[Any, Any]
AnyRule = ActionRule[Any, Any, Any]
