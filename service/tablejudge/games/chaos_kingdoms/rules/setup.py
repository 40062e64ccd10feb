"""Section 1: choosing characters, and placing heroes and Jabberwockies."""

from collections.abc import Iterable
from typing import Any

import msgspec

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import type_of
from tablejudge.engine.wording import did_you_mean, listing
from tablejudge.games.chaos_kingdoms.actions import ChooseCharacter, PlaceHero, PlaceJabberwocky
from tablejudge.games.chaos_kingdoms.board import Hex, distance, hexes
from tablejudge.games.chaos_kingdoms.constants import JABBERWOCKIES, SPACING
from tablejudge.games.chaos_kingdoms.events import (
    CharacterChosen,
    GameStarted,
    HeroPlaced,
    JabberwockyPlaced,
)
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, clockwise, name
from tablejudge.games.chaos_kingdoms.rules.refusals import off_board
from tablejudge.games.chaos_kingdoms.rules.turns import begin_turn
from tablejudge.games.chaos_kingdoms.state import Jabberwocky, Player, State


def jabberwockies_left(state: State) -> list[int]:
    placed = [jabberwocky.jabberwocky for jabberwocky in state.jabberwockies]
    return [number for number in JABBERWOCKIES if number not in placed]


def next_step(state: State, player: Player) -> type | None:
    """CK-1.2, CK-1.5: a character, a starting hex, then a Jabberwocky if any is left."""
    if player.hero is None:
        return ChooseCharacter
    if player.at is None:
        return PlaceHero
    return PlaceJabberwocky if jabberwockies_left(state) else None


def _out_of_order(state: State, seat: int, step: type) -> Refusal | None:
    due = next_step(state, state.players[seat])
    if due is step or due is None:
        return None
    detail = f"The next step of your setup is {type_of(due)}."
    return Refusal("setup_order", "CK-1.2", detail, {"next": type_of(due)})


def pass_setup_on(match: Match) -> None:
    """CK-1.2, CK-1.5, CK-1.8: on clockwise to whoever has a step left; then round 1."""
    state = match.state
    for player in clockwise(state, (state.turn + 1) % len(state.players)):
        if next_step(state, player):
            state.turn = player.seat
            return
    begin_turn(match, clockwise(state, state.first_seat)[0].seat)


def _spaced(match: Match, others: list[Hex]) -> tuple[int, list[Hex]]:
    """The distance to keep from `others`, and the hexes without an icon that keep it.

    CK-1.6: where no hex is far enough, the distance shrinks until one is.
    """
    for spacing in range(SPACING, 0, -1):
        free = match.pack.board.without_icon
        for other in others:
            free = [at for at in free if distance(at, other) >= spacing]
        if free:
            return spacing, free
    return 0, match.pack.board.without_icon


def _misplaced(match: Match, at: Hex, others: list[Hex], what: str, rule: str) -> Refusal | None:
    """CK-1.3, CK-1.4: a hex without an icon, far enough from the others."""
    spacing, free = _spaced(match, others)
    if at in free:
        return None
    if refusal := off_board(match, at, rule):
        return refusal
    if at not in match.pack.board.without_icon:
        terrain = match.pack.board.terrain[at]
        detail = f"The hex {at} has an icon ({terrain}): choose a plain or water hex."
        return Refusal("has_icon", rule, detail, {"terrain": terrain})
    away = min(distance(at, other) for other in others)
    detail = f"The hex {at} is {hexes(away)} from {what}, and must be at least {spacing}."
    return Refusal("too_close", rule, detail, {"distance": away, "minimum": spacing})


def _free(match: Match, role: str) -> list[str]:
    """CK-1.6: each hero and faction serves one player."""
    taken = [getattr(player, role) for player in match.state.players]
    everyone = match.pack.heroes if role == "hero" else match.pack.factions
    return [character for character in everyone if character not in taken]


