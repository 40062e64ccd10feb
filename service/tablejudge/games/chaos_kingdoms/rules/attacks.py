"""What the four attacks share: range, a source that lends it, boosts, offers and odds."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms.actions import Attack
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.events.battles import Combatant
from tablejudge.games.chaos_kingdoms.rules.battle import boosted_attack, odds_of
from tablejudge.games.chaos_kingdoms.rules.conditions import out_of_range
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    attack_of,
    hex_of,
    standing,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    bad_boosts,
    boost_choices,
    cannot_use,
    spend,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import Player

A = TypeVar("A", bound=Attack)
K = TypeVar("K")


class Target(NamedTuple):
    who: Combatant
    at: Hex
    defence: int


def reaches(match: Match, player: Player) -> dict[str | None, int]:
    """CK-5.4: a player's range without a source, and with each ranged strike that they can use."""
    own = standing(match, player).range
    found: dict[str | None, int] = {None: own}
    for source in usable_sources(match, player):
        if source.strike:
            found[source.id] = max(own, source.strike)
    return found


class AttackRule(Rule[A], Generic[A, K]):
    """An attack on a target that the action names by a key of type `K`."""

    key: ClassVar[str]  # the action's field that holds it
    range_rule: ClassVar[str] = "CK-5.4"

    @abstractmethod
    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[K]:
        """The keys worth judging: at least those of every legal target within `reach`."""

    @abstractmethod
    def target(self, match: Match, player: Player, key: K) -> Target | Refusal:
        """What `key` names, or why it names nothing that this action attacks."""

    def protections(self, match: Match, player: Player, key: K) -> Iterable[Refusal]:
        """Why a target that exists cannot be attacked at any range."""
        return ()

    @abstractmethod
    def resolve(self, match: Match, player: Player, action: A, target: Target) -> None:
        """Fight, with the source and the boosts already spent."""

    def _legal_target(self, match: Match, player: Player, action: A) -> Target:
        target = self.target(match, player, getattr(action, self.key))
        assert isinstance(target, Target)
        return target

    def refusals(self, match: Match, action: A) -> Iterator[Refusal]:
        player, source = match.state.players[action.seat], action.source
        key = getattr(action, self.key)
        target = self.target(match, player, key)
        if isinstance(target, Refusal):
            yield target
        else:
            yield from self.protections(match, player, key)
        reach = reaches(match, player).get(source)
        if reach is None:
            assert source is not None
            yield from cannot_use(match, player, source, "strike", "CK-5.4")
        elif isinstance(target, Target):
            yield from out_of_range(player, target.who.mention, target.at, reach, self.range_rule)
        yield from bad_boosts(match, player, action.boosts)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        player = match.state.players[seat]
        by_source = reaches(match, player)
        attack: Callable[..., Any] = self.action
        for key in self.candidates(match, player, max(by_source.values())):
            target = self.target(match, player, key)
            if isinstance(target, Target) and not any(self.protections(match, player, key)):
                away = distance(hex_of(player), target.at)
                odds = odds_of(attack_of(match, player), target.defence)
                choices = boost_choices(match, player)
                for source, reach in by_source.items():
                    if away <= reach:
                        yield Offer(attack(seat, key, source=source), choices, odds)

    def odds(self, match: Match, action: A) -> Odds:
        player = match.state.players[action.seat]
        defence = self._legal_target(match, player, action).defence
        return odds_of(boosted_attack(match, player, action.boosts), defence)

    def perform(self, match: Match, action: A) -> None:
        player = match.state.players[action.seat]
        target = self._legal_target(match, player, action)
        spend_action(match.state)
        # A named source is spent even if its range was not needed, and once if it also boosts.
        spend(match, player, {*action.boosts, action.source} if action.source else action.boosts)
        self.resolve(match, player, action, target)
