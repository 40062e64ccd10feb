"""The data files in a game's folder: its rulebook and its ready-made positions."""

from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Struct, defstruct

from tablejudge.engine.game import AnyGame
from tablejudge.engine.wire import GameAction, GameState, doc
from tablejudge.parsing.documents import read_document


class Rule(Struct):
    """One numbered rule."""

    id: str
    section: str
    kind: Annotated[
        Literal["game", "ruling"],
        doc("`game` is the game's own rule; `ruling` is ours, where the game is silent."),
    ]
    text: str


class RefusalCode(Struct):
    """A refusal code and what it means."""

    code: str
    meaning: str


class Rulebook(Struct):
    """The rules that a game is refereed by."""

    game: str
    revision: Annotated[int, doc("What a state's `rules` refers to.")]
    preface: str
    rules: list[Rule]
    refusals: Annotated[list[RefusalCode], doc("The codes that are this game's own.")]


class ScenarioSummary(Struct):
    """A named position."""

    name: str
    description: str
    phase: Annotated[str, doc("The phase that the position's view shows.")]


class Scenario(ScenarioSummary, omit_defaults=True):
    """A named, seeded position for a client's tests to start from."""

    state: GameState
    action: Annotated[GameAction | None, doc("A legal action to try, unless it is over.")] = None


@cache
def rulebook_of(game: AnyGame) -> Rulebook:
    rulebook: Rulebook = read_document(game.folder / "rulebook.yaml").load(Rulebook)
    return rulebook


def scenarios_of(game: AnyGame) -> dict[str, Scenario]:
    """A game's scenarios by name, read anew so that the caller may play on them.

    The first one has an action, and is the example in the OpenAPI document.
    """
    fields: Any = [("state", game.shapes.state), ("action", game.shapes.action | None, None)]
    scenario = defstruct("Scenario", fields, bases=(Scenario,))
    listed = read_document(game.folder / "scenarios.yaml").load(list[scenario])  # type: ignore[valid-type]
    return {entry.name: entry for entry in listed}
