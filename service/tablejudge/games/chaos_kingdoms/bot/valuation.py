"""What lives, pieces, cities and cards are worth to one seat, in one position."""

from collections import Counter
from functools import cached_property

from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.bot.aims import Aim, can_retake, nearest_win
from tablejudge.games.chaos_kingdoms.bot.tables import ATTACK, mean_encounter, use_of, worth_of
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.constants import (
    KILL_XP,
    PIECES,
    SHRINE_ATTACK,
    SHRINE_XP,
)
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.view import CityView, ItemView, PileView, PlayerView, View

WIN = 600.0
GOAL = 65.0  # a piece or a shrine, for the win that is aimed at
PROGRESS = 50.0  # a lesser step towards that win: a city, or a life taken
LIFE = (400.0, 55.0, 28.0, 17.0, 11.0)  # the last life, the second, and so on
PATIENCE = 50  # in rounds
DESPERATE = 2  # with so few lives it hides, and begs its way into cities
SHORT_OF_XP = 1.7  # what an XP is worth while a shrine waits for it


def life_worth(lives: int) -> float:
    """Of the last of so many lives."""
    return LIFE[min(lives, len(LIFE)) - 1]


def where(player: PlayerView) -> Hex:
    assert player.at is not None  # after setup, every living player is on the board
    return player.at


def usable_by(pack: ChaosPack, player: PlayerView) -> list[Source]:
    """CK-4.4, CK-4.6: neither a spare nor an empty item has a power."""
    held = [player.hero, player.faction, *player.followers, *player.spells]
    held += [item.card for item in player.items if item.in_use and item.charges != 0]
    return [pack.sources[card] for card in held if card in pack.sources]


class Valuation:
    def __init__(self, view: View, pack: ChaosPack, seat: int) -> None:
        self.view, self.pack, self.seat = view, pack, seat
        self.me = view.players[seat]
        self.rivals = [rival for rival in view.players if rival.lives and rival.seat != seat]
        # Two careful players can trade blows, or one city, for ever. So care wears off.
        self._care = (PATIENCE / max(view.round, PATIENCE)) ** 2
        self.max_lives = self.me.max_lives or view.options.max_lives
        self.shrines_to_win = view.options.shrines_to_win
        self.life = life_worth(self.me.lives) * self._care  # what losing one costs

    @cached_property
    def aim(self) -> Aim:
        return nearest_win(self.view, self.me, self.rivals)

    @cached_property
    def sources(self) -> list[Source]:
        return usable_by(self.pack, self.me)

    @cached_property
    def own_cities(self) -> list[CityView]:
        return [city for city in self.view.cities if city.owner == self.seat]

    @cached_property
    def shrines(self) -> Counter[int | None]:
        return Counter(city.owner for city in self.view.cities if city.shrine)

    @cached_property
    def encounter(self) -> float:
        mean = mean_encounter(self.pack, self.me.attack)
        return mean.points * self.xp_rate - mean.lives_lost * self.life

    @cached_property
    def building_sites(self) -> int:
        """Its cities that lack only the XP for a shrine (CK-8.9), if it aims at shrines."""
        if self.aim != "shrines" or self.me.attack < SHRINE_ATTACK:
            return 0
        return len(self.own_cities) - self.shrines[self.seat]

    @cached_property
    def xp_rate(self) -> float:
        return SHORT_OF_XP if self.me.xp < SHRINE_XP * self.building_sites else 1.0

    def healing(self, lives: int) -> float:
        return self._care * sum(
            map(
                life_worth, range(self.me.lives + 1, min(self.me.lives + lives, self.max_lives) + 1)
            )
        )

    def is_about_to_win(self, rival: PlayerView) -> bool:
        return len(rival.pieces) >= len(PIECES) - 1 or self.shrines[rival.seat] >= max(
            self.shrines_to_win - 2, 1
        )

    def is_prey(self, rival: PlayerView) -> bool:
        """Whether the rival has to die: for this seat to win, or for it not to lose."""
        in_the_way = self.aim == "last_standing" or (self.aim == "tesseract" and rival.pieces)
        return bool(in_the_way) or self.is_about_to_win(rival)

    def pieces(self, count: int) -> float:
        if count and len(self.me.pieces) + count == len(PIECES):
            return WIN
        return count * (GOAL if self.aim == "tesseract" else PROGRESS / 3)

    def capture(self, city: CityView) -> float:
        """A city without a shrine may be lost again, so building comes before more capturing."""
        worth = ATTACK + (PROGRESS / (1 + self.building_sites) if self.aim == "shrines" else 0.0)
        if city.owner is None:
            return worth
        owner = self.view.players[city.owner]
        worth += PROGRESS * self.is_about_to_win(owner)
        return worth * self._care if can_retake(owner) else worth

    def shrine(self) -> float:
        if self.shrines[self.seat] == self.shrines_to_win - 1:
            return WIN
        return GOAL if self.aim == "shrines" else 0.0

    def spoils(self, holding: PlayerView | PileView) -> float:
        cards = [*holding.followers, *holding.spells, *(item.card for item in holding.items)]
        return sum(worth_of(self.pack, card) for card in cards) + self.pieces(len(holding.pieces))

    def blow(self, rival: PlayerView) -> float:
        """Taking a life from a rival, which gains nothing unless it is the last (CK-5.5)."""
        if rival.lives == 1 and len(self.rivals) == 1:
            return WIN
        if rival.lives == 1:
            return KILL_XP + self.spoils(rival) + PROGRESS * self.is_prey(rival)
        return (PROGRESS if self.is_prey(rival) else 0.0) + life_worth(rival.lives) / len(
            self.rivals
        )

    def harm(self, rival: PlayerView, card: str) -> float:
        """A rival's loss of a card, which matters less the more rivals there are."""
        return use_of(self.pack, card) / (1 if self.is_prey(rival) else 1 + len(self.rivals))

    @property
    def slots(self) -> int:
        return max(sum(item.in_use for item in self.me.items), self.view.options.items_in_use)

    def items_by_use(self) -> list[ItemView]:
        """The seat's items, the most useful first."""
        return sorted(self.me.items, key=lambda item: -use_of(self.pack, item.card, item.charges))

    @cached_property
    def keeping(self) -> dict[str, float]:
        """What each of the seat's loot cards is worth if it is not sold."""
        worth = {spell: use_of(self.pack, spell) for spell in self.me.spells}
        for rank, item in enumerate(self.items_by_use()):
            useful = rank < self.slots
            worth[item.card] = use_of(self.pack, item.card, item.charges) if useful else 0.0
        return worth
