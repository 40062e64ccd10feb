"""What follows from a state: the questions that several rules ask of it."""

from collections.abc import Iterable
from itertools import chain
from typing import TypeVar

from tablejudge import gamekit
from tablejudge.engine.turns import place_in_round
from tablejudge.games.mole_king.board import sections_of, top_card
from tablejudge.games.mole_king.faces import Moles
from tablejudge.games.mole_king.options import Options, with_rulings
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.state import Player, Section, State

A = TypeVar("A", bound=gamekit.Action)
Match = gamekit.Match[State, MolePack]


class Rule(gamekit.ActionRule[State, MolePack, A]):
    """An action of Mole King."""


def in_force(state: State) -> Options:
    """The options, and the revision's rulings for those that are left out."""
    return with_rulings(state.rules, state.options)


def silver_left(state: State) -> int | None:
    """MK-2.5: the supply has the silver that nobody holds. None if it does not run out."""
    supply = in_force(state).silver_supply
    return None if supply is None else supply - sum(player.silver for player in state.players)


def still_in(state: State) -> list[Player]:
    return [player for player in state.players if not player.resigned]


def turn_order(state: State, seat: int) -> int:
    """A seat's place in the round: 0 for the first player."""
    return place_in_round(seat, state.first_seat, len(state.players))


def cards_left(match: Match) -> list[int]:
    """How many cards each seat has in hand and deck together."""
    colour_of = match.pack.colour_of
    played = [colour_of[card.card] for card in match.state.placed]
    return [match.pack.deck_size - played.count(seat) for seat in range(len(match.state.players))]


def is_endgame(match: Match) -> bool:
    """MK-3.1, MK-3.3: someone has used all their cards, hand and deck."""
    return len(match.state.placed) >= match.pack.deck_size and 0 in cards_left(match)


def unplayed(match: Match, seat: int) -> list[str]:
    """A seat's cards that are not on the table, sorted."""
    played = {card.card for card in match.state.placed}
    return [card for card in match.pack.decks[seat] if card not in played]


def placed_this_turn(state: State) -> int:
    return (state.phase == "finish") + state.paid


def due_hand(state: State, seat: int, left: int) -> int:
    """MK-2.7, MK-2.10: a hand is full between turns, and nothing is drawn during one."""
    placed = placed_this_turn(state) if seat == state.turn else 0
    return min(state.options.hand_size - placed, left)


def hand_size(state: State, seat: int, left: int) -> int:
    """At a table the hands are physical, so their sizes follow from the rules."""
    return due_hand(state, seat, left) if state.seed is None else len(state.players[seat].hand)


def guarded_by(match: Match, marker: Section) -> list[Section]:
    """MK-2.9: the section under a marker or, by the ruling in force, every section of that card."""
    state, pack = match.state, match.pack
    if in_force(state).marker_guards == "card" and (card := top_card(pack, state.placed, marker)):
        return sections_of(pack, card)
    return [marker]


def guarded(match: Match) -> list[Section]:
    sections = []
    for player in match.state.players:
        if player.marker:
            sections += guarded_by(match, player.marker)
    return sections


def scores(state: State, showing: Iterable[Moles]) -> list[int]:
    """MK-3.4, MK-3.5: each seat's visible moles, those under markers too."""
    moles = list(chain.from_iterable(showing))
    return [moles.count(seat) for seat in range(len(state.players))]
