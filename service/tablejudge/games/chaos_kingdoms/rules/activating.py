"""CK-4.9 and CK-9.2: using a power."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Facts, Pending
from tablejudge.games.chaos_kingdoms.actions import Activate
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.language.shapes import Ability
from tablejudge.games.chaos_kingdoms.language.vocabulary import USES
from tablejudge.games.chaos_kingdoms.rules.conditions import off_board, out_of_range
from tablejudge.games.chaos_kingdoms.rules.firing import is_held, obstacles, spends_charge
from tablejudge.games.chaos_kingdoms.rules.modifiers import NO_FACTS, forbidden, touching
from tablejudge.games.chaos_kingdoms.rules.movement import may_enter, must_move, wading
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of, sources_of
from tablejudge.games.chaos_kingdoms.rules.powers import (
    hindered,
    power_range,
    unusable,
    usable_sources,
)
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.standing import flies, max_lives
from tablejudge.games.chaos_kingdoms.rules.triggers import entry_for, first, notify
from tablejudge.games.chaos_kingdoms.rules.turns import spend_action
from tablejudge.games.chaos_kingdoms.rules.visits import unwelcome
from tablejudge.games.chaos_kingdoms.state import Player

USED_IN = {
    "start": frozenset({"before_roll", "as_move", "any_time"}),
    "move": frozenset({"after_roll", "any_time"}),
    "action": frozenset({"after_move", "any_time", "as_action", "as_visit"}),
}


def _lent(match: Match, player: Player) -> dict[tuple[str, int], Pending]:
    """The powers that a player has without holding their card."""
    group = match.pack.abilities.groups.get("use")
    found = touching(match, group, player, NO_FACTS) if group else ()
    return {(a.card, a.number): entry_for(a, player, scope.facts) for a, scope in found}


def _entry(match: Match, player: Player, ability: Ability) -> Pending | None:
    if is_held(ability):
        return Pending(seat=player.seat, card=ability.card, ability=ability.number)
    return _lent(match, player).get((ability.card, ability.number))


def _ability(match: Match, action: Activate) -> Ability | None:
    for power in match.pack.abilities.powers.get(action.source, ()):
        if power.number == action.ability:
            return power
    return None


class ActivateRule(Rule[Activate]):
    """A power is refused if it would do nothing. Its target is asked for afterwards."""

    action = Activate
    phases = tuple(USED_IN)

    def refusals(self, match: Match, action: Activate) -> Iterator[Refusal]:
        state = match.state
        player, ability = state.players[action.seat], _ability(match, action)
        if state.phase != "start" and (ability is None or ability.shorthand):
            yield refusals.only_before_rolling("CK-2.7", phase=state.phase)
            return
        if ability is None or is_held(ability):
            free = ability is not None and not spends_charge(match, ability)
            yield from unusable(player, action.source, "CK-4.9", empty_is_fine=free)
        if ability is None:
            if action.source in match.pack.sources:
                yield refusals.cannot_activate("CK-4.9", card=action.source)
            return
        if ability.use not in USED_IN[state.phase]:
            yield refusals.wrong_time("CK-9.2", card=ability.card, time=USES[ability.use or ""])
        yield from _hindrances(match, player, ability)
        if ability.shorthand == "jump":
            yield from _bad_jump(match, player, match.pack.sources[ability.card], action.to)
        elif action.to:
            yield refusals.cannot_jump("CK-4.9", card=ability.card)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        abilities, uses = match.pack.abilities, USED_IN[match.state.phase]
        if abilities.uses.isdisjoint(uses):
            return
        player = match.state.players[seat]
        for ability in _at_hand(match, player, uses):
            if ability.use not in uses or any(_hindrances(match, player, ability)):
                continue
            if ability.shorthand != "jump":
                yield Offer(Activate(seat, ability.card, None, ability.number), [])
            elif reached := list(_landings(match, player, match.pack.sources[ability.card])):
                yield Offer(
                    Activate(seat, ability.card, reached[0], ability.number),
                    [Choice("to", reached)],
                )

    def perform(self, match: Match, action: Activate) -> None:
        player, ability = match.state.players[action.seat], _ability(match, action)
        entry = ability and _entry(match, player, ability)
        assert ability and entry
        entry.chosen_hex = action.to or entry.chosen_hex
        if ability.use == "as_action":
            spend_action(match)
        elif ability.use == "as_visit":
            spend_action(match, visited=match.pack.city_at[hex_of(player)].id)
            notify(match, "visit", player, that_hex=player.at, cause="effect")
        first(match, entry)


def _at_hand(match: Match, player: Player, uses: frozenset[str]) -> list[Ability]:
    """The powers of the player's usable sources, and those that are lent."""
    abilities = match.pack.abilities
    if not abilities.scripted:
        return [
            power
            for card in usable_sources(player, abilities.powers)
            for power in abilities.powers[card]
        ]
    found = []
    for card in sources_of(player):
        for power in abilities.powers.get(card, ()):
            if (
                power.use in uses
                and is_held(power)
                and not any(unusable(player, card, "", not spends_charge(match, power)))
            ):
                found.append(power)
    for card, number in _lent(match, player) if match.state.applied or match.state.placed else ():
        found.append(abilities.by_card[card][number])
    return found


def _hindrances(match: Match, player: Player, ability: Ability) -> Iterator[Refusal]:
    yield from hindered(match, player, ability.card)
    if ability.use == "as_move":
        yield from forbidden(match, player, "move") or forbidden(match, player, "jump")
    elif ability.use == "as_action":
        yield from forbidden(match, player, "act")
    elif ability.use == "as_visit":
        yield from unwelcome(match, player)
    if ability.shorthand:
        yield from _useless(match, player, match.pack.sources[ability.card])
    elif entry := _entry(match, player, ability):
        yield from obstacles(Run(match, entry, looking=True))
    else:
        yield refusals.not_held("CK-9.2", card=ability.card)


def _useless(match: Match, player: Player, source: Source) -> Iterator[Refusal]:
    if source.id in match.state.activated:
        yield refusals.activated_already("CK-4.9", card=source.id)
    elif source.heal and player.lives >= max_lives(match, player):
        yield refusals.nothing_to_heal("CK-4.9", card=source.id, lives=player.lives)
    elif source.heal:
        yield from forbidden(match, player, "heal", Facts(cause="effect"))
    elif source.fly and flies(match, player):
        yield refusals.flying_already("CK-4.9", card=source.id)
    elif source.stride and wading(match, player):
        yield refusals.no_stride_from_water("CK-4.9", card=source.id)


def _landings(match: Match, player: Player, source: Source) -> Iterable[Hex]:
    reach = power_range(match, player, source.id, source.jump or 0)
    return may_enter(match, player, match.pack.board.within(hex_of(player), reach))


def _bad_jump(match: Match, player: Player, source: Source, to: Hex | None) -> Iterator[Refusal]:
    if to is None:
        yield refusals.jump_needs_hex("CK-4.9", card=source.id)
        return
    reach = power_range(match, player, source.id, source.jump or 0)
    yield from off_board(match, to, "CK-4.9")
    yield from must_move(player, to, "CK-4.9")
    yield from out_of_range(player, Message("{at}", at=to), to, reach, "CK-4.9")
    if to in match.pack.board.terrain:
        yield from forbidden(match, player, "enter", Facts(that_hex=to))
