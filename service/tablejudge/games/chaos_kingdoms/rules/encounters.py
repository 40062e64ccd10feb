"""Section 3: drawing an encounter, and what each kind of card then asks."""

from collections.abc import Iterable, Iterator, Sequence

from tablejudge.engine.offers import Odds, Offer
from tablejudge.engine.refusals import Refusal, RefusalKind
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Facts, OpenBattle, Pending
from tablejudge.games.chaos_kingdoms.actions import Accept, Decline, Encounter, Fight, Search
from tablejudge.games.chaos_kingdoms.board import Terrain
from tablejudge.games.chaos_kingdoms.cards import Enemy, EventCard
from tablejudge.games.chaos_kingdoms.constants import SEARCH_FINDS
from tablejudge.games.chaos_kingdoms.events.abilities import CardMet
from tablejudge.games.chaos_kingdoms.events.turns import Searched
from tablejudge.games.chaos_kingdoms.rules.attacks import bad_bonus, with_additions
from tablejudge.games.chaos_kingdoms.rules.battle import facts_of, odds_of_battle
from tablejudge.games.chaos_kingdoms.rules.decks import draw
from tablejudge.games.chaos_kingdoms.rules.dice import await_dice
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, lift, take_from_deck
from tablejudge.games.chaos_kingdoms.rules.modifiers import forbidden, forbidder, total
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of, living
from tablejudge.games.chaos_kingdoms.rules.powers import (
    bad_boosts,
    boost_choices,
    castings,
    spend_in_battle,
)
from tablejudge.games.chaos_kingdoms.rules.triggers import first, notify, triggered
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.state import FightDecision, Player, TakeDecision

WRONG_TERRAIN: dict[Terrain, RefusalKind] = {
    "plain": refusals.search_instead,
    "water": refusals.search_instead,
    "adventure": refusals.encounter_instead,
    "city": refusals.no_encounters_in_cities,
}


def _cannot(
    match: Match, player: Player, what: str, fits: Sequence[Terrain], rule: str
) -> Iterator[Refusal]:
    terrain = match.pack.board.terrain[hex_of(player)]
    if terrain not in fits:
        yield WRONG_TERRAIN[terrain](rule, terrain=terrain)
    yield from forbidden(match, player, "act")
    yield from forbidden(match, player, what)


def waiting_at(match: Match, player: Player) -> str | None:
    """CK-9.8: the card on the player's hex that is met there in place of a new one."""
    for placed in match.state.placed:
        if placed.at == player.at:
            is_fixture = any(a.on_board for a in match.pack.abilities.by_card[placed.card])
            if not is_fixture or isinstance(match.pack.cards[placed.card], Enemy):
                return placed.card
    return None


def draw_encounter(match: Match, player: Player, only: Sequence[str] | None = None) -> None:
    if card := draw(match, player, "encounter", only):
        match.state.discards.append(card)  # it lies there while abilities interrupt
        first(match, Pending(rule="encounter", seat=player.seat, that_card=card))


def meet(match: Match, player: Player, card: str) -> None:
    """Encounter a card that is not drawn, but taken from wherever it is."""
    charges = lift(match, card)
    match.state.discards.append(card)
    match.events.append(CardMet(player.seat, card))
    first(match, Pending(rule="encounter", seat=player.seat, that_card=card, amount=charges))


def encounter_interrupts(match: Match, step: Pending) -> list[Pending]:
    """CK-9.5: the players' abilities come before the card's own, so that they can avoid it."""
    player, facts = match.state.players[step.seat], Facts(that_card=step.that_card)
    return triggered(match, "encounter", player, facts) + triggered(match, "drawn", player, facts)


def encounter(match: Match, step: Pending) -> None:
    """CK-3.3: an event is resolved, a follower or item may be taken, an enemy must be fought."""
    state, card = match.state, step.that_card or ""
    face, player = match.pack.cards.get(card), living(state, step.seat)
    if step.cancelled or not player or card not in state.discards or isinstance(face, EventCard):
        return
    state.discards.remove(card)
    facts, charges = Facts(that_card=card), step.amount if getattr(face, "charges", None) else None
    if isinstance(face, Enemy):
        state.decision = FightDecision(player.seat, card)
    elif forbidder(match, player, "take", facts):
        discard(match, player, [card], "declined")
    elif forbidder(match, player, "decline", facts):
        take_from_deck(match, player, card, "taken", charges)
    else:
        state.decision = TakeDecision(player.seat, card, charges)


