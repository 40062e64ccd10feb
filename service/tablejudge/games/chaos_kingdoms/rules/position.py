"""What can be read off a position without any ability: who has what, and where it is."""

from collections.abc import Container
from typing import TypeVar

from msgspec import Struct

from tablejudge.engine import game, wire
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, JABBERWOCKY_ATTACK
from tablejudge.games.chaos_kingdoms.pack import ChaosPack, Deck
from tablejudge.games.chaos_kingdoms.state import (
    Claim,
    FightDecision,
    HeldItem,
    Holding,
    Player,
    State,
    TakeDecision,
)

A = TypeVar("A", bound=wire.Action)
Match = game.Match[State, ChaosPack]


class Rule(game.ActionRule[State, ChaosPack, A]):
    """The rule of one action of this game."""


def hex_of(player: Player) -> Hex:
    assert player.at is not None  # after setup, every living player is on the board
    return player.at


def clockwise(state: State, first: int) -> list[Player]:
    """The living players, clockwise from the seat `first`."""
    players = state.players
    return [player for player in players[first:] + players[:first] if player.lives]


def next_living(state: State, seat: int) -> int:
    """The seat of the next living player, clockwise from `seat` unless play is reversed."""
    if state.reversed:
        return clockwise(state, seat)[-1].seat
    following = (seat + 1) % len(state.players)
    return following if state.players[following].lives else clockwise(state, following)[0].seat


def opponents(state: State, player: Player) -> list[Player]:
    return [other for other in state.players if other.lives and other is not player]


def living(state: State, seat: int | None) -> Player | None:
    return state.players[seat] if seat is not None and state.players[seat].lives else None


def loot_of(holding: Holding) -> list[str]:
    """CK-4.8: loot is spells and items."""
    return [item.card for item in holding.items] + holding.spells


def cards_of(holding: Holding) -> list[str]:
    return holding.followers + loot_of(holding) + holding.pieces


def sources_of(player: Player) -> list[str]:
    """CK-9.5: all that a player has abilities from, in the order that they act."""
    items = [item.card for item in player.items]
    return [player.hero or "", player.faction or "", *player.followers, *items, *player.spells]


def holder_of(state: State, card: str) -> Player | None:
    for player in state.players:
        if card in player.followers or card in player.spells or card in player.pieces:
            return player
        if item_of(player, card):
            return player
    return None


def item_of(holding: Holding, card: str | None) -> HeldItem | None:
    for item in holding.items:
        if item.card == card:
            return item
    return None


def drawn_card(state: State) -> str | None:
    """The encounter that waits to be fought or taken."""
    decision = state.decision
    if isinstance(decision, FightDecision) and decision.strength is None:
        return decision.card
    return decision.card if isinstance(decision, TakeDecision) else None


def cards_out(state: State) -> list[str]:
    """Every card and piece that is not in a deck."""
    cards = state.discards.copy()
    for holding in (*state.players, *state.piles):
        cards += holding.followers
        cards += holding.spells
        cards += holding.pieces
        for item in holding.items:
            cards.append(item.card)
    for placed in state.placed:
        cards.append(placed.card)
    if state.decision and (drawn := drawn_card(state)):
        cards.append(drawn)
    return cards


def left_in(match: Match, deck: Deck) -> list[str]:
    """The cards of a deck, in id order."""
    out = set(cards_out(match.state))
    return [card for card in match.pack.decks[deck] if card not in out]


def counters_on(state: State, card: str) -> int:
    for counter in state.counters:
        if counter.card == card:
            return counter.count
    return 0


def lasting_sources(player: Player) -> list[str]:
    """CK-4.3, CK-4.6: the hero, the faction, followers and items in use. A spare gives nothing."""
    if not (player.hero and player.faction):
        return []
    found = [player.hero, player.faction, *player.followers]
    for item in player.items:
        if not item.spare:
            found.append(item.card)
    return found


def claim_on(state: State, city: str) -> Claim | None:
    for claim in state.cities:
        if claim.id == city:
            return claim
    return None


def owner_of(state: State, city: str) -> int | None:
    claim = claim_on(state, city)
    return claim.owner if claim else None


def cities_of(state: State, player: Player) -> list[Claim]:
    return [claim for claim in state.cities if claim.owner == player.seat]


def shrines_of(state: State, player: Player) -> int:
    return len([claim for claim in state.cities if claim.shrine and claim.owner == player.seat])


def set_claim(state: State, claim: Claim) -> None:
    """Replace a city's owner and shrine. A neutral city without a shrine is not listed."""
    claims = [other for other in state.cities if other.id != claim.id]
    if claim.shrine or claim.owner is not None:
        claims.append(claim)
    state.cities = sorted(claims, key=lambda claim: claim.id)


class Standing(Struct, gc=False):
    """What a player's hero, faction, cards and cities add up to."""

    red_attack: int
    range: int
    flies: bool
    item_limit: int


def fixed_standing(match: Match, player: Player, without: Container[str] = ()) -> Standing:
    """From the modifiers that hold whatever the position. Cards in `without` only carry."""
    state, fixed = match.state, match.pack.abilities.fixed
    red, reach, flying, limit = 0, ADJACENT, False, state.options.item_limit
    for card in lasting_sources(player):
        gives = fixed[card]
        limit += gives.carry  # CK-4.2
        if card in without:
            continue
        red += gives.attack  # CK-4.3
        if gives.range > reach:  # CK-5.4: the longest of the ranged weapons and effects
            reach = gives.range
        if gives.flight:  # CK-2.5
            flying = True
    for claim in state.cities:
        if claim.owner == player.seat:  # CK-8.7: each city held gives 1 red attack
            red += 1
    for item in player.items:
        if item.spare:  # CK-4.6: a spare gives nothing, but a carrying effect always counts
            limit += fixed[item.card].carry
    return Standing(red, reach, flying, limit)


def fixed_item_limit(match: Match, player: Player) -> int:
    """CK-4.2, CK-4.6: the `item_limit` of `fixed_standing` alone, which every move asks for."""
    limit, fixed = match.state.options.item_limit, match.pack.abilities.fixed
    if player.hero and player.faction:
        for card in (player.hero, player.faction, *player.followers):
            limit += fixed[card].carry
        for item in player.items:
            limit += fixed[item.card].carry
    return limit


def slots_of(match: Match, player: Player) -> int:
    """CK-4.2: how many items the player can use."""
    slots, abilities = match.state.options.items_in_use, match.pack.abilities
    if abilities.adds_slots and player.hero:
        for card in (player.hero, player.faction or "", *player.followers):
            slots += abilities.fixed[card].items_in_use
        for item in player.items:
            slots += abilities.fixed[item.card].items_in_use
    return max(slots, 1)


def jabberwocky_attack(state: State, jabberwocky: int) -> int:
    """CK-7.2."""
    return JABBERWOCKY_ATTACK[state.options.jabberwockies][jabberwocky - 1]
