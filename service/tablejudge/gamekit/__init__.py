"""All that a game package imports: the one public Python API of tablejudge.

The names in `__all__` keep working in every later release. Everything else is internal.
"""

from tablejudge.bots.hints import Effort, SearchHints
from tablejudge.engine.game import ActionRule, Match, Prompt
from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.packs import Name, PackFile, Slug
from tablejudge.engine.refusals import Fault, Refusal, Refused
from tablejudge.engine.wire import (
    Action,
    Adjust,
    Count,
    Event,
    Id,
    Input,
    Int,
    Outcome,
    Resign,
    Seat,
    State,
    doc,
)
from tablejudge.engine.words import Words
from tablejudge.gamekit.checks import CheckFailed, check_game
from tablejudge.gamekit.game import Game, Options, Pack
from tablejudge.gamekit.play import Play
from tablejudge.gamekit.turn_game import Player, TurnGame, TurnState, end_turn

__all__ = [
    "Action",
    "ActionRule",
    "Adjust",
    "CheckFailed",
    "Choice",
    "Count",
    "Effort",
    "Event",
    "Fault",
    "Game",
    "Id",
    "Input",
    "Int",
    "Match",
    "Message",
    "Name",
    "Offer",
    "Options",
    "Outcome",
    "Pack",
    "PackFile",
    "Play",
    "Player",
    "Plural",
    "Prompt",
    "Refusal",
    "Refused",
    "Resign",
    "SearchHints",
    "Seat",
    "Slug",
    "State",
    "TurnGame",
    "TurnState",
    "Words",
    "check_game",
    "doc",
    "end_turn",
]
