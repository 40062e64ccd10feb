"""Refusals that several actions share."""

from collections.abc import Collection, Sequence

from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wording import did_you_mean
from tablejudge.games.chaos_kingdoms.board import Hex, distance, hexes
from tablejudge.games.chaos_kingdoms.constants import PIECES
from tablejudge.games.chaos_kingdoms.rules.position import Match, hex_of, loot_of, name
from tablejudge.games.chaos_kingdoms.state import Player


def off_board(match: Match, at: Hex, rule: str) -> Refusal | None:
    if at in match.pack.board.terrain:
        return None
    return Refusal("off_board", rule, f"The hex {at} is not on the board.")


def out_of_range(player: Player, what: str, at: Hex, reach: int, rule: str) -> Refusal | None:
    away = distance(hex_of(player), at)
    if away <= reach:
        return None
    detail = f"{what} is {hexes(away)} away and your range is {reach}."
    return Refusal("out_of_range", rule, detail, {"distance": away, "range": reach})


def no_opponent(match: Match, player: Player, seat: int, rule: str) -> Refusal | None:
    players = match.state.players
    if seat == player.seat:
        why = "is your own"
    elif seat >= len(players):
        why = "is not in this game"
    elif not players[seat].lives:
        why = "is out"
    else:
        return None
    return Refusal("no_such_target", rule, f"Seat {seat} {why}: name a living opponent.")


def unknown_city(match: Match, city: str, rule: str) -> Refusal | None:
    if city in match.pack.cities:
        return None
    detail = f"The board has no city {city!r}.{did_you_mean(city, match.pack.cities)}"
    return Refusal("no_such_target", rule, detail, {"city": city})


def not_among(cards: Sequence[str], held: Collection[str], what: str, rule: str) -> Refusal | None:
    """Each of `cards` must be one of `held`, which `what` describes, and be named once."""
    for index, card in enumerate(cards):
        if card not in held:
            detail = f"{card!r} is not one of {what}.{did_you_mean(card, held, 0.8)}"
            return Refusal("not_held", rule, detail, {"card": card})
        if card in cards[:index]:
            return Refusal("named_twice", rule, f"{card!r} is named twice.", {"card": card})
    return None


def piece_named(cards: Sequence[str], player: Player) -> Refusal | None:
    """CK-7.4: a piece cannot be sold, traded or discarded."""
    for card in cards:
        if card in PIECES and card in player.pieces:
            detail = "A tesseract piece cannot be sold, traded or discarded."
            return Refusal("piece_bound", "CK-7.4", detail, {"card": card})
    return None


def follower_named(match: Match, cards: Sequence[str], player: Player) -> Refusal | None:
    """CK-4.8: followers are not loot."""
    for card in cards:
        if card in player.followers:
            detail = f"{match.pack.names[card]} is a follower, and followers are not loot."
            return Refusal("not_loot", "CK-4.8", detail, {"card": card})
    return None


def not_loot_of(match: Match, cards: Sequence[str], player: Player, rule: str) -> Refusal | None:
    """Each of `cards` must be loot that `player` may part with."""
    return (
        piece_named(cards, player)
        or follower_named(match, cards, player)
        or not_among(cards, loot_of(player), f"{name(match, player)}'s items and spells", rule)
    )
