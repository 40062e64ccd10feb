"""Section 4: picking the items in use, using powers before the roll, and the item limit."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Choice, Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Activate, Discard, Equip
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.constants import ITEM_SLOTS, LIVES
from tablejudge.games.chaos_kingdoms.events.cards import Equipped, ManualEffect
from tablejudge.games.chaos_kingdoms.rules.conditions import (
    not_items_of,
    off_board,
    out_of_range,
    piece_named,
)
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.movement import finish_move, must_move, wading
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    excess_items,
    flies,
    hex_of,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    spend,
    unusable,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.scores import change_lives
from tablejudge.games.chaos_kingdoms.state import Player


def _wrong_count(cards: list[str], required: int, rule: str) -> Iterator[Refusal]:
    if len(cards) != required:
        yield refusals.wrong_count(rule, count=len(cards), required=required)


class EquipRule(Rule[Equip]):
    """CK-4.6: a player with spares may pick the 3 in use once a turn, before rolling."""

    action = Equip
    phases = ("start",)

    def refusals(self, match: Match, action: Equip) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        if len(player.items) <= ITEM_SLOTS:
            yield refusals.no_spares("CK-4.6")
        if match.state.equipped:
            yield refusals.equipped_already("CK-4.6")
        yield from not_items_of(action.items, player, "CK-4.6")
        yield from _wrong_count(action.items, ITEM_SLOTS, "CK-4.6")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        items = match.state.players[seat].items
        if len(items) <= ITEM_SLOTS:
            return
        action = Equip(seat, [item.card for item in items if not item.spare])
        if self.allows(match, action):
            held = [item.card for item in items]
            yield Offer(action, [some_of("items", held, ITEM_SLOTS, ITEM_SLOTS)])

    def perform(self, match: Match, action: Equip) -> None:
        player, items = match.state.players[action.seat], sorted(action.items)
        match.state.equipped = True
        for item in player.items:
            item.spare = item.card not in items
        match.events.append(Equipped(action.seat, items))


class ActivateRule(Rule[Activate]):
    """CK-4.9: a power used before rolling, each source once a turn, unless it would do nothing."""

    action = Activate
    phases = ("start",)

    def refusals(self, match: Match, action: Activate) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        yield from unusable(player, action.source, "CK-4.9")
        source = match.pack.sources.get(action.source)
        if source is None:
            return
        if source.id not in match.pack.used_before_rolling:
            yield refusals.cannot_activate("CK-4.9", card=source.id)
            return
        yield from _useless(match, player, source)
        yield from _bad_jump(match, player, source, action.to)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        for source in usable_sources(match, player):
            if source.id not in match.pack.used_before_rolling:
                continue
            if any(_useless(match, player, source)):
                continue
            if source.jump:
                reached = match.pack.board.within(hex_of(player), source.jump)
                yield Offer(Activate(seat, source.id, reached[0]), [Choice("to", reached)])
            else:
                yield Offer(Activate(seat, source.id), [])

    def perform(self, match: Match, action: Activate) -> None:
        player, source = match.state.players[action.seat], match.pack.sources[action.source]
        match.state.activated.append(source.id)  # flight and a longer move follow from this
        spend(match, player, [source.id])
        if source.heal:
            change_lives(match, player, source.heal)
        if source.manual:
            match.events.append(ManualEffect(action.seat, source.id, source.manual))
        if action.to:
            finish_move(match, player, action.to, "jump")


def _useless(match: Match, player: Player, source: Source) -> Iterator[Refusal]:
    if source.id in match.state.activated:
        yield refusals.activated_already("CK-4.9", card=source.id)
    elif source.heal and player.lives == LIVES:
        yield refusals.nothing_to_heal("CK-4.9", card=source.id, lives=LIVES)
    elif source.fly and flies(match, player):
        yield refusals.flying_already("CK-4.9", card=source.id)
    elif source.stride and wading(match, player):
        yield refusals.no_stride_from_water("CK-4.9", card=source.id)


def _bad_jump(match: Match, player: Player, source: Source, to: Hex | None) -> Iterator[Refusal]:
    if not source.jump:
        if to:
            yield refusals.cannot_jump("CK-4.9", card=source.id)
    elif to is None:
        yield refusals.jump_needs_hex("CK-4.9", card=source.id)
    else:
        yield from off_board(match, to, "CK-4.9")
        yield from must_move(player, to, "CK-4.9")
        yield from out_of_range(player, Message("{at}", at=to), to, source.jump, "CK-4.9")


class DiscardRule(Rule[Discard]):
    """CK-4.5: a player over the item limit discards exactly the excess, for no XP."""

    action = Discard
    phases = ("discard",)

    def refusals(self, match: Match, action: Discard) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        yield from piece_named(action.cards, player)
        others = [card for card in action.cards if card not in player.pieces]
        yield from not_items_of(others, player, "CK-4.5")
        yield from _wrong_count(action.cards, excess_items(match, player), "CK-4.5")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        held, excess = [item.card for item in player.items], excess_items(match, player)
        yield Offer(Discard(seat, held[-excess:]), [some_of("cards", held, excess, excess)])

    def perform(self, match: Match, action: Discard) -> None:
        discard(match, match.state.players[action.seat], action.cards, "over_limit")
