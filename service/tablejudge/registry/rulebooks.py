"""The data files in a game's folder: its rulebook and its ready-made positions."""

from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Struct, defstruct

from tablejudge.engine.game import AnyGame
from tablejudge.engine.messages import ENGLISH, Language
from tablejudge.engine.referee import Setup
from tablejudge.engine.wire import MAX_INT, GameAction, GameState, doc
from tablejudge.parsing.documents import read_document
from tablejudge.registry.packs import referees_for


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


class Revised(Struct, kw_only=True):
    """An entry of rulebook.yaml, which holds every revision."""

    since: int = 1
    until: int = MAX_INT  # the last revision that has it


class RuleEntry(Revised, kw_only=True):
    id: str
    section: str = "Rules"
    kind: Literal["game", "ruling"] = "game"
    text: str


class CodeEntry(Revised, kw_only=True):
    code: str
    meaning: str


class RulebookFile(Struct, kw_only=True):
    """Its texts are templates, which `Game.rule_values` fills."""

    game: str = ""
    preface: str = ""
    rules: list[RuleEntry]
    refusals: list[CodeEntry] = []


@cache
def rulebook_file(game: AnyGame) -> RulebookFile:
    path = game.folder / "rulebook.yaml"
    if path.exists():
        file: RulebookFile = read_document(path).load(RulebookFile)
        return file
    # The rules that the referee itself cites.
    texts = dict.fromkeys(game.end_rules.values(), "Nobody acts after the end of the game.")
    texts[game.turn_rule] = "Only the player who is asked may act. Anyone may resign."
    return RulebookFile(rules=[RuleEntry(id=id, text=text) for id, text in texts.items()])


def rulebook_of(
    game: AnyGame, revision: int | None = None, language: Language = ENGLISH, options: Any = None
) -> Rulebook:
    """One revision, by default the first, with the values of `options` or the default ones."""
    revision = game.revisions[0] if revision is None else revision
    file, values = rulebook_file(game), game.rule_values(revision, options or game.shapes.options())

    def worded(template: str) -> str:
        return language.translate(template).format_map(values)

    rules = [rule for rule in file.rules if rule.since <= revision <= rule.until]
    codes = [code for code in file.refusals if code.since <= revision <= code.until]
    return Rulebook(
        game.id,
        revision,
        worded(file.preface),
        [Rule(rule.id, worded(rule.section), rule.kind, worded(rule.text)) for rule in rules],
        [RefusalCode(code.code, worded(code.meaning)) for code in codes],
    )


def scenarios_of(game: AnyGame) -> dict[str, Scenario]:
    """A game's scenarios by name, read anew so that the caller may play on them.

    The first one has an action, and is the example in the OpenAPI document.
    """
    if not (game.folder / "scenarios.yaml").exists():
        return {"start": _opening(game)}
    fields: Any = [("state", game.shapes.state), ("action", game.shapes.action | None, None)]
    scenario = defstruct("Scenario", fields, bases=(Scenario,))
    listed = read_document(game.folder / "scenarios.yaml").load(list[scenario])  # type: ignore[valid-type]
    return {entry.name: entry for entry in listed}


def _opening(game: AnyGame) -> Scenario:
    [referee] = referees_for([game])
    match = referee.begin(Setup(game.players[0], seed="example", first_seat=0))
    prompt = game.prompt(match)
    assert prompt, "a game cannot be over before its first move"
    about = "The first decision of a new game."
    return Scenario("start", about, prompt.phase, match.state, referee.default_action(match))
