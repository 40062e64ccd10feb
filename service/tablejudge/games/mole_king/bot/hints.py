"""What Mole King lends to `search`: the moves worth trying, quick replies, and a valuation."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from heapq import nlargest
from itertools import chain, islice, zip_longest
from math import tanh
from operator import or_
from random import Random

from tablejudge.bots.hints import Effort, SearchHints
from tablejudge.engine.offers import Offer
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action
from tablejudge.games.mole_king.actions import EndTurn, Pay, Place
from tablejudge.games.mole_king.board import Area, Board, sections_of
from tablejudge.games.mole_king.bot.greedy import choices_of
from tablejudge.games.mole_king.bot.valuation import LAST_CARDS, Race, Valuation
from tablejudge.games.mole_king.faces import ROTATIONS, Face
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.rules.finishing import PayRule
from tablejudge.games.mole_king.rules.placing import Site, playable
from tablejudge.games.mole_king.rules.position import (
    Match,
    cards_left,
    in_force,
    still_in,
    unplayed,
)
from tablejudge.games.mole_king.state import State

STEPS, LAST_STEPS = 500, 800
ORDINARY_TABLE = 1200  # sections in the frame; a move costs more in a larger one
MOST_PLACES, MOST_FACES, MOST_CANDIDATES = 10, 4, 12
# What a mole counts, against 1 for one that no card can reach.
EXPOSED, UNPLAYED, KEPT = 0.55, 0.2, 0.7
CROWDING = 0.4  # for each pair of moles that one card could bury
CLEAR_LEAD = 8.0  # in moles


class MoleHints(SearchHints[State, MolePack]):
    def effort(self, known: Match, seat: int) -> Effort:
        steps = LAST_STEPS if _is_ending(known) else STEPS
        table = Board(known.pack, known.state.placed).occupied().bit_length()
        return Effort(steps * ORDINARY_TABLE // max(table, ORDINARY_TABLE))

    def candidates(
        self, referee: Referee, known: Match, offers: list[Offer], stream: Random
    ) -> list[Action]:
        if known.state.phase == "place":
            return _best_placements(known, offers, stream)
        usual, seat = self.playout(referee, known, stream), known.state.turn
        if isinstance(usual, Pay):
            return [usual, _end_turn(known)] if _is_ending(known) else [usual]
        others = [offer.action for offer in offers[:-1] if _is_ending(known)]
        if in_force(known.state).marker_guards == "section":
            others += (EndTurn(seat, at) for at in choices_of(offers[-1])["marker"])
        return [usual, *(action for action in others if action != usual)]

    def playout(self, referee: Referee, match: Match, stream: Random) -> Action:
        """Much as `greedy` plays, without the cost of a view and of offers."""
        state, seat, faces = match.state, match.state.turn, match.pack.faces
        if state.phase == "finish":
            if not state.paid and _race(match).is_worth_paying():
                for offer in PayRule().offers(match, seat):
                    return Pay(seat, offer.action.token)
            return _end_turn(match)
        site = Site(match)
        valuation = Valuation(site.board, _race(match))
        card = max(playable(match, seat), key=lambda card: valuation.of_playing(faces[card][0]))
        size = faces[card][stream.choice(ROTATIONS)].size
        legal, gains = [*site.board.bits(site.places(size))], valuation.of_places(size)
        start = stream.randrange(len(legal))  # so that ties fall at random
        place = max(legal[start:] + legal[:start], key=gains.__getitem__)
        turns = [turn for turn, face in faces[card].items() if face.size == size]
        rotation = min(turns, key=lambda turn: valuation.crowding(faces[card][turn], place))
        return Place(seat, card, site.board.section(place), rotation)

    def is_far_enough(self, known: Match, match: Match, seat: int) -> bool:
        """When every rival has replied. Near the end, a trial is played out."""
        state = match.state
        return state.turn == seat and state.round > known.state.round and not _is_ending(match)

    def value(self, match: Match, seat: int) -> float:
        site = Site(match)
        is_over = match.state.phase == "over"
        reach = 0 if is_over else _within_reach(site, match)
        points = {
            player.seat: 0.0 if is_over else _unplayed_points(match, player.seat)
            for player in still_in(match.state)
        }
        for bit, moles in site.board.showing().items():
            for colour in moles:
                if colour in points:
                    points[colour] += EXPOSED if reach >> bit & 1 else 1.0
        lead = points.pop(seat) - max(points.values())
        return (1 + tanh(lead / CLEAR_LEAD)) / 2


def _race(match: Match) -> Race:
    state = match.state
    rivals = [player.seat for player in still_in(state) if player.seat != state.turn]
    return Race(state.turn, rivals, cards_left(match), state.first_seat)


def _is_ending(match: Match) -> bool:
    return min(cards_left(match)) <= LAST_CARDS


def _end_turn(match: Match) -> EndTurn:
    last = match.state.placed[-1]
    index = _best_to_guard(match.pack.faces[last.card][last.rotation], match.state.turn)
    return EndTurn(match.state.turn, sections_of(match.pack, last)[index])


@lru_cache(maxsize=1024)
def _best_to_guard(face: Face, seat: int) -> int:
    """The section with most of the seat's moles, and then with most of them next to it."""
    own = {(x, y): moles.count(seat) for x, y, moles in face.sections}

    def worth(index: int) -> tuple[int, int]:
        x, y, _ = face.sections[index]
        beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return own[x, y], sum(own.get(at, 0) for at in beside)

    return max(range(len(own)), key=worth)


