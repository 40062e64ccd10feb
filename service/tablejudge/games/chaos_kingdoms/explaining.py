"""What `explain` adds for this game: a battle's totals in parts, and what would help."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.forecast import Forecast, ForecastPart, ForecastSide, Remedy
from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Odds
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wire import Action
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms.ability_state import OpenBattle
from tablejudge.games.chaos_kingdoms.actions import Attack, Defend, Destroy, Fight, Steal
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.events.battles import Part
from tablejudge.games.chaos_kingdoms.rules.attack_players import defended_battle
from tablejudge.games.chaos_kingdoms.rules.attacks import AttackRule
from tablejudge.games.chaos_kingdoms.rules.battle import (
    Side,
    facts_of,
    hex_of_foe,
    odds_of_battle,
    sides,
)
from tablejudge.games.chaos_kingdoms.rules.encounters import FightRule
from tablejudge.games.chaos_kingdoms.rules.position import Match, Rule, hex_of
from tablejudge.games.chaos_kingdoms.rules.powers import boosts_of, reaches
from tablejudge.games.chaos_kingdoms.rules.visits import VisitRule
from tablejudge.games.chaos_kingdoms.state import DefendDecision, FightDecision

MOST_REMEDIES = 12
# So that a hand of any size is explained quickly.
MOST_SOURCES = 4
MOST_BOOSTS = 30

PART_TEXTS = {
    "cities": Message("Cities held"),
    "gold": Message("Gold attack"),
    "strength": Message("Its own attack"),
    "bonus": Message("Bonus agreed at the table"),
}


def refusals_ahead(match: Match, action: Action, rule: Rule[Any]) -> Iterable[Refusal]:
    """What else would stop an attack, a theft or a visit, were it this seat's action now."""
    is_turn_action = isinstance(rule, AttackRule | VisitRule) or isinstance(action, Steal | Destroy)
    if match.state.phase == "setup" or not is_turn_action:
        return ()
    later = match.copy()
    later.state.turn, later.state.decision = action.seat, None
    return rule.refusals(later, action)


def forecast(match: Match, action: Action, rule: Rule[Any], words: Words) -> Forecast | None:
    if match.state.phase == "setup" or not isinstance(action, Attack | Fight | Defend):
        return None
    battle_of = _battles(match, action, rule)
    if (declared := battle_of(action)) is None:
        return None
    player = match.state.players[action.seat]
    facts = facts_of(match, declared, not isinstance(action, Defend))
    usable = boosts_of(match, player, facts)
    ranges = reaches(match, player, facts)
    # A card that the seat cannot use adds nothing: the blockers say so.
    action = replace(action, boosts=[card for card in usable if card in action.boosts])
    if isinstance(action, Attack) and action.source not in ranges:
        action = replace(action, source=None)

    def odds(action: Any) -> Odds:
        cooperative_yield()
        return odds_of_battle(match, battle_of(action) or declared, action.seat, _spent(action))

    in_range = [action]
    if isinstance(action, Attack):
        away = distance(hex_of(player), hex_of_foe(match, declared) or hex_of(player))
        if ranges[action.source] < away:
            sources = [source for source, reach in ranges.items() if reach >= away]
            in_range = [_from(action, source, usable) for source in sources] or [action]
            in_range = sorted(in_range, key=lambda each: -_lead(each, odds(each)))[:MOST_SOURCES]
    remedies = _remedies(action, in_range, usable[:MOST_BOOSTS], odds, words)
    attacker, defender = sides(match, battle_of(action) or declared)
    return Forecast(_worded(attacker, words), _worded(defender, words), odds(action), remedies)


def _battles(match: Match, action: Action, rule: Rule[Any]) -> Callable[[Any], OpenBattle | None]:
    """From such an action to its battle, if it names a foe that there is."""
    asked = match.state.decision
    if isinstance(rule, AttackRule):
        return lambda attack: rule.battle(match, attack)
    if isinstance(rule, FightRule) and isinstance(asked, FightDecision):
        return lambda fight: rule.battle(match, fight) if asked.seat == action.seat else None
    if isinstance(action, Defend) and isinstance(asked, DefendDecision):
        return lambda defence: (
            defended_battle(match, defence.boosts) if asked.seat == action.seat else None
        )
    return lambda _: None


