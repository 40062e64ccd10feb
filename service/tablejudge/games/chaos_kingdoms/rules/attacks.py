"""What the four attacks share: range, a source that lends it, boosts, offers and odds."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import replace

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import OpenBattle, Pending
from tablejudge.games.chaos_kingdoms.actions import Attack, Fight
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.language.shapes import MOST
from tablejudge.games.chaos_kingdoms.rules.battle import (
    after_spending,
    facts_of,
    foe_of,
    hex_of_foe,
    odds_of_battle,
)
from tablejudge.games.chaos_kingdoms.rules.conditions import out_of_range
from tablejudge.games.chaos_kingdoms.rules.modifiers import NO_FACTS, forbidden
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of, living
from tablejudge.games.chaos_kingdoms.rules.powers import (
    bad_boosts,
    bad_source,
    boost_choices,
    castings,
    reach_with,
    reaches,
    spend_in_battle,
)
from tablejudge.games.chaos_kingdoms.rules.standing import range_depends_on_foe
from tablejudge.games.chaos_kingdoms.rules.triggers import first
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Player

A = TypeVar("A", bound=Attack)
K = TypeVar("K")
MANY_SOURCES = 4
ABOUT_ATTACKS = ("attack", "be_attacked", "have_city_attacked", "have_follower_attacked")


def bad_bonus(match: Match, action: Attack | Fight) -> Iterator[Refusal]:
    if (action.attack_bonus or action.defence_bonus) and not match.state.options.allow_adjust:
        yield refusals.bonus_not_allowed("CK-10.2")


def with_additions(battle: OpenBattle, action: Attack | Fight) -> OpenBattle:
    """The battle with the action's boosts and bonuses."""
    return replace(
        battle,
        boosts=sorted(action.boosts),
        source=getattr(action, "source", None),
        attack_bonus=action.attack_bonus,
        defence_bonus=action.defence_bonus,
    )


def forbidden_attack(match: Match, battle: OpenBattle) -> Iterator[Refusal]:
    """CK-9.1: what the abilities of either side have against it."""
    if not match.pack.abilities.forbidden.isdisjoint(ABOUT_ATTACKS):
        yield from forbidden(
            match, match.state.players[battle.attacker], "attack", facts_of(match, battle)
        )
        if owner := living(match.state, foe_of(match, battle).seat):
            what = {"city": "have_city_attacked", "follower": "have_follower_attacked"}
            facts = facts_of(match, battle, False)
            yield from forbidden(match, owner, what.get(battle.against, "be_attacked"), facts)


def declare(match: Match, battle: OpenBattle, spent: list[str]) -> None:
    """CK-5.3: the attacker commits boosts, and then the attack goes ahead."""
    player = match.state.players[battle.attacker]
    spend_in_battle(match, player, spent)
    spells = castings(match, player, spent, foe_of(match, battle).seat)
    first(match, *spells, Pending(rule="attack", seat=player.seat, battle=battle))


class AttackRule(Rule[A], Generic[A, K]):
    """An attack on a target that the action names by a key of type `K`."""

    key: ClassVar[str]  # the action's field that holds it
    range_rule: ClassVar[str] = "CK-5.4"

    @abstractmethod
    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[K]:
        """The keys worth judging: at least those of every legal target within `reach`."""

    @abstractmethod
    def target(self, match: Match, player: Player, key: K) -> OpenBattle | Refusal:
        """The battle against what `key` names, or why it names nothing that this action attacks."""

    def protections(self, match: Match, player: Player, key: K) -> Iterable[Refusal]:
        """Why the rules let a target that exists be attacked at no range."""
        return ()

    def battle(self, match: Match, action: A) -> OpenBattle | None:
        """The battle that the action declares, legal or not, if it names a target that exists."""
        target = self.target(match, match.state.players[action.seat], getattr(action, self.key))
        return None if isinstance(target, Refusal) else with_additions(target, action)

    def _objections(
        self, match: Match, player: Player, key: K, battle: OpenBattle
    ) -> Iterator[Refusal]:
        yield from self.protections(match, player, key)
        if match.state.turn == player.seat:
            yield from forbidden(match, player, "act")
        yield from forbidden_attack(match, battle)

    def refusals(self, match: Match, action: A) -> Iterator[Refusal]:
        player, key = match.state.players[action.seat], getattr(action, self.key)
        battle, facts, at = self.target(match, player, key), NO_FACTS, None
        if isinstance(battle, Refusal):
            yield battle
        else:
            yield from self._objections(match, player, key, battle)
            facts, at = facts_of(match, battle), hex_of_foe(match, battle)
        reach = reach_with(match, player, action.source, facts)
        if reach is None:
            yield from bad_source(match, player, action.source or "", facts)
        elif at and isinstance(battle, OpenBattle) and distance(hex_of(player), at) > reach:
            yield from out_of_range(
                player, foe_of(match, battle).mention, at, reach, self.range_rule
            )
        if action.boosts:
            yield from bad_boosts(match, player, action.boosts, facts)
        yield from bad_bonus(match, action)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        varies = range_depends_on_foe(match, player)
        by_source = reaches(match, player)
        attack: Callable[..., Any] = self.action
        farthest = MOST if varies else max(by_source.values())
        later: dict[str | None, Match] = {}
        for key in self.candidates(match, player, farthest):
            battle = self.target(match, player, key)
            if isinstance(battle, Refusal) or any(self._objections(match, player, key, battle)):
                continue
            if len(by_source) > MANY_SOURCES or match.pack.abilities.scripted:
                cooperative_yield()
            facts = facts_of(match, battle)
            away = distance(hex_of(player), hex_of_foe(match, battle) or hex_of(player))
            odds, choices = None, boost_choices(match, player, facts)
            for source, reach in (reaches(match, player, facts) if varies else by_source).items():
                if away <= reach:
                    if odds is None or match.pack.abilities.scripted:
                        spent = [source] if source else []
                        if source not in later:
                            later[source] = after_spending(match, seat, spent)
                        odds = odds_of_battle(match, battle, seat, spent, later[source])
                    yield Offer(attack(seat, key, source=source), choices, odds)

    def odds(self, match: Match, action: A) -> Odds | None:
        battle = self.battle(match, action)
        return odds_of_battle(match, battle, action.seat, _spent(action)) if battle else None

    def perform(self, match: Match, action: A) -> None:
        battle = self.battle(match, action)
        assert battle is not None
        spend_action(match)
        declare(match, battle, _spent(action))


def _spent(action: Attack) -> list[str]:
    """CK-5.3: a named source is spent even if its range was not needed, and once if it boosts."""
    return sorted({*action.boosts, action.source} if action.source else action.boosts)
