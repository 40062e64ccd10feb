"""Finds the legal action that a person's text stands for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import islice
from typing import get_args

import msgspec

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import DEFAULT_READER, Reader
from tablejudge.engine.offers import Offer
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refusal, RefusalKind, Refused
from tablejudge.engine.wire import Action, Resign
from tablejudge.text.labels import label_of
from tablejudge.text.notation import Unreadable, action_from, fields_of, read, tokens_of, write
from tablejudge.text.readings import Data, Readings
from tablejudge.text.vocabulary import Vocabulary, folded

MAX_TEXT = 20_000  # room to name 300 cards with the longest ids
MOST_READINGS = 40  # for each type of action
MOST_SUGGESTIONS = 8
MOST_OFFERS_COMPARED = 200
TEXT_CODES = {"unreadable_action": "The text fits no legal action, or several. See `suggestions`."}
# Phones and word processors make these of a plain minus and plain quotes.
PLAIN = str.maketrans("−–—“”„，（）", '---""",()')

fits_nothing = RefusalKind("unreadable_action", "{text.quoted} is not one of your actions.")
fits_several = RefusalKind("unreadable_action", "{text.quoted} could be several actions: say more.")
not_now = RefusalKind("unreadable_action", "You cannot do that now.")
is_illegal = RefusalKind("unreadable_action", "{why}")


def parse(
    referee: Referee, match: AnyMatch, seat: int, text: str, reader: Reader = DEFAULT_READER
) -> Action:
    """The seat's one legal action that the text fits, or `Refused`. It uses no secret."""
    if referee.to_act(match) is None:
        raise Refused(referee.game_over(match, reader))
    return _Guess(referee, match, seat, reader).action(text)


class _Guess:
    def __init__(self, referee: Referee, match: AnyMatch, seat: int, reader: Reader) -> None:
        self.referee, self.match, self.seat, self.reader = referee, match, seat, reader
        self.words = referee.words(match, reader)
        self.offers = referee.offers(match) if referee.to_act(match) == seat else []
        shape = referee.game.shapes.action
        self.kinds: Sequence[type[Action]] = get_args(shape) or [shape]
        self.incomplete: list[Action] = []  # offered, if the text had named their choices

    def action(self, text: str) -> Action:
        exact: list[Action] = []
        with suppress(Unreadable):
            exact = [read(tokens_of(text), self.kinds, self.seat, self.words)]
            if not self.refusals(exact[0], 1):
                return exact[0]
        guesses = self.distinct([*self.loosely_read(text), *exact])
        legal = self.distinct([a for a in guesses if not self.refusals(a, 1)], alike=True)
        if len(legal) == 1 and not self.incomplete:
            return legal[0]
        if not legal and (labelled := self.labelled(text)):
            return labelled
        if legal or self.incomplete:
            raise self.refused(fits_several(None, text=text), [*legal, *self.incomplete])
        if not guesses:
            raise self.refused(fits_nothing(None, text=text), self.nearest(text, ()))
        why = min((self.refusals(guess, 4) for guess in guesses), key=_distance)[0]
        # The referee's own sentence for a wrong phase is in the words of the API.
        refusal = (not_now if why.code == "wrong_phase" else is_illegal)(why.rule, why=why.detail)
        refusal.facts = {"refusal": why.code}
        raise self.refused(refusal, self.nearest(text, guesses))

    def refusals(self, action: Action, most: int) -> list[Refusal]:
        cooperative_yield()
        return list(islice(self.referee.refusals(self.match, action, self.reader), most))

    def distinct(self, actions: list[Action], alike: bool = False) -> list[Action]:
        kept: list[Action] = []
        for action in actions:
            if action not in kept and not (
                alike and any(self.words.interchangeable(action, other) for other in kept)
            ):
                kept.append(action)
        return kept

    def loosely_read(self, text: str) -> Iterator[Action]:
        tokens = tokens_of(text.translate(PLAIN).strip().rstrip(".!"))
        vocabulary = Vocabulary(self.words, self.seat, self.offers)
        offered = {type(offer.action) for offer in self.offers}
        for kind in self.kinds:
            offers = [offer for offer in self.offers if type(offer.action) is kind]
            readings = Readings(kind, tokens, vocabulary, offers)
            # Where only one type of action is open, its values are enough: `3,-2`.
            needs_verb = offered != {kind}
            if readings.has_verb() or not needs_verb:
                for data in islice(readings.all(needs_verb), MOST_READINGS):
                    if data or readings.has_verb():
                        yield from self.completed(kind, data, offers)
                cooperative_yield()

    def completed(self, kind: type[Action], data: Data, offers: list[Offer]) -> Iterator[Action]:
        """The action of a reading. A required field that it lacks may have only one value."""
        lacking = [field for field in fields_of(kind) if field.required and field.key not in data]
        if not lacking:
            with suppress(Unreadable):
                yield action_from(kind, self.seat, data)
            return
        for offer in offers[:MOST_READINGS]:
            offered = msgspec.to_builtins(offer.action)
            try:
                action = action_from(
                    kind, self.seat, {f.key: offered[f.key] for f in lacking} | data
                )
            except Unreadable:
                continue
            choices = [c for c in offer.choices if c.field in (field.name for field in lacking)]
            if all(len(choice.one_of or choice.some_of or ()) == 1 for choice in choices):
                yield action
            elif not self.refusals(action, 1):
                self.incomplete.append(action)

    def labelled(self, text: str) -> Action | None:
        """The action of the one button that says just this, if it needs no choice."""
        ready = [o for o in self.offers if all(choice.optional for choice in o.choices)]
        wanted = folded(text)
        found = [
            o for o in ready[:MOST_OFFERS_COMPARED] if folded(label_of(o, self.words)) == wanted
        ]
        return found[0].action if len(found) == 1 and wanted else None

    def nearest(self, text: str, guesses: Sequence[Action]) -> list[Action]:
        """The offers, those that are most like the text first."""
        kinds = {type(guess) for guess in guesses}
        matcher = SequenceMatcher(b=text[:80].casefold())

        def likeness(action: Action) -> tuple[bool, float]:
            matcher.set_seq1(write(action, self.words)[:80])
            return type(action) in kinds, matcher.ratio()

        offered = [offer.action for offer in self.offers[:MOST_OFFERS_COMPARED]]
        return sorted(offered, key=likeness, reverse=True)

    def refused(self, refusal: Refusal, suggested: Iterable[Action]) -> Refused:
        lines = (write(a, self.words) for a in suggested if not isinstance(a, Resign))
        refusal.suggestions = list(dict.fromkeys(lines))[:MOST_SUGGESTIONS]
        if refusal.facts and "text" in refusal.facts:
            refusal.facts = None  # it would only send the text back
        return Refused(self.words.refusal(refusal))


def _distance(refusals: list[Refusal]) -> tuple[bool, int]:
    """How far from legal a reading is. The nearest is probably the one that was meant."""
    return any(refusal.code == "wrong_phase" for refusal in refusals), len(refusals)
