"""Section 8: the four kinds of visit to a city."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from tablejudge.engine import wire
from tablejudge.engine.offers import Choice, Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Facts
from tablejudge.games.chaos_kingdoms.actions import BuildShrine, CashIn, Heal, Sell
from tablejudge.games.chaos_kingdoms.constants import (
    MOST_GOLD,
    SHRINE_ATTACK,
    SHRINE_XP,
    XP_FOR_GOLD,
)
from tablejudge.games.chaos_kingdoms.events.cities import CityVisited, ShrineBuilt
from tablejudge.games.chaos_kingdoms.pack import City
from tablejudge.games.chaos_kingdoms.rules.conditions import not_loot_of
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.modifiers import (
    allows,
    bound_cards,
    forbidden,
    free_to,
    total,
)
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    claim_on,
    hex_of,
    loot_of,
    owner_of,
    shrines_of,
)
from tablejudge.games.chaos_kingdoms.rules.scores import change_gold, change_xp, gain_xp, heal
from tablejudge.games.chaos_kingdoms.rules.standing import attack_of, max_lives
from tablejudge.games.chaos_kingdoms.rules.triggers import notify
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Permission, Player

A = TypeVar("A", bound=wire.Action)


def _city_of(match: Match, player: Player) -> City:
    return match.pack.city_at[hex_of(player)]


def _short_of_xp(player: Player, needed: int, rule: str) -> Iterator[Refusal]:
    if player.xp < needed:
        yield refusals.not_enough_xp(rule, xp=player.xp, required=needed)


def unwelcome(match: Match, player: Player) -> Iterator[Refusal]:
    state, city = match.state, match.pack.city_at.get(hex_of(player))
    if city is None:
        yield refusals.not_in_city("CK-8.1")
        return
    yield from forbidden(match, player, "act")
    yield from forbidden(match, player, "visit")
    if player.last_visit == city.id and not allows(match, player, "revisit"):
        yield refusals.visited_last_turn("CK-8.5", city=city.id)
    if state.visited:
        yield refusals.visited_this_turn("CK-2.1", city=state.visited)
    owner = owner_of(state, city.id)
    welcome = owner in (None, player.seat) or Permission(city.id, True) in state.permissions
    if not welcome and not allows(match, player, "trespass"):
        refused = Permission(city.id, False) in state.permissions
        no_permission = refusals.permission_refused if refused else refusals.ask_permission_first
        yield no_permission("CK-8.8", city=city.id, owner=owner)


class VisitRule(Rule[A]):
    """CK-8.1: a visit is made on the city's hex, and is exactly one thing."""

    phases = ("action",)

    @abstractmethod
    def conditions(self, match: Match, player: Player, action: A) -> Iterator[Refusal]:
        """What this kind of visit asks for, beyond a city in which the player is welcome."""

    @abstractmethod
    def visit(self, match: Match, player: Player, action: A) -> None: ...

    def candidate(self, match: Match, player: Player) -> Offer:
        """The offer to list, if its action is legal."""
        return Offer(self.action(player.seat), [])

    def refusals(self, match: Match, action: A) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        yield from unwelcome(match, player)
        yield from self.conditions(match, player, action)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        if player.at not in match.pack.city_at:
            return ()
        offer = self.candidate(match, player)
        return (offer,) if self.allows(match, offer.action) else ()

    def perform(self, match: Match, action: A) -> None:
        player = match.state.players[action.seat]
        city = _city_of(match, player)
        kind: Any = type_of(action)
        spend_action(match, visited=city.id)
        match.events.append(CityVisited(player.seat, city.id, kind))
        self.visit(match, player, action)
        notify(
            match,
            "visit",
            player,
            that_hex=city.at,
            cause=kind,
            opponent=owner_of(match.state, city.id),
        )


class HealRule(VisitRule[Heal]):
    """CK-8.2: regain one life for free, never above the most lives."""

    action = Heal

    def conditions(self, match: Match, player: Player, action: Heal) -> Iterator[Refusal]:
        yield from forbidden(match, player, "heal", Facts(cause="heal"))
        if player.lives >= (most := max_lives(match, player)):
            yield refusals.healthy_already("CK-8.11", lives=most)

    def visit(self, match: Match, player: Player, action: Heal) -> None:
        heal(match, player, 1 + total(match, player, "healing"), "heal")


