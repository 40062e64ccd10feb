"""CK-9.2, CK-9.3: whether an ability can begin, and what it asks and costs before its effects."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Pending
from tablejudge.games.chaos_kingdoms.cards import BEFORE_ROLLING, Item, Spell
from tablejudge.games.chaos_kingdoms.effects.amounts import Pay
from tablejudge.games.chaos_kingdoms.effects.control import Choose
from tablejudge.games.chaos_kingdoms.events.abilities import AbilityTriggered
from tablejudge.games.chaos_kingdoms.events.cards import PowerUsed
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.shapes import Ability, Effect
from tablejudge.games.chaos_kingdoms.language.vocabulary import ABOUT_THIS_CARD, INTERRUPTS
from tablejudge.games.chaos_kingdoms.rules.movement import end_move
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.rules.powers import (
    castings,
    hindered,
    spend,
    unusable,
    use_of,
    used_up,
)
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.triggers import expire, first


class Opening(Struct):
    chosen: dict[str, Any]
    payment: Any


def is_held(ability: Ability) -> bool:
    """Whether the ability works from its holder's hand, so that using it spends the card."""
    return not (ability.granted or ability.on_board or ABOUT_THIS_CARD.intersection(ability.when))


def spends_charge(match: Match, ability: Ability) -> bool:
    face = match.pack.cards.get(ability.card)
    if not (isinstance(face, Item) and face.charges):
        return False
    priced = ability.cost and "charges" in ability.cost.amounts
    return bool(ability.use or ability.may) and not priced and is_held(ability)


def _is_cast(run: Run) -> bool:
    return isinstance(run.pack.cards.get(run.card), Spell) and is_held(run.ability)


def obstacles(run: Run) -> Iterator[Refusal]:
    """Why an ability that is at hand cannot begin."""
    ability, card = run.ability, run.card
    yield from used_up(run.match, run.you, ability)
    if ability.if_ and not run.holds(ability.if_):
        yield refusals.condition_unmet(
            "CK-9.2", card=card, condition=phrases.condition(ability.if_)
        )
    if ability.cost and not Pay(pay=ability.cost).is_affordable(run):
        yield refusals.cannot_pay("CK-9.2", card=card, cost=phrases.amounts(ability.cost))
    if ability.choose:
        if not Choose(choose=ability.choose).is_possible(run):
            yield refusals.no_target("CK-9.2", card=card)
    elif not any(_does_something(run, effect) for effect in ability.do):
        yield refusals.nothing_to_do("CK-9.2", card=card)


def _does_something(run: Run, effect: Effect) -> bool:
    whom = [run.touching(player) for player in run.targets(effect.who)] if effect.who else [run]
    return bool(effect.else_) or any(
        one.holds(effect.if_) and effect.is_possible(one) for one in whom
    )


def _can_trigger(run: Run) -> bool:
    """CK-9.3: a trigger is judged when its turn comes, not when it was set off."""
    ability, you = run.ability, run.you
    if not INTERRUPTS.keys().isdisjoint(ability.when):
        step = run.interrupted()
        if step is None or step.cancelled:
            return False
    if not you.lives and run.card in run.pack.sources:
        return False
    if (_is_cast(run) or spends_charge(run.match, ability)) and (
        any(unusable(you, run.card, "CK-9.3")) or any(hindered(run.match, you, run.card, run.facts))
    ):
        return False
    return bool(ability.shorthand) or not any(obstacles(run))


def plan(run: Run) -> Opening | None:
    """Ask whether, and at what, and with which cards it is paid. None if it does not begin."""
    ability, chosen, payment = run.ability, {}, None
    if ability.when and not _can_trigger(run):
        return None
    if (ability.use and not run.you.lives) or (ability.may and not run.confirm()):
        return None
    if ability.choose:
        target = Choose(choose=ability.choose)
        if not target.is_possible(run):
            return None
        chosen = target.plan(run)
        run.facts = replace(run.entry, **chosen)
    if ability.cost and not run.entry.copied:
        cost = Pay(pay=ability.cost)
        if not cost.is_affordable(run):
            return None
        payment = cost.plan(run)
    return Opening(chosen, payment)


def fire(run: Run, opening: Opening | None) -> None:
    match, ability, you, card = run.match, run.ability, run.you, run.card
    if run.entry.copied:
        if opening:
            match.events.append(AbilityTriggered(you.seat, card, ability.number))
            first(match, replace(run.entry, step=[0], answers=[], copied=False, **opening.chosen))
        return
    if (
        ability.once
        and (opening or ability.use)
        and (use := use_of(ability, you)) not in run.state.used
    ):
        run.state.used.append(use)
    if opening is None:
        return
    cast, charge = _is_cast(run), spends_charge(match, ability)
    if ability.do:
        first(match, replace(run.entry, step=[0], answers=[], **opening.chosen))
    if cast or ability.use:
        first(match, Pending(rule="power", seat=you.seat, card=card, ability=ability.number))
    if cast:
        target = opening.chosen.get("chosen_player", run.entry.chosen_player)
        first(match, *castings(match, you, [card], target))
    if cast or charge or (ability.use and is_held(ability)):
        spend(match, you, card, charge)
    elif ability.use:
        match.events.append(PowerUsed(you.seat, card))
    elif not ability.shorthand:
        match.events.append(AbilityTriggered(you.seat, card, ability.number))
    if ability.cost:
        Pay(pay=ability.cost).do(run, opening.payment)
    if ability.granted:
        this = "fired", card, ability.number, you.seat
        alike = (a for a in run.state.applied if (a.until, a.card, a.ability, a.seat) == this)
        oldest = next((applied for applied in alike if not applied.waiting), None)
        expire(match, lambda applied: applied is oldest)


def power(match: Match, step: Pending) -> None:
    """A power takes effect, unless it was a spell and has been cancelled."""
    state = match.state
    ability = match.pack.abilities.by_card[step.card or ""][step.ability]
    if step.cancelled:
        this = step.card, step.ability, [0]
        if state.pending and this == ((p := state.pending[0]).card, p.ability, p.step):
            del state.pending[0]
    elif step.seat == state.turn:
        if ability.shorthand in BEFORE_ROLLING and ability.card not in state.activated:
            state.activated.append(ability.card)  # flight and a longer move follow from this
        if ability.use == "as_move":
            end_move(state)