class EncounterRule(Rule[Encounter]):
    """CK-3.1: on an adventure hex, draw one encounter card."""

    action = Encounter
    phases = ("action",)

    def refusals(self, match: Match, action: Encounter) -> Iterator[Refusal]:
        player = match.state.players[action.seat]
        fits: Sequence[Terrain] = (
            list(WRONG_TERRAIN) if waiting_at(match, player) else ("adventure",)
        )
        return _cannot(match, player, "encounter", fits, "CK-3.1")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        on_icon = match.pack.board.terrain[hex_of(match.state.players[seat])] == "adventure"
        return super().offers(match, seat) if on_icon or match.state.placed else ()

    def perform(self, match: Match, action: Encounter) -> None:
        player = match.state.players[action.seat]
        spend_action(match)
        if card := waiting_at(match, player):
            meet(match, player, card)
        else:
            draw_encounter(match, player)


class SearchRule(Rule[Search]):
    """CK-3.2: on a hex without an icon, a 6 draws an encounter card."""

    action = Search
    phases = ("action",)

    def refusals(self, match: Match, action: Search) -> Iterator[Refusal]:
        return _cannot(
            match, match.state.players[action.seat], "search", ("plain", "water"), "CK-3.2"
        )

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        terrain = match.pack.board.terrain[hex_of(match.state.players[seat])]
        return super().offers(match, seat) if terrain in ("plain", "water") else ()

    def perform(self, match: Match, action: Search) -> None:
        spend_action(match)
        roll = match.chance.die("search", seat=action.seat)
        await_dice(match, Pending(rule="search_roll", seat=action.seat, dice=[roll]), "search")


def search_roll(match: Match, step: Pending) -> None:
    if player := living(match.state, step.seat):
        roll = step.dice[0]
        found = roll + total(match, player, "search") >= SEARCH_FINDS
        match.events.append(Searched(player.seat, roll, found))
        notify(match, "searched", player, amount=roll)
        if found:
            draw_encounter(match, player)


def open_fight(match: Match) -> OpenBattle:
    asked = match.state.decision
    assert isinstance(asked, FightDecision)
    return OpenBattle(asked.seat, "enemy", card=asked.card, strength=asked.strength)


class FightRule(Rule[Fight]):
    """CK-3.4: the enemy is discarded either way."""

    action = Fight
    phases = ("fight",)

    def battle(self, match: Match, action: Fight) -> OpenBattle:
        return with_additions(open_fight(match), action)

    def refusals(self, match: Match, action: Fight) -> Iterator[Refusal]:
        facts = facts_of(match, open_fight(match))
        yield from bad_boosts(match, match.state.players[action.seat], action.boosts, facts)
        yield from bad_bonus(match, action)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        action, facts = Fight(seat), facts_of(match, open_fight(match))
        yield Offer(
            action, boost_choices(match, match.state.players[seat], facts), self.odds(match, action)
        )

    def odds(self, match: Match, action: Fight) -> Odds:
        return odds_of_battle(match, self.battle(match, action), action.seat, action.boosts)

    def perform(self, match: Match, action: Fight) -> None:
        state, battle = match.state, self.battle(match, action)
        player = state.players[action.seat]
        spend_in_battle(match, player, action.boosts)
        state.decision = None
        if battle.card and battle.strength is None:
            state.discards.append(battle.card)
        spells = castings(match, player, action.boosts, None)
        first(match, *spells, Pending(rule="battle", seat=player.seat, battle=battle))


def _close_offer(match: Match) -> TakeDecision:
    offered = match.state.decision
    assert isinstance(offered, TakeDecision)
    match.state.decision = None
    return offered


class TakeCardRule(Rule[Accept]):
    action = Accept
    phases = ("take",)

    def perform(self, match: Match, action: Accept) -> None:
        offered = _close_offer(match)
        take_from_deck(
            match, match.state.players[action.seat], offered.card, "taken", offered.charges
        )


class LeaveCardRule(Rule[Decline]):
    """CK-3.5: a declined card is discarded."""

    action = Decline
    phases = ("take",)

    def perform(self, match: Match, action: Decline) -> None:
        discard(match, match.state.players[action.seat], [_close_offer(match).card], "declined")
