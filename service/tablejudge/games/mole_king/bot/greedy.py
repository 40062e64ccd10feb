"""The `greedy` bot. It knows its seat's view, the offers and the pack, as a player would."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tablejudge.gamekit import Action, Offer
from tablejudge.games.mole_king.actions import EndTurn, Pay, Place
from tablejudge.games.mole_king.board import Board
from tablejudge.games.mole_king.bot.valuation import Race, Valuation
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.view import View

TIE = 1e-6


def greedy(view: View, offers: list[Offer], pack: MolePack, stream: Random) -> Action:
    """Bury rivals' moles, time the extra placements, and keep the best cards for the end."""
    seat, first = view.turn, offers[0].action
    left = [player.hand_size + player.deck_size for player in view.players]
    rivals = [p.seat for p in view.players if p.seat != seat and not p.resigned]
    race = Race(seat, rivals, left, view.first_seat)
    if isinstance(first, Pay) and race.is_worth_paying():
        return first  # Gold, if it has any: silver that it keeps is silver that rivals cannot earn.
    board = Board(pack, view.placed)
    valuation = Valuation(board, race)
    if view.phase == "place":
        placements = [_best_placement(valuation, offer, pack, stream) for offer in offers]
        return max(placements, key=lambda valued: valued[0])[1]
    sections = choices_of(offers[-1])["marker"]
    marker = max(sections, key=lambda at: valuation.of_moles(valuation.showing[board.bit(at)]))
    return EndTurn(seat, marker)


def choices_of(offer: Offer) -> dict[str, Sequence[Any]]:
    return {choice.field: choice.one_of or () for choice in offer.choices}


def _best_placement(
    valuation: Valuation, offer: Offer, pack: MolePack, stream: Random
) -> tuple[float, Place]:
    """A card lands on top, so what it shows and what it buries can be chosen apart."""
    choices, bit = choices_of(offer), valuation.board.bit
    card = max(choices["card"], key=lambda card: valuation.of_playing(pack.faces[card][0]))
    faces = pack.faces[card]
    worth = valuation.of_places(faces[offer.action.rotation].size)
    gains = [worth.get(bit(at), 0.0) for at in choices["at"]]
    best = max(gains)
    at = stream.choice([at for at, g in zip(choices["at"], gains, strict=True) if g > best - TIE])
    rotation = min(choices["rotation"], key=lambda turn: valuation.crowding(faces[turn], bit(at)))
    return valuation.of_playing(faces[0]) + best, Place(valuation.seat, card, at, rotation)
