"""Drawing from a deck, and the cards whose place on top of one is fixed."""

from collections.abc import Sequence

from tablejudge.games.chaos_kingdoms.ability_state import UNSEEN, TopCard
from tablejudge.games.chaos_kingdoms.events.abilities import CardsSeen, DeckSeen
from tablejudge.games.chaos_kingdoms.events.cards import CardDrawn, DeckEmpty, DeckRefilled
from tablejudge.games.chaos_kingdoms.pack import Deck
from tablejudge.games.chaos_kingdoms.rules.position import Match, left_in
from tablejudge.games.chaos_kingdoms.state import Player, State


def top_of(state: State, deck: Deck) -> list[TopCard]:
    return [top for top in state.deck_top if top.deck == deck]


def draw(match: Match, player: Player, deck: Deck, only: Sequence[str] | None = None) -> str | None:
    """CK-3.5: an empty deck is first refilled from its discards; with none, nothing is drawn.

    CK-9.8: with `only`, the deck is shuffled and the first of those cards is drawn.
    """
    state, pack = match.state, match.pack
    left = left_in(match, deck)
    discarded = {card for card in state.discards if pack.deck_of[card] == deck}
    if only is not None:
        forget_top(state, deck)
        wanted = set(only)
        left, discarded = [card for card in left if card in wanted], discarded & wanted
    if not left and not discarded:
        match.events.append(DeckEmpty(player.seat, deck))
        return None
    if not left:
        refill(match, deck)
        left, discarded = sorted(discarded), set()
    if state.deck_top and (top := top_of(state, deck)):
        # It counts as a draw although the card is fixed, so that no safe undo can unsee it.
        left = [top[0].card]
        state.deck_top.remove(top[0])
    card = match.chance.card(deck, left, discarded, player.seat)
    if card in discarded:  # a real table has reshuffled sooner
        refill(match, deck)
    match.events.append(CardDrawn(player.seat, deck, card))
    return card


def refill(match: Match, deck: Deck) -> None:
    state = match.state
    state.discards = [card for card in state.discards if match.pack.deck_of[card] != deck]
    match.events.append(DeckRefilled(deck))


def forget_top(state: State, deck: Deck) -> None:
    state.deck_top = [top for top in state.deck_top if top.deck != deck]


def look(match: Match, player: Player, deck: Deck, count: int, reorder: bool = False) -> None:
    """CK-9.8: the player alone sees the top cards. At a real table it is only announced."""
    state = match.state
    left = left_in(match, deck)
    count = min(count, len(left))
    if count <= 0:
        return
    match.events.append(DeckSeen(player.seat, deck, count, reorder))
    if state.seed is None:
        return
    top = top_of(state, deck)
    fixed = {entry.card for entry in top}
    left = [card for card in left if card not in fixed]
    for place in range(count):
        card = match.chance.lot([top[place].card] if place < len(top) else left)
        if place == len(top):
            left.remove(card)
            top.append(TopCard(deck, card))
            state.deck_top.append(top[place])
        top[place].seen_by = sorted({*top[place].seen_by, player.seat})
    cards = [entry.card for entry in top[:count]]
    match.events.append(CardsSeen(player.seat, deck, cards, private_to=player.seat))


def hide(match: Match, seat: int) -> None:
    for top in match.state.deck_top:
        if seat not in top.seen_by:
            top.card = UNSEEN


def deal(match: Match) -> None:
    """Fill the places that `hide` has emptied with any of the cards that could be there."""
    for deck in match.pack.decks:
        if top := top_of(match.state, deck):
            seen = {entry.card for entry in top}
            left = [card for card in left_in(match, deck) if card not in seen]
            for entry in top:
                if entry.card == UNSEEN:
                    entry.card = match.chance.lot(left)
                    left.remove(entry.card)
