"""Referees a game in process, for tests and for bots."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from marshmallow import ValidationError

from tablejudge.engine.game import AnyGame, AnyMatch
from tablejudge.engine.offers import Offer
from tablejudge.engine.packs import STANDARD
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import Refusal, summarise
from tablejudge.engine.wire import Action, Event, Outcome, State, visible
from tablejudge.parsing.documents import BadDocument
from tablejudge.parsing.validation import convert, faults_of
from tablejudge.registry.games import BadGame, load_game
from tablejudge.registry.packs import PackLoader, referees_for

GameOrId = type[AnyGame] | str


@cache
def referee_of(game: GameOrId) -> Referee:
    """For a game's class, or the id of an installed one."""
    try:
        return referees_for([load_game(game) if isinstance(game, str) else game()])[0]
    except (BadGame, BadDocument) as bad:
        raise ValueError(str(bad)) from bad


class Play:
    """One game in progress. States, actions and options may be given as plain JSON data.

    What does not fit its shape raises `ValueError`. What the rules do not allow raises `Refused`,
    and changes nothing.
    """

    def __init__(
        self,
        game: GameOrId,
        players: int | None = None,
        *,
        state: State | Mapping[str, Any] | None = None,
        seed: str | None = None,
        table: bool = False,
        first_seat: int | None = None,
        pack: str | Path = STANDARD,
        rules: int | None = None,
        options: object = None,
    ) -> None:
        """Set a game up for `players`, or go on from a `state`. A `Path` is a pack's file."""
        self._referee = referee = referee_of(game)
        shapes, seats = referee.game.shapes, referee.game.players
        if isinstance(pack, Path):
            self._referee, pack = _with_pack(referee, pack)
        if state is not None and players is None:
            self._match = self._referee.load_state(_read(state, shapes.state))
        elif players is not None and players in seats and state is None:
            house_rules = _read(options or {}, shapes.options)
            setup = Setup(players, seed, table, first_seat, pack, rules, house_rules)
            self._match = self._referee.begin(setup)
        else:
            raise ValueError(f"Give either `players`, from {seats[0]} to {seats[-1]}, or `state`.")

    @property
    def state(self) -> Any:
        """A copy of the state, with every secret."""
        return self._match.copy().state

    @property
    def to_act(self) -> int | None:
        """None when the game is over."""
        return self._referee.to_act(self._match)

    @property
    def legal(self) -> list[Offer]:
        return self._referee.offers(self._match)

    @property
    def outcome(self) -> Outcome | None:
        return self._referee.game.outcome(self._match)

    def view(self, seat: int | None = None) -> Any:
        """What a seat may see; for None, what everyone may."""
        return self._referee.view(self._match.copy(), seat)

    def events(self, seat: int | None = None) -> list[Event]:
        """The events of the last action or of the setup, as far as a seat may see them."""
        return self._referee.words(self._match).events(visible(self._match.events, seat))

    def refusals(self, action: Action | Mapping[str, Any]) -> list[Refusal]:
        """Every reason why an action is illegal."""
        return list(self._referee.refusals(self._match, self._action(action)))

    def apply(
        self,
        action: Action | Mapping[str, Any],
        *,
        dice: Sequence[int] = (),
        cards: Sequence[str] = (),
    ) -> list[Event]:
        """Play an action and return all its events. `dice` and `cards` are for a table game."""
        chance = _read({"dice": [*dice], "cards": [*cards]}, self._referee.game.shapes.chance)
        match: AnyMatch = self._match.copy()
        events = self._referee.play(match, self._action(action), chance)
        self._match = match
        return self._referee.words(match).events(events)

    def suggest(self, bot: str = "search") -> Action:
        """What a bot would do in the place of the seat to act."""
        if bot not in self._referee.bot_names:
            raise ValueError(f"There is no bot {bot!r}, only {', '.join(self._referee.bot_names)}.")
        return self._referee.suggest(self._match, bot)

    def _action(self, action: object) -> Action:
        read: Action = _read(action, self._referee.game.shapes.action)
        return read


def _read(value: object, shape: Any) -> Any:
    try:
        return convert(msgspec.json.decode(msgspec.json.encode(value)), shape)
    except ValidationError as error:
        raise ValueError(summarise(faults_of(error))) from None


def _with_pack(referee: Referee, path: Path) -> tuple[Referee, str]:
    loader = PackLoader([referee.game])
    try:
        game, pack = loader.add(path)
    except BadDocument as bad:
        raise ValueError(str(bad)) from None
    return Referee(game, loader.pack_sets[game.id], referee.planners), pack.id
