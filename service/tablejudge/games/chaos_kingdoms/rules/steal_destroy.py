"""Destroying and stealing an opponent's cards, which take a source and no dice."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, TypeVar

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal, RefusalKind
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Pending
from tablejudge.games.chaos_kingdoms.actions import Destroy, Steal
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.rules.conditions import follower_named, mention, out_of_range
from tablejudge.games.chaos_kingdoms.rules.modifiers import bound_cards, forbidden, immunity
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    cards_of,
    hex_of,
    holder_of,
    opponents,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    hindered,
    power_range,
    unusable,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.retaliation import rival_holding, wrong_rival
from tablejudge.games.chaos_kingdoms.rules.triggers import first
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Player

A = TypeVar("A", Destroy, Steal)


class CardPowerRule(Rule[A]):
    """A power that reaches as far as its source says, whatever the player's own range."""

    power: ClassVar[str]  # the source's key that grants it
    rule: ClassVar[str]
    lacking: ClassVar[RefusalKind]

    @abstractmethod
    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Iterator[Refusal]:
        """Why the source cannot touch this card at any range."""

    def _reach(self, match: Match, player: Player, source: Source) -> int:
        return power_range(match, player, source.id, getattr(source, self.power).range)

    def _hindered(self, match: Match, player: Player, source: str) -> Iterator[Refusal]:
        yield from hindered(match, player, source)
        if match.state.turn == player.seat:
            yield from forbidden(match, player, "act")

    def _protected(
        self, match: Match, source: Source, holder: Player, card: str
    ) -> Iterator[Refusal]:
        yield from self.immune(match, source, holder, card)
        if shield := immunity(match, holder, source.id):
            yield refusals.immune("CK-9.1", card=shield, seat=holder.seat, source=source.id)

    def refusals(self, match: Match, action: A) -> Iterator[Refusal]:
        player, source = match.state.players[action.seat], match.pack.sources.get(action.source)
        has_power = action.source in match.pack.abilities.shorthand[self.power]
        yield from unusable(player, action.source, self.rule)
        if has_power:
            yield from self._hindered(match, player, action.source)
        elif source:
            yield self.lacking(self.rule, card=source.id)
        holder = rival_holding(match, player, action.card, self.rule)
        if isinstance(holder, Refusal):
            yield holder
            return
        yield from wrong_rival(match, holder.seat)
        if source and has_power:
            yield from self._protected(match, source, holder, action.card)
            reach = self._reach(match, player, source)
            yield from out_of_range(player, mention(holder), hex_of(holder), reach, self.rule)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        for held in usable_sources(player, match.pack.abilities.shorthand[self.power]):
            source = match.pack.sources[held]
            cards = [
                card
                for holder in opponents(match.state, player)
                if distance(hex_of(player), hex_of(holder)) <= self._reach(match, player, source)
                and not any(wrong_rival(match, holder.seat))
                for card in cards_of(holder)
                if not any(self._protected(match, source, holder, card))
            ]
            if cards and not any(self._hindered(match, player, held)):
                yield Offer(self.action(seat, held, cards[0]), [Choice("card", cards)])

    def perform(self, match: Match, action: A) -> None:
        holder = holder_of(match.state, action.card)
        assert holder is not None
        spend_action(match)
        ability = match.pack.abilities.shorthand[self.power][action.source]
        entry = Pending(seat=action.seat, card=ability.card, ability=ability.number)
        entry.chosen_cards, entry.chosen_player = [action.card], holder.seat
        first(match, entry)


class DestroyRule(CardPowerRule[Destroy]):
    """CK-5.8, CK-5.9: the card is destroyed, the attacker gains its XP, and it is an attack."""

    action = Destroy
    phases = ("action", "retaliate")
    power = "destroy"
    rule = "CK-5.8"
    lacking = refusals.cannot_destroy

    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Iterator[Refusal]:
        assert source.destroy is not None
        if card in holder.pieces:
            yield refusals.piece_indestructible("CK-7.3", card=card)
        elif type_of(match.pack.cards[card]) not in source.destroy.targets:
            yield refusals.cannot_destroy_kind("CK-5.8", source=source.id, card=card)
        yield from bound_cards(match, holder, "be_destroyed", [card])


class StealRule(CardPowerRule[Steal]):
    """CK-6.6, CK-6.7: loot changes hands, with no dice, XP or retaliation."""

    action = Steal
    phases = ("action",)
    power = "steal"
    rule = "CK-6.6"
    lacking = refusals.cannot_steal

    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Iterator[Refusal]:
        assert source.steal is not None
        if card in holder.pieces and not source.steal.pieces:
            yield refusals.cannot_steal_pieces("CK-7.3", source=source.id, card=card)
        yield from follower_named([card], holder)
        yield from bound_cards(match, holder, "be_stolen", [card])
