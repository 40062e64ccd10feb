"""Section 4: picking the items in use, and the item limit."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.offers import Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Discard, Equip
from tablejudge.games.chaos_kingdoms.events.cards import Equipped
from tablejudge.games.chaos_kingdoms.rules.conditions import not_items_of, piece_named
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.modifiers import bound_cards, free_to
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, slots_of
from tablejudge.games.chaos_kingdoms.rules.standing import excess_items
from tablejudge.games.chaos_kingdoms.state import Player


def _wrong_count(cards: list[str], required: int, rule: str) -> Iterator[Refusal]:
    if len(cards) != required:
        yield refusals.wrong_count(rule, count=len(cards), required=required)


def _item_used(match: Match, player: Player) -> Iterator[Refusal]:
    """CK-4.6 of revision 2: swapping out an item whose power was used would use one too many."""
    state, by_card = match.state, match.pack.abilities.by_card
    powers = (use.card for use in state.used if by_card[use.card][use.ability].once == "turn")
    used = {*state.activated, *powers}
    for item in player.items:
        if item.card in used and not item.spare:
            yield refusals.item_used("CK-4.2", card=item.card)


class EquipRule(Rule[Equip]):
    """CK-4.6: a player with spares may pick the items in use once a turn, before rolling."""

    action = Equip
    phases = ("start",)

    def refusals(self, match: Match, action: Equip) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        slots = slots_of(match, player)
        if len(player.items) <= slots:
            yield refusals.no_spares("CK-4.6")
        if match.state.equipped:
            yield refusals.equipped_already("CK-4.6")
        if match.state.rules >= 2:
            yield from _item_used(match, player)
        yield from not_items_of(action.items, player, "CK-4.6")
        yield from _wrong_count(action.items, slots, "CK-4.6")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        items = match.state.players[seat].items
        in_use = [item.card for item in items if not item.spare]
        if len(in_use) < len(items) and self.allows(match, action := Equip(seat, in_use)):
            held = [item.card for item in items]
            yield Offer(action, [some_of("items", held, len(in_use), len(in_use))])

    def perform(self, match: Match, action: Equip) -> None:
        player, items = match.state.players[action.seat], sorted(action.items)
        match.state.equipped = True
        for item in player.items:
            item.spare = item.card not in items
        match.events.append(Equipped(action.seat, items))


def _droppable(match: Match, player: Player) -> list[str]:
    """CK-9.1: items that cannot be discarded go only if the others are too few."""
    held = [item.card for item in player.items]
    free = free_to(match, player, "discard", held)
    return free if len(free) >= excess_items(match, player) else held


class DiscardRule(Rule[Discard]):
    """CK-4.5: a player over the item limit discards exactly the excess, for no XP."""

    action = Discard
    phases = ("discard",)

    def refusals(self, match: Match, action: Discard) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        yield from piece_named(action.cards, player)
        others = [card for card in action.cards if card not in player.pieces]
        yield from not_items_of(others, player, "CK-4.5")
        droppable = _droppable(match, player)
        yield from bound_cards(match, player, "discard", [c for c in others if c not in droppable])
        yield from _wrong_count(action.cards, excess_items(match, player), "CK-4.5")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        held, excess = _droppable(match, player), excess_items(match, player)
        yield Offer(Discard(seat, held[-excess:]), [some_of("cards", held, excess, excess)])

    def perform(self, match: Match, action: Discard) -> None:
        discard(match, match.state.players[action.seat], action.cards, "over_limit")
