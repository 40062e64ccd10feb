"""CK-8.8 and CK-8.13: asking to visit another player's city, and the answer."""

from collections.abc import Iterable

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.games.chaos_kingdoms.actions import Accept, AskPermission, Decline
from tablejudge.games.chaos_kingdoms.events import PermissionAnswered, PermissionAsked
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of, name, owner_of
from tablejudge.games.chaos_kingdoms.rules.refusals import unknown_city
from tablejudge.games.chaos_kingdoms.state import Permission, PermissionDecision


class AskPermissionRule(Rule[AskPermission]):
    """Before rolling or on arrival, once a turn for each city."""

    action = AskPermission
    phases = ("start", "action")

    def refusal(self, match: Match, action: AskPermission) -> Refusal | None:
        if refusal := unknown_city(match, action.city, "CK-8.8"):
            return refusal
        state, city = match.state, match.pack.cities[action.city]
        if owner_of(state, city.id) in (None, action.seat):
            detail = f"No other player holds {city.name}, so a visit needs no permission."
            return Refusal("no_permission_needed", "CK-8.8", detail, {"city": city.id})
        if state.phase == "action" and state.players[action.seat].at != city.at:
            detail = f"After the move you may ask only on arrival, and you are not in {city.name}."
            return Refusal("not_in_city", "CK-8.13", detail, {"city": city.id})
        for answer in state.permissions:
            if answer.city == city.id:
                detail = f"You have asked about {city.name} this turn."
                return Refusal("once_a_turn", "CK-8.13", detail, {"city": city.id})
        return None

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        state = match.state
        if state.phase == "action":
            here = match.pack.city_at.get(hex_of(state.players[seat]))
            held = [here.id] if here else []
        else:
            held = [claim.id for claim in state.cities if claim.owner not in (None, seat)]
        if cities := [city for city in held if not self.refusal(match, AskPermission(seat, city))]:
            yield Offer(AskPermission(seat, cities[0]), [Choice("city", cities)])

    def perform(self, match: Match, action: AskPermission) -> None:
        state, city = match.state, match.pack.cities[action.city]
        owner = owner_of(state, city.id)
        assert owner is not None
        state.decision = PermissionDecision(owner, city.id)
        asker, asked = (name(match, state.players[seat]) for seat in (action.seat, owner))
        text = f"{asker} asks {asked} for permission to visit {city.name}."
        match.events.append(PermissionAsked(text, action.seat, city.id, owner))


def _answer(match: Match, granted: bool) -> None:
    """The answer holds for the turn, and a refusal does not use the action."""
    state, asked = match.state, match.state.decision
    assert isinstance(asked, PermissionDecision)
    state.permissions.append(Permission(asked.city, granted))
    state.decision = None
    owner, city = name(match, state.players[asked.seat]), match.pack.cities[asked.city].name
    text = f"{owner} {'allows' if granted else 'forbids'} a visit to {city}."
    match.events.append(PermissionAnswered(text, asked.seat, asked.city, granted))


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