class ChooseCharacterRule(Rule[ChooseCharacter]):
    action = ChooseCharacter
    phases = ("setup",)

    def refusal(self, match: Match, action: ChooseCharacter) -> Refusal | None:
        if refusal := _out_of_order(match.state, action.seat, ChooseCharacter):
            return refusal
        for role, known in (("hero", match.pack.heroes), ("faction", match.pack.factions)):
            chosen = getattr(action, role)
            if chosen not in known:
                detail = f"The pack has no {role} {chosen!r}.{did_you_mean(chosen, known)}"
                return Refusal("no_such_character", "CK-1.2", detail, {role: chosen})
            if chosen not in _free(match, role):
                detail = f"{match.pack.names[chosen]} serves another player already."
                return Refusal("character_taken", "CK-1.6", detail, {role: chosen})
        return None

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if not _out_of_order(match.state, seat, ChooseCharacter):
            heroes, factions = _free(match, "hero"), _free(match, "faction")
            choices = [Choice("hero", heroes), Choice("faction", factions)]
            yield Offer(ChooseCharacter(seat, heroes[0], factions[0]), choices)

    def perform(self, match: Match, action: ChooseCharacter) -> None:
        player, names = match.state.players[action.seat], match.pack.names
        player.hero, player.faction = action.hero, action.faction
        text = f"Seat {action.seat} plays {names[action.hero]} of {names[action.faction]}."
        match.events.append(CharacterChosen(text, action.seat, action.hero, action.faction))


def _heroes(state: State) -> list[Hex]:
    return [player.at for player in state.players if player.at]


class PlaceHeroRule(Rule[PlaceHero]):
    action = PlaceHero
    phases = ("setup",)

    def refusal(self, match: Match, action: PlaceHero) -> Refusal | None:
        return _out_of_order(match.state, action.seat, PlaceHero) or _misplaced(
            match, action.at, _heroes(match.state), "another player", "CK-1.3"
        )

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if not _out_of_order(match.state, seat, PlaceHero):
            _, free = _spaced(match, _heroes(match.state))
            yield Offer(PlaceHero(seat, free[0]), [Choice("at", free)])

    def perform(self, match: Match, action: PlaceHero) -> None:
        player = match.state.players[action.seat]
        player.at = action.at
        text = f"{name(match, player)} starts at {action.at}."
        match.events.append(HeroPlaced(text, action.seat, action.at))
        if not jabberwockies_left(match.state):
            pass_setup_on(match)


def _lairs(state: State) -> list[Hex]:
    return [jabberwocky.at for jabberwocky in state.jabberwockies]


class PlaceJabberwockyRule(Rule[PlaceJabberwocky]):
    action = PlaceJabberwocky
    phases = ("setup",)

    def refusal(self, match: Match, action: PlaceJabberwocky) -> Refusal | None:
        state = match.state
        if refusal := _out_of_order(state, action.seat, PlaceJabberwocky):
            return refusal
        if action.jabberwocky not in (left := jabberwockies_left(state)):
            detail = f"Jabberwocky {action.jabberwocky} is not left to place, only {listing(left)}."
            facts: dict[str, int | str] = {"jabberwocky": action.jabberwocky}
            return Refusal("jabberwocky_not_left", "CK-1.2", detail, facts)
        return _misplaced(match, action.at, _lairs(state), "another Jabberwocky", "CK-1.4")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if not _out_of_order(match.state, seat, PlaceJabberwocky):
            left, (_, free) = jabberwockies_left(match.state), _spaced(match, _lairs(match.state))
            choices = [Choice("jabberwocky", left), Choice("at", free)]
            yield Offer(PlaceJabberwocky(seat, left[0], free[0]), choices)

    def perform(self, match: Match, action: PlaceJabberwocky) -> None:
        state, number = match.state, action.jabberwocky
        state.jabberwockies.append(Jabberwocky(number, action.at))
        state.jabberwockies.sort(key=lambda jabberwocky: jabberwocky.jabberwocky)
        who = name(match, state.players[action.seat])
        text = f"{who} places Jabberwocky {number} at {action.at}."
        match.events.append(JabberwockyPlaced(text, action.seat, number, action.at))
        pass_setup_on(match)


SETUP_RULES: tuple[Rule[Any], ...] = (
    ChooseCharacterRule(),
    PlaceHeroRule(),
    PlaceJabberwockyRule(),
)


def begin(match: Match, first_seat: int) -> None:
    """CK-1.1. A random setup draws each choice of each offer in turn."""
    state = match.state
    state.first_seat = state.turn = first_seat
    text = f"A game for {len(state.players)} players begins, and seat {first_seat} goes first."
    match.events.append(GameStarted(text, len(state.players), first_seat))
    while state.options.setup == "random" and state.phase == "setup":
        rule, offer = next((r, o) for r in SETUP_RULES for o in r.offers(match, state.turn))
        drawn = {choice.field: match.chance.lot(choice.one_of or ()) for choice in offer.choices}
        rule.perform(match, msgspec.structs.replace(offer.action, **drawn))
