"""The `greedy` bot. It knows its seat's view, the offers and the pack, as a player would."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action
from tablejudge.games.mole_king.actions import EndTurn, Pay, Place
from tablejudge.games.mole_king.constants import COLOURS
from tablejudge.games.mole_king.faces import Face, Moles
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.state import Section
from tablejudge.games.mole_king.view import View

# In moles. Four silver buy a placement, which is worth more than one mole.
SILVER = 0.3
LEADERS_MOLE, OTHER_MOLE = 1.0, 0.6
# With more cards than this to come, a card's moles are more likely to be covered than to score.
LAST_CARDS = 2
EARLY_MOLE = -0.1


def greedy(view: View, offers: list[Offer], pack: MolePack, stream: Random) -> Action:
    """Bury rivals' moles, buy every extra placement, and keep the best cards for the end."""
    worth = _worth_of_moles(view)
    if view.phase == "place":
        placements = [_best_placement(view, offer, pack, worth, stream) for offer in offers]
        return max(placements, key=lambda valued: valued[0])[1]
    first = offers[0]
    if isinstance(first.action, Pay):
        # Gold and silver buy the same, and count the same in a tie.
        return first.action
    showing = {Section(section.x, section.y): section.moles for section in view.sections}
    marker = max(_choices(first)["marker"], key=lambda at: _value(showing[at], worth))
    return EndTurn(view.turn, marker)


def _worth_of_moles(view: View) -> list[float]:
    """What a visible mole of each colour is worth to the seat to act."""
    rivals = [p for p in view.players if p.seat != view.turn and not p.resigned]
    lead = max(rival.score for rival in rivals)
    worth = [0.0] * COLOURS
    worth[view.turn] = 1.0
    for rival in rivals:
        worth[rival.seat] = -(LEADERS_MOLE if rival.score == lead else OTHER_MOLE)
    return worth


def _value(moles: Moles, worth: list[float]) -> float:
    return sum(worth[colour] for colour in moles)


def _choices(offer: Offer) -> dict[str, Sequence[Any]]:
    return {choice.field: choice.one_of or () for choice in offer.choices}


def _best_placement(
    view: View, offer: Offer, pack: MolePack, worth: list[float], stream: Random
) -> tuple[float, Place]:
    """A card lands on top, so what it shows and what it buries can be chosen apart."""
    choices = _choices(offer)
    fewest = min(
        player.hand_size + player.deck_size for player in view.players if not player.resigned
    )
    weight = 1.0 if view.endgame or fewest <= LAST_CARDS else EARLY_MOLE
    shows = {
        card: weight * sum(_value(moles, worth) for _, _, moles in pack.faces[card][0].sections)
        for card in choices["card"]
    }
    card = max(shows, key=shows.__getitem__)
    faces = {rotation: pack.faces[card][rotation] for rotation in choices["rotation"]}
    buries = _burials(view, pack.faces[card][offer.action.rotation], worth)
    gains = [round(buries[at.x, at.y], 3) for at in choices["at"]]
    best = max(gains)
    at = stream.choice([at for at, gain in zip(choices["at"], gains, strict=True) if gain == best])
    own = {(s.x, s.y) for s in view.sections if view.turn in s.moles}
    rotation = min(faces, key=lambda turned: _crowding(faces[turned], at, own, view.turn))
    return shows[card] + best, Place(view.turn, card, at, rotation)


def _burials(view: View, face: Face, worth: list[float]) -> dict[tuple[int, int], float]:
    """What a card of this size gains by what it covers, by its top-left section."""
    gains: dict[tuple[int, int], float] = defaultdict(float)
    for section in view.sections:
        gain = SILVER - _value(section.moles, worth)
        for x, y, _ in face.sections:
            gains[section.x - x, section.y - y] += gain
    return gains


def _crowding(face: Face, at: Section, own: set[tuple[int, int]], seat: int) -> int:
    """How many of the seat's moles the new ones would adjoin, for one card to bury together."""
    lies_on = {(at.x + x, at.y + y) for x, y, _ in face.sections}
    others = own - lies_on
    return sum(
        (at.x + x + dx, at.y + y + dy) in others
        for x, y, moles in face.sections
        if seat in moles
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
    )
