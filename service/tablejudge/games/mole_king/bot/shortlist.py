"""Ranks placements for `search`, by what they bury and by how safe their own moles are."""

from collections.abc import Iterator, Sequence
from functools import reduce
from heapq import nlargest
from itertools import chain, repeat, zip_longest
from operator import or_
from random import Random

from tablejudge.gamekit import Offer
from tablejudge.games.mole_king.actions import Place
from tablejudge.games.mole_king.board import Area
from tablejudge.games.mole_king.bot.greedy import choices_of
from tablejudge.games.mole_king.bot.valuation import LAST_CARDS, Race, Valuation
from tablejudge.games.mole_king.rules.placing import Site
from tablejudge.games.mole_king.rules.position import Match, cards_left

MOST_PLACES, MOST_FACES = 16, 4
CROWDING = 0.4  # for each pair of moles that one card could bury
# What a mole counts. One that no card can reach counts 1.
EXPOSED, UNPLAYED = 0.55, 0.3
KEPT = (1.5, 1.5, 0.9, 0.9)  # on the best cards, which are played when few can bury them


def worth_in_hand(match: Match, seat: int, cards: Sequence[str]) -> float:
    moles = [match.pack.faces[card][0].moles.count(seat) for card in cards]
    weights = chain(KEPT, repeat(UNPLAYED))
    return sum(count * next(weights) for count in sorted(moles, reverse=True))


def within_reach(match: Match, site: Site, added: Area = 0) -> Area:
    """What the smallest card could cover once the markers have gone, with `added` occupied too."""
    board, occupied, size = site.board, site.occupied | added, match.pack.smallest
    if site.max_overlap is None:
        return occupied
    places = board.covering(occupied, size) & ~board.covering_more(occupied, size, site.max_overlap)
    return reduce(or_, (places << offset for offset in board.offsets(size)))


def shortlist(match: Match, race: Race, offers: list[Offer], stream: Random) -> list[Place]:
    """The best placement of each card, then the second best, and so on."""
    site = Site(match)
    valuation, most = Valuation(site.board, race), max(MOST_PLACES // len(offers), 1)
    valued = [p for offer in offers for p in _valued(match, site, valuation, offer, most, stream)]
    by_card: dict[str, list[Place]] = {}
    for _, action in sorted(valued, key=lambda placement: -placement[0]):
        by_card.setdefault(action.card, []).append(action)
    return [action for rank in zip_longest(*by_card.values()) for action in rank if action]


def _valued(
    match: Match, site: Site, valuation: Valuation, offer: Offer, most: int, stream: Random
) -> Iterator[tuple[float, Place]]:
    """The places that bury most, with each face and each turning of it."""
    board, faces, choices = site.board, match.pack.faces, choices_of(offer)
    unlike = {faces[card][0]: card for card in choices["card"]}
    cards = [unlike[face] for face in nlargest(MOST_FACES, unlike, valuation.of_playing)]
    if site.max_overlap is None:  # Any card can be buried whole, so it is plain which to spend.
        cards = cards[: 1 + (min(cards_left(match)) <= 2 * LAST_CARDS)]
    turned = {faces[card][turn]: (card, turn) for card in cards for turn in choices["rotation"]}
    size = faces[offer.action.card][offer.action.rotation].size
    gains = valuation.of_places(size)
    places = [board.bit(at) for at in stream.sample(choices["at"], len(choices["at"]))]
    for place in nlargest(most, places, gains.__getitem__):
        at = board.section(place)
        reach = within_reach(match, site, board.under(at, size)) >> place
        for face, (card, rotation) in turned.items():
            safe = sum(
                valuation.of_moles(moles)
                for offset, (*_, moles) in zip(board.offsets(size), face.sections, strict=True)
                if not reach >> offset & 1
            )
            worth = gains[place] + valuation.of_playing(face) + safe * (1 - EXPOSED)
            worth -= CROWDING * valuation.crowding(face, place)
            yield worth, Place(valuation.seat, card, at, rotation)
