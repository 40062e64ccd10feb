"""Destroying and stealing an opponent's cards, which take a source and no dice."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, TypeVar

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.actions import Destroy, Steal
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Destroying, Source, Stealing
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, give_up, receive
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    cards_of,
    hex_of,
    holder_of,
    name,
    opponents,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    lacks_power,
    spend,
    unusable,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.refusals import follower_named, out_of_range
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


class PlunderRule(Rule[A]):
    """A power that reaches as far as its source says, whatever the player's own range."""

    power: ClassVar[str]  # the source's field that grants it
    rule: ClassVar[str]

    @abstractmethod
    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Refusal | None:
        """Why the source cannot touch this card at any range."""

    @abstractmethod
    def resolve(self, match: Match, player: Player, holder: Player, card: str) -> None:
        """Carry it out, with the source already spent."""

    def refusal(self, match: Match, action: A) -> Refusal | None:
        player = match.state.players[action.seat]
        if refusal := unusable(match, player, action.source, self.rule):
            return refusal
        source = match.pack.sources[action.source]
        power: Destroying | Stealing | None = getattr(source, self.power)
        if power is None:
            return lacks_power(match, source.id, self.power, self.rule)
        holder = rival_holding(match, player, action.card, self.rule)
        if isinstance(holder, Refusal):
            return holder
        return self.immune(match, source, holder, action.card) or out_of_range(
            player, name(match, holder), hex_of(holder), power.range, self.rule
        )

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        for source in usable_sources(match, player):
            if power := getattr(source, self.power):
                cards = [
                    card
                    for holder in opponents(match.state, player)
                    if distance(hex_of(player), hex_of(holder)) <= power.range
                    and not wrong_rival(match, holder.seat)
                    for card in cards_of(holder)
                    if not self.immune(match, source, holder, card)
                ]
                if cards:
                    yield Offer(self.action(seat, source.id, cards[0]), [Choice("card", cards)])

    def perform(self, match: Match, action: A) -> None:
        player, holder = match.state.players[action.seat], holder_of(match.state, action.card)
        assert holder is not None
        spend_action(match.state)
        spend(match, player, [action.source])
        self.resolve(match, player, holder, action.card)


class DestroyRule(PlunderRule[Destroy]):
    """CK-5.8, CK-5.9: the card is destroyed, the attacker gains its XP, and it is an attack."""

    action = Destroy
    phases = ("action", "retaliate")
    power = "destroy"
    rule = "CK-5.8"

    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Refusal | None:
        if card in holder.pieces:
            detail = "A tesseract piece cannot be destroyed."
            return Refusal("piece_bound", "CK-7.3", detail, {"card": card})
        assert source.destroy is not None
        if (kind := type_of(match.pack.cards[card])) not in source.destroy.targets:
            detail = f"{source.name} destroys no {kind}, and {match.pack.names[card]} is one."
            return Refusal("wrong_kind", "CK-5.8", detail, {"card": card})
        return None

    def resolve(self, match: Match, player: Player, holder: Player, card: str) -> None:
        discard(match, holder, [card], "destroyed")
        change_xp(match, player, match.pack.xp[card])
        provoke(match.state, holder, player, retaliating(match.state))


class StealRule(PlunderRule[Steal]):
    """CK-6.6, CK-6.7: loot changes hands, with no dice, XP or retaliation."""

    action = Steal
    phases = ("action",)
    power = "steal"
    rule = "CK-6.6"

    def immune(self, match: Match, source: Source, holder: Player, card: str) -> Refusal | None:
        assert source.steal is not None
        if card in holder.pieces and not source.steal.pieces:
            detail = f"{source.name} cannot steal a tesseract piece."
            return Refusal("piece_bound", "CK-7.3", detail, {"card": card})
        return follower_named(match, [card], holder)

    def resolve(self, match: Match, player: Player, holder: Player, card: str) -> None:
        receive(match, player, give_up(holder, [card]), "stolen", holder.seat)
