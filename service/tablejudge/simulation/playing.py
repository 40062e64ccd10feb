"""What a simulation is to play, and how one of its games is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec
from msgspec.structs import asdict, fields

from tablejudge.bots.facts import Fact, observer_of
from tablejudge.engine.game import AnyGame
from tablejudge.engine.records import RecordedMove
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.wire import MAX_MOVES, Outcome


@dataclass(frozen=True)
class Plan:
    """The games of a simulation. Each follows from its number, from 0, whoever plays it."""

    players: range
    games: int
    bots: tuple[str, ...]
    rotate: bool
    seed: str
    pack: str
    options: Any
    max_rounds: int
    rules: int = 1
    cards: bool = False  # whether each game's facts are wanted

    def setup(self, number: int) -> Setup:
        """Seat 0 goes first, so that wins by seat are wins by turn order."""
        players = self.players[number % len(self.players)]
        seed = f"{self.seed}-{number}"
        return Setup(
            players, seed, first_seat=0, pack=self.pack, rules=self.rules, options=self.options
        )

    def spelt_out(self, game: AnyGame) -> dict[str, Any]:
        """Every option that has a value, those that the revision gives included."""
        in_force = asdict(self.options) | dict(game.rule_values(self.rules, self.options))
        values = {field.encode_name: in_force[field.name] for field in fields(self.options)}
        return {name: value for name, value in values.items() if value is not None}

    def seating(self, number: int) -> list[str]:
        """The bots by seat. They move round once every number of players has had a game."""
        players = self.setup(number).players
        shift = number // len(self.players) if self.rotate else 0
        return [self.bots[(seat - shift) % players % len(self.bots)] for seat in range(players)]


@dataclass(frozen=True)
class Result:
    """One game, played out or stopped."""

    number: int
    seats: list[dict[str, str]]  # each seat's number, bot and traits
    outcome: Outcome | None
    rounds: int
    moves: int
    record: bytes | None
    facts: Sequence[Fact] = ()

    def share(self, seat: int) -> float:
        """The seat's part of the win."""
        winners = self.outcome.winners if self.outcome else []
        return 1 / len(winners) if seat in winners else 0.0

    @property
    def is_won(self) -> bool:
        return bool(self.outcome and self.outcome.winners)


def play(referee: Referee, plan: Plan, number: int, *, record: bool = False) -> Result:
    """Play a game to its end, past the last round of the plan, or to the most moves of a record."""
    game, setup, bots = referee.game, plan.setup(number), plan.seating(number)
    match = referee.begin(setup)
    streams = [Random(f"bot:{seat}:{setup.seed}") for seat in range(setup.players)]
    moves: list[RecordedMove] = []
    events = list(match.events)
    while (seat := referee.to_act(match)) is not None:
        if game.round(match) > plan.max_rounds or len(moves) == MAX_MOVES:
            break
        action = referee.suggest(match, bots[seat], streams[seat])
        events += referee.play(match, action)
        moves.append(RecordedMove(action, by="bot"))
    seats = [{"seat": str(s), "bot": bot} | game.traits(match, s) for s, bot in enumerate(bots)]
    outcome, written = game.outcome(match), None
    if record:
        pinned: dict[str, Any] = {"players": setup.players, "first_seat": setup.first_seat}
        pinned |= {"seed": setup.seed, "pack": match.state.pack, "rules": match.state.rules}
        if options := plan.spelt_out(game):
            pinned["options"] = options
        claim = {"outcome": outcome} if outcome else {}
        written = msgspec.json.encode({"game": game.id, "setup": pinned, "moves": moves} | claim)
    rounds = min(game.round(match), plan.max_rounds)
    facts = list(observer_of(game).facts(match, events)) if plan.cards else []
    return Result(number, seats, outcome, rounds, len(moves), written, facts)
