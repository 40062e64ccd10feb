"""The stateless routes: each takes a state and answers from it alone."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tablejudge.api.operations import SVG, Example, Operation
from tablejudge.api.routes.catalogue import game_path
from tablejudge.engine.chance import TableChance
from tablejudge.engine.records import Record, replay
from tablejudge.engine.referee import Referee, Setup, Step, Verdict
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Action, GameAction, Seat, Seed, State, visible
from tablejudge.parsing.schemas import (
    EitherForm,
    Fields,
    StateField,
    form,
    record_fields,
    setup_fields,
)
from tablejudge.parsing.validation import Form, Shape
from tablejudge.registry.rulebooks import scenarios_of


class Suggestion(Struct):
    """What a bot would do in the place of the seat to act."""

    action: GameAction


class Stateless:
    """The handlers of one game."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee

    def new(self, viewer: int | None = None, **setup: Any) -> Step:
        match = self.referee.begin(Setup(**setup))
        return self.referee.step(match, match.events, viewer)

    def apply(
        self,
        state: State,
        action: Action,
        chance: TableChance | None = None,
        viewer: int | None = None,
    ) -> Step:
        match = self.referee.load_state(state)
        try:
            events = self.referee.play(match, action, chance)
        except Refused as stop:
            raise _as_seen_by(viewer, stop) from None
        return self.referee.step(match, events, viewer)

    def validate(self, state: State, action: Action) -> Verdict:
        return self.referee.verdict(self.referee.load_state(state), action)

    def inspect(self, state: State, viewer: int | None = None) -> Step:
        return self.referee.step(self.referee.load_state(state), [], viewer)

    def replay(self, events: bool = False, viewer: int | None = None, **record: Any) -> Step:
        try:
            match, happened = replay(self.referee, Record(**record), keep_events=events)
        except Refused as stop:
            raise _as_seen_by(viewer, stop) from None
        return self.referee.step(match, happened, viewer)

    def suggest(self, state: State, bot: str, seed: str | None = None) -> Suggestion:
        stream = Random(seed) if seed else None
        return Suggestion(self.referee.suggest(self.referee.load_state(state), bot, stream))

    def render(self, state: State, viewer: int | None = None) -> str:
        match = self.referee.load_state(state)
        return self.referee.render(match, viewer)


def _as_seen_by(viewer: int | None, stop: Refused) -> Refused:
    if viewer is not None and stop.refusal.events:
        stop.refusal.events = visible(stop.refusal.events, viewer)
    return stop


def stateless_operations(referee: Referee) -> list[Operation]:
    game = referee.game
    handlers = Stateless(referee)
    state: Fields = {"state": StateField(referee)}
    action: Fields = {"action": Shape(game.shapes.action, required=True)}
    viewer: Fields = {"viewer": Shape(Seat, "Show only what this seat may see.")}
    bot = Literal[tuple(referee.bot_names)]  # type: ignore[valid-type]
    sample = msgspec.to_builtins(next(iter(scenarios_of(game).values())))
    position = {"state": sample["state"]}
    move = {"action": sample["action"]}

    def post(
        name: str, members: Fields, example: Any, base: type[Form] = Form, **declared: Any
    ) -> Operation:
        handler: Callable[..., Any] = getattr(handlers, name)
        body = form(f"{name.title()}Request", members, base)

        def examples() -> dict[str, Example]:
            answer = handler(**body.read(example))
            # A whole drawing would drown the document.
            return {name: Example(None if isinstance(answer, str) else answer, example)}

        return Operation(
            method="POST",
            path=f"{game_path(referee)}/{name}",
            name=name,
            handler=handler,
            referee=referee,
            body=body,
            access="key",
            problems=[409],
            examples=examples,
            **declared,
        )

    return [
        post(
            "new",
            setup_fields(referee) | viewer,
            {"players": game.players[0], "seed": "example"},
            summary="Set a game up",
            answer=Step,
        ),
        post(
            "apply",
            state | action | {"chance": Shape(TableChance)} | viewer,
            position | move,
            summary="Apply an action",
            description=(
                "An illegal action is a 409 that cites its rule. A table game that needs another"
                " die or card is the 409 `chance_required`: send the same request with one more."
            ),
            answer=Step,
        ),
        post(
            "validate",
            state | action,
            position | move,
            summary="Judge an action without applying it",
            description="Answers 200 for any possible state, legal action or not. Rolls nothing.",
            answer=Verdict,
        ),
        post(
            "inspect",
            state | viewer,
            position,
            summary="Check a state, and get its view and offers",
            answer=Step,
        ),
        post(
            "replay",
            record_fields(referee)
            | {"events": Shape(bool, "True for the events of every move, not only the last.")}
            | viewer,
            position | {"moves": [move]},
            EitherForm,
            summary="Replay a record",
            description="Takes `setup` or `state`. A refusal names its `move` by index.",
            answer=Step,
        ),
        post(
            "suggest",
            state
            | {"bot": Shape(bot, required=True)}
            | {"seed": Shape(Seed, "Varies the bot's own choices. It is not the game's seed.")},
            position | {"bot": "random"},
            summary="Ask a bot what the seat to act should do",
            description="The bot sees that seat's view and offers only. The state is unchanged.",
            answer=Suggestion,
        ),
        post(
            "render",
            state | viewer,
            position,
            summary="Draw a position",
            answer=str,
            media_type=SVG,
        ),
    ]
