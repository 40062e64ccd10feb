"""The stateless routes: each takes a state and answers from it alone."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tablejudge.api.operations import ANY_GAME, Example, Operation, Reply
from tablejudge.api.readers import (
    DRAWN,
    INCLUDE,
    LANG,
    NAMES,
    PICTURE,
    TEXT,
    WORDED,
    picture,
    worded,
)
from tablejudge.api.routes.catalogue import game_path
from tablejudge.engine.chance import TableChance
from tablejudge.engine.explaining import Explanation
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import Reader
from tablejudge.engine.records import Record, replay
from tablejudge.engine.referee import Referee, Setup, Step, Verdict
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Action, Event, GameAction, Seat, Seed, State, visible
from tablejudge.parsing.records import record_fields
from tablejudge.parsing.schemas import (
    EitherForm,
    Fields,
    StateField,
    form,
    setup_fields,
)
from tablejudge.parsing.validation import Form, Shape
from tablejudge.registry.explaining import explain
from tablejudge.text.guessing import parse
from tablejudge.text.labels import Include, describe
from tablejudge.text.notation import write


class Suggestion(Struct):
    """What a bot would do in the place of the seat to act."""

    action: GameAction


class ParsedAction(Struct):
    """The legal action that a text stands for, ready to send."""

    action: GameAction


class Stateless:
    """The handlers of one game."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee

    def _step(
        self,
        match: AnyMatch,
        events: list[Event],
        viewer: int | None,
        reader: Reader,
        include: Sequence[Include],
    ) -> Step:
        step = self.referee.step(match, events, viewer, reader)
        if include:
            describe(step.legal, self.referee.words(match, reader), include)
        return step

    def new(
        self,
        reader: Reader,
        viewer: int | None = None,
        include: Sequence[Include] = (),
        **setup: Any,
    ) -> Step:
        match = self.referee.begin(Setup(**setup))
        return self._step(match, match.events, viewer, reader, include)

    def apply(
        self,
        reader: Reader,
        state: State,
        action: Action,
        chance: TableChance | None = None,
        viewer: int | None = None,
        include: Sequence[Include] = (),
    ) -> Step:
        match = self.referee.load_state(state)
        try:
            events = self.referee.play(match, action, chance, reader)
        except Refused as stop:
            raise _as_seen_by(viewer, stop) from None
        return self._step(match, events, viewer, reader, include)

    def validate(self, reader: Reader, state: State, action: Action) -> Verdict:
        return self.referee.verdict(self.referee.load_state(state), action, reader)

    def explain(self, reader: Reader, state: State, action: Action) -> Explanation:
        return explain(self.referee, self.referee.load_state(state), action, reader)

    def inspect(
        self,
        reader: Reader,
        state: State,
        viewer: int | None = None,
        include: Sequence[Include] = (),
    ) -> Step:
        return self._step(self.referee.load_state(state), [], viewer, reader, include)

    def replay(
        self,
        reader: Reader,
        events: bool = False,
        viewer: int | None = None,
        include: Sequence[Include] = (),
        **record: Any,
    ) -> Step:
        try:
            match, happened = replay(
                self.referee, Record(**record), keep_events=events, reader=reader
            )
        except Refused as stop:
            raise _as_seen_by(viewer, stop) from None
        return self._step(match, happened, viewer, reader, include)

    def suggest(
        self, reader: Reader, state: State, bot: str, seed: str | None = None
    ) -> Suggestion:
        match = self.referee.load_state(state)
        if self.referee.to_act(match) is None:
            raise Refused(self.referee.game_over(match, reader))
        return Suggestion(self.referee.suggest(match, bot, Random(seed) if seed else None))

    def parse(
        self, reader: Reader, state: State, text: str, seat: int | None = None
    ) -> ParsedAction:
        match = self.referee.load_state(state)
        speaker = self.referee.to_act(match) if seat is None else seat
        return ParsedAction(parse(self.referee, match, speaker or 0, text, reader))

    def render(
        self,
        reader: Reader,
        state: State,
        viewer: int | None = None,
        coordinates: bool = False,
        **size: Any,
    ) -> Reply:
        match = self.referee.load_state(state)
        return picture(self.referee.render(match, viewer, reader, coordinates), **size)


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
    # The examples follow from one another: `apply` takes the state and an offer that `new` gave.
    setup = {"players": game.players[0], "seed": "example"}
    example = referee.begin(Setup(game.players[0], "example"))
    first = referee.offers(example)[0].action
    position = {"state": msgspec.to_builtins(example.state)}
    move = {"action": msgspec.to_builtins(first)}

    def post(
        name: str,
        members: Fields,
        example: Any,
        base: type[Form] = Form,
        query: Fields = LANG,
        path: str = game_path(referee),
        **declared: Any,
    ) -> Operation:
        handler = worded(referee, getattr(handlers, name))
        body = form(f"{name.title()}Request", members | NAMES, base)

        def examples() -> dict[str, Example]:
            answer = handler(**body.read(example)).answer
            # A whole drawing would drown the document.
            return {name: Example(None if isinstance(answer, str) else answer, example)}

        declared = {"problems": [409, 503]} | WORDED | declared
        return Operation(
            method="POST",
            path=f"{path}/{name}",
            name=name,
            handler=handler,
            referee=referee,
            query=form(f"{name.title()}Query", query),
            body=body,
            access="key",
            examples=examples,
            **declared,
        )

    return [
        post(
            "new",
            setup_fields(referee) | viewer,
            setup,
            summary="Set a game up",
            query=LANG | INCLUDE,
            answer=Step,
        ),
        post(
            "apply",
            state | action | {"chance": Shape(game.shapes.chance)} | viewer,
            position | move,
            summary="Apply an action",
            judges=True,
            description=(
                "An illegal action is a 409 that cites its rule. A table game that needs another"
                " die or card is the 409 `chance_required`: send the same request with one more."
            ),
            query=LANG | INCLUDE,
            answer=Step,
        ),
        post(
            "validate",
            state | action,
            position | move,
            summary="Judge an action without applying it",
            description="Answers 200 for any possible state, legal action or not. Rolls nothing.",
            judges=True,
            answer=Verdict,
        ),
        post(
            "explain",
            state | action,
            position | move,
            path=ANY_GAME,
            summary="List all that blocks an action, and how a battle stands",
            description="Answers 200 for any possible state. It uses only what the seat can see.",
            answer=Explanation,
        ),
        post(
            "inspect",
            state | viewer,
            position,
            summary="Check a state, and get its view and offers",
            query=LANG | INCLUDE,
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
            query=LANG | INCLUDE,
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
            query=LANG | PICTURE,
            **DRAWN,
        ),
        post(
            "parse",
            state | TEXT | {"seat": Shape(Seat, "Who typed it. Default: the seat to act.")},
            position | {"text": write(first, referee.words(example))},
            path=ANY_GAME,
            summary="Read an action that a person typed",
            description=(
                "Text that fits no legal action, or several, is the 409 `unreadable_action` with"
                " `suggestions`. The state is unchanged."
            ),
            answer=ParsedAction,
        ),
    ]
