"""CK-10.1: corrections by the people at the table."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tablejudge.engine.refusals import Refusal, suggestion
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Adjust, JabberwockyPlace, NewValues
from tablejudge.games.chaos_kingdoms.cards import Item
from tablejudge.games.chaos_kingdoms.constants import (
    JABBERWOCKIES,
    MOST_GOLD,
    MOST_MISSED_TURNS,
    MOST_XP,
    PIECES,
)
from tablejudge.games.chaos_kingdoms.events.abilities import (
    Adjusted,
    ChargesChanged,
    JabberwockyMoved,
    ShrineRazed,
)
from tablejudge.games.chaos_kingdoms.events.cities import CitiesAbandoned, CityCaptured, ShrineBuilt
from tablejudge.games.chaos_kingdoms.events.turns import HeroPlaced
from tablejudge.games.chaos_kingdoms.language.shapes import MOST
from tablejudge.games.chaos_kingdoms.rules.conditions import no_such_city, off_board, piece_named
from tablejudge.games.chaos_kingdoms.rules.death import die
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, hand_to, lift
from tablejudge.games.chaos_kingdoms.rules.movement import go
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    Rule,
    cards_of,
    claim_on,
    counters_on,
    drawn_card,
    holder_of,
    item_of,
    set_claim,
    shrines_of,
)
from tablejudge.games.chaos_kingdoms.rules.scores import (
    change_counters,
    change_gold,
    change_xp,
    set_lives,
)
from tablejudge.games.chaos_kingdoms.rules.standing import max_lives
from tablejudge.games.chaos_kingdoms.state import Claim, Jabberwocky, Player


def _target(action: Adjust) -> int:
    return action.seat if action.target is None else action.target


def _outside(field: str, value: int | None, least: int, most: int) -> Iterator[Refusal]:
    if value is not None and not least <= value <= most:
        yield refusals.out_of_bounds("CK-10.1", field=field, value=value, least=least, most=most)


class AdjustRule(Rule[Adjust]):
    """The referee refuses, besides, any correction that leaves an impossible state."""

    action = Adjust
    phases = ()

    def refusals(self, match: Match, action: Adjust) -> Iterator[Refusal]:
        state = match.state
        if state.phase == "setup":
            yield refusals.not_during_setup("CK-10.1")
        elif _target(action) >= len(state.players):
            yield refusals.target_not_in_game("CK-10.1", target=_target(action))
        elif action == Adjust(action.seat, target=action.target, set=action.set and NewValues()):
            yield refusals.nothing_to_adjust("CK-10.1")
        else:
            player = state.players[_target(action)]
            yield from _bad_values(match, player, action)
            yield from _bad_cards(match, player, action)
            yield from _bad_board(match, action)

    def perform(self, match: Match, action: Adjust) -> None:
        """It sets off no trigger, but for those of a card that it hands to a player."""
        state, player = match.state, match.state.players[_target(action)]
        new, waiting = action.set or NewValues(), len(state.pending)
        match.events.append(Adjusted(action.seat, player.seat, action.note))
        _set_values(match, player, new)
        discard(match, player, list(dict.fromkeys(action.remove_cards)), "effect")
        for place in action.jabberwockies:
            _set_jabberwocky(match, player, place)
        for card in action.add_cards:
            _give(match, player, card, {item.card: item.charges for item in action.charges})
        _set_cards(match, action)
        for claim in action.cities:
            _set_city(match, claim)
        if new.lives == 0 and player.lives:
            die(match, player, None)
        by_card = match.pack.abilities.by_card
        state.pending[waiting:] = [
            entry
            for entry in state.pending[waiting:]
            if entry.rule or "gained" in by_card[entry.card or ""][entry.ability].when
        ]


def _bad_values(match: Match, player: Player, action: Adjust) -> Iterator[Refusal]:
    new = action.set or NewValues()
    yield from _outside("lives", new.lives, 0, max_lives(match, player))
    yield from _outside("xp", new.xp, 0, MOST_XP)
    yield from _outside("gold_attack", new.gold_attack, 0, MOST_GOLD)
    yield from _outside("missed_turns", new.missed_turns, 0, MOST_MISSED_TURNS)
    if new.at:
        yield from off_board(match, new.at, "CK-10.1")
    beaten = any(place.at is None for place in action.jabberwockies)
    changed = new != NewValues() or action.add_cards or beaten
    if not player.lives and changed and not (new.lives and new.at and player.hero):
        yield refusals.revive_needs_hex("CK-10.1", target=player.seat)


def _bad_cards(match: Match, player: Player, action: Adjust) -> Iterator[Refusal]:
    pack = match.pack
    holdable = dict.fromkeys([*(card for card in pack.sources if card in pack.cards), *PIECES])
    if unknown := next((card for card in action.add_cards if card not in holdable), None):
        yield refusals.cannot_hold("CK-10.1", card=unknown, hint=suggestion(unknown, holdable))
    if (drawn := drawn_card(match.state)) in action.add_cards:
        yield refusals.card_undecided("CK-10.1", card=drawn)
    yield from piece_named(action.remove_cards, player)
    held = cards_of(player)
    if lacked := next((card for card in action.remove_cards if card not in held), None):
        yield refusals.holder_lacks(
            "CK-10.1", seat=player.seat, card=lacked, hint=suggestion(lacked, held)
        )
    for item in action.charges:
        face, held_by = pack.cards.get(item.card), holder_of(match.state, item.card)
        stays = item.card in action.add_cards or (held_by and item.card not in action.remove_cards)
        if not (stays and isinstance(face, Item) and face.charges and item.charges is not None):
            yield refusals.has_no_charges("CK-10.1", card=item.card)
    for counter in action.counters:
        if counter.card not in pack.abilities.by_card:
            yield refusals.no_counters("CK-10.1", card=counter.card)
        yield from _outside("count", counter.count, 0, MOST)


def _bad_board(match: Match, action: Adjust) -> Iterator[Refusal]:
    if unknown := next((c.id for c in action.cities if c.id not in match.pack.cities), None):
        yield no_such_city(match, unknown, "CK-10.1")
    for claim in action.cities:
        yield from _outside("owner", claim.owner, 0, len(match.state.players) - 1)
    for place in action.jabberwockies:
        yield from _outside("jabberwocky", place.jabberwocky, 1, len(JABBERWOCKIES))
        if place.at:
            yield from off_board(match, place.at, "CK-10.1")


def _set_values(match: Match, player: Player, new: NewValues) -> None:
    if new.lives:
        set_lives(match, player, new.lives)
    if new.at and player.at is None:
        player.at = new.at
        match.events.append(HeroPlaced(player.seat, new.at))
    elif new.at and new.at != player.at:
        go(match, player, new.at, "effect")
    if new.xp is not None:
        change_xp(match, player, new.xp - player.xp)
    if new.gold_attack is not None:
        change_gold(match, player, new.gold_attack - player.gold_attack)
    if new.missed_turns is not None:
        player.missed_turns = new.missed_turns


def _give(match: Match, player: Player, card: str, charges: dict[str, int | None]) -> None:
    """A piece takes its Jabberwocky off the board. Charges that are given need no die."""
    state = match.state
    if card in PIECES:
        number = PIECES.index(card) + 1
        state.jabberwockies = [lair for lair in state.jabberwockies if lair.jabberwocky != number]
    hand_to(match, player, card, "effect", charges.get(card))


def _set_jabberwocky(match: Match, player: Player, place: JabberwockyPlace) -> None:
    state, number = match.state, place.jabberwocky
    if place.at is None:
        _give(match, player, PIECES[number - 1], {})
        return
    lift(match, PIECES[number - 1])  # one that is back on the board guards its piece again
    others = [lair for lair in state.jabberwockies if lair.jabberwocky != number]
    state.jabberwockies = sorted(
        [*others, Jabberwocky(number, place.at)], key=lambda j: j.jabberwocky
    )
    match.events.append(JabberwockyMoved(number, place.at))


def _set_cards(match: Match, action: Adjust) -> None:
    for new in action.charges:
        for player in match.state.players:
            if (item := item_of(player, new.card)) and new.charges is not None:
                item.charges = new.charges
                match.events.append(ChargesChanged(player.seat, item.card, new.charges))
    for counter in action.counters:
        change_counters(match, counter.card, counter.count - counters_on(match.state, counter.card))


def _set_city(match: Match, new: Claim) -> None:
    state = match.state
    old = claim_on(state, new.id) or Claim(new.id)
    set_claim(state, Claim(**asdict(new)))
    if new.owner is not None and new.owner != old.owner:
        match.events.append(CityCaptured(new.owner, new.id, old.owner))
    elif old.owner is not None and new.owner is None:
        match.events.append(CitiesAbandoned(old.owner, [new.id]))
    if old.shrine and not new.shrine:
        match.events.append(ShrineRazed(new.id))
    elif new.shrine and not old.shrine and new.owner is not None:
        match.events.append(
            ShrineBuilt(new.owner, new.id, shrines_of(state, state.players[new.owner]))
        )