class SellRule(VisitRule[Sell]):
    """CK-8.3: discard any number of loot cards for their XP."""

    action = Sell

    def conditions(self, match: Match, player: Player, action: Sell) -> Iterator[Refusal]:
        if not action.cards:
            yield refusals.nothing_to_sell("CK-8.11")
        followers = player.followers if allows(match, player, "sell_followers") else []
        yield from not_loot_of(action.cards, player, "CK-8.3", followers)
        yield from bound_cards(match, player, "sell", action.cards)

    def candidate(self, match: Match, player: Player) -> Offer:
        followers = player.followers if allows(match, player, "sell_followers") else []
        loot = free_to(match, player, "sell", loot_of(player) + followers)
        return Offer(Sell(player.seat, loot[:1]), [some_of("cards", loot, 1)])

    def visit(self, match: Match, player: Player, action: Sell) -> None:
        prices = [
            max(match.pack.xp[card] + total(match, player, "sale_xp", Facts(that_card=card)), 0)
            for card in action.cards
        ]
        discard(match, player, action.cards, "sold")
        gain_xp(match, player, sum(prices), "sold")


def gold_price(match: Match, player: Player) -> int:
    return max(XP_FOR_GOLD + total(match, player, "gold_price"), 1)


def shrine_price(match: Match, player: Player) -> int:
    return max(SHRINE_XP + total(match, player, "shrine_xp"), 0)


class CashInRule(VisitRule[CashIn]):
    """CK-8.4, CK-8.11: exchange XP, in whole tens, for gold attack, 1 for every 10."""

    action = CashIn

    def conditions(self, match: Match, player: Player, action: CashIn) -> Iterator[Refusal]:
        yield from forbidden(match, player, "cash_in")
        price = gold_price(match, player)
        if action.xp <= 0:
            yield refusals.nothing_to_cash_in("CK-8.11", minimum=price)
        elif action.xp % price and price == XP_FOR_GOLD:
            yield refusals.not_whole_tens("CK-8.11", xp=action.xp)
        elif action.xp % price:
            yield refusals.not_whole_price("CK-8.11", xp=action.xp, price=price)
        if player.gold_attack == MOST_GOLD:
            yield refusals.gold_at_limit("CK-8.11", limit=MOST_GOLD)
        yield from _short_of_xp(player, action.xp, "CK-8.4")

    def candidate(self, match: Match, player: Player) -> Offer:
        price = gold_price(match, player)
        amounts = list(range(price, player.xp + 1, price))
        return Offer(CashIn(player.seat, price), [Choice("xp", amounts)])

    def visit(self, match: Match, player: Player, action: CashIn) -> None:
        gold = action.xp // gold_price(match, player)
        change_xp(match, player, -action.xp)
        change_gold(match, player, gold)


class BuildShrineRule(VisitRule[BuildShrine]):
    """CK-8.9, CK-8.11: in your own city, with at least 10 attack, for 10 XP; one a city."""

    action = BuildShrine

    def conditions(self, match: Match, player: Player, action: BuildShrine) -> Iterator[Refusal]:
        if city := match.pack.city_at.get(hex_of(player)):
            claim = claim_on(match.state, city.id)
            if claim is None or claim.owner != player.seat:
                yield refusals.not_your_city("CK-8.9", city=city.id)
            if claim and claim.shrine:
                yield refusals.has_shrine("CK-8.11", city=city.id)
        yield from forbidden(match, player, "build_shrine")
        required = SHRINE_ATTACK + total(match, player, "shrine_attack")
        if (attack := attack_of(match, player)) < required:
            yield refusals.not_enough_attack("CK-8.9", attack=attack, required=required)
        yield from _short_of_xp(player, shrine_price(match, player), "CK-8.9")

    def visit(self, match: Match, player: Player, action: BuildShrine) -> None:
        city = _city_of(match, player)
        claim = claim_on(match.state, city.id)
        assert claim is not None
        change_xp(match, player, -shrine_price(match, player))
        claim.shrine = True
        shrines = shrines_of(match.state, player)
        match.events.append(ShrineBuilt(player.seat, city.id, shrines))
