"""Answers a rules question: all that blocks an action, and how a battle would stand."""

from collections.abc import Mapping
from itertools import islice
from typing import Annotated

from msgspec import Struct

from tablejudge.engine.forecast import Forecast
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import DEFAULT_READER, Reader
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import MAX_FAULTS
from tablejudge.engine.wire import Action, doc


class Blocker(Struct):
    """One reason why an action is illegal."""

    code: Annotated[str, doc("Stable: branch on this.")]
    rule: Annotated[str | None, doc("The id of the rule that decides, where one does.")]
    rule_text: Annotated[str | None, doc("That rule, with the values that are in force.")]
    detail: Annotated[str, doc("What to change. Its wording may change.")]


class Explanation(Struct, omit_defaults=True):
    """Whether an action is legal, and why not."""

    valid: bool
    blockers: Annotated[
        list[Blocker], doc("Every independent one. The first is what `validate` says.")
    ]
    battle: Annotated[Forecast | None, doc("For a battle, in any phase and at any distance.")] = (
        None
    )


def explain(
    referee: Referee,
    match: AnyMatch,
    action: Action,
    rule_texts: Mapping[str, str],
    reader: Reader = DEFAULT_READER,
) -> Explanation:
    """It uses only what the action's seat can see, rolls nothing and changes nothing."""
    refusals = islice(referee.refusals(match, action, reader), MAX_FAULTS)
    said = dict.fromkeys((refusal.code, refusal.rule, refusal.detail) for refusal in refusals)
    blockers = [Blocker(code, rule, rule_texts.get(rule or ""), text) for code, rule, text in said]
    battle, rule = None, referee.rule_for(action)
    if rule and referee.to_act(match) is not None and referee.is_playing(match, action.seat):
        known = referee.known_to(match, action.seat)
        battle = referee.game.forecast(known, action, rule, referee.words(known, reader))
    for remedy in battle.remedies if battle else ():
        remedy.valid = referee.verdict(match, remedy.action).valid
    return Explanation(not blockers, blockers, battle)
