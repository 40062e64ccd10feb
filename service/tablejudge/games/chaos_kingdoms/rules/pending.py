"""CK-9.3 to CK-9.7: works through the state's `pending`, one entry at a time."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.games.chaos_kingdoms.ability_state import MOST_PENDING, Pending, RuleStep
from tablejudge.games.chaos_kingdoms.constants import LONGEST_CHAIN
from tablejudge.games.chaos_kingdoms.events.abilities import ChainCut
from tablejudge.games.chaos_kingdoms.language.shapes import ELSE, THEN
from tablejudge.games.chaos_kingdoms.language.vocabulary import INTERRUPTS
from tablejudge.games.chaos_kingdoms.rules import (
    death,
    dice,
    encounters,
    fighting,
    firing,
    holdings,
    movement,
    powers,
    retaliation,
    turns,
)
from tablejudge.games.chaos_kingdoms.rules.modifiers import is_immune
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.rules.run import Question, Run, Waiting
from tablejudge.games.chaos_kingdoms.rules.triggers import first, is_watched, triggered
from tablejudge.games.chaos_kingdoms.state import Player

STEPS_BETWEEN_PAUSES = 10


def _card_roll(match: Match, step: Pending) -> None:
    run = Run(match, step)
    run.effect().after_dice(run)


RULE_STEPS: dict[RuleStep, Callable[[Match, Pending], None]] = {
    "encounter": encounters.encounter,
    "casting": powers.casting,
    "rolled": dice.die_stands,
    "battle": fighting.battle,
    "losing_life": death.losing_life,
    "dying": death.dying,
    "losing_card": holdings.losing_card,
    "power": firing.power,
    "attack": fighting.attack,
    "verdict": fighting.battle,
    "battle_over": fighting.battle_over,
    "retaliation": retaliation.retaliation,
    "move_roll": movement.move_roll,
    "search_roll": encounters.search_roll,
    "charge_roll": holdings.charge_roll,
    "card_roll": _card_roll,
    "next_turn": turns.next_turn,
}
LAST = {"retaliation": 1, "next_turn": 2}  # these wait for all else, and in this order


def question(match: Match) -> Question | None:
    """What the first entry asks. It changes nothing."""
    entry = match.state.pending[0]
    try:
        if entry.rule is None:
            _plan(Run(match, entry, looking=True))
    except Waiting as waiting:
        return waiting.question
    return None


def work_on(match: Match) -> bool:
    """Do the first entry, unless it has a question."""
    state = match.state
    entry, scripted = state.pending[0], match.pack.abilities.scripted
    before = state.pending.copy() if scripted else []
    if entry.rule:
        _rule_step(match, entry, entry.rule)
    elif state.chain >= LONGEST_CHAIN or len(state.pending) > MOST_PENDING:
        state.chain = max(state.chain, LONGEST_CHAIN + 1)
        state.pending = [step for step in state.pending if step.rule not in (None, "power")]
        match.events.append(ChainCut())
    else:
        run = Run(match, entry)
        try:
            plan = _plan(run)
        except Waiting:
            return False
        del state.pending[0]
        _carry_out(run, plan)
        if scripted:
            state.chain += run.ability.weight
            if run.ability.weight > 1 or state.chain % STEPS_BETWEEN_PAUSES == 0:
                cooperative_yield()
    if scripted:
        _trace(match, entry, before)
    return True


def _rule_step(match: Match, step: Pending, rule: RuleStep) -> None:
    pending = match.state.pending
    waits = rule in LAST and len(pending) > 1
    if waits and any(LAST.get(other.rule or "", 0) < LAST[rule] for other in pending):
        pending.append(pending.pop(0))
    elif rule in INTERRUPTS and not step.announced and (found := _interrupts(match, step, rule)):
        step.announced = True
        first(match, *found)
    else:
        del pending[0]
        RULE_STEPS[rule](match, step)


def _interrupts(match: Match, step: Pending, moment: str) -> list[Pending]:
    player = match.state.players[step.seat]
    if not player.lives:
        return []
    if moment == "encounter":
        return encounters.encounter_interrupts(match, step)
    if not is_watched(match, moment):
        return []
    if step.battle:
        return fighting.battle_interrupts(match, step.battle)
    return triggered(match, moment, player, step)


def _trace(match: Match, done: Pending, before: list[Pending]) -> None:
    """CK-9.7: note what led to each new entry. No ability answers what it has set off itself."""
    via = done.via if done.rule or _name(done) in done.via else [*done.via, _name(done)]
    source = done.source if done.rule else done.card
    if not (via or source):
        return
    known, state, kept = set(map(id, before)), match.state, []
    for entry in state.pending:
        if id(entry) not in known and not (entry.step and _name(entry) == _name(done)):
            if not (entry.rule or entry.step) and _name(entry) in via:
                continue
            entry.via, entry.source = via[-MOST_PENDING:], entry.source or source
        kept.append(entry)
    state.pending = kept


def _name(entry: Pending) -> str:
    return f"{entry.card}/{entry.ability}"


class _Step(Struct):
    """What is to become of the effect that an entry points to."""

    each: list[Player] | None = None  # it is done for each of these in turn
    branch: int | None = None  # THEN if it is done, ELSE if it is not
    plan: Any = None


def _plan(run: Run) -> Any:
    if not run.entry.step:
        return firing.plan(run)
    effect = run.effect()
    if effect.who and not run.entry.only:
        whom = run.targets(effect.who)
        if whom and effect.who.random:
            whom = [run.pick_player(whom, random=True)]
        return _Step(each=whom) if whom else _Step(branch=ELSE)
    if not (run.they.lives or effect.OUTLIVES_PLAYER):
        return _Step()
    if not run.entry.only and is_immune(run.match, run.they, run):
        return _Step()
    if effect.by:
        run.chooser = next(iter(run.players(effect.by)), None)
    if run.entry.dice:  # it has begun, and comes again
        return _Step(branch=THEN, plan=effect.plan(run))
    can = run.holds(effect.if_) and effect.is_possible(run)
    if not can or (effect.may and not (effect.is_affordable(run) and run.confirm())):
        return _Step(branch=ELSE)
    return _Step(branch=THEN, plan=effect.plan(run))


def _carry_out(run: Run, step: Any) -> None:
    entry = run.entry
    if not entry.step:
        firing.fire(run, step)
        return
    following = [*entry.step[:-1], entry.step[-1] + 1]
    if not entry.only and following[-1] < len(run.ability.effects_at(following)):
        first(run.match, replace(entry, step=following, answers=[], dice=[]))
    if step.each:
        first(run.match, *(replace(entry, they=p.seat, only=True, answers=[]) for p in step.each))
    elif step.branch is not None and not entry.dice:  # with `dice`, its branch is entered already
        run.enter(step.branch)
    if step.branch == THEN:
        run.effect().do(run, step.plan)
