"""What follows from a position: who has what, how strong they are and how far they reach."""

from typing import TypeVar

from msgspec import Struct

from tablejudge.engine import game, wire
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, ITEM_SLOTS, JABBERWOCKY_ATTACK
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.state import Claim, Holding, Player, State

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


def opponents(state: State, player: Player) -> list[Player]:
    return [other for other in state.players if other.lives and other is not player]


def loot_of(holding: Holding) -> list[str]:
    """CK-4.8: loot is spells and items."""
    return [item.card for item in holding.items] + holding.spells


def cards_of(holding: Holding) -> list[str]:
    return holding.followers + loot_of(holding) + holding.pieces


def holder_of(state: State, card: str) -> Player | None:
    return next((player for player in state.players if card in cards_of(player)), None)


def cards_out(state: State) -> list[str]:
    """Every card and piece that is not in a deck."""
    cards = state.discards.copy()
    for holding in (*state.players, *state.piles):
        cards += cards_of(holding)
    if drawn := getattr(state.decision, "card", None):
        cards.append(drawn)
    return cards


def lasting_sources(match: Match, player: Player) -> list[Source]:
    """CK-4.3, CK-4.6: the hero, the faction, followers and items in use. A spare gives nothing."""
    if not (player.hero and player.faction):
        return []
    sources = match.pack.sources
    found = [sources[player.hero], sources[player.faction]]
    for card in player.followers:
        found.append(sources[card])
    for item in player.items:
        if not item.spare:
            found.append(sources[item.card])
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


class Standing(Struct, gc=False):
    """What a player's hero, faction, cards and cities add up to."""

    red_attack: int
    range: int
    flies: bool
    item_limit: int


def standing(match: Match, player: Player) -> Standing:
    state, sources = match.state, match.pack.sources
    red, reach, flying, limit = 0, ADJACENT, False, ITEM_SLOTS
    for source in lasting_sources(match, player):
        red += source.attack  # CK-4.3
        limit += source.carry  # CK-4.2
        if source.range > reach:  # CK-5.4: the longest of the ranged weapons and effects
            reach = source.range
        if source.flight or source.teleportation:  # CK-2.5
            flying = True
    for claim in state.cities:
        if claim.owner == player.seat:  # CK-8.7: each city held gives 1 red attack
            red += 1
    for item in player.items:
        if item.spare:  # CK-4.6: a spare gives nothing, but a carrying effect always counts
            limit += sources[item.card].carry
    if state.activated and state.turn == player.seat:  # CK-4.9: flight for the turn
        flying = flying or any(sources[source].fly for source in state.activated)
    return Standing(red, reach, flying, limit)


def attack_of(match: Match, player: Player) -> int:
    """CK-4.3: attack is red plus gold."""
    return standing(match, player).red_attack + player.gold_attack


def flies(match: Match, player: Player) -> bool:
    return standing(match, player).flies


def excess_items(match: Match, player: Player) -> int:
    """CK-4.1, CK-4.2: the items beyond three and what carrying effects add."""
    if len(player.items) <= ITEM_SLOTS:
        return 0
    return max(len(player.items) - standing(match, player).item_limit, 0)


def next_to_discard(match: Match) -> Player | None:
    """CK-4.5, CK-5.12: the first player over the item limit, clockwise from whose turn it is."""
    for player in match.state.players:
        if len(player.items) > ITEM_SLOTS and excess_items(match, player):
            in_order = clockwise(match.state, match.state.turn)
            return next((player for player in in_order if excess_items(match, player)), None)
    return None


def jabberwocky_attack(state: State, jabberwocky: int) -> int:
    """CK-7.2."""
    return JABBERWOCKY_ATTACK[state.options.jabberwockies][jabberwocky - 1]
