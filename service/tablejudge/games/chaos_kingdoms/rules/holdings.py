"""How cards move between decks, players, piles and discards."""

from collections.abc import Collection, Sequence

from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Follower, Item
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, ITEM_SLOTS
from tablejudge.games.chaos_kingdoms.events.cards import (
    CardDrawn,
    CardsDiscarded,
    CardsGained,
    DeckEmpty,
    DeckRefilled,
    Gain,
    ItemCharged,
    Loss,
)
from tablejudge.games.chaos_kingdoms.pack import Deck
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_of,
    cards_out,
    hex_of,
)
from tablejudge.games.chaos_kingdoms.state import HeldItem, Holding, Player


def draw(match: Match, player: Player, deck: Deck) -> str | None:
    """CK-3.5: an empty deck is first refilled from its discards; with none, nothing is drawn."""
    state, pack = match.state, match.pack
    out = set(cards_out(state))
    left = [card for card in pack.decks[deck] if card not in out]
    discarded = {card for card in state.discards if pack.deck_of[card] == deck}
    if not left and not discarded:
        match.events.append(DeckEmpty(player.seat, deck))
        return None
    if not left:
        _refill(match, deck)
        left, discarded = sorted(discarded), set()
    card = match.chance.card(deck, left, discarded, player.seat)
    if card in discarded:  # a real table has reshuffled sooner
        _refill(match, deck)
    match.events.append(CardDrawn(player.seat, deck, card))
    return card


def _refill(match: Match, deck: Deck) -> None:
    state = match.state
    state.discards = [card for card in state.discards if match.pack.deck_of[card] != deck]
    match.events.append(DeckRefilled(deck))


def take_from_deck(match: Match, player: Player, card: str, how: Gain) -> None:
    """CK-4.7: charges are rolled when the card is taken from a deck."""
    face = match.pack.cards[card]
    if isinstance(face, Item):
        charges = face.charges
        if charges == "die":
            charges = match.chance.die("charges", seat=player.seat, card=card)
        receive(match, player, Holding(items=[HeldItem(card, charges)]), how)
        if charges:
            match.events.append(ItemCharged(player.seat, card, charges))
    elif isinstance(face, Follower):
        receive(match, player, Holding(followers=[card]), how)
    else:
        receive(match, player, Holding(spells=[card]), how)


def draw_loot(match: Match, player: Player) -> None:
    """CK-3.5: loot is taken without asking."""
    if card := draw(match, player, "loot"):
        take_from_deck(match, player, card, "loot")


def give_up(player: Player, cards: Collection[str]) -> Holding:
    """Take `cards` from a player. CK-4.6: the longest-held spares replace items in use."""
    gone = Holding(
        followers=[card for card in player.followers if card in cards],
        spells=[card for card in player.spells if card in cards],
        items=[HeldItem(item.card, item.charges) for item in player.items if item.card in cards],
        pieces=[card for card in player.pieces if card in cards],
    )
    player.followers = [card for card in player.followers if card not in cards]
    player.spells = [card for card in player.spells if card not in cards]
    player.items = [item for item in player.items if item.card not in cards]
    player.pieces = [card for card in player.pieces if card not in cards]
    spares = [item for item in player.items if item.spare]
    for item in spares[: ITEM_SLOTS - len(player.items) + len(spares)]:
        item.spare = False
    return gone


def receive(
    match: Match, player: Player, gained: Holding, how: Gain, giver: int | None = None
) -> None:
    """CK-4.6: cards arrive in id order, and a new item is in use if fewer than 3 are."""
    cards = sorted(cards_of(gained))
    if not cards:
        return
    player.followers += sorted(gained.followers)
    player.spells += sorted(gained.spells)
    player.pieces = sorted(player.pieces + gained.pieces)
    for item in sorted(gained.items, key=lambda item: item.card):
        player.items.append(HeldItem(item.card, item.charges, len(player.items) >= ITEM_SLOTS))
    match.events.append(CardsGained(player.seat, cards, how, giver))


def discard(match: Match, player: Player, cards: Sequence[str], why: Loss) -> None:
    """Discard cards that a player holds or has just drawn, in id order."""
    if cards := sorted(cards):
        give_up(player, cards)
        match.state.discards += cards
        match.events.append(CardsDiscarded(player.seat, cards, why))


def collect_piles(match: Match, player: Player) -> None:
    """CK-6.4: a player collects, for free, every pile within 1 hex."""
    state, at = match.state, hex_of(player)
    if near := [pile for pile in state.piles if distance(pile.at, at) <= ADJACENT]:
        state.piles = [pile for pile in state.piles if pile not in near]
        together = Holding(
            followers=[card for pile in near for card in pile.followers],
            spells=[card for pile in near for card in pile.spells],
            items=[item for pile in near for item in pile.items],
            pieces=[card for pile in near for card in pile.pieces],
        )
        receive(match, player, together, "pile")
