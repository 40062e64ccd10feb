"""Section 4: picking the items in use, using powers before the roll, and the item limit."""

from collections.abc import Iterable

from tablejudge.engine.offers import Choice, Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wording import plural
from tablejudge.games.chaos_kingdoms.actions import Activate, Discard, Equip
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.constants import ITEM_SLOTS, LIVES
from tablejudge.games.chaos_kingdoms.events import Equipped, ManualEffect
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.movement import finish_move, must_move, wading
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    excess_items,
    flies,
    hex_of,
    name,
    names,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    lacks_power,
    spend,
    unusable,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.refusals import (
    not_among,
    off_board,
    out_of_range,
    piece_named,
)
from tablejudge.games.chaos_kingdoms.rules.scores import change_lives
from tablejudge.games.chaos_kingdoms.state import Player


def _not_exactly(count: int, cards: list[str], player: Player, rule: str) -> Refusal | None:
    """`cards` must be exactly `count` of the player's items."""
    if refusal := not_among(cards, [item.card for item in player.items], "your items", rule):
        return refusal
    if len(cards) == count:
        return None
    detail = f"Name exactly {plural(count, 'item')}, not {len(cards)}."
    return Refusal("wrong_count", rule, detail, {"count": len(cards), "required": count})


class EquipRule(Rule[Equip]):
    """CK-4.6: a player with spares may pick the 3 in use once a turn, before rolling."""

    action = Equip
    phases = ("start",)

    def refusal(self, match: Match, action: Equip) -> Refusal | None:
        player = match.state.players[action.seat]
        if len(player.items) <= ITEM_SLOTS:
            return Refusal("no_spares", "CK-4.6", "You have no spare: all your items are in use.")
        if match.state.equipped:
            return Refusal("once_a_turn", "CK-4.6", "You have picked your items this turn.")
        return _not_exactly(ITEM_SLOTS, action.items, player, "CK-4.6")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        items = match.state.players[seat].items
        action = Equip(seat, [item.card for item in items if not item.spare])
        if not self.refusal(match, action):
            held = [item.card for item in items]
            yield Offer(action, [some_of("items", held, ITEM_SLOTS, ITEM_SLOTS)])

    def perform(self, match: Match, action: Equip) -> None:
        player, items = match.state.players[action.seat], sorted(action.items)
        match.state.equipped = True
        for item in player.items:
            item.spare = item.card not in items
        text = f"{name(match, player)} now uses {names(match, items)}."
        match.events.append(Equipped(text, action.seat, items))


class ActivateRule(Rule[Activate]):
    """CK-4.9: a power used before rolling, each source once a turn, unless it would do nothing."""

    action = Activate
    phases = ("start",)

    def refusal(self, match: Match, action: Activate) -> Refusal | None:
        player = match.state.players[action.seat]
        if refusal := unusable(match, player, action.source, "CK-4.9"):
            return refusal
        if action.source not in match.pack.used_before_rolling:
            return lacks_power(match, action.source, "be used before rolling", "CK-4.9")
        source = match.pack.sources[action.source]
        return _idle(match, player, source) or _bad_landing(match, player, source, action.to)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        for source in usable_sources(match, player):
            if source.id not in match.pack.used_before_rolling or _idle(match, player, source):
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
            match.events.append(ManualEffect(source.manual, action.seat, source.id))
        if action.to:
            finish_move(match, player, action.to, "jump")


def _idle(match: Match, player: Player, source: Source) -> Refusal | None:
    if source.id in match.state.activated:
        detail = f"You have used {source.name} this turn."
        return Refusal("once_a_turn", "CK-4.9", detail, {"card": source.id})
    if source.heal and player.lives == LIVES:
        why = f"you have all {LIVES} lives"
    elif source.fly and flies(match, player):
        why = "you fly already"
    elif source.stride and wading(match, player):
        why = "a move from water is one hex"
    else:
        return None
    return Refusal("no_effect", "CK-4.9", f"{source.name} would do nothing: {why}.")


def _bad_landing(match: Match, player: Player, source: Source, to: Hex | None) -> Refusal | None:
    if not source.jump:
        return lacks_power(match, source.id, "jump, so leave out `to`", "CK-4.9") if to else None
    if to is None:
        return Refusal("jump_needs_hex", "CK-4.9", f"{source.name} is a jump: say where `to`.")
    return (
        off_board(match, to, "CK-4.9")
        or must_move(player, to, "CK-4.9")
        or out_of_range(player, f"The hex {to}", to, source.jump, "CK-4.9")
    )


class DiscardRule(Rule[Discard]):
    """CK-4.5: a player over the item limit discards exactly the excess, for no XP."""

    action = Discard
    phases = ("discard",)

    def refusal(self, match: Match, action: Discard) -> Refusal | None:
        player = match.state.players[action.seat]
        return piece_named(action.cards, player) or _not_exactly(
            excess_items(match, player), action.cards, player, "CK-4.5"
        )

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        held, excess = [item.card for item in player.items], excess_items(match, player)
        yield Offer(Discard(seat, held[-excess:]), [some_of("cards", held, excess, excess)])

    def perform(self, match: Match, action: Discard) -> None:
        discard(match, match.state.players[action.seat], action.cards, "over_limit")