def _unplayed_points(match: Match, seat: int) -> float:
    """The best cards will be kept for the last turn, when nobody can bury them."""
    moles = sorted(match.pack.faces[card][0].moles.count(seat) for card in unplayed(match, seat))
    return UNPLAYED * sum(moles[:-LAST_CARDS]) + KEPT * sum(moles[-LAST_CARDS:])


def _best_placements(match: Match, offers: list[Offer], stream: Random) -> list[Action]:
    """The best few of each face, since only a trial can tell which card to play now."""
    by_card: dict[str, list[Action]] = {}
    for _, action in sorted(_placements(match, offers, stream), key=lambda valued: -valued[0]):
        by_card.setdefault(action.card, []).append(action)
    in_turns = chain.from_iterable(zip_longest(*by_card.values()))
    return list(islice(filter(None, in_turns), MOST_CANDIDATES))


def _within_reach(site: Site, match: Match, added: Area = 0) -> Area:
    """What the smallest card could cover once the markers have gone, with `added` occupied too."""
    board, occupied, size = site.board, site.occupied | added, match.pack.smallest
    if site.max_overlap is None:
        return occupied
    places = board.covering(occupied, size) & ~board.covering_more(occupied, size, site.max_overlap)
    return reduce(or_, (places << offset for offset in board.offsets(size)))


def _placements(match: Match, offers: list[Offer], stream: Random) -> Iterator[tuple[float, Place]]:
    """The places that bury most, with each face and turning, and a first guess at their worth."""
    state, pack, site = match.state, match.pack, Site(match)
    board, seat = site.board, state.turn
    valuation = Valuation(board, _race(match))
    for offer in offers:
        choices = choices_of(offer)
        size = pack.faces[offer.action.card][offer.action.rotation].size
        gains = valuation.of_places(size)
        unlike = {pack.faces[card][0]: card for card in choices["card"]}
        faces = nlargest(MOST_FACES, unlike, valuation.of_playing)
        turned = {
            pack.faces[unlike[face]][rotation]: (unlike[face], rotation)
            for face in faces
            for rotation in choices["rotation"]
        }
        places = [board.bit(at) for at in stream.sample(choices["at"], len(choices["at"]))]
        for place in nlargest(max(MOST_PLACES // len(offers), 1), places, gains.__getitem__):
            at = board.section(place)
            reach = _within_reach(site, match, board.under(at, size)) >> place
            for face, (card, rotation) in turned.items():
                safe = sum(
                    valuation.of_moles(moles)
                    for offset, (*_, moles) in zip(board.offsets(size), face.sections, strict=True)
                    if not reach >> offset & 1
                )
                worth = gains[place] + valuation.of_playing(face) + safe * (1 - EXPOSED)
                worth -= CROWDING * valuation.crowding(face, place)
                yield worth + stream.random() * 0.2, Place(seat, card, at, rotation)
