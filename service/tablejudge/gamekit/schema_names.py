"""The OpenAPI document knows a shape by its class's name, so no two may share one."""

from collections.abc import Iterator
from typing import Any

from msgspec import inspect

from tablejudge.engine.game import Shapes

# The API's own schemas, besides those that end in `Request`. A test holds this to the document.
TAKEN = """
    Admission Blocker BotRemoved BotSeat BotSeated Choice Clock Conflict Explanation Fault Forecast
    ForecastPart ForecastSide GameAction GameChoiceValue GameDetails GameEvent GameList GameOptions
    GamePack GameReason GameSessionEvent GameState GameSummary GameTableChance GameView Health
    Invitation Need NewSession Odds Offer Outcome ParsedAction ParsedMove PinnedSetup PlayerRange
    Problem Readiness RecordedMove Refusal RefusalCode RematchOffered Remedy Rule Rulebook Scenario
    ScenarioList ScenarioSummary SeatInvited SeatJoined SeatLeft SessionClosed SessionEvents
    SessionList SessionMove SessionPaused SessionRecord SessionResting SessionResumed SessionSeat
    Setup Snapshot Step StoreStatus Suggestion Summary TableChance TimedOut Undone UndoneMoves
    UploadedPack Verdict WebhookMessage
"""


def check_schema_names(shapes: Shapes) -> None:
    named = shapes.named()
    owners: dict[str, Any] = dict.fromkeys(TAKEN.split()) | named
    found: dict[type, None] = {}
    for shape in named.values():
        _find_structs(inspect.type_info(shape), found)
    # The kit's own first, so that the class to rename is the game's.
    for struct in sorted(found, key=lambda each: not _is_ours(each)):
        name = struct.__name__
        is_taken = owners.setdefault(name, struct) is not struct or name.endswith("Request")
        if is_taken and not _is_ours(struct):
            raise TypeError(
                f"The OpenAPI document has another shape called {name}: rename the class. An action"
                f' or an event can keep its `type`, as in `class My{name}(kit.Action, tag="…")`.'
            )


def _is_ours(struct: type) -> bool:
    return struct.__module__.startswith("tablejudge.")


def _find_structs(info: inspect.Type, found: dict[type, None]) -> None:
    if isinstance(info, inspect.StructType):
        if info.cls in found:
            return
        found[info.cls] = None
    for inner in _inner_types(info):
        _find_structs(inner, found)


def _inner_types(info: inspect.Type) -> Iterator[inspect.Type]:
    yield from (field.type for field in getattr(info, "fields", ()))
    yield from (*getattr(info, "types", ()), *getattr(info, "item_types", ()))
    for name in ("type", "item_type", "value_type"):
        if isinstance(inner := getattr(info, name, None), inspect.Type):
            yield inner
