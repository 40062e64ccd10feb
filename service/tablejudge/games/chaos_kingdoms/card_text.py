"""Puts what a card does into words, so that its text cannot disagree with it."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.packs import LONGEST_PROSE
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms.cards import (
    Effect,
    Enemy,
    EventCard,
    Follower,
    Item,
    Named,
    Source,
    Spell,
)
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.vocabulary import PLAYERS

WHOLE_BOARD = 100


def sentence(message: Message, words: Words) -> str:
    said = words.say(message).strip()
    return said[:1].upper() + said[1:] + ("" if said[-1:] in ".!?。" else ".")


def text_of(card: Named, words: Words) -> str:
    """`words` has the card's pack."""
    said = [sentence(message, words) for message in _sentences(card, words)]
    if not said and isinstance(card, Item) and card.xp:
        return words.say(Message("No effect, but sells for {xp} XP.", xp=card.xp))
    text = " ".join(said) or words.say(Message("No effect."))
    return text if len(text) <= LONGEST_PROSE else text[: LONGEST_PROSE - 1] + "…"


def _sentences(card: Named, words: Words) -> Iterator[Message]:
    if isinstance(card, Enemy):
        yield Message("fights with attack {attack}", attack=card.strength)
        yield from (Message("if you win, {effect}", effect=_effect(e)) for e in card.on_win)
        yield from (Message("if you lose, {effect}", effect=_effect(e)) for e in card.on_loss)
    if isinstance(card, EventCard):
        yield from map(_effect, card.effects)
    if isinstance(card, Source):
        yield from _lasting(card)
        yield from _powers(card)
    for ability in words.pack.abilities.by_card[card.id][: len(card.abilities)]:
        if isinstance(card, EventCard) and ability.when == ["drawn"]:  # which goes without saying
            ability = replace(ability, when=[])
        yield phrases.ability(ability)
    if isinstance(card, Follower):
        yield Message("defends itself with attack {attack}", attack=card.strength)
    if isinstance(card, Item) and card.charges == "die":
        yield Message("comes with as many charges as a die shows")
    elif isinstance(card, Item) and card.charges:
        yield Message("comes with {charges.charges}", charges=card.charges)


def _reach(reach: int) -> Message:
    if reach == WHOLE_BOARD:
        return Message("anywhere on the board")
    return Message("within {reach.hexes}", reach=reach)


def _lasting(source: Source) -> Iterator[Message]:
    if source.attack:
        yield Message("{n} attack", n=f"+{source.attack}")
    if source.range > 1:
        yield Message("you can attack {reach}", reach=_reach(source.range))
    if source.flight:
        yield Message("flight: water does not slow you")
    elif source.teleportation:
        yield Message("teleportation: water does not slow you")
    if source.carry:
        yield Plural(
            "you can carry {count} more item", "you can carry {count} more items", source.carry
        )


def _used(source: Source, power: Message) -> Message:
    if isinstance(source, Spell):
        return Message("cast this to {power}", power=power)
    if isinstance(source, Item) and source.charges:
        return Message("spend a charge to {power}", power=power)
    return Message("you may {power}", power=power)


def _powers(source: Source) -> Iterator[Message]:
    strike = Message("attack a target {reach}", reach=_reach(source.strike or 0))
    boost = Message("gain +{boost} attack for one battle", boost=source.boost)
    if source.strike and source.boost:
        yield _used(source, Message("{strike}, to {boost}, or both", strike=strike, boost=boost))
    elif source.strike or source.boost:
        yield _used(source, strike if source.strike else boost)
    for power in _actions(source):
        yield Message("as an action, {power}", power=_used(source, power))
    for power in _preparations(source):
        yield Message("before rolling, {power}", power=_used(source, power))
    if source.jump:
        to = Message("on the board") if source.jump == WHOLE_BOARD else _reach(source.jump)
        jump = Message("jump to any hex {reach}", reach=to)
        yield Message("instead of rolling, {power}", power=_used(source, jump))
    if source.manual:
        yield Message("{text.pack_text}", text=source.manual)


def _actions(source: Source) -> Iterator[Message]:
    if destroy := source.destroy:
        kinds, reach = phrases.kinds(list(dict.fromkeys(destroy.targets))), _reach(destroy.range)
        yield Message("destroy an opponent's {kinds} {reach}", kinds=kinds, reach=reach)
    if steal := source.steal:
        what = Message("an item or a spell")
        if steal.pieces:
            what = Message("an item, a spell or a tesseract piece")
        yield Message("steal {what} from an opponent {reach}", what=what, reach=_reach(steal.range))


def _preparations(source: Source) -> Iterator[Message]:
    if source.heal:
        yield Message("regain {lives.lives}", lives=source.heal)
    if source.fly:
        yield Message("fly for the turn")
    if source.stride:
        yield Message("add {steps.hexes} to your move", steps=source.stride)


def _effect(effect: Effect) -> Message:
    amount = effect.amount
    if effect.type == "manual":
        own = Message("{text.pack_text}", text=effect.text)
        return own if effect.who == "drawer" else phrases.headed(PLAYERS[effect.who], own)
    newest = {
        "lose_item": Plural("newest item", "{count} newest items", amount),
        "lose_spell": Plural("newest spell", "{count} newest spells", amount),
        "lose_follower": Plural("newest follower", "{count} newest followers", amount),
    }.get(effect.type)
    lose_newest = Message("lose your {cards}", cards=newest)
    does = {
        "heal": Message("regain {lives.lives}", lives=amount),
        "lose_life": Message("lose {what}", what=Message("{lives.lives}", lives=amount)),
        "gain_xp": Message("gain {xp} XP", xp=amount),
        "lose_xp": Message("lose {xp} XP", xp=amount),
        "gain_gold": Message("gain {gold} gold attack", gold=amount),
        "draw_loot": Plural("draw {count} loot card", "draw {count} loot cards", amount),
        "go_to_city": Message("are carried to the nearest city"),
    }.get(
        effect.type,
        lose_newest if effect.who == "drawer" else Message("lose their {cards}", cards=newest),
    )
    if effect.who == "drawer":
        return Message("you {do}", do=does)
    if effect.who == "others":
        return Message("all other players {do}", do=does)
    return Message("all players {do}", do=does)
