"""Plays a case through the stateless routes, and finds the first step that goes wrong."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from tablejudge.conformance.cases import ANSWER_FIELDS, SOME, Case, Object, Step
from tablejudge.conformance.legal import Offer, count_by_type
from tablejudge.conformance.patterns import Difference, Words, differences, matches
from tablejudge.engine.wire import Adjust, Resign, type_of
from tablejudge.parsing.json_text import MalformedJson, parse_json
from tablejudge.parsing.validation import pointer_to

OK, REFUSED = 200, 409
# The action is legal in these refusals: only the dice and cards that came with it are not.
ABOUT_CHANCE = ("chance_required", "chance_left_over", "chance_not_allowed", "card_unavailable")


class Answer(NamedTuple):
    status: int
    content: bytes


# Posts a JSON body to a path. It is all that differs between a run in process and one over HTTP.
Transport = Callable[[str, bytes], Answer]


@dataclass(frozen=True)
class Failure:
    """The step at which a case failed, with the request that shows it."""

    step: int
    path: str
    request: Object
    differences: list[Difference]


class _Wrong(Exception):
    def __init__(self, path: str, request: Object, found: list[Difference]) -> None:
        self.evidence = path, request, found


@dataclass(frozen=True)
class Exchange:
    path: str
    request: Object
    body: Object

    def demand(self, found: Iterator[Difference] | list[Difference]) -> None:
        if found := list(found):
            raise _Wrong(self.path, self.request, found)

    def offers(self) -> list[Offer]:
        try:
            return msgspec.convert(self.body.get("legal"), list[Offer])
        except msgspec.ValidationError as error:
            found = Difference("/legal", Words("a list of offers"), Words(error))
            raise _Wrong(self.path, self.request, [found]) from None


def run_case(game: str, case: Case, transport: Transport) -> Failure | None:
    play = Play(game, case, transport)
    for index, step in enumerate(case.steps):
        try:
            play.step(step)
        except _Wrong as wrong:
            return Failure(index, *wrong.evidence)
    return None


class Play:
    """One case under way."""

    def __init__(self, game: str, case: Case, transport: Transport) -> None:
        self.game = game
        self.transport = transport
        self.setup = case.setup
        self.state = case.state
        self.listing: Exchange | None = None  # the last answer that has all of this state's offers

    def post(self, route: str, request: Object, status: int = OK) -> Exchange:
        path = f"/v1/games/{self.game}/{route}"
        answer = self.transport(path, msgspec.json.encode(request))
        try:
            body = parse_json(answer.content)
        except MalformedJson:
            body = Words(repr(answer.content[:200].decode(errors="replace")))
        if answer.status != status:
            said = _summary(body) if answer.status != OK else "it was accepted"
            found = Difference("status", status, Words(f"{answer.status}: {said}"))
            raise _Wrong(path, request, [found])
        if not isinstance(body, dict):
            raise _Wrong(path, request, [Difference("body", Words("a JSON object"), body)])
        return Exchange(path, request, body)

    def step(self, step: Step) -> None:
        expected = step.expected()
        if step.do is not None and self.listing is None:
            self.advance(self.post(*self.looking()), everything=True)
        route, request = self.request(step)
        exchange = self.post(route, request, REFUSED if "refused" in expected else OK)
        exchange.demand(_in_answer(expected, exchange))
        if step.do is not None:
            self.cross_check(step.do, expected)
        if "refused" not in expected:
            self.advance(exchange, everything=step.viewer is None)
            self.check_offers(expected, exchange)

    def looking(self) -> tuple[str, Object]:
        if self.state is None:
            return "new", dict(self.setup or {})
        return "inspect", {"state": self.state}

    def request(self, step: Step) -> tuple[str, Object]:
        request: Object
        if step.do is not None:
            route, request = "apply", {"state": self.state, "action": step.do}
            if chance := {k: v for k, v in (("dice", step.dice), ("cards", step.cards)) if v}:
                request["chance"] = chance
        elif step.replay is not None:
            start = {"setup": self.setup} if self.state is None else {"state": self.state}
            route, request = "replay", start | step.replay
            if step.events or step.no_events:
                request["events"] = True
        else:
            route, request = self.looking()
        return route, request if step.viewer is None else request | {"viewer": step.viewer}

    def advance(self, exchange: Exchange, everything: bool) -> None:
        self.state = exchange.body.get("state")
        if not isinstance(self.state, dict):
            exchange.demand([Difference("/state", Words("an object"), self.state)])
        exchange.demand(_hollows(self.state, "/state"))
        self.listing = exchange if everything else None

    def verdict(self, action: Object, expected: Object) -> Exchange:
        exchange = self.post("validate", {"state": self.state, "action": action})
        exchange.demand(differences(expected, exchange.body, ""))
        return exchange

    def cross_check(self, action: Object, expected: Object) -> None:
        """`validate` and the offers must say of an action what `apply` does."""
        refusal = expected.get("refused", {})
        legal = not refusal or refusal["code"] in ABOUT_CHANCE
        agreed: Object = {"valid": legal}
        if not legal:
            agreed["refusal"] = {key: refusal[key] for key in ("code", "rule") if key in refusal}
        if "odds" in expected:
            agreed["odds"] = expected["odds"]
        verdict = self.verdict(action, agreed)
        assert self.listing is not None
        offers = self.listing.offers()
        self.listing.demand(_covering(offers, action, legal and _is_listed(action)))
        for offer in offers:
            if offer.prints(action):
                self.listing.demand(_same_odds(offer, verdict))

    def check_offers(self, expected: Object, exchange: Exchange) -> None:
        """What is said to be offered must be valid too."""
        for action in expected.get("offered", ()):
            self.verdict(action, {"valid": True})
        if "legal" in expected:
            for offer in exchange.offers():
                exchange.demand(_hollows(offer.action, "/legal/…/action"))
                exchange.demand(_covering([offer], offer.action, True))
                exchange.demand(_same_odds(offer, self.verdict(offer.action, {"valid": True})))


def _is_listed(action: Object) -> bool:
    """No offer stands for a resignation or a correction, and a bonus is a correction."""
    has_bonus = any(value for name, value in action.items() if name.endswith("_bonus"))
    return action["type"] not in (type_of(Resign), type_of(Adjust)) and not has_bonus


def _summary(body: Any) -> str:
    if not isinstance(body, dict):
        return str(body)
    return " ".join(str(body[key]) for key in ("code", "rule", "detail") if body.get(key))


def _in_answer(expected: Object, exchange: Exchange) -> Iterator[Difference]:
    body = exchange.body
    if "refused" in expected:
        yield from differences(expected["refused"], body, "")
        yield from _unsaid(body.get("detail"), "/detail")
    for name in ANSWER_FIELDS:
        if name in expected:
            yield from differences(expected[name], body.get(name), f"/{name}")
    yield from _in_events(expected, body.get("events") or [])
    if "legal" in expected:
        yield from _in_counts(expected["legal"], exchange.offers())
    for action in expected.get("offered", ()):
        yield from _covering(exchange.offers(), action, True)
    for pattern in expected.get("not_offered", ()):
        if found := [offer for offer in exchange.offers() if offer.has_one_like(pattern)]:
            yield Difference("/legal", {"no action like": pattern}, msgspec.to_builtins(found))


def _in_events(expected: Object, events: Any) -> Iterator[Difference]:
    if not (isinstance(events, list) and all(isinstance(event, dict) for event in events)):
        yield Difference("/events", Words("a list of events"), events)
        return
    for index, event in enumerate(events):
        yield from _unsaid(event.get("text"), f"/events/{index}/text")
    events = [{key: value for key, value in event.items() if key != "text"} for event in events]
    # Types that the case does not name are passed over, since answers may gain types.
    wanted = expected.get("events", [])
    types = [pattern["type"] for pattern in wanted]
    named = [(index, event) for index, event in enumerate(events) if event.get("type") in types]
    if [event["type"] for _, event in named] == types:
        for pattern, (index, event) in zip(wanted, named, strict=True):
            yield from differences(pattern, event, f"/events/{index}")
    else:
        yield Difference("/events (of the types named)", wanted, [event for _, event in named])
    for pattern in expected.get("no_events", ()):
        if found := [event for event in events if matches(pattern, event)]:
            yield Difference("/events", {"no event like": pattern}, found)


def _unsaid(sentence: Any, where: str) -> Iterator[Difference]:
    """The wording is free, but there must be some."""
    if not (isinstance(sentence, str) and sentence):
        yield Difference(where, Words("a sentence"), sentence)


def _in_counts(wanted: Object, offers: list[Offer]) -> Iterator[Difference]:
    counted = {name for name, count in wanted.items() if count != SOME}
    counts = count_by_type(offers, counted)
    actual = {name: SOME if count is None else count for name, count in counts.items()}
    if actual != {name: count for name, count in wanted.items() if count}:
        yield Difference("/legal (actions by type)", wanted, actual)


def _covering(offers: list[Offer], action: Object, listed: bool) -> Iterator[Difference]:
    if any(offer.covers(action) for offer in offers) != listed:
        alike = [offer for offer in offers if offer.action.get("type") == action.get("type")]
        wanted = {"an offer for" if listed else "no offer for": action}
        yield Difference("/legal", wanted, msgspec.to_builtins(alike))


def _same_odds(offer: Offer, verdict: Exchange) -> Iterator[Difference]:
    odds = verdict.body.get("odds")
    if odds != offer.odds:
        yield Difference(f"/legal (odds of {offer.action.get('type')})", odds, offer.odds)


def _hollows(value: Any, where: str) -> Iterator[Difference]:
    """The contract keeps these out of states and offered actions, for clients in Lua."""
    if value is None or value == [] or value == {}:
        yield Difference(where, Words("no null, empty list or empty object"), value)
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(inner, str | int):
                yield from _hollows(inner, pointer_to(where, key))
