"""Losing lives, and all that follows the last one."""

from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, KILL_XP
from tablejudge.games.chaos_kingdoms.events.cards import PileDropped
from tablejudge.games.chaos_kingdoms.events.cities import CitiesAbandoned
from tablejudge.games.chaos_kingdoms.events.turns import Died
from tablejudge.games.chaos_kingdoms.rules.holdings import give_up, receive
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_of,
    cities_of,
    clockwise,
    hex_of,
)
from tablejudge.games.chaos_kingdoms.rules.scores import change_lives, change_xp
from tablejudge.games.chaos_kingdoms.state import Holding, Pile, Player


def lose_lives(match: Match, player: Player, count: int = 1, killer: Player | None = None) -> None:
    """CK-6.1: a player with no lives is out."""
    change_lives(match, player, -count)
    if not player.lives:
        match.events.append(Died(player.seat, False, killer.seat if killer else None))
        _leave_the_board(match, player, killer)


def resign(match: Match, player: Player) -> None:
    """CK-2.7: a death without a killer. During setup it frees the hero and the faction."""
    player.lives = 0
    match.events.append(Died(player.seat, True))
    if match.state.phase == "setup":
        player.hero = player.faction = player.at = None
    else:
        _leave_the_board(match, player, None)


def _leave_the_board(match: Match, dead: Player, killer: Player | None) -> None:
    """CK-5.12: the XP, the cities and the cards are one change."""
    state, at = match.state, hex_of(dead)
    dead.at = dead.last_visit = None
    if state.turn == dead.seat:  # CK-6.5: the turn ends, once the others' decisions are made
        state.phase, state.roll = "end", None
    if killer:
        change_xp(match, killer, KILL_XP)  # CK-6.1
    _abandon_cities(match, dead)
    cards = give_up(dead, cards_of(dead))
    if killer and distance(hex_of(killer), at) <= ADJACENT:  # CK-6.2
        receive(match, killer, cards, "inherited", dead.seat)
    elif cards_of(cards):
        _drop(match, dead, cards, at)


def _abandon_cities(match: Match, dead: Player) -> None:
    """CK-6.5: cities become neutral; those with shrines stay immune and belong to nobody."""
    state = match.state
    if claims := cities_of(state, dead):
        for claim in claims:
            claim.owner = None
        state.cities = [claim for claim in state.cities if claim.shrine or claim.owner is not None]
        cities = [claim.id for claim in claims]
        match.events.append(CitiesAbandoned(dead.seat, cities))


def _drop(match: Match, dead: Player, cards: Holding, at: Hex) -> None:
    """CK-6.4: the nearest player within 1 hex takes it, ties clockwise from whose turn it is."""
    state, ids = match.state, sorted(cards_of(cards))
    match.events.append(PileDropped(dead.seat, at, ids))
    nearest = min(clockwise(state, state.turn), key=lambda player: distance(hex_of(player), at))
    if distance(hex_of(nearest), at) <= ADJACENT:
        receive(match, nearest, cards, "pile")
    else:
        held = {kind: getattr(cards, kind) for kind in Holding.__struct_fields__}
        state.piles.append(Pile(at=at, **held))
