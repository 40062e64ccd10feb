"""CK-8.8 and CK-8.13: asking to visit another player's city, and the answer."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms import refusals
from tablejudge.games.chaos_kingdoms.actions import Accept, AskPermission, Decline
from tablejudge.games.chaos_kingdoms.events.cities import PermissionAnswered, PermissionAsked
from tablejudge.games.chaos_kingdoms.rules.conditions import no_such_city
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, owner_of
from tablejudge.games.chaos_kingdoms.state import Permission, PermissionDecision


class AskPermissionRule(Rule[AskPermission]):
    """Before rolling or on arrival, once a turn for each city."""

    action = AskPermission
    phases = ("start", "action")

    def refusals(self, match: Match, action: AskPermission) -> Iterator[Refusal]:
        state, city = match.state, match.pack.cities.get(action.city)
        if city is None:
            yield no_such_city(match, action.city, "CK-8.8")
            return
        if owner_of(state, city.id) in (None, action.seat):
            yield refusals.no_permission_needed("CK-8.8", city=city.id)
        if state.phase == "action" and state.players[action.seat].at != city.at:
            yield refusals.not_arrived("CK-8.13", city=city.id)
        if any(answer.city == city.id for answer in state.permissions):
            yield refusals.asked_already("CK-8.13", city=city.id)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        state = match.state
        cities = [claim.id for claim in state.cities if claim.owner not in (None, seat)]
        if cities and state.phase == "action":
            at = state.players[seat].at
            cities = [city for city in cities if match.pack.cities[city].at == at]
        for answer in state.permissions:
            cities = [city for city in cities if city != answer.city]
        if cities:
            yield Offer(AskPermission(seat, cities[0]), [Choice("city", cities)])

    def perform(self, match: Match, action: AskPermission) -> None:
        state, city = match.state, match.pack.cities[action.city]
        owner = owner_of(state, city.id)
        assert owner is not None
        state.decision = PermissionDecision(owner, city.id)
        match.events.append(PermissionAsked(action.seat, city.id, owner))


def _answer(match: Match, granted: bool) -> None:
    """The answer holds for the turn, and a refusal does not use the action."""
    state, asked = match.state, match.state.decision
    assert isinstance(asked, PermissionDecision)
    state.permissions.append(Permission(asked.city, granted))
    state.decision = None
    match.events.append(PermissionAnswered(asked.seat, asked.city, granted))


class GrantPermissionRule(Rule[Accept]):
    action = Accept
    phases = ("permission",)

    def perform(self, match: Match, action: Accept) -> None:
        _answer(match, granted=True)


class RefusePermissionRule(Rule[Decline]):
    action = Decline
    phases = ("permission",)

    def perform(self, match: Match, action: Decline) -> None:
        _answer(match, granted=False)
