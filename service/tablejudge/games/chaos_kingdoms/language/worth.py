"""Roughly what abilities are worth to a bot, in XP, whatever the position."""

from collections.abc import Sequence

from tablejudge.games.chaos_kingdoms.language.shapes import (
    Ability,
    Amounts,
    Effect,
    Number,
    Players,
)

CARD = 7.0  # a card, unseen
LIFE = 12.0
TURN = 10.0
AMOUNTS = {"lives": LIFE, "xp": 1.0, "gold": 14.0, "counters": 2.0, "charges": 3.0}
MODIFIERS = {
    "attack": 14.0,
    "foe_attack": -14.0,
    "battle_dice": 14.0,
    "damage": 8.0,
    "wounds": -8.0,
    "loot": 10.0,
    "range": 2.0,
    "extra_range": 4.0,
    "move": 2.5,
    "actions": 25.0,
    "items_in_use": 10.0,
    "max_lives": 6.0,
    "gold_price": -2.0,
    "max_move": -6.0,
    "max_range": -3.0,
    "shrine_xp": -1.0,
    "shrine_attack": -1.0,
}
PROTECTIONS = ("be_attacked", "be_retaliated", "lose_life", "be_stolen", "be_destroyed")
LASTING_USES = 4  # what never runs out is worth this many single uses
SELDOM = 0.4  # how often a condition holds
GUESSES = {"die": 3, "all": 5, "amount": 2}


def guess(number: Number) -> float:
    """A likely value."""
    if isinstance(number, int):
        return min(number, 30)
    return GUESSES.get(number.count or "", 2) * guess(number.times) / number.per + guess(
        number.plus
    )


def amounts_worth(amounts: Amounts) -> float:
    each = (AMOUNTS.get(name, CARD) * guess(number) for name, number in amounts.amounts.items())
    return sum(each) + (CARD if amounts.cards else 0.0)


def share(who: Players | None) -> float:
    """How much of what befalls these players the holder feels. A rival's loss is a smaller gain."""
    if who is None or who.who in (["you"], ["they"]):
        return 1.0
    return 0.3 if who.who in ([], ["everyone"]) else -0.7


def effects_worth(effects: Sequence[Effect]) -> float:
    return sum(map(effect_worth, effects))


def effect_worth(effect: Effect) -> float:
    done, undone = effect.worth() + effects_worth(effect.then), effects_worth(effect.else_)
    if effect.may:
        done = max(done, undone)
    return share(effect.who) * (SELDOM * done + (1 - SELDOM) * undone if effect.if_ else done)


def modifiers_worth(ability: Ability) -> float:
    """If they lasted the whole game."""
    worth = sum(
        MODIFIERS.get(name, 1.5)
        * (1 if name.startswith("max_") and name != "max_lives" else min(guess(number), 8))
        for name, number in ability.modifiers.items()
    )
    worth += sum(
        12.0 if word in PROTECTIONS or word.startswith("have_") else -10.0
        for word in ability.forbid
    )
    worth += 6.0 * (ability.flight + len(ability.allow) + len(ability.immune))
    return worth - 14.0 * (len(ability.disable) + len(ability.no_attack_from))


def one_use(ability: Ability) -> float:
    """Of a power or a trigger, less its cost."""
    return effects_worth(ability.do) - (amounts_worth(ability.cost) if ability.cost else 0.0)


def ability_worth(ability: Ability, uses: float = LASTING_USES) -> float:
    if ability.use == "in_battle":
        return uses * modifiers_worth(ability) / 8
    if not (ability.use or ability.when):
        return modifiers_worth(ability) * share(ability.who) * (SELDOM if ability.if_ else 1.0)
    single = one_use(ability)
    if ability.cost and ability.cost.cards and ability.cost.cards.kind == ["this"]:
        single, uses = single + CARD, 1
    if ability.once == "game" or {"game_start", "gained", "leaves", "drawn"}.intersection(
        ability.when
    ):
        uses = 1
    if ability.use or ability.may:
        single = max(single, 0.0)
    return uses * single * (SELDOM if ability.if_ and ability.when else 1.0)
