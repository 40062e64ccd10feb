"""MK-1.6: the people at the table correct a player's tokens."""

from collections.abc import Iterator

from tablejudge.gamekit import Refusal
from tablejudge.games.mole_king import refusals
from tablejudge.games.mole_king.actions import Adjust
from tablejudge.games.mole_king.events import Adjusted
from tablejudge.games.mole_king.rules.position import Match, Rule


class AdjustRule(Rule[Adjust]):
    """The referee refuses a correction that leaves an impossible state, such as too much silver."""

    action = Adjust
    phases = ()

    def refusals(self, match: Match, action: Adjust) -> Iterator[Refusal]:
        if action.target >= len(match.state.players):
            yield refusals.no_such_target("MK-1.6", target=action.target)

    def perform(self, match: Match, action: Adjust) -> None:
        player, tokens = match.state.players[action.target], action.set
        if tokens.gold is not None:
            player.gold = tokens.gold
        if tokens.silver is not None:
            player.silver = tokens.silver
        match.events.append(
            Adjusted(action.seat, action.target, player.gold, player.silver, action.note)
        )
