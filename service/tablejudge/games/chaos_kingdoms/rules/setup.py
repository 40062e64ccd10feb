"""Section 1: choosing characters, and placing heroes and Jabberwockies."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal, RefusalKind, Refused, suggestion
from tablejudge.engine.turns import GameStarted
from tablejudge.engine.wire import type_of
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import ChooseCharacter, PlaceHero, PlaceJabberwocky
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.constants import JABBERWOCKIES, SPACING
from tablejudge.games.chaos_kingdoms.events.turns import (
    CharacterChosen,
    HeroPlaced,
    JabberwockyPlaced,
)
from tablejudge.games.chaos_kingdoms.rules.conditions import off_board
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, clockwise
from tablejudge.games.chaos_kingdoms.rules.triggers import notify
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


NEXT_STEPS: dict[type, RefusalKind] = {
    ChooseCharacter: refusals.choose_character_first,
    PlaceHero: refusals.place_hero_next,
    PlaceJabberwocky: refusals.place_jabberwocky_next,
}


def _out_of_order(state: State, seat: int, step: type) -> Iterator[Refusal]:
    due = next_step(state, state.players[seat])
    if due and due is not step:
        yield NEXT_STEPS[due]("CK-1.2", next=type_of(due))


def pass_setup_on(match: Match) -> None:
    """CK-1.2, CK-1.5, CK-1.8: on clockwise to whoever has a step left; then round 1."""
    state = match.state
    for player in clockwise(state, (state.turn + 1) % len(state.players)):
        if next_step(state, player):
            state.turn = player.seat
            return
    players = clockwise(state, state.first_seat)
    for moment in ("game_start", "round_start"):
        for player in players:
            notify(match, moment, player)
    begin_turn(match, players[0].seat)


def _spaced(match: Match, others: list[Hex]) -> tuple[int, list[Hex]]:
    """The distance to keep from `others`, and the hexes without an icon that keep it.

    CK-1.6: where no hex is far enough, the distance shrinks until one is.
    """
    for spacing in range(SPACING, 0, -1):
        free = match.pack.board.without_icon
        for other in others:
            away = match.pack.board.distances((other,))
            free = [at for at in free if away[at] >= spacing]
        if free:
            return spacing, free
    return 0, match.pack.board.without_icon


def _misplaced(
    match: Match, at: Hex, others: list[Hex], too_close: RefusalKind, rule: str
) -> Iterator[Refusal]:
    """CK-1.3, CK-1.4: a hex without an icon, far enough from the others."""
    terrain = match.pack.board.terrain.get(at)
    yield from off_board(match, at, rule)
    if terrain in ("adventure", "city"):
        yield refusals.has_icon(rule, at=at, terrain=terrain)
    away = min((distance(at, other) for other in others), default=SPACING)
    if away < SPACING and away < (spacing := _spaced(match, others)[0]):
        yield too_close(rule, at=at, distance=away, minimum=spacing)


def free_characters(match: Match, role: str) -> list[str]:
    """CK-1.6: each hero and faction serves one player."""
    taken = [getattr(player, role) for player in match.state.players]
    everyone = match.pack.heroes if role == "hero" else match.pack.factions
    return [character for character in everyone if character not in taken]


class ChooseCharacterRule(Rule[ChooseCharacter]):
    action = ChooseCharacter
    phases = ("setup",)

    def refusals(self, match: Match, action: ChooseCharacter) -> Iterator[Refusal]:
        pack, hero, faction = match.pack, action.hero, action.faction
        yield from _out_of_order(match.state, action.seat, ChooseCharacter)
        if hero not in pack.heroes:
            yield refusals.no_such_hero("CK-1.2", hero=hero, hint=suggestion(hero, pack.heroes))
        elif hero not in free_characters(match, "hero"):
            yield refusals.hero_taken("CK-1.6", hero=hero)
        if faction not in pack.factions:
            hint = suggestion(faction, pack.factions)
            yield refusals.no_such_faction("CK-1.2", faction=faction, hint=hint)
        elif faction not in free_characters(match, "faction"):
            yield refusals.faction_taken("CK-1.6", faction=faction)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if not any(_out_of_order(match.state, seat, ChooseCharacter)):
            heroes, factions = free_characters(match, "hero"), free_characters(match, "faction")
            choices = [Choice("hero", heroes), Choice("faction", factions)]
            yield Offer(ChooseCharacter(seat, heroes[0], factions[0]), choices)

    def perform(self, match: Match, action: ChooseCharacter) -> None:
        player = match.state.players[action.seat]
        player.hero, player.faction = action.hero, action.faction
        match.events.append(CharacterChosen(action.seat, action.hero, action.faction))


def _heroes(state: State) -> list[Hex]:
    return [player.at for player in state.players if player.at]


class PlaceHeroRule(Rule[PlaceHero]):
    action = PlaceHero
    phases = ("setup",)

    def refusals(self, match: Match, action: PlaceHero) -> Iterator[Refusal]:
        yield from _out_of_order(match.state, action.seat, PlaceHero)
        heroes = _heroes(match.state)
        yield from _misplaced(match, action.at, heroes, refusals.too_close_to_player, "CK-1.3")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if not any(_out_of_order(match.state, seat, PlaceHero)):
            _, free = _spaced(match, _heroes(match.state))
            yield Offer(PlaceHero(seat, free[0]), [Choice("at", free)])

    def perform(self, match: Match, action: PlaceHero) -> None:
        player = match.state.players[action.seat]
        player.at = action.at
        match.events.append(HeroPlaced(action.seat, action.at))
        if not jabberwockies_left(match.state):
            pass_setup_on(match)


def _jabberwocky_hexes(state: State) -> list[Hex]:
    return [jabberwocky.at for jabberwocky in state.jabberwockies]


class PlaceJabberwockyRule(Rule[PlaceJabberwocky]):
    action = PlaceJabberwocky
    phases = ("setup",)

    def refusals(self, match: Match, action: PlaceJabberwocky) -> Iterator[Refusal]:
        state = match.state
        yield from _out_of_order(state, action.seat, PlaceJabberwocky)
        if action.jabberwocky not in (left := jabberwockies_left(state)):
            yield refusals.jabberwocky_not_left("CK-1.2", jabberwocky=action.jabberwocky, left=left)
        too_close = refusals.too_close_to_jabberwocky
        yield from _misplaced(match, action.at, _jabberwocky_hexes(state), too_close, "CK-1.4")

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        if not any(_out_of_order(match.state, seat, PlaceJabberwocky)):
            left, (_, free) = (
                jabberwockies_left(match.state),
                _spaced(match, _jabberwocky_hexes(match.state)),
            )
            choices = [Choice("jabberwocky", left), Choice("at", free)]
            yield Offer(PlaceJabberwocky(seat, left[0], free[0]), choices)

    def perform(self, match: Match, action: PlaceJabberwocky) -> None:
        state, number = match.state, action.jabberwocky
        state.jabberwockies.append(Jabberwocky(number, action.at))
        state.jabberwockies.sort(key=lambda jabberwocky: jabberwocky.jabberwocky)
        match.events.append(JabberwockyPlaced(action.seat, number, action.at))
        pass_setup_on(match)


SETUP_RULES: tuple[Rule[Any], ...] = (
    ChooseCharacterRule(),
    PlaceHeroRule(),
    PlaceJabberwockyRule(),
)


def begin(match: Match, first_seat: int) -> None:
    """CK-1.1. A random setup draws each choice of each offer in turn."""
    state = match.state
    if (most := match.pack.most_players) < len(state.players):
        refusal = refusals.too_many_players("CK-1.6", players=len(state.players), most=most)
        raise Refused(Words(match.pack).refusal(refusal))
    state.first_seat = state.turn = first_seat
    match.events.append(GameStarted(len(state.players), first_seat))
    while state.options.setup == "random" and state.phase == "setup":
        rule, offer = next((r, o) for r in SETUP_RULES for o in r.offers(match, state.turn))
        drawn = {choice.field: match.chance.lot(choice.one_of or ()) for choice in offer.choices}
        rule.perform(match, msgspec.structs.replace(offer.action, **drawn))
