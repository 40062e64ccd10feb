"""What the powers that are written as abilities are worth to use."""

from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.actions import Activate
from tablejudge.games.chaos_kingdoms.bot.hex_values import Survey
from tablejudge.games.chaos_kingdoms.bot.tables import cost_of
from tablejudge.games.chaos_kingdoms.bot.travel import mean_move
from tablejudge.games.chaos_kingdoms.bot.valuation import Valuation, where
from tablejudge.games.chaos_kingdoms.effects.amounts import Gain
from tablejudge.games.chaos_kingdoms.effects.board import Go
from tablejudge.games.chaos_kingdoms.language import worth
from tablejudge.games.chaos_kingdoms.language.shapes import MOST, Ability, Places
from tablejudge.games.chaos_kingdoms.pack import ChaosPack


def is_written(pack: ChaosPack, action: Action) -> bool:
    """Whether it uses a power that no shorthand key stands for."""
    return (
        isinstance(action, Activate)
        and not pack.abilities.by_card[action.source][action.ability].shorthand
    )


def gain_of(valuation: Valuation, ability: Ability) -> float:
    """Of a power or a trigger, with lives at what they are worth to this seat now."""
    gain = worth.one_use(ability)
    for effect in ability.do:
        if isinstance(effect, Gain) and not effect.who and "lives" in effect.gain.amounts:
            lives = worth.guess(effect.gain.amounts["lives"])
            gain += valuation.healing(round(lives)) - worth.LIFE * lives
    if ability.cost and "lives" in ability.cost.amounts:
        gain -= (valuation.life - worth.LIFE) * worth.guess(ability.cost.amounts["lives"])
    return gain


def power_worth(valuation: Valuation, action: Activate) -> float:
    ability = valuation.pack.abilities.by_card[action.source][action.ability]
    cost = 0.0 if ability.granted or ability.on_board else cost_of(valuation.pack, action.source)
    jump = next(
        (effect for effect in ability.do if isinstance(effect, Go) and not effect.who), None
    )
    if ability.use != "as_move" or jump is None:
        return gain_of(valuation, ability) - cost
    survey = Survey(valuation)
    better = _best_landing(valuation, survey, jump.go) - mean_move(
        valuation, survey, 0, valuation.me.flies
    )
    return gain_of(valuation, ability) - jump.worth() + better - cost


def _best_landing(valuation: Valuation, survey: Survey, places: Places) -> float:
    """By the kind of hex and the reach alone."""
    board = valuation.pack.board
    reach = MOST if places.within is None else round(worth.guess(places.within))
    terrains = {word.rpartition("_")[2] for word in places.is_}.intersection(board.called)
    hexes = board.within(where(valuation.me), reach)
    return max(
        (survey.worth(at) for at in hexes if not terrains or board.terrain[at] in terrains),
        default=0.0,
    )


def worth_using_now(valuation: Valuation, offers: list[Offer]) -> Action | None:
    """The best power that takes no action, if it gains anything. Each is offered once a turn."""
    by_card = valuation.pack.abilities.by_card
    powers = [
        (power_worth(valuation, action), action)
        for action in (offer.action for offer in offers)
        if is_written(valuation.pack, action)
        and by_card[action.source][action.ability].use not in ("as_action", "as_visit")
    ]
    gain, best = max(powers, key=lambda pair: pair[0], default=(0.0, None))
    return best if gain > 0 else None
