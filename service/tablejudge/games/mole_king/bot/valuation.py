"""What cards, places and payments are worth to one seat. It needs only what everyone can see."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from tablejudge.games.mole_king.board import Board
from tablejudge.games.mole_king.constants import COLOURS
from tablejudge.games.mole_king.faces import Face, Moles, Size

# In moles. Four silver buy a placement, which is worth more than one mole.
SILVER = 0.3
LEADERS_MOLE, OTHER_MOLE = 1.0, 0.6
EARLY_MOLE = -0.1  # before the last turn, a mole is more likely to be covered than to score
LAST_CARDS = 2  # as many as one turn can place


class Race(NamedTuple):
    """How near the game is to its end, for the seat to act."""

    seat: int
    rivals: Sequence[int]
    left: Sequence[int]  # each seat's cards
    first_seat: int

    def may_be_last_turn(self) -> bool:
        """Whether anyone can run out in this round (MK-3.3): the seat, or one that follows it."""
        order = {s: (s - self.first_seat) % len(self.left) for s in (self.seat, *self.rivals)}
        to_come = [seat for seat in order if order[seat] >= order[self.seat]]
        return 0 in self.left or min(self.left[seat] for seat in to_come) <= LAST_CARDS

    def is_worth_paying(self) -> bool:
        """A payment that would leave an odd number of cards is skipped, until the end is near.

        The last turn comes as soon either way, and with an even number it has two placements.
        """
        is_odd = self.left[self.seat] % 2 == 1
        return is_odd or min(self.left[rival] for rival in self.rivals) <= LAST_CARDS


class Valuation:
    def __init__(self, board: Board, race: Race) -> None:
        seat, rivals = race.seat, race.rivals
        self.board, self.seat = board, seat
        self.showing = board.showing()
        self.is_late = race.may_be_last_turn()
        scores = Counter(chain.from_iterable(self.showing.values()))
        lead = max(scores[rival] for rival in rivals)
        self._worth = [0.0] * COLOURS
        self._worth[seat] = 1.0
        for rival in rivals:
            self._worth[rival] = -(LEADERS_MOLE if scores[rival] == lead else OTHER_MOLE)

    def of_moles(self, moles: Moles) -> float:
        return sum(map(self._worth.__getitem__, moles))

    def of_playing(self, face: Face) -> float:
        """The best cards are kept for the end."""
        return self.of_moles(face.moles) * (1.0 if self.is_late else EARLY_MOLE)

    def of_places(self, size: Size) -> dict[int, float]:
        """What a card of this size gains by what it covers, by the bit of its top-left section."""
        gains: dict[int, float] = defaultdict(float)
        offsets = self.board.offsets(size)
        for bit, moles in self.showing.items():
            gain = SILVER - self.of_moles(moles) if moles else SILVER
            for offset in offsets:
                gains[bit - offset] += gain
        return gains

    def crowding(self, face: Face, place: int) -> int:
        """How many of the seat's moles the new ones would adjoin, for one card to bury together."""
        width = self.board.frame()[2]
        lies_on = {place + y * width + x: moles for x, y, moles in face.sections}
        around = [dy * width + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        return sum(
            self.seat in self.showing.get(bit + step, ())
            for bit, moles in lies_on.items()
            if self.seat in moles
            for step in around
            if bit + step not in lies_on
        )
