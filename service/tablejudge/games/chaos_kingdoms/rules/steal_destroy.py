"""Destroying and stealing an opponent's cards, which take a source and no dice."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, TypeVar

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Destroy, Steal
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Destroying, Source, Stealing
from tablejudge.games.chaos_kingdoms.rules.conditions import follower_named, mention, out_of_range
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, give_up, receive
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    cards_of,
    hex_of,
    holder_of,
    opponents,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    cannot_use,
    spend,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.retaliation import (
    provoke,
    retaliating,
    rival_holding,
    wrong_rival,
)
from tablejudge.games.chaos_kingdoms.rules.scores import change_xp
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Player

A = TypeVar("A", Destroy, Steal)


class CardPowerRule(Rule[A]):
    """A power that reaches as far as its source says, whatever the player's own range."""

    power: ClassVar[str]  # the source's field that grants it
    rule: ClassVar[str]

    @abstractmethod
    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Iterator[Refusal]:
        """Why the source cannot touch this card at any range."""

    @abstractmethod
    def resolve(self, match: Match, player: Player, holder: Player, card: str) -> None:
        """Carry it out, with the source already spent."""

    def refusals(self, match: Match, action: A) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        yield from cannot_use(match, player, action.source, self.power, self.rule)
        holder = rival_holding(match, player, action.card, self.rule)
        if isinstance(holder, Refusal):
            yield holder
            return
        yield from wrong_rival(match, holder.seat)
        source = match.pack.sources.get(action.source)
        power: Destroying | Stealing | None = getattr(source, self.power, None)
        if source and power:
            yield from self.immune(match, source, holder, action.card)
            yield from out_of_range(player, mention(holder), hex_of(holder), power.range, self.rule)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        for source in usable_sources(match, player):
            if power := getattr(source, self.power):
                cards = [
                    card
                    for holder in opponents(match.state, player)
                    if distance(hex_of(player), hex_of(holder)) <= power.range
                    and not any(wrong_rival(match, holder.seat))
                    for card in cards_of(holder)
                    if not any(self.immune(match, source, holder, card))
                ]
                if cards:
                    yield Offer(self.action(seat, source.id, cards[0]), [Choice("card", cards)])

    def perform(self, match: Match, action: A) -> None:
        player, holder = match.state.players[action.seat], holder_of(match.state, action.card)
        assert holder is not None
        spend_action(match.state)
        spend(match, player, [action.source])
        self.resolve(match, player, holder, action.card)


class DestroyRule(CardPowerRule[Destroy]):
    """CK-5.8, CK-5.9: the card is destroyed, the attacker gains its XP, and it is an attack."""

    action = Destroy
    phases = ("action", "retaliate")
    power = "destroy"
    rule = "CK-5.8"

    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Iterator[Refusal]:
        assert source.destroy is not None
        if card in holder.pieces:
            yield refusals.piece_indestructible("CK-7.3", card=card)
        elif type_of(match.pack.cards[card]) not in source.destroy.targets:
            yield refusals.cannot_destroy_kind("CK-5.8", source=source.id, card=card)

    def resolve(self, match: Match, player: Player, holder: Player, card: str) -> None:
        discard(match, holder, [card], "destroyed")
        change_xp(match, player, match.pack.xp[card])
        provoke(match.state, holder, player, retaliating(match.state))


class StealRule(CardPowerRule[Steal]):
    """CK-6.6, CK-6.7: loot changes hands, with no dice, XP or retaliation."""

    action = Steal
    phases = ("action",)
    power = "steal"
    rule = "CK-6.6"

    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Iterator[Refusal]:
        assert source.steal is not None
        if card in holder.pieces and not source.steal.pieces:
            yield refusals.cannot_steal_pieces("CK-7.3", source=source.id, card=card)
        yield from follower_named([card], holder)

    def resolve(self, match: Match, player: Player, holder: Player, card: str) -> None:
        receive(match, player, give_up(holder, [card]), "stolen", holder.seat)
