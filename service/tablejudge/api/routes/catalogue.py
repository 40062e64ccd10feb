"""The routes that tell what the service referees: games, rules, packs and scenarios."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct
from werkzeug.exceptions import NotFound

from tablejudge.api.openapi.components import option_schemas
from tablejudge.api.operations import PINNED, Example, Operation, Reply
from tablejudge.api.readers import LANG, WORDED, worded
from tablejudge.engine.game import AnyGame
from tablejudge.engine.messages import ENGLISH, Reader
from tablejudge.engine.packs import STANDARD
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Count, doc
from tablejudge.engine.wording import listing
from tablejudge.parsing.schemas import form
from tablejudge.parsing.validation import Shape
from tablejudge.registry.rulebooks import (
    Rulebook,
    Scenario,
    ScenarioSummary,
    rulebook_of,
    scenarios_of,
)

UP_TO = "Also list those of later revisions of the rules, up to this one."
REVISION = "Left out, the one that a setup without `rules` plays."


class Health(Struct):
    """The process is serving."""

    status: Literal["ok"]


class PlayerRange(Struct):
    """How many may play."""

    min: int
    max: int


class GameSummary(Struct):
    """A game that the service referees."""

    id: str
    name: str
    players: PlayerRange


class GameList(Struct):
    """The games that the service referees."""

    games: list[GameSummary]


class GameDetails(GameSummary):
    """What a setup may ask for."""

    format: Annotated[int, doc("The format of a new state.")]
    rules: Annotated[int, doc("The revision that a setup without `rules` plays.")]
    latest_rules: Annotated[int, doc("The newest revision. Ask for it in a new game.")]
    options: Annotated[dict[str, dict[str, Any]], doc("The JSON Schema of each option, by name.")]
    packs: Annotated[list[str], doc("Each as `name@version`.")]
    bots: list[str]
    languages: Annotated[list[str], doc("What `lang` may ask for.")]


class ScenarioList(Struct):
    """The ready-made positions of a game."""

    scenarios: list[ScenarioSummary]


def game_path(referee: Referee) -> str:
    return f"/v1/games/{referee.game.id}"


def _summary(referee: Referee) -> tuple[str, str, PlayerRange]:
    game = referee.game
    return game.id, game.name, PlayerRange(game.players[0], game.players[-1])


def _options(game: AnyGame) -> dict[str, dict[str, Any]]:
    """An option that the revision decides has the default of the first, and `latest_default`."""
    schemas = option_schemas(game)
    undecided = [name for name, schema in schemas.items() if schema.get("default") is None]
    for key, revision in (("default", game.revisions[0]), ("latest_default", game.revisions[-1])):
        values = game.rule_values(revision, game.shapes.options())
        for name in undecided:
            if values.get(name) is not None and _fits(values[name], game, name):
                schemas[name][key] = values[name]
    return schemas


def _fits(value: object, game: AnyGame, option: str) -> bool:
    try:
        msgspec.convert({option: value}, game.shapes.options)
    except msgspec.ValidationError:
        return False
    return True


def service_operations(referees: Sequence[Referee]) -> list[Operation]:
    games = GameList([GameSummary(*_summary(referee)) for referee in referees])
    return [
        Operation(
            method="GET",
            path="/healthz",
            name="health",
            summary="Check that the process is serving",
            handler=lambda: Health("ok"),
            answer=Health,
            examples=lambda: {"ok": Example(Health("ok"))},
        ),
        Operation(
            method="GET",
            path="/v1/games",
            name="list_games",
            access="key",
            summary="List the games",
            handler=lambda: games,
            answer=GameList,
            immutable=True,
            examples=lambda: {"games": Example(games)},
        ),
    ]


def catalogue_operations(referee: Referee) -> list[Operation]:
    game = referee.game
    details = GameDetails(
        *_summary(referee),
        format=game.formats[-1],
        rules=game.revisions[0],
        latest_rules=game.revisions[-1],
        options=_options(game),
        packs=sorted(referee.packs.by_id, key=lambda pack: not pack.startswith(f"{STANDARD}@")),
        bots=list(referee.bot_names),
        languages=[*dict.fromkeys(each.code for each in (ENGLISH, *referee.languages.values()))],
    )
    scenarios = scenarios_of(game)
    summaries = [ScenarioSummary(s.name, s.description, s.phase) for s in scenarios.values()]
    first = summaries[0].name

    def get_pack(reader: Reader, pack: str) -> Reply:
        try:
            found = referee.packs.find(pack)
        except Refused as unknown:
            raise NotFound(unknown.refusal.detail) from None
        if reader.language is ENGLISH and not found.translations_into(ENGLISH.code):
            return Reply(found.served, PINNED if pack == found.id else {})
        return Reply(game.words(found, None, reader).served_pack())

    def get_rules(reader: Reader, revision: int | None = None) -> Rulebook:
        if revision not in (None, *game.revisions):
            raise NotFound(f"There is no revision {revision}, only {listing(game.revisions)}.")
        return rulebook_of(game, revision, reader.language)

    def list_scenarios(revision: int = game.revisions[0]) -> ScenarioList:
        """A client of an earlier release reads all that is listed, so later ones are asked for."""
        return ScenarioList([s for s in summaries if scenarios[s.name].state.rules <= revision])

    def get_scenario(name: str) -> Scenario:
        if name not in scenarios:
            raise NotFound(f"There is no such scenario. There are: {', '.join(scenarios)}.")
        return scenarios[name]

    def get(path: str, **declared: Any) -> Operation:
        return Operation(
            method="GET",
            path=game_path(referee) + path,
            referee=referee,
            access="key",
            immutable=True,
            **declared,
        )

    return [
        get(
            "",
            name="get_game",
            summary="Read the game's players, options, packs and bots",
            handler=lambda: details,
            answer=GameDetails,
        ),
        get(
            "/rules",
            name="get_rules",
            summary="Read the numbered rules that refusals cite",
            handler=worded(referee, get_rules),
            query=form("RulesQuery", {"revision": Shape(Count, REVISION, from_text=True)} | LANG),
            problems=[404],
            answer=Rulebook,
            **WORDED,
        ),
        get(
            "/packs/{pack}",
            name="get_pack",
            summary="Read a pack's board and cards",
            handler=worded(referee, get_pack),
            query=form("PackQuery", LANG),
            parameters={
                "pack": {
                    "description": "`name@version`, or a name for its newest version.",
                    "schema": {"type": "string"},
                    "example": STANDARD,
                }
            },
            answer=game.shapes.served_pack,
            **WORDED,
            problems=[404, 503],
        ),
        get(
            "/scenarios",
            name="list_scenarios",
            summary="List the ready-made positions",
            handler=list_scenarios,
            query=form("ScenariosQuery", {"revision": Shape(Count, UP_TO, from_text=True)}),
            answer=ScenarioList,
        ),
        get(
            "/scenarios/{name}",
            name="get_scenario",
            summary="Read a ready-made position",
            description="Its state can be sent to any stateless route, or start a session.",
            handler=get_scenario,
            parameters={"name": {"schema": {"type": "string"}, "example": first}},
            answer=Scenario,
            problems=[404],
            examples=lambda: {first: Example(scenarios[first])},
        ),
    ]
