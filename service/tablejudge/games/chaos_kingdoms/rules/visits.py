"""Section 8: the four kinds of visit to a city."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, TypeVar

from tablejudge.engine import wire
from tablejudge.engine.offers import Choice, Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import type_of
from tablejudge.games.chaos_kingdoms.actions import BuildShrine, CashIn, Heal, Sell
from tablejudge.games.chaos_kingdoms.constants import (
    LIVES,
    MOST_GOLD,
    SHRINE_ATTACK,
    SHRINE_XP,
    XP_FOR_GOLD,
)
from tablejudge.games.chaos_kingdoms.events import CityVisited, ShrineBuilt
from tablejudge.games.chaos_kingdoms.pack import City
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    attack_of,
    claim_on,
    hex_of,
    loot_of,
    name,
    owner_of,
    shrines_of,
)
from tablejudge.games.chaos_kingdoms.rules.refusals import not_loot_of
from tablejudge.games.chaos_kingdoms.rules.scores import change_lives, change_xp, gain_gold
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Permission, Player

A = TypeVar("A", bound=wire.Action)


def _city_of(match: Match, player: Player) -> City:
    return match.pack.city_at[hex_of(player)]


def _pointless(why: str) -> Refusal:
    """CK-8.11: a visit that would do nothing is refused."""
    return Refusal("no_effect", "CK-8.11", f"The visit would do nothing: {why}.")


def _short_of_xp(player: Player, needed: int, rule: str) -> Refusal | None:
    if player.xp >= needed:
        return None
    detail = f"That takes {needed} XP, and you have {player.xp}."
    return Refusal("not_enough_xp", rule, detail, {"xp": player.xp, "required": needed})


class VisitRule(Rule[A]):
    """CK-8.1: a visit is made on the city's hex, and is exactly one thing."""

    phases = ("action",)

    @abstractmethod
    def objection(self, match: Match, player: Player, action: A) -> Refusal | None:
        """Why a player who is welcome in the city cannot make this kind of visit."""

    @abstractmethod
    def visit(self, match: Match, player: Player, action: A) -> None: ...

    def proposal(self, player: Player) -> Offer:
        """The offer to list, if its action is legal."""
        return Offer(self.action(player.seat), [])

    def refusal(self, match: Match, action: A) -> Refusal | None:
        state = match.state
        player = state.players[action.seat]
        city = match.pack.city_at.get(hex_of(player))
        if city is None:
            return Refusal("not_in_city", "CK-8.1", "A visit is made on a city's hex.")
        if player.last_visit == city.id:
            detail = f"You visited {city.name} on your last turn."
            return Refusal("visited_last_turn", "CK-8.5", detail, {"city": city.id})
        owner = owner_of(state, city.id)
        if owner not in (None, player.seat) and Permission(city.id, True) not in state.permissions:
            refused = Permission(city.id, False) in state.permissions
            how = "who has refused it" if refused else "so `ask_permission` first"
            detail = f"{city.name} needs the permission of seat {owner}, {how}."
            return Refusal("no_permission", "CK-8.8", detail, {"city": city.id})
        return self.objection(match, player, action)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        if player.at not in match.pack.city_at:
            return ()
        offer = self.proposal(player)
        return () if self.refusal(match, offer.action) else (offer,)

    def perform(self, match: Match, action: A) -> None:
        player = match.state.players[action.seat]
        city = _city_of(match, player)
        kind: Any = type_of(action)
        spend_action(match.state, visited=city.id)
        text = f"{name(match, player)} visits {city.name}."
        match.events.append(CityVisited(text, player.seat, city.id, kind))
        self.visit(match, player, action)


class HealRule(VisitRule[Heal]):
    """CK-8.2: regain one life for free, never above 5."""

    action = Heal

    def objection(self, match: Match, player: Player, action: Heal) -> Refusal | None:
        return _pointless(f"you have all {LIVES} lives") if player.lives == LIVES else None

    def visit(self, match: Match, player: Player, action: Heal) -> None:
        change_lives(match, player, 1)


class SellRule(VisitRule[Sell]):
    """CK-8.3: discard any number of loot cards for their XP."""

    action = Sell

    def objection(self, match: Match, player: Player, action: Sell) -> Refusal | None:
        if not action.cards:
            return _pointless("no card is named")
        return not_loot_of(match, action.cards, player, "CK-8.3")

    def proposal(self, player: Player) -> Offer:
        loot = loot_of(player)
        return Offer(Sell(player.seat, loot[:1]), [some_of("cards", loot, 1)])

    def visit(self, match: Match, player: Player, action: Sell) -> None:
        discard(match, player, action.cards, "sold")
        change_xp(match, player, sum(match.pack.xp[card] for card in action.cards))


class CashInRule(VisitRule[CashIn]):
    """CK-8.4, CK-8.11: exchange XP, in whole tens, for gold attack, 1 for every 10."""

    action = CashIn

    def objection(self, match: Match, player: Player, action: CashIn) -> Refusal | None:
        if action.xp <= 0:
            return _pointless(f"cash in at least {XP_FOR_GOLD} XP")
        if action.xp % XP_FOR_GOLD:
            detail = f"XP is cashed in whole tens, and {action.xp} is not."
            return Refusal("not_whole_tens", "CK-8.11", detail, {"xp": action.xp})
        if player.gold_attack == MOST_GOLD:
            return _pointless(f"gold attack stops at {MOST_GOLD:,}")
        return _short_of_xp(player, action.xp, "CK-8.4")

    def proposal(self, player: Player) -> Offer:
        amounts = list(range(XP_FOR_GOLD, player.xp + 1, XP_FOR_GOLD))
        return Offer(CashIn(player.seat, XP_FOR_GOLD), [Choice("xp", amounts)])

    def visit(self, match: Match, player: Player, action: CashIn) -> None:
        change_xp(match, player, -action.xp)
        gain_gold(match, player, action.xp // XP_FOR_GOLD)


class BuildShrineRule(VisitRule[BuildShrine]):
    """CK-8.9, CK-8.11: in your own city, with at least 10 attack, for 10 XP; one a city."""

    action = BuildShrine

    def objection(self, match: Match, player: Player, action: BuildShrine) -> Refusal | None:
        city = _city_of(match, player)
        claim = claim_on(match.state, city.id)
        if claim is None or claim.owner != player.seat:
            detail = f"A shrine is built in your own city, and {city.name} is not."
            return Refusal("not_your_city", "CK-8.9", detail, {"city": city.id})
        if claim.shrine:
            detail = f"{city.name} has a shrine already."
            return Refusal("has_shrine", "CK-8.11", detail, {"city": city.id})
        if (attack := attack_of(match, player)) < SHRINE_ATTACK:
            detail = f"A shrine takes {SHRINE_ATTACK} attack, and you have {attack}."
            facts: dict[str, int | str] = {"attack": attack, "required": SHRINE_ATTACK}
            return Refusal("not_enough_attack", "CK-8.9", detail, facts)
        return _short_of_xp(player, SHRINE_XP, "CK-8.9")

    def visit(self, match: Match, player: Player, action: BuildShrine) -> None:
        city = _city_of(match, player)
        claim = claim_on(match.state, city.id)
        assert claim is not None
        change_xp(match, player, -SHRINE_XP)
        claim.shrine = True
        shrines = shrines_of(match.state, player)
        text = f"{name(match, player)} builds shrine {shrines} in {city.name}."
        match.events.append(ShrineBuilt(text, player.seat, city.id, shrines))
