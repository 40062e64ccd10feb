"""Conditions that several actions share. Each yields a refusal for every way that it fails."""

from collections.abc import Iterator, Sequence

from tablejudge.engine.messages import Message
from tablejudge.engine.refusals import Refusal, suggestion
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.rules.position import Match, hex_of, loot_of
from tablejudge.games.chaos_kingdoms.state import Player


def off_board(match: Match, at: Hex, rule: str) -> Iterator[Refusal]:
    if at not in match.pack.board.terrain:
        yield refusals.off_board(rule, at=at)


def mention(player: Player) -> Message:
    """A player as the target of a refusal."""
    return Message("{seat}", seat=player.seat)


def out_of_range(
    player: Player, target: Message, at: Hex, reach: int, rule: str
) -> Iterator[Refusal]:
    if (away := distance(hex_of(player), at)) > reach:
        yield refusals.out_of_range(rule, target=target, distance=away, range=reach)


def find_opponent(match: Match, player: Player, seat: int, rule: str) -> Player | Refusal:
    players = match.state.players
    if seat == player.seat:
        return refusals.target_is_you(rule)
    if seat >= len(players):
        return refusals.target_not_in_game(rule, target=seat)
    return players[seat] if players[seat].lives else refusals.target_is_out(rule, target=seat)


def no_such_city(match: Match, city: str, rule: str) -> Refusal:
    return refusals.no_such_city(rule, city=city, hint=suggestion(city, match.pack.cities))


def not_items_of(cards: Sequence[str], player: Player, rule: str) -> Iterator[Refusal]:
    """Each of `cards` must be one of the player's items, and be named once."""
    held = [item.card for item in player.items]
    for card, repeated in each_once(cards):
        if card not in held and not repeated:
            yield refusals.not_your_item(rule, card=card, hint=suggestion(card, held, 0.8))
        elif card in held and repeated:
            yield refusals.named_twice(rule, card=card)


def each_once(cards: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each card where it is first named, and again, with True, where it is first repeated."""
    times: dict[str, int] = {}
    for card in cards:
        times[card] = times.get(card, 0) + 1
        if times[card] <= 2:
            yield card, times[card] == 2


def piece_named(cards: Sequence[str], player: Player) -> Iterator[Refusal]:
    """CK-7.4: a piece cannot be sold, traded or discarded."""
    for card in dict.fromkeys(cards):
        if card in player.pieces:
            yield refusals.piece_bound("CK-7.4", card=card)


def follower_named(cards: Sequence[str], player: Player) -> Iterator[Refusal]:
    """CK-4.8: followers are not loot."""
    for card in dict.fromkeys(cards):
        if card in player.followers:
            yield refusals.not_loot("CK-4.8", card=card)


def not_loot_of(
    cards: Sequence[str], player: Player, rule: str, also: Sequence[str] = ()
) -> Iterator[Refusal]:
    """Each of `cards` must be loot that `player` may part with or in `also`, and be named once."""
    yield from piece_named(cards, player)
    yield from follower_named([card for card in cards if card not in also], player)
    loot = [*loot_of(player), *also]
    for card, repeated in each_once(cards):
        if card in loot:
            if repeated:
                yield refusals.named_twice(rule, card=card)
        elif not (repeated or card in player.pieces or card in player.followers):
            hint = suggestion(card, loot, 0.8)
            yield refusals.not_their_loot(rule, card=card, holder=player.seat, hint=hint)
