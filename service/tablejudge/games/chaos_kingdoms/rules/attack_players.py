"""Section 5: battles against a player or a follower."""

from collections.abc import Iterable, Iterator, Sequence

from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import (
    AttackFollower,
    AttackPlayer,
    Decline,
    Defend,
)
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Follower
from tablejudge.games.chaos_kingdoms.events.battles import (
    AttackDeclared,
    Combatant,
    RetaliationDeclined,
)
from tablejudge.games.chaos_kingdoms.rules.attacks import AttackRule, Target
from tablejudge.games.chaos_kingdoms.rules.battle import (
    attacker_wins,
    boosted_attack,
    city_bonus,
    combatant,
    lone_side,
    odds_of,
    player_side,
)
from tablejudge.games.chaos_kingdoms.rules.conditions import find_opponent
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.holdings import discard
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    attack_of,
    hex_of,
    holder_of,
    opponents,
)
from tablejudge.games.chaos_kingdoms.rules.powers import (
    bad_boosts,
    boost_choices,
    boosts_of,
    spend,
)
from tablejudge.games.chaos_kingdoms.rules.retaliation import (
    provoke,
    retaliating,
    rival_holding,
    wrong_rival,
)
from tablejudge.games.chaos_kingdoms.rules.scores import change_xp
from tablejudge.games.chaos_kingdoms.state import DefendDecision, Player


def _within(match: Match, player: Player, reach: int) -> list[Player]:
    at = hex_of(player)
    return [
        rival for rival in opponents(match.state, player) if distance(at, hex_of(rival)) <= reach
    ]


class AttackPlayerRule(AttackRule[AttackPlayer, int]):
    action = AttackPlayer
    phases = ("action", "retaliate")
    key = "target"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[int]:
        return [rival.seat for rival in _within(match, player, reach)]

    def target(self, match: Match, player: Player, key: int) -> Target | Refusal:
        rival = find_opponent(match, player, key, "CK-5.5")
        if isinstance(rival, Refusal):
            return rival
        defence = attack_of(match, rival) + city_bonus(match, rival).value
        return Target(combatant(match, rival), hex_of(rival), defence)

    def protections(self, match: Match, player: Player, key: int) -> Iterable[Refusal]:
        return wrong_rival(match, key)

    def resolve(self, match: Match, player: Player, action: AttackPlayer, target: Target) -> None:
        """CK-5.3: the attacker commits boosts, then a defending player who has any."""
        state = match.state
        rival = state.players[action.target]
        battle = DefendDecision(rival.seat, player.seat, sorted(action.boosts), retaliating(state))
        if boosts_of(match, rival):
            state.decision = battle
            match.events.append(AttackDeclared(player.seat, rival.seat))
        else:
            _duel(match, battle, [])


class DefendRule(Rule[Defend]):
    action = Defend
    phases = ("defend",)

    def refusals(self, match: Match, action: Defend) -> Iterator[Refusal]:
        return bad_boosts(match, match.state.players[action.seat], action.boosts)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        action = Defend(seat)
        choices = boost_choices(match, match.state.players[seat])
        yield Offer(action, choices, self.odds(match, action))

    def odds(self, match: Match, action: Defend) -> Odds:
        battle, players = _open_battle(match), match.state.players
        defender = players[action.seat]
        defence = boosted_attack(match, defender, action.boosts) + city_bonus(match, defender).value
        return odds_of(boosted_attack(match, players[battle.attacker], battle.boosts), defence)

    def perform(self, match: Match, action: Defend) -> None:
        spend(match, match.state.players[action.seat], action.boosts)
        _duel(match, _open_battle(match), action.boosts)


def _open_battle(match: Match) -> DefendDecision:
    assert isinstance(match.state.decision, DefendDecision)
    return match.state.decision


def _duel(match: Match, battle: DefendDecision, defender_boosts: Sequence[str]) -> None:
    """CK-5.5: the loser loses a life, and the winner gains nothing."""
    attacker, defender = match.state.players[battle.attacker], match.state.players[battle.seat]
    attacking = player_side(match, attacker, battle.boosts)
    defending = player_side(match, defender, defender_boosts, city_bonus(match, defender))
    if attacker_wins(match, attacking, defending):
        lose_lives(match, defender, killer=attacker)
    else:
        lose_lives(match, attacker, killer=defender)  # CK-6.3
    provoke(match.state, defender, attacker, battle.retaliation)


class AttackFollowerRule(AttackRule[AttackFollower, str]):
    """CK-5.7, CK-5.11: a follower fights alone with its own attack value."""

    action = AttackFollower
    phases = ("action", "retaliate")
    key = "card"

    def candidates(self, match: Match, player: Player, reach: int) -> Iterable[str]:
        return [card for rival in _within(match, player, reach) for card in rival.followers]

    def target(self, match: Match, player: Player, key: str) -> Target | Refusal:
        owner = rival_holding(match, player, key, "CK-5.7")
        if isinstance(owner, Refusal):
            return owner
        follower = match.pack.cards.get(key)
        if not isinstance(follower, Follower):
            not_a_follower = refusals.not_a_follower("CK-5.8", card=key)
            return next(wrong_rival(match, owner.seat), not_a_follower)
        who = Combatant("follower", follower.name, owner.seat, card=key)
        return Target(who, hex_of(owner), follower.strength)

    def protections(self, match: Match, player: Player, key: str) -> Iterable[Refusal]:
        owner = holder_of(match.state, key)
        return wrong_rival(match, owner.seat) if owner else ()

    def resolve(self, match: Match, player: Player, action: AttackFollower, target: Target) -> None:
        state, card = match.state, action.card
        owner = holder_of(state, card)
        assert owner is not None
        attacking = player_side(match, player, action.boosts)
        if attacker_wins(match, attacking, lone_side(target.who, target.defence)):
            discard(match, owner, [card], "beaten")
            change_xp(match, player, match.pack.xp[card])
        else:
            lose_lives(match, player, killer=owner)  # CK-6.3
        provoke(state, owner, player, retaliating(state))


class DeclineRetaliationRule(Rule[Decline]):
    action = Decline
    phases = ("retaliate",)

    def perform(self, match: Match, action: Decline) -> None:
        match.state.decision = None
        match.events.append(RetaliationDeclined(action.seat))
