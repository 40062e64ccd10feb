"""What a client draws. Everything but the seed is public (CK-4.8), so all viewers see the same."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Struct

from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.pack import ChaosPack, Deck
from tablejudge.games.chaos_kingdoms.rules.flow import prompt
from tablejudge.games.chaos_kingdoms.rules.movement import steps_allowed
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_out,
    excess_items,
    jabberwocky_attack,
    standing,
)
from tablejudge.games.chaos_kingdoms.state import (
    Decision,
    HeldItem,
    Options,
    Permission,
    Player,
    Question,
)

Phase = Literal[
    "setup",
    "start",
    "move",
    "action",
    "fight",
    "defend",
    "take",
    "permission",
    "trade",
    "retaliate",
    "discard",
    "over",
]


class DiscardDecision(Question):
    """A player over the item limit must discard."""

    count: int


class ItemView(Struct, gc=False):
    """An item, held or in a pile."""

    card: str
    in_use: bool
    charges: Annotated[int | None, doc("Null for a card without charges.")]


class PlayerView(Struct):
    """One seat, with all that follows from its cards."""

    seat: int
    hero: str | None
    faction: str | None
    at: Hex | None
    lives: int
    xp: int
    red_attack: int
    gold_attack: int
    attack: int
    range: Annotated[int, doc("How far a battle reaches without a `source`.")]
    flies: Annotated[bool, doc("By flight or by teleportation.")]
    item_limit: int
    followers: list[str]
    spells: list[str]
    items: list[ItemView]
    pieces: list[str]
    last_visit: Annotated[str | None, doc("The city visited on their last turn.")]


class CityView(Struct, frozen=True, gc=False):
    """A city of the board."""

    id: str
    at: Hex
    owner: int | None
    shrine: bool


class JabberwockyView(Struct, gc=False):
    """A Jabberwocky that is on the board."""

    jabberwocky: int
    attack: int
    at: Hex


class PileView(Struct):
    """What a dead player left behind."""

    at: Hex
    followers: list[str]
    spells: list[str]
    items: list[ItemView]
    pieces: list[str]


class DeckView(Struct):
    """A deck and its discards."""

    size: int
    discards: Annotated[list[str], doc("The newest last.")]


class Decks(Struct):
    """The two decks."""

    encounter: DeckView
    loot: DeckView


class View(Struct):
    """A position, complete and with its derived values."""

    phase: Annotated[Phase, doc("What the seat to act is asked.")]
    round: Annotated[int, doc("0 during setup.")]
    turn: Annotated[int, doc("Whose turn it is. Another seat may be the one to act.")]
    first_seat: int
    options: Options
    roll: Annotated[int | None, doc("The movement die, between the roll and the move.")]
    steps: Annotated[int | None, doc("How far the move may go, once that is known.")]
    decision: Annotated[Decision | DiscardDecision | None, doc("What is being decided.")]
    permissions: Annotated[list[Permission], doc("The answers given this turn.")]
    players: list[PlayerView]
    cities: list[CityView]
    jabberwockies: list[JabberwockyView]
    piles: list[PileView]
    decks: Decks


def view_of(match: Match) -> View:
    state = match.state
    question = prompt(match)
    phase: Phase = question.phase if question else "over"  # type: ignore[assignment]
    decision: Decision | DiscardDecision | None = state.decision
    if question and phase == "discard":
        decision = DiscardDecision(question.seat, excess_items(match, state.players[question.seat]))
    moving = state.phase in ("start", "move")
    return View(
        phase,
        0 if state.phase == "setup" else state.round,
        state.turn,
        state.first_seat,
        state.options,
        state.roll,
        steps_allowed(match, state.players[state.turn]) if moving else None,
        decision,
        state.permissions,
        [_player(match, player) for player in state.players],
        _cities(match),
        [
            JabberwockyView(lair.jabberwocky, jabberwocky_attack(state, lair.jabberwocky), lair.at)
            for lair in state.jabberwockies
        ],
        [
            PileView(pile.at, pile.followers, pile.spells, _items(pile.items, False), pile.pieces)
            for pile in state.piles
        ],
        _decks(match),
    )


def _items(items: list[HeldItem], held: bool) -> list[ItemView]:
    return [ItemView(item.card, held and not item.spare, item.charges) for item in items]


def _player(match: Match, player: Player) -> PlayerView:
    derived = standing(match, player)
    return PlayerView(
        player.seat,
        player.hero,
        player.faction,
        player.at,
        player.lives,
        player.xp,
        derived.red_attack,
        player.gold_attack,
        derived.red_attack + player.gold_attack,
        derived.range,
        derived.flies,
        derived.item_limit,
        player.followers,
        player.spells,
        _items(player.items, True),
        player.pieces,
        player.last_visit,
    )


def _cities(match: Match) -> list[CityView]:
    cities = _neutral_cities(match.pack).copy()
    for claim in match.state.cities:
        cities[claim.id] = CityView(claim.id, cities[claim.id].at, claim.owner, claim.shrine)
    return list(cities.values())


@lru_cache(maxsize=64)
def _neutral_cities(pack: ChaosPack) -> dict[str, CityView]:
    return {city.id: CityView(city.id, city.at, None, False) for city in pack.cities.values()}


def _decks(match: Match) -> Decks:
    pack, discards = match.pack, match.state.discards
    out = list(map(pack.deck_of.get, cards_out(match.state)))

    def deck(name: Deck) -> DeckView:
        size = len(pack.decks[name]) - out.count(name)
        return DeckView(size, [card for card in discards if pack.deck_of[card] == name])

    return Decks(deck("encounter"), deck("loot"))
