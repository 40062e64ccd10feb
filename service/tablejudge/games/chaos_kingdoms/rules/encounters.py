"""Section 3: drawing an encounter, and what each kind of card then asks."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.refusals import Refusal, RefusalKind
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Accept, Decline, Encounter, Fight, Search
from tablejudge.games.chaos_kingdoms.board import Terrain
from tablejudge.games.chaos_kingdoms.cards import Enemy, EventCard
from tablejudge.games.chaos_kingdoms.constants import SEARCH_FINDS
from tablejudge.games.chaos_kingdoms.events.battles import Combatant
from tablejudge.games.chaos_kingdoms.events.turns import Searched
from tablejudge.games.chaos_kingdoms.rules.battle import (
    attacker_wins,
    boosted_attack,
    lone_side,
    odds_of,
    player_side,
)
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.effects import resolve_effects
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, draw, draw_loot, take_from_deck
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of
from tablejudge.games.chaos_kingdoms.rules.powers import bad_boosts, boost_choices, spend
from tablejudge.games.chaos_kingdoms.rules.scores import change_xp
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import FightDecision, Player, TakeDecision

WRONG_TERRAIN: dict[Terrain, RefusalKind] = {
    "plain": refusals.search_instead,
    "water": refusals.search_instead,
    "adventure": refusals.encounter_instead,
    "city": refusals.no_encounters_in_cities,
}


def _wrong_terrain(
    match: Match, seat: int, fits: tuple[Terrain, ...], rule: str
) -> Iterator[Refusal]:
    terrain = match.pack.board.terrain[hex_of(match.state.players[seat])]
    if terrain not in fits:
        yield WRONG_TERRAIN[terrain](rule, terrain=terrain)


def _draw_encounter(match: Match, player: Player) -> None:
    """CK-3.3: an event is resolved, a follower or item may be taken, an enemy must be fought."""
    card = draw(match, player, "encounter")
    if card is None:
        return
    face = match.pack.cards[card]
    if isinstance(face, EventCard):
        match.state.discards.append(card)
        resolve_effects(match, player, card, face.effects)
    elif isinstance(face, Enemy):
        match.state.decision = FightDecision(player.seat, card)
    else:
        match.state.decision = TakeDecision(player.seat, card)


def _drawn(match: Match) -> str:
    assert isinstance(match.state.decision, FightDecision | TakeDecision)
    return match.state.decision.card


class EncounterRule(Rule[Encounter]):
    """CK-3.1: on an adventure hex, draw one encounter card."""

    action = Encounter
    phases = ("action",)

    def refusals(self, match: Match, action: Encounter) -> Iterator[Refusal]:
        return _wrong_terrain(match, action.seat, ("adventure",), "CK-3.1")

    def perform(self, match: Match, action: Encounter) -> None:
        spend_action(match.state)
        _draw_encounter(match, match.state.players[action.seat])


class SearchRule(Rule[Search]):
    """CK-3.2: on a hex without an icon, a 6 draws an encounter card."""

    action = Search
    phases = ("action",)

    def refusals(self, match: Match, action: Search) -> Iterator[Refusal]:
        return _wrong_terrain(match, action.seat, ("plain", "water"), "CK-3.2")

    def perform(self, match: Match, action: Search) -> None:
        player = match.state.players[action.seat]
        spend_action(match.state)
        roll = match.chance.die("search", seat=action.seat)
        found = roll == SEARCH_FINDS
        match.events.append(Searched(action.seat, roll, found))
        if found:
            _draw_encounter(match, player)


class FightRule(Rule[Fight]):
    """CK-3.4, CK-3.5: XP or a life, then loot, then the card's effect."""

    action = Fight
    phases = ("fight",)

    def refusals(self, match: Match, action: Fight) -> Iterator[Refusal]:
        return bad_boosts(match, match.state.players[action.seat], action.boosts)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        action = Fight(seat)
        choices = boost_choices(match, match.state.players[seat])
        yield Offer(action, choices, self.odds(match, action))

    def odds(self, match: Match, action: Fight) -> Odds:
        attack = boosted_attack(match, match.state.players[action.seat], action.boosts)
        return odds_of(attack, _enemy(match).strength)

    def perform(self, match: Match, action: Fight) -> None:
        state, enemy = match.state, _enemy(match)
        player = state.players[action.seat]
        spend(match, player, action.boosts)
        state.decision = None
        state.discards.append(enemy.id)
        defending = lone_side(Combatant("enemy", enemy.name, card=enemy.id), enemy.strength)
        if attacker_wins(match, player_side(match, player, action.boosts), defending):
            change_xp(match, player, enemy.xp)
            draw_loot(match, player)
            resolve_effects(match, player, enemy.id, enemy.on_win)
        else:
            lose_lives(match, player)
            resolve_effects(match, player, enemy.id, enemy.on_loss)


def _enemy(match: Match) -> Enemy:
    enemy = match.pack.cards[_drawn(match)]
    assert isinstance(enemy, Enemy)
    return enemy


class TakeCardRule(Rule[Accept]):
    action = Accept
    phases = ("take",)

    def perform(self, match: Match, action: Accept) -> None:
        take_from_deck(match, match.state.players[action.seat], _drawn(match), "taken")
        match.state.decision = None


class LeaveCardRule(Rule[Decline]):
    """CK-3.5: a declined card is discarded."""

    action = Decline
    phases = ("take",)

    def perform(self, match: Match, action: Decline) -> None:
        discard(match, match.state.players[action.seat], [_drawn(match)], "declined")
        match.state.decision = None
