"""What Mole King lends to `search`: the moves worth trying, quick replies, and a valuation."""

from functools import lru_cache
from math import tanh
from random import Random

from tablejudge.engine.referee import Referee
from tablejudge.gamekit import Action, Effort, Offer, SearchHints
from tablejudge.games.mole_king.actions import EndTurn, Pay, Place
from tablejudge.games.mole_king.board import Board, sections_of
from tablejudge.games.mole_king.bot.greedy import choices_of
from tablejudge.games.mole_king.bot.shortlist import (
    EXPOSED,
    shortlist,
    within_reach,
    worth_in_hand,
)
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

STEPS, LAST_STEPS = 240, 800
ORDINARY_TABLE = 1200  # sections in the frame; a move costs more in a larger one
STEPS_A_CANDIDATE = 30
CLEAR_LEAD = 8.0  # in moles


class MoleHints(SearchHints[State, MolePack]):
    def effort(self, known: Match, seat: int) -> Effort:
        steps = LAST_STEPS if _is_ending(known) else STEPS
        if known.state.phase == "finish":  # which has few choices
            steps //= 4
        table = Board(known.pack, known.state.placed).occupied().bit_length()
        return Effort(steps * ORDINARY_TABLE // max(table, ORDINARY_TABLE))

    def candidates(
        self, referee: Referee, known: Match, offers: list[Offer], stream: Random
    ) -> list[Action]:
        if known.state.phase == "place":
            most = self.effort(known, known.state.turn).steps // STEPS_A_CANDIDATE + 1
            return [*shortlist(known, _race(known), offers, stream)[:most]]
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
        reach = 0 if is_over else within_reach(match, site)
        points = {
            player.seat: 0.0
            if is_over
            else worth_in_hand(match, player.seat, unplayed(match, player.seat))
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
    """Whether two turns may be enough to end the game."""
    return min(cards_left(match)) <= 2 * LAST_CARDS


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