def _from(attack: Attack, source: str | None, boosts: list[str]) -> Attack:
    """CK-5.3: a source is spent once, so one that also boosts does that for free."""
    free = [source] if source and source in boosts and source not in attack.boosts else []
    return replace(attack, source=source, boosts=[*attack.boosts, *free])


def _spent(action: Any) -> list[str]:
    return sorted({*action.boosts, *filter(None, [getattr(action, "source", None)])})


def _chance(action: Action, odds: Odds) -> Fraction:
    """The acting seat's, though odds are always the attacker's."""
    wins = Fraction(odds.wins, odds.out_of)
    return 1 - wins if isinstance(action, Defend) else wins


def _lead(action: Action, odds: Odds) -> Fraction:
    """Orders battles as `_chance` does, and also those that are all lost or all won."""
    margin = (
        odds.defence - odds.attack if isinstance(action, Defend) else odds.attack - odds.defence
    )
    return _chance(action, odds) + Fraction(margin, 10**9)


def _remedies(
    asked: Any, in_range: list[Any], boosts: list[str], odds: Callable[[Any], Odds], words: Words
) -> list[Remedy]:
    found: dict[tuple[str, ...], Remedy] = {}
    for base in in_range:
        for action, its_odds in _boosted(base, boosts, odds):
            if action != asked:
                text = words.say(_advice(asked, action, _chance(action, its_odds)))
                remedy = Remedy(text=text, action=action, odds=its_odds, valid=False)
                found.setdefault(tuple(_spent(action)), remedy)

    def rank(remedy: Remedy) -> tuple[bool, int, Fraction]:
        chance = _chance(asked, remedy.odds)
        is_enough = chance > Fraction(1, 2)
        return not is_enough, len(_spent(remedy.action)) if is_enough else 0, -chance

    return sorted(found.values(), key=rank)[:MOST_REMEDIES]


def _boosted(
    base: Any, boosts: list[str], odds: Callable[[Any], Odds]
) -> Iterator[tuple[Any, Odds]]:
    """The action itself, then with each one boost, and then with the best two, three and so on."""

    def adding(*cards: str) -> tuple[Any, Odds]:
        action = replace(base, boosts=[*base.boosts, *cards])
        return action, odds(action)

    yield (unboosted := adding())
    singles = {card: adding(card) for card in boosts if card not in base.boosts}
    best_first = sorted(singles, key=lambda card: -_lead(*singles[card]))
    reached = _chance(*unboosted)
    yield from (singles[c] for c in best_first[:MOST_SOURCES] if _chance(*singles[c]) > reached)
    for count in range(1, len(best_first) + 1):
        if reached == 1:
            return
        if (chance := _chance(*(together := adding(*best_first[:count])))) > reached:
            reached = chance
            yield together


def _advice(asked: Any, action: Any, chance: Fraction) -> Message:
    source = getattr(action, "source", None)
    values = {"source": source, "cards": action.boosts, "percent": round(100 * chance)}
    if source == getattr(asked, "source", None):
        return Message("Boost with {cards.name}: {percent}% to win.", **values)
    if source is None:
        return Message("Your own range is enough: {percent}% to win.", **values)
    if action.boosts:
        return Message(
            "Reach it with {source.name} and boost with {cards.name}: {percent}% to win.", **values
        )
    return Message("Reach it with {source.name}: {percent}% to win.", **values)


def _worded(side: Side, words: Words) -> ForecastSide:
    return ForecastSide(side.total, [_part(part, words) for part in side.parts])


def _part(part: Part, words: Words) -> ForecastPart:
    if part.kind == "city_bonus":
        text = words.say(Message("Inside {city.city}", city=part.source))
    else:
        text = words.as_name(part.source) if part.source else words.say(PART_TEXTS[part.kind])
    return ForecastPart(part.value, text, part.source)
