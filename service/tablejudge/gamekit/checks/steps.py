"""The checks that are made at each step of a game."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, NamedTuple
from xml.etree import ElementTree

import msgspec

from tablejudge.engine.chance import Seeded
from tablejudge.engine.game import AnyMatch, resumed
from tablejudge.engine.offers import Offer, any_of, covers
from tablejudge.engine.records import RecordedMove
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import COMMON_CODES, Refusal, Refused
from tablejudge.engine.wire import type_of, visible
from tablejudge.gamekit.checks.failures import Broken, require
from tablejudge.gamekit.checks.guesses import Guesser
from tablejudge.gamekit.checks.playing import encode, leaves, plain, reopened
from tablejudge.registry.rulebooks import rulebook_of

GUESSES = 6
_rulebook = cache(rulebook_of)


class Step(NamedTuple):
    """A position with its events, and the position and move that led to it, if any."""

    referee: Referee
    match: AnyMatch
    before: AnyMatch | None
    move: RecordedMove | None
    stream: Random
    guesser: Guesser


def offers_equal_accepted_actions(step: Step) -> None:
    referee, match = step.referee, step.match
    state, offers = encode(match.state), referee.offers(match)
    is_over = referee.game.outcome(match) is not None
    require(is_over == (referee.to_act(match) is None), "`prompt` and `outcome` disagree.")
    if is_over:
        return
    require(offers, "The game goes on, but nothing is offered.")
    for offer in offers:
        _is_well_formed(offer)
        require(covers(offer, offer.action), "The action of {} is not among its choices.", offer)
        for action in (offer.action, any_of(offer, step.stream)):
            verdict = referee.verdict(match, action)
            require(verdict.valid, "{} is offered, but refused: {}", action, verdict.refusal)
        odds = referee.verdict(match, offer.action).odds
        require(odds == offer.odds, "The odds of {} are {} when it is judged.", offer, odds)
    default = referee.default_action(match)
    require(any(covers(o, default) for o in offers), "The default {} is not offered.", default)
    for action in step.guesser.guesses(match.state, offers, GUESSES):
        refusals = list(referee.refusals(match, action))
        offered = any(covers(offer, action) for offer in offers)
        require(offered or refusals, "{} is accepted, but not offered.", action)
        require(not (offered and refusals), "{} is offered, but refused: {}", action, refusals)
        for refusal in refusals:
            _cites_the_rulebook(referee, match.state.rules, refusal)
    require(encode(match.state) == state, "Listing or judging actions changed the state.")


def _is_well_formed(offer: object) -> None:
    if not isinstance(offer, Offer):
        raise Broken(f"`offers` must yield Offer(action, choices), not {offer!r}.")
    for choice in offer.choices:
        require(choice.field in offer.action.__struct_fields__, "{} names no field.", choice)
        values = choice.one_of if choice.some_of is None else choice.some_of
        require(isinstance(values, list | tuple), "The values of {} must be a list.", choice.field)
        if choice.some_of is None:
            require(values, "{} has no values: leave the offer out.", choice)
            continue
        are_ids = all(isinstance(value, str) for value in choice.some_of)
        are_distinct = are_ids and len(set(choice.some_of)) == len(choice.some_of)
        require(are_distinct, "{} must list distinct texts: give each copy its own id.", choice)
        least, most = choice.min, choice.max
        fits = least is not None and most is not None and least <= most <= len(choice.some_of)
        require(fits, "{} needs a `min` and a `max`, at most the number of its values.", choice)


def _cites_the_rulebook(referee: Referee, revision: int, refusal: Refusal) -> None:
    book = _rulebook(referee.game, revision)
    cited = any(rule.id == refusal.rule for rule in book.rules)
    require(cited, "{} cites a rule that rulebook.yaml does not have.", refusal)
    listed = refusal.code in COMMON_CODES or refusal.code in (each.code for each in book.refusals)
    require(listed, "The code of {} is not under `refusals` in rulebook.yaml.", refusal)


def states_round_trip(step: Step) -> None:
    referee, match, shapes = step.referee, step.match, step.referee.game.shapes
    try:
        again = reopened(referee, match.state)
    except (Refused, msgspec.ValidationError) as error:
        raise Broken(f"Play led to a state that is refused when it is sent back: {error}") from None
    answer = referee.step(match, match.events)
    same = encode(answer) == encode(referee.step(again, match.events))
    require(same, "The state, view or offers are not the same after JSON: {}", match.state)
    if step.move:
        require(match.events, "The move has no event, so nobody hears of it.")
        try:
            msgspec.convert(plain(step.move.chance or {}), shapes.chance)
        except msgspec.ValidationError as error:
            raise Broken(
                f"A table cannot send this move's chance. Set `die_sides`: {error}"
            ) from None
    for name, value, shape in [("view", answer.view, shapes.view)] + [
        (f"event {type_of(event)}", event, shapes.event) for event in answer.events
    ]:
        try:
            msgspec.json.decode(encode(value), type=shape)
        except msgspec.ValidationError as error:
            hint = "" if name == "view" else " Is it in `events`, and has each field its type?"
            raise Broken(f"The {name} is not one of the shapes declared: {error}.{hint}") from None
    if step.move is None or answer.outcome:
        ElementTree.fromstring(referee.render(match))


def replays_agree(step: Step) -> None:
    if step.before is None or step.move is None:
        return
    again = step.before.copy()
    step.referee.play(again, step.move.action, step.move.chance)
    first, second = (_result(step.referee, match) for match in (step.match, again))
    detail = "The same move gave {} and then {}. Take all chance from `match.chance`."
    require(first == second, detail, first, second)


def _result(referee: Referee, match: AnyMatch) -> Any:
    return plain([referee.words(match).events(match.events), match.state])


def no_view_leaks(step: Step) -> None:
    referee, match = step.referee, step.match
    if match.state.seed is None:
        return
    seat = step.stream.randrange(referee.game.seats(match.state))
    if step.move and step.stream.random() < 0.3:
        seat = referee.to_act(match) or 0
    twin = _twin(referee, match, seat, step.stream)
    for viewer, who in ((seat, f"seat {seat}"), (None, "a spectator")):
        real, other = (plain(referee.view(each, viewer)) for each in (match, twin))
        detail = f"The view of {who} depends on the seed or on what `hide` takes out: {{}} or {{}}"
        require(real == other, detail, real, other)
    if referee.to_act(match) == seat:
        same = referee.offers(match) == referee.offers(twin)
        require(same, f"What seat {seat} is offered depends on what `hide` takes out.")
        for action in step.guesser.guesses(twin.state, referee.offers(match), GUESSES):
            real, other = (plain([*referee.refusals(each, action)]) for each in (match, twin))
            detail = "The refusals of {} depend on what `hide` takes out: {} or {}"
            require(real == other, detail, action, real, other)
    known = _texts(referee.known_to(match, seat).state)
    secrets = _texts(match.state) - known - {match.state.seed}
    if step.before and step.move:
        secrets -= _texts(referee.known_to(step.before, seat).state)
    for event in visible(match.events, seat):
        told = sorted(_texts(event) & (secrets | {match.state.seed}) - _texts(event.text))
        require(not told, f"Seat {seat} gets {{}}, which names the secret {{}}.", event, told)
    for event in match.events:
        if event.private_to not in (None, seat):
            is_hidden = secrets or not _texts(event) & known - _texts(referee.view(match, seat))
            require(is_hidden, f"{{}} is private, but `hide` leaves it to seat {seat}.", event)


def _twin(referee: Referee, match: AnyMatch, seat: int, stream: Random) -> AnyMatch:
    """The same position for that seat, with another seed and other secrets."""
    known = referee.known_to(match, seat)
    known.state.seed = f"twin-{stream.random()}"
    known.chance = Seeded(known.state, known.state.seed)
    referee.game.deal(known, seat)
    try:
        return resumed(reopened(referee, known.state).state, match.pack)
    except (Refused, msgspec.ValidationError) as error:
        raise Broken(f"`hide` and then `deal` give a state that is refused: {error}") from None


def _texts(value: object) -> set[str]:
    return {leaf for _, leaf in leaves(plain(value)) if isinstance(leaf, str)}


StepCheck = Callable[[Step], None]
STEP_CHECKS: dict[str, StepCheck] = {
    "replays agree": replays_agree,
    "states round-trip": states_round_trip,
    "offers equal accepted actions": offers_equal_accepted_actions,
    "no view leaks": no_view_leaks,
}
