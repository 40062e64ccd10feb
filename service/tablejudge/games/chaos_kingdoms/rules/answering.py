"""CK-9.4: answering the question that a card asks."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from tablejudge.engine.offers import Choice, Offer, some_of
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.ability_state import Answer
from tablejudge.games.chaos_kingdoms.actions import Accept, Choose, Decline
from tablejudge.games.chaos_kingdoms.events.answers import QuestionAnswered
from tablejudge.games.chaos_kingdoms.rules.pending import question
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule
from tablejudge.games.chaos_kingdoms.rules.run import FIELDS, NO, YES, Question

A = TypeVar("A", Accept, Decline)


def open_question(match: Match) -> tuple[str, Question]:
    asked = question(match)
    assert asked is not None
    return match.state.pending[0].card or "", asked


def _answer(match: Match, answer: Answer) -> None:
    card, asked = open_question(match)
    entry = match.state.pending[0]
    entry.answers = [*entry.answers[: asked.place], answer]
    told = QuestionAnswered(asked.seat, card, asked.kind, secret=asked.secret)
    if not (asked.secret or asked.kind == "order"):  # CK-9.10, CK-9.8
        word = asked.words[answer.option or 0] if asked.words else None
        told = replace(told, word=word, **asdict(answer))
    match.events.append(told)


class ConfirmRule(Rule[A]):
    phases = ("choose",)

    def refusals(self, match: Match, action: A) -> Iterator[Refusal]:
        card, asked = open_question(match)
        if asked.kind != "confirm":
            yield refusals.answer_in("CK-9.4", card=card, field=FIELDS[asked.kind])

    def perform(self, match: Match, action: A) -> None:
        _answer(match, Answer(option=YES if isinstance(action, Accept) else NO))


class SayYesRule(ConfirmRule[Accept]):
    action = Accept


class SayNoRule(ConfirmRule[Decline]):
    action = Decline


def _answer_of(action: Choose) -> Answer:
    return Answer(action.option, action.target, list(action.cards), action.at, action.number)


class ChooseRule(Rule[Choose]):
    action = Choose
    phases = ("choose",)

    def refusals(self, match: Match, action: Choose) -> Iterator[Refusal]:
        card, asked = open_question(match)
        field, answer = FIELDS[asked.kind], _answer_of(action)
        if asked.kind == "confirm":
            yield refusals.say_yes_or_no("CK-9.4", card=card)
        elif answer != Answer(**{field: getattr(answer, field)}) or getattr(answer, field) is None:
            yield refusals.answer_in("CK-9.4", card=card, field=field)
        elif field == "cards" and not asked.least <= len(answer.cards) <= asked.most:
            counts = {"least": asked.least, "most": asked.most, "count": len(answer.cards)}
            yield refusals.wrong_card_count("CK-9.4", card=card, **counts)
        elif not asked.admits(answer):
            yield refusals.not_an_option("CK-9.4", card=card)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        _, asked = open_question(match)
        field, options = FIELDS[asked.kind], list(asked.options)
        if field == "cards":
            choice = some_of(field, options, asked.least, asked.most)
            yield Offer(Choose(seat, cards=options[: asked.least]), [choice])
        elif asked.kind != "confirm":
            default: dict[str, Any] = {field: options[0]}
            yield Offer(Choose(seat, **default), [Choice(field, options)])

    def perform(self, match: Match, action: Choose) -> None:
        _answer(match, _answer_of(action))
