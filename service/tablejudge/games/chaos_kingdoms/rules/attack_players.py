"""Section 5: battles against a player or a follower."""

from collections.abc import Iterable, Iterator, Sequence

from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import OpenBattle, Pending
from tablejudge.games.chaos_kingdoms.actions import AttackFollower, AttackPlayer, Decline, Defend
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.events.battles import RetaliationDeclined
from tablejudge.games.chaos_kingdoms.rules.attacks import AttackRule
from tablejudge.games.chaos_kingdoms.rules.battle import facts_of, odds_of_battle
from tablejudge.games.chaos_kingdoms.rules.conditions import find_opponent
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of, holder_of, opponents
from tablejudge.games.chaos_kingdoms.rules.powers import (
    bad_boosts,
    boost_choices,
    castings,
    spend_in_battle,
)
from tablejudge.games.chaos_kingdoms.rules.retaliation import rival_holding, wrong_rival
from tablejudge.games.chaos_kingdoms.rules.triggers import first
from tablejudge.games.chaos_kingdoms.state import DefendDecision, Player


def _within(match: Match, player: Player, reach: int) -> list[Player]:
    at = hex_of(player)
    return [
        rival for rival in opponents(match.state, player) if distance(at, hex_of(rival)) <= reach
    ]


class AttackPlayerRule(AttackRule[AttackPlayer, int]):
    """CK-5.5: the loser loses a life, and the winner gains nothing."""

    action = AttackPlayer
    phases = ("action", "retaliate")
    key = "target"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[int]:
        return [rival.seat for rival in _within(match, player, reach)]

    def target(self, match: Match, player: Player, key: int) -> OpenBattle | Refusal:
        rival = find_opponent(match, player, key, "CK-5.5")
        return rival if isinstance(rival, Refusal) else OpenBattle(player.seat, "player", key)

    def protections(self, match: Match, player: Player, key: int) -> Iterable[Refusal]:
        return wrong_rival(match, key)


def defended_battle(match: Match, boosts: Sequence[str] = ()) -> OpenBattle:
    """The battle that waits for the defender's boosts, with these."""
    asked = match.state.decision
    assert isinstance(asked, DefendDecision)
    return OpenBattle(
        asked.attacker,
        "player",
        asked.seat,
        boosts=sorted(asked.boosts),
        defence_boosts=sorted(boosts),
        attack_bonus=asked.attack_bonus,
        defence_bonus=asked.defence_bonus,
    )


class DefendRule(Rule[Defend]):
    action = Defend
    phases = ("defend",)

    def refusals(self, match: Match, action: Defend) -> Iterator[Refusal]:
        facts = facts_of(match, defended_battle(match), False)
        return bad_boosts(match, match.state.players[action.seat], action.boosts, facts)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        action, facts = Defend(seat), facts_of(match, defended_battle(match), False)
        choices = boost_choices(match, match.state.players[seat], facts)
        yield Offer(action, choices, self.odds(match, action))

    def odds(self, match: Match, action: Defend) -> Odds:
        return odds_of_battle(
            match, defended_battle(match, action.boosts), action.seat, action.boosts
        )

    def perform(self, match: Match, action: Defend) -> None:
        player, battle = match.state.players[action.seat], defended_battle(match, action.boosts)
        match.state.decision = None
        spend_in_battle(match, player, action.boosts)
        spells = castings(match, player, action.boosts, battle.attacker)
        first(match, *spells, Pending(rule="battle", seat=battle.attacker, battle=battle))


class AttackFollowerRule(AttackRule[AttackFollower, str]):
    """CK-5.7, CK-5.11: a follower fights alone with its own attack value."""

    action = AttackFollower
    phases = ("action", "retaliate")
    key = "card"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[str]:
        return [card for rival in _within(match, player, reach) for card in rival.followers]

    def target(self, match: Match, player: Player, key: str) -> OpenBattle | Refusal:
        owner = rival_holding(match, player, key, "CK-5.7")
        if isinstance(owner, Refusal):
            return owner
        if key not in owner.followers:
            not_a_follower = refusals.not_a_follower("CK-5.8", card=key)
            return next(wrong_rival(match, owner.seat), not_a_follower)
        return OpenBattle(player.seat, "follower", card=key)

    def protections(self, match: Match, player: Player, key: str) -> Iterable[Refusal]:
        owner = holder_of(match.state, key)
        return wrong_rival(match, owner.seat) if owner else ()


class DeclineRetaliationRule(Rule[Decline]):
    action = Decline
    phases = ("retaliate",)

    def perform(self, match: Match, action: Decline) -> None:
        match.state.decision = None
        match.events.append(RetaliationDeclined(action.seat))
